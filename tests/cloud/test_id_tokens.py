"""The tokens that an honest provider would never issue."""

import time

import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, KeySet, OctKey

from floe.cloud.protocol import CloudError
from floe.cloud.server.openid import verify

ISSUER = "https://provider.example"
KEY = ECKey.generate_key("P-256", {"kid": "one"})


def checked(key=KEY, algorithm="ES256", **changes):
    claims = {"iss": ISSUER, "aud": "floe", "sub": "pip", "nonce": "once", "exp": int(time.time()) + 600}
    claims = {name: value for name, value in (claims | changes).items() if value is not None}
    token = jwt.encode({"alg": algorithm, "kid": "one"}, claims, key)
    return verify(token, KeySet([KEY]).as_dict(private=False), ISSUER, "floe", "once")


def test_a_good_token_names_the_player():
    assert checked()["sub"] == checked(iss="provider.example", aud=["floe"], azp="floe")["sub"] == "pip"


@pytest.mark.parametrize(
    "fault",
    [
        {"key": ECKey.generate_key("P-256", {"kid": "one"})},
        {"key": OctKey.generate_key(256), "algorithm": "HS256"},
        {"iss": "https://other.example"},
        {"aud": "other"},
        {"azp": "other"},
        {"nonce": "twice"},
        {"exp": 1000},
        *({name: None} for name in ("iss", "aud", "sub", "nonce", "exp")),
    ],
)
def test_any_other_is_refused(fault):
    with pytest.raises(CloudError, match="not good"):
        checked(**fault)
