"""Redeems what a player's browser brought from the OpenID provider, and checks who it says they are."""

import logging
from typing import Any

import httpx
import msgspec
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from msgspec import Struct

from floe.cloud.address import check_url
from floe.cloud.protocol import CloudError, Grant, Provider, Reason

log = logging.getLogger(__name__)

_ALGORITHMS = ["RS256", "PS256", "ES256"]
_PATIENCE_S = 5
_CLOCK_SLACK_S = 120


class _Discovery(Struct):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str = ""


class Issuer:
    def __init__(self, url: str, client_id: str, client_secret: str = "") -> None:
        self.url, self._client_id, self._secret = check_url(url).rstrip("/"), client_id, client_secret
        self._http = httpx.Client(timeout=_PATIENCE_S, trust_env=self.url.startswith("https"))
        self._discovery: _Discovery | None = None

    def provider(self) -> Provider:
        return Provider(self._discover().authorization_endpoint, self._client_id)

    def identify(self, grant: Grant) -> tuple[str, str]:
        """The provider's id for the player, and their name."""
        found = self._discover()
        form = {
            "grant_type": "authorization_code",
            "client_id": self._client_id,
            "code": grant.code,
            "code_verifier": grant.verifier,
            "redirect_uri": grant.redirect_uri,
        } | ({"client_secret": self._secret} if self._secret else {})
        tokens = self._ask("POST", found.token_endpoint, data=form)
        # Fetched each time: signing in is rare, and keys are changed without notice.
        keys: Any = self._ask("GET", found.jwks_uri)
        claims = verify(str(tokens.get("id_token")), keys, found.issuer, self._client_id, grant.nonce)
        return str(claims["sub"]), str(claims.get("name") or self._name(found, tokens, claims["sub"]))

    def _name(self, found: _Discovery, tokens: dict[str, Any], subject: str) -> object:
        """Some providers keep it out of the ID token."""
        try:
            bearer = {"Authorization": f"Bearer {tokens.get('access_token')}"}
            profile = self._ask("GET", found.userinfo_endpoint, headers=bearer)
        except CloudError:
            return ""
        return (profile.get("sub") == subject and profile.get("name")) or ""

    def _discover(self) -> _Discovery:
        if self._discovery is None:
            try:
                page = self._ask("GET", f"{self.url}/.well-known/openid-configuration")
                found = msgspec.convert(page, _Discovery)
            except (CloudError, msgspec.ValidationError) as error:
                raise _unavailable(f"gives no OpenID configuration ({error})") from error
            if found.issuer.rstrip("/") != self.url:
                raise _unavailable(f"calls itself {found.issuer}")
            self._discovery = found
        return self._discovery

    def _ask(self, method: str, url: str, **options: Any) -> dict[str, Any]:
        try:
            response = self._http.request(method, check_url(url), **options)
            answer = msgspec.json.decode(response.content, type=dict[str, Any])
        except (httpx.HTTPError, msgspec.DecodeError, CloudError) as error:
            raise _unavailable(f"cannot be reached ({type(error).__name__})") from None
        if not response.is_success:
            raise CloudError(Reason.SIGN_IN_FAILED, f"The provider refused: {answer.get('error')}.")
        return answer


def verify(id_token: str, keys: Any, issuer: str, client_id: str, nonce: str) -> dict[str, Any]:
    wanted = jwt.JWTClaimsRegistry(
        leeway=_CLOCK_SLACK_S,
        # Google may leave the scheme out.
        iss={"essential": True, "values": [issuer, issuer.removeprefix("https://")]},
        aud={"essential": True, "value": client_id},
        azp={"value": client_id},
        nonce={"essential": True, "value": nonce},
        sub={"essential": True},
        exp={"essential": True},
    )
    try:
        claims = jwt.decode(id_token, KeySet.import_key_set(keys), _ALGORITHMS).claims
        wanted.validate(claims)
    except (JoseError, ValueError, KeyError) as error:
        raise CloudError(Reason.SIGN_IN_FAILED, f"The ID token is not good ({error}).") from error
    return claims


def _unavailable(why: str) -> CloudError:
    log.warning("The OpenID provider %s", why)
    return CloudError(Reason.UNAVAILABLE, f"The OpenID provider {why}.")
