"""What the client tells the game."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from floe.cloud.protocol import Reason, SlotName


class Status(Enum):
    # No address is set.
    OFF = auto()
    SIGNED_OUT = auto()
    # Signed in, and the first sync has not ended.
    SYNCING = auto()
    SYNCED = auto()
    OFFLINE = auto()
    CONFLICT = auto()
    # A slot is held back: see `Cloud.troubles`.
    TROUBLE = auto()


@dataclass(frozen=True)
class Summary:
    """The café is stage 4. Its cash is in øre, and its upgrades are its pieces of furniture."""

    stage: int
    cash: int
    upgrades: int
    played_ms: int
    saved_at: float


@dataclass(frozen=True)
class Arrived:
    """Only the cloud's game has moved on, and `Cloud.take` loads it. None if it was started over."""

    slot: SlotName
    there: Summary | None


@dataclass(frozen=True)
class Conflict:
    """Both have moved on: `Cloud.take` or `Cloud.keep` settles it. A side that was started over is None."""

    slot: SlotName
    here: Summary | None
    there: Summary | None


@dataclass(frozen=True)
class HeldBack:
    """A slot cannot be synced, most often for NEWER_SAVE, DAMAGED_SAVE or DISK. Nothing was changed."""

    slot: SlotName
    reason: Reason


@dataclass(frozen=True)
class SignedOut:
    """The server no longer knows this device, as when the account was deleted from another."""


Notice = Arrived | Conflict | HeldBack | SignedOut


@dataclass(frozen=True)
class Taken:
    # Where this device's game went, if it held anything that the cloud has not had.
    backup: Path | None


@dataclass(frozen=True)
class Delivery:
    """A report was sent, unless it waits for the server or, with no server, was saved as a file."""

    is_waiting: bool = False
    file: Path | None = None
