"""The client with no server, or with something else at the address."""

import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from zipfile import ZipFile

import pytest

from floe.cloud.address import server_address
from floe.cloud.client.browser import ask_the_browser
from floe.cloud.client.cloud import Cloud
from floe.cloud.client.notices import Status
from floe.cloud.protocol import CloudError, Provider, Reason, Report
from scripts._venv import ROOT
from tests.cloud.players import a_picture

SESSION = b'{"token":"%s","account":{"id":"../..","name":"A\\u0001B","has_provider":false,"devices":1}}' % (
    b"t" * 43
)


@pytest.fixture
def mock():
    """Gives its `answer` to anything, once it is `free` to."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            server.asked.append(self.path)
            server.free.wait()
            self.wfile.write(b"HTTP/1.0 %d Mock\r\nLocation: /elsewhere\r\n\r\n%s" % server.answer)

        do_POST = do_PUT = do_GET  # noqa: N815

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.free, server.answer = [], threading.Event(), (200, SESSION)
        server.address, server.handle_error = f"127.0.0.1:{server.server_port}", lambda *_: None
        server.free.set()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.free.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" ", ""),
        ("Floe.Example.com/", "https://floe.example.com"),
        ("https://example.com:8443/floe/", "https://example.com:8443/floe"),
        ("localhost:8000", "http://localhost:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("HTTP://127.0.0.1:8000", "http://127.0.0.1:8000"),
        ("http://example.com", Reason.PLAIN_HTTP),
        ("http://192.0.2.1:8000", Reason.PLAIN_HTTP),
        ("http://127.0.0.1.example.com", Reason.PLAIN_HTTP),
        ("http://localhost@example.com", Reason.BAD_ADDRESS),
        ("file:///save.json", Reason.BAD_ADDRESS),
        ("example.com:port", Reason.BAD_ADDRESS),
        ("example..com", Reason.BAD_ADDRESS),
        ("two words", Reason.BAD_ADDRESS),
        ("https://[", Reason.BAD_ADDRESS),
        ("example.com/?a=b", Reason.BAD_ADDRESS),
    ],
)
def test_an_address_is_https_or_loopback(typed, address):
    try:
        assert server_address(typed) == address
    except CloudError as error:
        assert error.reason is address


def test_with_no_address_nothing_is_opened_or_written(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("It opened a socket"))
    cloud = Cloud(tmp_path)
    cloud.offer_score(100, 1)
    cloud.start_over("market")
    assert (cloud.update(600), cloud.status) == ([], Status.OFF)
    for reply in (cloud.scores(), cloud.sign_in(), cloud.about()):
        assert reply.wait(60) and reply.error.reason is Reason.NO_SERVER
    cloud.close()
    assert not list(tmp_path.iterdir())


def test_the_game_starts_without_loading_the_network_or_the_server(tmp_path):
    script = (
        "import sys, pathlib; from floe.cloud.client.cloud import Cloud\n"
        "cloud = Cloud(pathlib.Path(sys.argv[1]), 'localhost:1'); cloud.update(60); cloud.close()\n"
        "print({'httpx', 'http.server', 'webbrowser', 'fastapi', 'sqlalchemy', 'panda3d'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=ROOT, text=True) == "set()\n"


def test_with_no_server_a_report_is_one_file_that_does_not_name_the_player(tmp_path):
    errors = [f"{number}: {Path.home() / 'game.py'} \udc80" for number in range(12)]
    report = Report("bug", "Stuck", errors=errors, picture=a_picture(), save=b"{}", replay=b"[]")
    file = Cloud(tmp_path).report(report).result().file
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [file]
    with ZipFile(file) as archive:
        assert archive.namelist() == ["report.md", "picture.png", "save.json", "replay.json"]
        page = archive.read("report.md").decode()
    assert page.count("game.py") == 10 and "11: ~" in page and str(Path.home()) not in page


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ((307, b""), Reason.NOT_A_SERVER),
        ((200, b"<html>Hotel wi-fi</html>"), Reason.NOT_A_SERVER),
        ((200, SESSION + b" " * 4_000_000), Reason.NOT_A_SERVER),
        ((401, b"Proxy password, please"), Reason.NOT_A_SERVER),
        ((502, b"Bad gateway"), Reason.UNAVAILABLE),
    ],
    ids=["redirect", "page", "endless", "password", "gateway"],
)
def test_a_strange_answer_is_not_followed_and_signs_nobody_out(tmp_path, mock, answer, reason):
    cloud = Cloud(tmp_path, mock.address)
    assert cloud.link("code").result().name == "AB"
    mock.answer = answer
    for reply in (cloud.link("code"), cloud.sync_now()):
        assert reply.wait(60) and reply.error.reason is reason
    assert mock.asked == ["/v1/sessions/link"] * 2 + ["/v1/saves"]
    assert cloud.status is Status.OFFLINE


def test_without_ssl_the_reason_is_given_and_nothing_is_sent(tmp_path, mock, monkeypatch):
    monkeypatch.setitem(sys.modules, "ssl", None)
    reply = Cloud(tmp_path, mock.address).link("code")
    assert reply.wait(60) and reply.error.reason is Reason.NO_SSL and not mock.asked


def test_a_server_that_hangs_holds_up_neither_a_frame_nor_the_exit(tmp_path, mock):
    cloud = Cloud(tmp_path, mock.address)
    cloud.link("code").result()
    mock.free.clear()
    replies = [cloud.sync_now(), cloud.scores(), cloud.report(Report("bug", "It hangs"))]
    assert [cloud.update(30) for _ in range(5)] == [[]] * 5
    cloud.start_over("market")
    assert cloud.take("market") is None
    cloud.close(most_s=0.05)
    assert not any(reply.is_done for reply in replies)
    assert len(list(tmp_path.glob("cloud/*/outbox/*.json"))) == 1


def test_the_browser_is_sent_only_to_a_web_address():
    with pytest.raises(CloudError, match="not a web address"):
        ask_the_browser(Provider("file:///game.exe", "floe"), pytest.fail, "", threading.Event())
