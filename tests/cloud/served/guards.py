"""What the server refuses, and how it describes itself."""

import json
import re
import socket
from urllib.parse import urlsplit

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from floe.cloud.server.tables import SCHEMA
from floe.save.format import checksum
from tests.cloud.players import Caller, a_save, refusal

REPORT = "reports/" + "a" * 20
OPEN_TO_ALL = {
    "/health",
    "/v1/server",
    "/v1/scores",
    "/v1/accounts",
    "/v1/sessions/link",
    "/v1/sessions/openid",
}


def test_nobody_reads_or_writes_anothers_save(caller, servers):
    caller.write(a_save(1))
    stranger, owner = Caller(servers.first.address).signed_in(), caller.get("saves").json()["account"]["id"]
    assert stranger.get("saves").json()["latest"] == {}
    assert stranger.get("saves/market", params={"account_id": owner}).status_code == 404
    assert stranger.write(a_save(2), after=1).status_code == 409
    assert stranger.delete("saves/market?after=1").status_code == 409
    assert stranger.write(a_save(2)).status_code == 200
    stranger.delete("account").raise_for_status()
    # Nor is anything that the database holds a token.
    for stolen in servers.sql("SELECT id, account_id FROM devices")[0]:
        assert caller.get("saves/market", headers={"Authorization": f"Bearer {stolen}"}).status_code == 401
    assert caller.get("saves/market").content == a_save(1)


def test_every_route_is_described_and_all_but_a_few_need_a_token(servers):
    nobody = Caller(servers.first.address)
    assert nobody.get(f"{servers.first.address}/health").json() == {"status": "ok"}
    page = nobody.get(f"{servers.first.address}/openapi.json")
    assert set(re.findall(r'schemas/(\w+)"', page.text)) <= set(page.json()["components"]["schemas"])
    paths = page.json()["paths"]
    assert len(paths) == 13
    for path in paths.keys() - OPEN_TO_ALL:
        for method in paths[path]:
            url = servers.first.address + path.format(slot="cafe", report_id="a" * 20)
            assert refusal(nobody.request(method, url)) == (401, "signed_out")


@pytest.mark.parametrize("is_chunked", [False, True])
def test_an_oversized_body_is_refused_before_it_has_all_come(caller, servers, is_chunked):
    """Neither body is ever finished, so a server that waited for the end would not answer 413."""
    routes = {
        "POST /v1/accounts": 16_000,
        "PUT /v1/saves/cafe?after=0": 4_000_000,
        f"PUT /v1/{REPORT}": 12_000_000,
    }
    for route, most in routes.items():
        length = "Transfer-Encoding: chunked" if is_chunked else f"Content-Length: {most + 1}"
        head = f"{route} HTTP/1.1\r\nHost: floe\r\nAuthorization: Bearer {caller.token}\r\n{length}\r\n\r\n"
        with socket.create_connection(("127.0.0.1", urlsplit(servers.first.address).port), 60) as line:
            line.sendall(head.encode() + (b"ffffffff\r\n" + b" " * (most + 1)) * is_chunked)
            assert line.recv(12) == b"HTTP/1.1 413"


def test_a_malformed_body_gets_a_4xx_and_stores_nothing(caller, servers):
    junk = [b"", b"{", b"\xff\xfe\x00", b"null", b"[" * 9000, b'{"a":' * 2000, b'{"name":"\xff"}', b"1e999"]
    junk += [b'{"name":"\\ud800","code":7}', b'{"name":' + b"9" * 5000 + b"}"]
    routes = ["POST accounts", "PATCH account", "POST sessions/link", "POST sessions/openid", "PUT score"]
    for route in (*routes, "PUT saves/market?after=0", f"PUT {REPORT}"):
        for body in junk:
            assert refusal(caller.request(*route.split(), content=body)) == (422, "malformed"), (route, body)

    odd = [{}, {"progress": 7}, {"progress": {"levels": None}}]
    unsound = [
        {"format": format, "checksum": checksum(each), "contents": each} for each in odd for format in (1, 2)
    ]
    wrong = [
        *(caller.write(json.dumps(save)) for save in unsound),
        caller.write(a_save().replace(b'"cash_cents":0', b'"cash_cents":9')),
        caller.write(a_save(), slot="cafe"),
        caller.write(a_save(), slot="market-4"),
        *(caller.write(a_save(), after) for after in (-1, 2**70, "x")),
        *(caller.put("score", json={"best_cents": best, "stage": 1}) for best in (-1, 2**63, 1.5)),
        *(caller.report(note=note) for note in ("", "x" * 1001)),
        caller.report(picture="PHN2Zz4="),
        caller.report(errors=["x"] * 11),
        caller.report("a" * 20 + "%0A"),
    ]
    assert [refusal(each) for each in wrong] == [(422, "malformed")] * len(wrong)
    assert [servers.sql(f"SELECT * FROM {table}") for table in ("saves", "scores", "reports")] == [[]] * 3


def test_plain_http_is_refused_from_any_other_machine(caller):
    passed_on = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "http"}
    assert refusal(caller.get("saves", headers=passed_on)) == (403, "plain_http")
    assert caller.get("saves", headers=passed_on | {"X-Forwarded-Proto": "https"}).status_code == 200


def test_the_migrations_make_the_tables_that_the_code_uses(servers):
    with servers.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []
