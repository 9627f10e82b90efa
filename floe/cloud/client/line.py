"""One device's dealings with one server. Every method may block: `Cloud` runs them off the frame's thread."""

import contextlib
import shutil
import threading
import time
from collections import deque
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from floe.cloud.client.keyring import Keyring
from floe.cloud.client.notices import Notice, SignedOut
from floe.cloud.client.outbox import Outbox
from floe.cloud.client.sync import Sync
from floe.cloud.client.wire import Wire
from floe.cloud.plain import plain_name
from floe.cloud.protocol import BOARD_ROWS, Account, Board, CloudError, Reason, Score, Session


class Line:
    def __init__(self, folder: Path, address: str) -> None:
        # A folder for each server, so that no token or report ever goes to another.
        self._folder, self._notes = folder, folder / "cloud" / sha256(address.encode()).hexdigest()[:12]
        self.wire, self.outbox = Wire(address), Outbox(self._notes / "outbox")
        self.notices: deque[Notice] = deque()
        self.account: Account | None = None
        self.sync: Sync | None = None
        self.synced_at: float | None = None
        self.is_offline = False
        self.best: Score | None = None
        self._best_sent: Score | None = None
        self._keyring, self._session_lock = Keyring(self._notes), threading.RLock()
        if address and (session := self._keyring.load()):
            self._resume(session)

    def begin(self, session: Session) -> Account:
        with self._session_lock:
            self._keyring.store(session)
            replaced = self.wire.token
            account = self._resume(session)
        self.revoke(replaced)
        return account

    def forget(self) -> str:
        """Signs out here at once, and gives the token that is left to revoke."""
        with self._session_lock:
            token, self.wire.token, self.account, self.sync = self.wire.token, "", None, None
            self.notices.clear()
            with contextlib.suppress(OSError):
                self._keyring.forget()
            return token

    def revoke(self, token: str) -> None:
        if token:
            with contextlib.suppress(CloudError):
                self.wire.sign_out(token)

    def delete_account(self) -> None:
        sync = self.sync
        self.wire.delete_account()
        self.forget()
        for path in self.outbox.waiting():
            path.unlink()
        if sync:
            shutil.rmtree(sync.notes, ignore_errors=True)

    def rename(self, name: str) -> Account:
        token = self.wire.token
        return self._note(token, self.wire.rename(name))

    def catch_up(self) -> None:
        sync, token = self.sync, self.wire.token
        if sync is None:
            raise CloudError(Reason.SIGNED_OUT)
        try:
            self._note(token, sync.run(self.wire))
            self._send_best()
        except CloudError as error:
            self.is_offline = True
            if error.reason is Reason.SIGNED_OUT and self.sync is sync:
                self.forget()
                self.notices.append(SignedOut())
            raise
        self.is_offline, self.synced_at = False, time.time()
        self.outbox.send_waiting(self.wire)

    def board(self) -> Board:
        with contextlib.suppress(CloudError):
            self._send_best()
        board = self.wire.board()
        for row in filter(None, (*board.top, board.you)):
            row.name = plain_name(row.name)
        return Board(board.top[:BOARD_ROWS], board.you)

    def through_the_browser(
        self, name: str, browse: Callable[[str], bool] | None, farewell: str, cancelled: threading.Event
    ) -> Session:
        """Or simply by asking, where the server has no provider."""
        if (provider := self.wire.about().provider) is None:
            return self.wire.new_account(name)
        import webbrowser

        from floe.cloud.client.browser import ask_the_browser

        return self.wire.redeem(ask_the_browser(provider, browse or webbrowser.open, farewell, cancelled))

    def _resume(self, session: Session) -> Account:
        def tell(notice: Notice) -> None:
            if self.sync is sync:
                self.notices.append(notice)

        sync = Sync(self._folder, self._notes, session.account.id, tell)
        self.wire.token, self.sync, self.account = session.token, sync, _shown(session.account)
        self.synced_at, self.is_offline, self._best_sent = None, False, None
        return self.account

    def _note(self, token: str, account: Account) -> Account:
        with self._session_lock:
            if token == self.wire.token and _shown(account) != self.account:
                self.account = _shown(account)
                with contextlib.suppress(OSError):
                    self._keyring.store(Session(token, account))
        return _shown(account)

    def _send_best(self) -> None:
        if self.account and (best := self.best) and best != self._best_sent:
            self.wire.raise_score(best)
            self._best_sent = best


def _shown(account: Account) -> Account:
    return replace(account, name=plain_name(account.name))
