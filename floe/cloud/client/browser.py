"""Signing in through the player's browser, as RFC 8252 has it: a listener on loopback, and PKCE."""

import html
import secrets
import threading
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable
from hashlib import sha256
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from floe.cloud.address import check_url
from floe.cloud.protocol import CloudError, Grant, Provider, Reason

_PATH = "/signed-in"
_PATIENCE_S = 300
_GLANCE_S = 0.05
_PAGE = (
    '<!doctype html><meta charset="utf-8"><title>{0}</title>'
    '<body style="font:1.4em sans-serif;color:#234;background:#eaf4fb;text-align:center;margin-top:35vh">{0}'
)


def ask_the_browser(
    provider: Provider, browse: Callable[[str], bool], farewell: str, cancelled: threading.Event
) -> Grant:
    """Blocks until the browser comes back, which is then shown the farewell."""
    endpoint = check_url(provider.authorization_endpoint)
    state, nonce, verifier = (secrets.token_urlsafe(48) for _ in range(3))
    with _Listener(state, farewell) as listener:
        redirect_uri = f"http://127.0.0.1:{listener.server_address[1]}{_PATH}"
        request = {
            "response_type": "code",
            "client_id": provider.client_id,
            "redirect_uri": redirect_uri,
            "scope": "openid profile",
            "state": state,
            "nonce": nonce,
            "code_challenge": urlsafe_b64encode(sha256(verifier.encode()).digest()).rstrip(b"="),
            "code_challenge_method": "S256",
        }
        url = f"{endpoint}{'&' if '?' in endpoint else '?'}{urlencode(request)}"
        # Some browsers do not return until they are closed.
        opened: list[bool] = []
        threading.Thread(target=lambda: opened.append(browse(url)), name="browser", daemon=True).start()
        deadline = time.monotonic() + _PATIENCE_S
        while listener.answer is None:
            if cancelled.is_set() or time.monotonic() > deadline:
                raise CloudError(Reason.CANCELLED)
            if opened == [False]:
                raise CloudError(Reason.NO_BROWSER)
            listener.handle_request()
    if not (code := listener.answer.get("code")):
        declined = listener.answer.get("error") == "access_denied"
        raise CloudError(Reason.CANCELLED if declined else Reason.SIGN_IN_FAILED)
    return Grant(code, verifier, nonce, redirect_uri)


class _Listener(ThreadingTCPServer):
    """Threaded, since browsers open connections that they never use."""

    daemon_threads = True
    timeout = _GLANCE_S

    def __init__(self, state: str, farewell: str) -> None:
        super().__init__(("127.0.0.1", 0), _Landing)
        self.state, self.page = state, _PAGE.format(html.escape(farewell)).encode()
        self.answer: dict[str, str] | None = None


class _Landing(BaseHTTPRequestHandler):
    server: _Listener
    timeout = 10

    def do_GET(self) -> None:
        parts = urlsplit(self.path)
        answer = dict(parse_qsl(parts.query))
        is_ours = secrets.compare_digest(answer.get("state", "").encode(), self.server.state.encode())
        if parts.path != _PATH or not is_ours:
            self.send_error(404)
            return
        self.server.answer = answer
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(self.server.page)

    def log_message(self, *_: object) -> None:
        """The address holds the code."""
