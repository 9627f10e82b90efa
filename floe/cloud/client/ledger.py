"""How each slot stood when this device and the cloud last agreed, and which way that sends a sync."""

from enum import Enum, auto
from pathlib import Path

import msgspec
from msgspec import Struct

from floe.cloud.client.copies import Mark
from floe.cloud.protocol import Head, SlotName
from floe.save.disk import write_atomically


class Move(Enum):
    NOTHING = auto()
    UPLOAD = auto()
    DOWNLOAD = auto()
    ASK = auto()


class Base(Struct, frozen=True):
    head: Head = Head()
    mark: Mark = Mark()
    # Uploads that were never answered, by checksum. Any one of them may have arrived.
    unanswered: dict[str, Mark] = {}
    # The player chose this device's game over that head.
    is_chosen: bool = False


def caught_up(base: Base, latest: Head, written: Head) -> Base:
    """The base, given what the server now says."""
    for head in (latest, written):
        if head.revision > base.head.revision and head.checksum in base.unanswered:
            return Base(head, base.unanswered[head.checksum])
    # A server that was put back to an older backup has not moved on.
    if latest != base.head and latest.revision <= base.head.revision:
        return Base()
    return base


def decide(base: Base, here: Mark, latest: Head, was_restarted: bool) -> Move:
    is_meant = was_restarted or base.is_chosen
    if not here.digest and not is_meant:
        # Missing files are no wish to lose the cloud's game too.
        return Move.DOWNLOAD if latest.checksum else Move.NOTHING
    has_moved = here != base.mark
    if latest != base.head:
        return Move.ASK if has_moved else Move.DOWNLOAD
    if not has_moved:
        return Move.NOTHING
    # An old backup or another game in the slot is not progress.
    return Move.UPLOAD if is_meant or here.follows(base.mark) else Move.ASK


class Ledger:
    """One account's. If its file is lost or damaged, the worst that follows is a question."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._bases = msgspec.json.decode(path.read_bytes(), type=dict[str, Base])
        except (OSError, msgspec.DecodeError, UnicodeError):
            self._bases = {}

    def __getitem__(self, slot: SlotName) -> Base:
        return self._bases.get(slot, Base())

    def __setitem__(self, slot: SlotName, base: Base) -> None:
        if base != self[slot]:
            self._bases[slot] = base
            write_atomically(self._path, msgspec.json.encode(self._bases))
