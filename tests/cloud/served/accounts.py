"""Device accounts, link codes, tokens and deletion."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor

from floe.cloud.client.notices import SignedOut, Status
from floe.cloud.protocol import Reason, Report
from floe.cloud.server.tables import SCHEMA
from tests.cloud.players import Caller, a_save, refusal
from tests.cloud.served.recovering import as_caller


def test_a_link_code_works_once_however_it_is_typed(caller):
    code = caller.post("link-codes").json()["code"]
    joined = caller.post("sessions/link", json={"code": f" {code.lower().replace('-', ' ')}"}).json()
    assert joined["account"] == caller.get("saves").json()["account"]
    assert joined["account"]["devices"] == 2 and joined["token"] != caller.token
    assert refusal(caller.post("sessions/link", json={"code": code})) == (401, "wrong_code")


def test_a_link_code_ends_after_ten_minutes_or_with_the_next(caller, servers):
    replaced, late = (caller.post("link-codes").json() for _ in range(2))
    assert refusal(caller.post("sessions/link", json=replaced)) == (401, "wrong_code")
    assert late["lasts_s"] == 600
    servers.sql("UPDATE link_codes SET expires_at = expires_at - 600")
    assert refusal(caller.post("sessions/link", json=late)) == (401, "wrong_code")


def test_tries_at_a_code_are_limited_across_processes(caller, servers):
    code = caller.post("link-codes").json()
    guessers = [Caller(server.address) for server in (servers.first, servers.second) * 7]
    with ThreadPoolExecutor(14) as pool:
        tries = pool.map(lambda each: each.post("sessions/link", json={"code": "0"}).status_code, guessers)
    assert sorted(tries) == [401] * 10 + [429] * 4
    refused = caller.post("sessions/link", json=code)
    assert refusal(refused) == (429, "too_often") and 0 < int(refused.headers["Retry-After"]) <= 600
    servers.sql("UPDATE limits SET ends_at = ends_at - 600")
    assert caller.post("sessions/link", json=code).status_code == 200


def test_new_accounts_and_codes_are_limited(caller, servers):
    assert [caller.post("link-codes").status_code for _ in range(11)] == [200] * 10 + [429]
    servers.sql("UPDATE limits SET used = 59")
    assert [caller.post("accounts", json={}).status_code for _ in range(2)] == [200, 429]
    # As a proxy on this machine would pass on another player.
    other = {"X-Forwarded-For": "2001:db8::1", "X-Forwarded-Proto": "https"}
    assert caller.post("accounts", json={}, headers=other).status_code == 200


def test_the_token_is_in_one_private_file_and_nowhere_else(desk, laptop, servers, caplog):
    caplog.set_level("DEBUG")
    token = as_caller(desk).headers["Authorization"].split()[1]
    code = desk.cloud.link_code().result().code
    desk.play(1)
    desk.sync()
    desk.cloud.report(Report("bug", token, errors=[f"KeyError: {token}"], state={"cloud": token})).result()

    (file,) = [path for path in desk.folder.rglob("*.*") if token.encode() in path.read_bytes()]
    assert file.name == "session.json"
    assert os.name == "nt" or stat.S_IMODE(file.stat().st_mode) == 0o600
    stored = repr([servers.sql(f"SELECT * FROM {table}") for table in SCHEMA.tables])
    assert "KeyError: [token]" in stored
    for secret in (token, code, code.replace("-", ""), "127.0.0.1"):
        assert secret not in stored
    assert caplog.text and token not in caplog.text


def test_signing_out_ends_the_token(desk):
    caller = as_caller(desk)
    desk.cloud.sign_out().result()
    assert refusal(caller.get("saves")) == (401, "signed_out")
    assert not list(desk.folder.rglob("session.json"))


def test_a_token_goes_only_to_the_address_that_gave_it(desk, servers):
    desk.reopen(servers.second.address)
    assert desk.cloud.status is Status.SIGNED_OUT
    desk.reopen(servers.first.address)
    assert desk.cloud.account.name == "Pip"


def test_deleting_an_account_leaves_nothing_of_it_and_keeps_the_games(desk, laptop, caller, servers):
    caller.write(a_save())
    desk.cloud.offer_score(100, 1)
    desk.sync()
    desk.cloud.report(Report("idea", "Goodbye")).result()
    desk.cloud.link_code().result()
    desk.cloud.delete_account().result()

    counts = {table: servers.sql(f"SELECT count(*) FROM {table}")[0][0] for table in SCHEMA.tables}
    others = {"accounts": 1, "devices": 1, "saves": 1, "receipts": 1, "limits": counts["limits"]}
    assert {table: count for table, count in counts.items() if count} == others
    assert laptop.sync() == [SignedOut()]
    assert desk.cloud.status is laptop.cloud.status is Status.SIGNED_OUT
    assert desk.seconds() == laptop.seconds() == 10


def test_a_name_can_be_changed_but_not_to_an_email(desk, laptop):
    assert desk.cloud.rename("  Zoë   氷 ").result().name == "Zoë 氷"
    refused = desk.cloud.rename("Zoë <zoe@example.com>")
    assert refused.wait(60) and refused.error.reason is Reason.NAME_IS_EMAIL
    laptop.sync()
    assert laptop.cloud.account.name == "Zoë 氷"
