"""Keeps the four slots in step with an account.

The worker only reads saves, since the game is writing them. What comes down waits as an offer until the
game's own thread takes it.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from floe.cloud.client.copies import Copy, copy_of, from_the_cloud, on_this_device, store_of
from floe.cloud.client.ledger import Base, Ledger, Move, caught_up, decide
from floe.cloud.client.notices import Arrived, Conflict, HeldBack, Notice, Taken
from floe.cloud.client.wire import Wire
from floe.cloud.protocol import SLOT_NAMES, Account, CloudError, Head, Reason, SlotName
from floe.save.disk import unused_name, write_atomically
from floe.save.format import encode

# Play that began while a download was on its way gives way to it, for this long.
GRACE_S = 20
_MOST_UNANSWERED = 8
_OF_ONE_SLOT = (Reason.NEWER_SAVE, Reason.DAMAGED_SAVE, Reason.DISK, Reason.MALFORMED, Reason.TOO_BIG)


@dataclass(frozen=True)
class _Offer:
    notice: Arrived | Conflict
    head: Head
    there: Copy
    here: Copy
    looked_at: float


class Sync:
    def __init__(self, folder: Path, notes: Path, account_id: str, tell: Callable[[Notice], None]) -> None:
        # The id is the server's word, so it is not trusted as a name.
        self.notes = notes / sha256(account_id.encode()).hexdigest()[:12]
        self._folder, self._tell, self._ledger = folder, tell, Ledger(self.notes / "ledger.json")
        self.troubles: dict[SlotName, Reason] = {}
        self._offers: dict[SlotName, _Offer] = {}
        self._too_new: dict[SlotName, Head] = {}
        # Guards the ledger and the offers, and is never held across a call to the server.
        self._lock = threading.Lock()

    @property
    def conflicts(self) -> dict[SlotName, Conflict]:
        offers = self._offers.copy()
        return {slot: offer.notice for slot, offer in offers.items() if isinstance(offer.notice, Conflict)}

    def run(self, wire: Wire) -> Account:
        """A slot that another device wrote meanwhile is looked at once more."""
        account, stale = self._round(wire, SLOT_NAMES)
        return self._round(wire, stale)[0] if stale else account

    def start_over(self, slot: SlotName) -> None:
        with self._lock:
            self._offers.pop(slot, None)
            write_atomically(self._restart_note(slot), repr(time.time()).encode())

    def take(self, slot: SlotName) -> Taken | None:
        with self._lock:
            if (offer := self._offers.get(slot)) is None:
                return None
            here, backup = on_this_device(self._folder, slot), None
            is_late = here.mark != offer.here.mark and time.time() - offer.looked_at > GRACE_S
            if is_late and isinstance(offer.notice, Arrived):
                del self._offers[slot]
                return None
            if here.data and (
                here.mark != self._ledger[slot].mark or not offer.there.mark.follows(here.mark)
            ):
                backup = self._back_up(slot, here)
            store, contents = store_of(self._folder, slot), offer.there.contents
            if contents:
                store.write(contents)
            else:
                store.open()  # sets aside whatever is damaged
                store.erase()
            del self._offers[slot]
            self._restart_note(slot).unlink(missing_ok=True)
            self._ledger[slot] = Base(
                offer.head, (copy_of(slot, encode(contents)) if contents else Copy()).mark
            )
            return Taken(backup)

    def keep(self, slot: SlotName) -> Path | None:
        with self._lock:
            if (offer := self._offers.get(slot)) is None:
                return None
            backup = self._back_up(slot, offer.there) if offer.there.data else None
            del self._offers[slot]
            self._ledger[slot] = Base(offer.head, offer.there.mark, is_chosen=True)
            return backup

    def _round(self, wire: Wire, slots: tuple[SlotName, ...]) -> tuple[Account, tuple[SlotName, ...]]:
        # Read before the server is asked, so that a slow answer does not make a game look as if it had moved.
        looked_at, seen, stale = time.time(), {slot: self._look(slot) for slot in slots}, []
        heads = wire.heads()
        for slot, sight in seen.items():
            if sight is None:
                continue
            latest, written = heads.latest.get(slot, Head()), heads.written.get(slot, Head())
            try:
                self._step(wire, slot, *sight, latest, written, looked_at)
                self.troubles.pop(slot, None)
            except OSError:
                self._hold_back(slot, Reason.DISK)
            except CloudError as error:
                if error.reason is Reason.STALE:
                    stale.append(slot)
                elif error.reason in _OF_ONE_SLOT:
                    self._hold_back(slot, error.reason)
                else:
                    raise
        return heads.account, tuple(stale)

    def _look(self, slot: SlotName) -> tuple[Base, Copy, float | None] | None:
        # The base comes first: if the game takes an offer after this, `_step` sees that it has.
        base = self._ledger[slot]
        try:
            return base, on_this_device(self._folder, slot), self._restarted_at(slot)
        except CloudError as error:
            self._hold_back(slot, error.reason)
            return None

    def _step(
        self,
        wire: Wire,
        slot: SlotName,
        seen: Base,
        here: Copy,
        restarted_at: float | None,
        latest: Head,
        written: Head,
        looked_at: float,
    ) -> None:
        base = caught_up(seen, latest, written)
        move = decide(base, here.mark, latest, restarted_at is not None)
        there = self._fetch(wire, slot, latest) if move in (Move.DOWNLOAD, Move.ASK) else None
        with self._lock:
            if self._ledger[slot] != seen or self._restarted_at(slot) != restarted_at:
                return
            if there and not here.has_the_progress_of(there):
                self._ledger[slot] = base
                asking = Conflict(slot, here.summary, there.summary)
                notice = asking if move is Move.ASK else Arrived(slot, there.summary)
                self._offer(_Offer(notice, latest, there, here, looked_at))
                return
            self._offers.pop(slot, None)
            if move is Move.UPLOAD:
                earlier = dict(list(base.unanswered.items())[-_MOST_UNANSWERED:])
                self._ledger[slot] = replace(base, unanswered=earlier | {here.checksum: here.mark})
        if move is Move.UPLOAD:
            latest = wire.upload(slot, latest.revision, here.data)
        with self._lock:
            self._ledger[slot] = Base(latest, here.mark)
            # The old game may still have been on disk, with its erasing to come.
            is_new = restarted_at is not None and (
                not here.contents or here.contents.saved_at >= restarted_at
            )
            if is_new and self._restarted_at(slot) == restarted_at:
                self._restart_note(slot).unlink()

    def _fetch(self, wire: Wire, slot: SlotName, head: Head) -> Copy:
        if not head.checksum:
            return Copy()
        if (offer := self._offers.get(slot)) and offer.head == head:
            return offer.there
        if self._too_new.get(slot) == head:
            raise CloudError(Reason.NEWER_SAVE)
        try:
            return from_the_cloud(slot, head, wire.download(slot, head.revision))
        except CloudError as error:
            if error.reason is Reason.NEWER_SAVE:
                self._too_new[slot] = head
            raise

    def _offer(self, offer: _Offer) -> None:
        """A question is put once, though it is kept fresh. An arrival is told until it is taken."""
        slot = offer.notice.slot
        is_asked = slot in self.conflicts and isinstance(offer.notice, Conflict)
        self._offers[slot] = offer
        if not is_asked:
            self._tell(offer.notice)

    def _hold_back(self, slot: SlotName, reason: Reason) -> None:
        with self._lock:
            self._offers.pop(slot, None)
        if self.troubles.get(slot) is not reason:
            self.troubles[slot] = reason
            self._tell(HeldBack(slot, reason))

    def _back_up(self, slot: SlotName, loser: Copy) -> Path:
        path = unused_name(store_of(self._folder, slot).path, "conflict")
        write_atomically(path, loser.data)
        return path

    def _restart_note(self, slot: SlotName) -> Path:
        return self.notes / f"{slot}.restarted"

    def _restarted_at(self, slot: SlotName) -> float | None:
        try:
            return float(self._restart_note(slot).read_bytes())
        except (OSError, ValueError):
            return None
