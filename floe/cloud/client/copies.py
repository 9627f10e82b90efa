"""A slot's save, from this device or from the cloud, and what syncing needs to know of it."""

import re
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, cast

import msgspec
from msgspec import Struct

from floe import __version__
from floe.cloud.client.notices import Summary
from floe.cloud.protocol import SLOT_NAMES, CloudError, Head, Reason, SlotName
from floe.content.files import decode_text
from floe.save.cafe.format import CafeContents
from floe.save.format import (
    MOST_SAVE_BYTES,
    Contents,
    DamagedSaveError,
    NewerSaveError,
    checksum,
    encode,
    from_document,
)
from floe.save.slot import CafeSlot, Slot, Store

_CAFE_STAGE = 4


class Mark(Struct, frozen=True):
    """Which game a save is, and how far on. Saving a paused game again leaves it the same."""

    digest: str = ""
    seed: int = 0
    played_ms: int = 0

    def follows(self, earlier: "Mark") -> bool:
        """Whether this could come of playing on from the other."""
        is_later = bool(self.digest) and self.seed == earlier.seed and self.played_ms >= earlier.played_ms
        return is_later or not earlier.digest


@dataclass(frozen=True)
class Copy:
    """As it stands, it is an empty slot."""

    data: bytes = b""
    contents: Contents | CafeContents | None = None
    mark: Mark = Mark()  # noqa: RUF009
    version: str = ""

    @property
    def checksum(self) -> str:
        return sha256(self.data).hexdigest() if self.data else ""

    @property
    def summary(self) -> Summary | None:
        if self.contents is None:
            return None
        if isinstance(self.contents, CafeContents):
            cafe = self.contents.progress
            stage, cash, upgrades = _CAFE_STAGE, cafe.till_ore, len(cafe.room.pieces)
        else:
            game = self.contents.progress
            stage, cash, upgrades = game.stage, game.cash_cents, sum(game.levels.values())
        return Summary(stage, cash, upgrades, self.mark.played_ms, self.contents.saved_at)

    def has_the_progress_of(self, other: "Copy") -> bool:
        return (self.contents and self.contents.progress) == (other.contents and other.contents.progress)


def store_of(folder: Path, slot: SlotName) -> Store[Any]:
    return CafeSlot(folder) if slot == "cafe" else Slot(folder, SLOT_NAMES.index(slot) + 1)


def name_of(store: Store[Any]) -> SlotName:
    return cast(SlotName, store.path.stem)


def on_this_device(folder: Path, slot: SlotName) -> Copy:
    """What the game would open: the save, or else its newest good backup."""
    store = store_of(folder, slot)
    try:
        with store.path.open("rb") as file:
            return copy_of(slot, file.read(MOST_SAVE_BYTES))
    except (OSError, CloudError) as error:
        found = store.look()
        if found.is_refused:
            reason = error.reason if isinstance(error, CloudError) else Reason.DISK
            raise CloudError(reason, f"{store.path.name} cannot be opened") from error
        return copy_of(slot, encode(found.contents)) if found.contents else Copy()


def from_the_cloud(slot: SlotName, head: Head, data: bytes) -> Copy:
    copy = copy_of(slot, data)
    if copy.checksum != head.checksum:
        raise CloudError(Reason.DAMAGED_SAVE, "it is not what the server listed")
    # A later version may add to a format, and this one would drop those parts and send back the rest.
    if _numbers(copy.version) > _numbers(__version__):
        raise CloudError(Reason.NEWER_SAVE)
    return copy


def copy_of(slot: SlotName, data: bytes) -> Copy:
    try:
        document = msgspec.json.decode(decode_text(data))
        contents = from_document(document)
    except NewerSaveError as error:
        raise CloudError(Reason.NEWER_SAVE, str(error)) from error
    except (DamagedSaveError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise CloudError(Reason.DAMAGED_SAVE, str(error)) from error
    if not isinstance(contents, Contents | CafeContents) or isinstance(contents, Contents) == (
        slot == "cafe"
    ):
        raise CloudError(Reason.DAMAGED_SAVE, "it is another game's save")
    # Of what is stored rather than what it migrates to, so that an update moves no game on.
    digest = checksum(document["contents"] | {"saved_at": 0, "moment": None})
    mark = Mark(digest, contents.progress.seed, contents.progress.played_ms)
    return Copy(data, contents, mark, str(document.get("version", "")))


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", version)[:3]]
