"""All that the game calls. Nothing here waits on the network: a `Reply` is looked at in later frames.

    cloud = Cloud(folder, settings.server)
    for notice in cloud.update(dt):  # each frame; it syncs at the start and every 30 s
        if isinstance(notice, Arrived):
            keeper.flush()  # so that no save of the old game lands on the new one
            if cloud.take(notice.slot):
                ...  # open the slot again, without saving what was on the screen
    keeper.close()
    cloud.close()  # the last sync

Syncing reads the saves from the folder, so the game only has to keep saving. A game in a throw-away
folder has no token, and so never syncs.
"""

import contextlib
import threading
import time
from collections.abc import Callable
from pathlib import Path

from floe.cloud.address import server_address
from floe.cloud.client.line import Line
from floe.cloud.client.notices import Conflict, Delivery, Notice, Status, Taken
from floe.cloud.client.outbox import fit_to_send, save_as_file
from floe.cloud.client.worker import Reply, Worker
from floe.cloud.protocol import (
    MOST_CENTS,
    Account,
    Board,
    CloudError,
    LinkCode,
    Reason,
    Report,
    Score,
    ServerInfo,
    Session,
    SlotName,
)

SYNC_EVERY_S = 30
EXIT_WAIT_S = 2


class Cloud:
    def __init__(self, folder: Path, address: str = "") -> None:
        """With no address it makes no connection. Raises CloudError for one that `server_address` refuses."""
        self.folder, self.address = folder, server_address(address)
        self._line = Line(folder, self.address)
        # Syncs and changes of account go in order. Questions and reports do not wait behind them.
        self._syncs, self._asks, self._disk = Worker("cloud"), Worker("cloud-asks"), Worker("cloud-disk")
        self._syncing: Reply[None] | None = None
        self._since_sync_s: float = SYNC_EVERY_S
        self._cancelled = threading.Event()

    @property
    def account(self) -> Account | None:
        return self._line.account

    @property
    def conflicts(self) -> dict[SlotName, Conflict]:
        """Each slot here goes unsynced until `take` or `keep`. Their summaries are kept fresh."""
        return sync.conflicts if (sync := self._line.sync) else {}

    @property
    def troubles(self) -> dict[SlotName, Reason]:
        return sync.troubles.copy() if (sync := self._line.sync) else {}

    @property
    def synced_at(self) -> float | None:
        return self._line.synced_at

    @property
    def status(self) -> Status:
        if self.account is None:
            return Status.SIGNED_OUT if self.address else Status.OFF
        if self.conflicts:
            return Status.CONFLICT
        if self._line.is_offline:
            return Status.OFFLINE
        if self.troubles:
            return Status.TROUBLE
        return Status.SYNCED if self.synced_at else Status.SYNCING

    def update(self, dt: float) -> list[Notice]:
        self._since_sync_s += dt
        is_busy = self._syncing and not self._syncing.is_done
        if self.account and self._since_sync_s >= SYNC_EVERY_S and not is_busy:
            self.sync_now()
        notices = []
        with contextlib.suppress(IndexError):
            while self._line.notices:
                notices.append(self._line.notices.popleft())
        return notices

    def sync_now(self) -> Reply[None]:
        self._since_sync_s, self._syncing = 0, self._syncs.do(self._line.catch_up)
        return self._syncing

    def take(self, slot: SlotName) -> Taken | None:
        """Put the cloud's game in the slot, or empty it if that was started over. Raises OSError.

        None, with nothing changed, if the offer has lapsed: an arrival that is left for 20 s of play
        comes back as a conflict.
        """
        try:
            taken = sync.take(slot) if (sync := self._line.sync) else None
        except CloudError:
            taken = None
        if taken is None:
            self._sync_soon()
        return taken

    def keep(self, slot: SlotName) -> Path | None:
        """Settle a conflict for this device. Gives the backup of the cloud's game. Raises OSError."""
        backup = sync.keep(slot) if (sync := self._line.sync) else None
        self._sync_soon()
        return backup

    def start_over(self, slot: SlotName) -> None:
        """Call it just before a slot is erased or given a new game. `copies.name_of` names a store."""
        if sync := self._line.sync:
            # Without the note, the player is asked which game to keep.
            with contextlib.suppress(OSError):
                sync.start_over(slot)
            self._since_sync_s = max(self._since_sync_s, SYNC_EVERY_S - 1)

    def about(self) -> Reply[ServerInfo]:
        return self._asks.do(self._line.wire.about)

    def sign_in(
        self, name: str = "", farewell: str = "", browse: Callable[[str], bool] | None = None
    ) -> Reply[Account]:
        """Through the browser, which ends on the farewell, or else as a new account with the name."""
        self.cancel_sign_in()
        cancelled = self._cancelled = threading.Event()
        return self._begin(lambda: self._line.through_the_browser(name, browse, farewell, cancelled))

    def cancel_sign_in(self) -> None:
        self._cancelled.set()

    def link(self, code: str) -> Reply[Account]:
        """Join the account of the device that shows the code. Case, spaces and dashes do not matter."""
        self.cancel_sign_in()
        return self._begin(lambda: self._line.wire.link(code))

    def link_code(self) -> Reply[LinkCode]:
        return self._asks.do(self._line.wire.link_code)

    def rename(self, name: str) -> Reply[Account]:
        return self._syncs.do(lambda: self._line.rename(name))

    def sign_out(self) -> Reply[None]:
        """At once, online or not. The games stay on the device."""
        self.cancel_sign_in()
        token = self._line.forget()
        return self._syncs.do(lambda: self._line.revoke(token))

    def delete_account(self) -> Reply[None]:
        """With its cloud saves, score and reports. The games stay on the device."""
        return self._syncs.do(self._line.delete_account)

    def offer_score(self, best_cents: int, stage: int) -> None:
        """Of a ranked game, as often as is handy. It goes with the next sync."""
        best = self._line.best or Score(0, 1)
        self._line.best = Score(min(max(best_cents, best.best_cents), MOST_CENTS), max(stage, best.stage))

    def scores(self) -> Reply[Board]:
        """Needs no account."""
        return self._asks.do(self._line.board)

    def report(self, report: Report) -> Reply[Delivery]:
        """Its error may be TOO_OFTEN (with `wait_s`), REPORTS_CLOSED, TOO_BIG, MALFORMED or DISK."""
        line = self._line
        if not self.address:
            reports = self.folder / "reports"
            return self._disk.do(lambda: Delivery(file=save_as_file(reports, fit_to_send(report, ""))))
        # On disk first, so that leaving the game while the network hangs loses nothing.
        stored = self._disk.do(lambda: line.outbox.add(fit_to_send(report, line.wire.token)))
        return self._asks.do(lambda: line.outbox.deliver(line.wire, stored.result()))

    def close(self, most_s: float = EXIT_WAIT_S) -> None:
        """Call it after the last save is on disk. What is not sent in the time goes on the next visit."""
        deadline = time.monotonic() + most_s
        self.cancel_sign_in()
        if self.account:
            self.sync_now()
        self._disk.finish(EXIT_WAIT_S)
        for worker in (self._syncs, self._asks):
            worker.finish(max(deadline - time.monotonic(), 0))
        if not (self._syncs.is_running or self._asks.is_running):
            self._line.wire.close()

    def _begin(self, ask: Callable[[], Session]) -> Reply[Account]:
        def begin() -> Account:
            account = self._line.begin(ask())
            self._sync_soon()
            return account

        return self._syncs.do(begin)

    def _sync_soon(self) -> None:
        self._since_sync_s = SYNC_EVERY_S
