"""`floe serve` and `floe reports` when something is wrong, and with nothing set up."""

import contextlib
import socket
import sqlite3
from pathlib import Path

import pytest

from floe.cli import hosting
from floe.cloud.server import app, reports, saves, scores
from floe.cloud.server.accounts import device_with
from floe.cloud.server.database import Database
from tests.cloud.services import free_port

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "default_folder", lambda: tmp_path)
    monkeypatch.delenv("FLOE_DATABASE", raising=False)


def test_with_no_options_it_is_sqlite_in_the_data_folder_on_loopback(floe, tmp_path, monkeypatch):
    monkeypatch.setattr(app.uvicorn.Server, "run", lambda *_: None)
    said = floe("serve", "--port", 0).output
    assert "at http://127.0.0.1:" in said and str(tmp_path / "server" / "floe.db") in said
    assert floe("reports").output == "0 reports. The server is taking new ones.\n"


@pytest.mark.parametrize("command", ["serve", "reports"])
def test_without_the_extra_it_says_how_to_install_it(floe, monkeypatch, command):
    monkeypatch.setattr(hosting, "find_spec", lambda _: None)
    result = floe(command)
    assert result.exit_code == 2 and 'pip install ".[server]"' in result.output


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("serve --database mysql://floe:hush@127.0.0.1/floe", "postgresql://USER@HOST/NAME"),
        ("serve --database postgresql://floe:hush@127.0.0.1:{free}/floe", "cannot be opened"),
        ("serve --database sqlite://", "cannot be used"),
        ("serve --database notes.txt", "not a database"),
        ("serve --database notes.txt/floe.db", "cannot be opened"),
        ("serve --database later.db", "newer version"),
        ("serve --port {taken}", "Try another"),
        ("serve --issuer https://provider.example", "go together"),
        ("serve --issuer http://provider.example --client-id floe", "must begin with https"),
        ("serve --certificate notes.txt --key notes.txt", "PEM"),
        ("reports", "no database here"),
    ],
)
def test_bad_input_is_named_and_no_password_is_shown(floe, tmp_path, typed, told):
    (tmp_path / "notes.txt").write_text("Buy rice. " * 100)
    with contextlib.closing(sqlite3.connect(tmp_path / "later.db")) as later:
        later.executescript("CREATE TABLE alembic_version AS SELECT '99' AS version_num")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = floe(*typed.format(taken=taken.getsockname()[1], free=free_port()).split())
    assert result.exit_code == 2 and told in result.output and "hush" not in result.output
    assert (tmp_path / "notes.txt").read_text() == "Buy rice. " * 100


def test_a_database_of_the_first_release_opens_whole(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((FIXTURES / "revision-1.sql").read_text("utf-8"))
    with contextlib.closing(Database(str(tmp_path / "old.db"))) as database, database.reading() as connection:
        device = device_with(connection, "a-token-of-the-first-release")
        assert saves.read(connection, device, "market", 1) == b'{"format": 99}'
        assert scores.board(connection, device.account_id).you.name == "Zoë"
        (filed,) = reports.listed(connection)
        assert (filed.report.note, reports.whole(connection, filed).replay) == ("More fish", b"[]")
        assert not reports.are_open(connection)
