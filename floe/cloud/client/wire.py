"""The server's routes as calls that block, and raise CloudError."""

import threading
import time
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from floe import __version__
from floe.cloud import protocol as p
from floe.cloud.address import is_loopback
from floe.cloud.protocol import CloudError, Reason
from floe.save.format import MOST_SAVE_BYTES

if TYPE_CHECKING:
    import httpx

T = TypeVar("T")

_SILENCE_S = 10
_LONGEST_ANSWER_S = 60


class Wire:
    def __init__(self, address: str) -> None:
        self._address, self.token = address, ""
        self._client: httpx.Client | None = None
        self._opening = threading.Lock()

    def about(self) -> p.ServerInfo:
        return _read(self._call("GET", "server"), p.ServerInfo)

    def new_account(self, name: str) -> p.Session:
        return _read(self._call("POST", "accounts", p.Naming(name)), p.Session)

    def link(self, code: str) -> p.Session:
        return _read(self._call("POST", "sessions/link", p.Linking(code)), p.Session)

    def redeem(self, grant: p.Grant) -> p.Session:
        return _read(self._call("POST", "sessions/openid", grant), p.Session)

    def link_code(self) -> p.LinkCode:
        return _read(self._call("POST", "link-codes"), p.LinkCode)

    def rename(self, name: str) -> p.Account:
        return _read(self._call("PATCH", "account", p.Naming(name)), p.Account)

    def sign_out(self, token: str) -> None:
        self._call("DELETE", "session", token=token)

    def delete_account(self) -> None:
        self._call("DELETE", "account")

    def heads(self) -> p.Heads:
        return _read(self._call("GET", "saves"), p.Heads)

    def download(self, slot: p.SlotName, revision: int) -> bytes:
        return self._call("GET", f"saves/{slot}?revision={revision}")

    def upload(self, slot: p.SlotName, after: int, save: bytes) -> p.Head:
        """No bytes empty the slot."""
        return _read(self._call("PUT" if save else "DELETE", f"saves/{slot}?after={after}", save), p.Head)

    def raise_score(self, score: p.Score) -> None:
        self._call("PUT", "score", score)

    def board(self) -> p.Board:
        return _read(self._call("GET", "scores"), p.Board)

    def send_report(self, report_id: str, report: bytes) -> None:
        self._call("PUT", f"reports/{report_id}", report)

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _call(self, method: str, route: str, body: Struct | bytes = b"", token: str = "") -> bytes:
        if not self._address:
            raise CloudError(Reason.NO_SERVER)
        # Here, since it takes as long to import as several frames take to draw.
        import httpx

        try:
            import ssl  # noqa: F401
        except ImportError:
            raise CloudError(Reason.NO_SSL) from None
        token = token or self.token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        content = body if isinstance(body, bytes) else msgspec.json.encode(body)
        url, answer = f"{self._address}/v1/{route}", bytearray()
        try:
            with self._open().stream(method, url, content=content or None, headers=headers) as response:
                deadline = time.monotonic() + _LONGEST_ANSWER_S
                for chunk in response.iter_raw():
                    answer += chunk
                    if len(answer) > MOST_SAVE_BYTES or time.monotonic() > deadline:
                        raise CloudError(Reason.NOT_A_SERVER, "its answer does not end")
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ImportError) as error:
            # Only the kind, since a message may quote a header.
            raise CloudError(Reason.OFFLINE, type(error).__name__) from None
        if not response.is_success:
            raise _refusal(response.status_code, bytes(answer))
        return bytes(answer)

    def _open(self) -> "httpx.Client":
        import httpx

        with self._opening:
            if self._client is None:
                parts = urlsplit(self._address)
                self._client = httpx.Client(
                    headers={
                        "User-Agent": f"floe/{__version__}",
                        "Content-Type": "application/json",
                        "Accept-Encoding": "identity",
                    },
                    timeout=_SILENCE_S,
                    follow_redirects=False,
                    # A proxy must not be handed what is sent in the clear.
                    trust_env=parts.scheme == "https",
                    # Plain HTTP is for loopback alone, and needs no certificates loaded.
                    verify=not (parts.scheme == "http" and is_loopback(parts.hostname or "")),
                )
            return self._client


def _read(answer: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(answer, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise CloudError(Reason.NOT_A_SERVER, f"its answer is no {kind.__name__}") from None


def _refusal(status: int, answer: bytes) -> CloudError:
    try:
        refusal = _read(answer, p.Refusal)
        return CloudError(Reason(refusal.reason), refusal.message, refusal.wait_s)
    except (CloudError, ValueError):
        # From a proxy, or from something else altogether.
        known = {413: Reason.TOO_BIG, 429: Reason.UNAVAILABLE}
        reason = Reason.UNAVAILABLE if status >= 500 else known.get(status, Reason.NOT_A_SERVER)
        return CloudError(reason, f"HTTP {status}")
