"""One saved game in the player's folder, with its backups."""

import errno
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Generic, TypeVar

from floe.save.cafe.format import CafeContents
from floe.save.disk import set_aside, write_atomically
from floe.save.format import (
    MOST_SAVE_BYTES,
    AnyContents,
    Contents,
    DamagedSaveError,
    NewerSaveError,
    decode,
    encode,
)

SLOTS = 3
BACKUPS = 3
BACKUP_GAP_S = 120

C = TypeVar("C", bound=AnyContents)


class Health(Enum):
    EMPTY = auto()
    GOOD = auto()
    FROM_BACKUP = auto()
    # Damaged, with no good backup.
    LOST = auto()
    # The rest are refused and left as they are.
    NEWER = auto()
    TOO_BIG = auto()
    UNREADABLE = auto()


@dataclass(frozen=True)
class Found(Generic[C]):
    health: Health
    contents: C | None = None
    # The name that a damaged save has been given.
    kept_as: Path | None = None

    @property
    def is_refused(self) -> bool:
        return self.health in (Health.NEWER, Health.TOO_BIG, Health.UNREADABLE)


class Store(Generic[C]):
    def __init__(self, folder: Path, stem: str, kind: type[C]) -> None:
        self._kind = kind
        self.path = folder / f"{stem}.json"
        # Newest first.
        self.backups = [folder / f"{stem}.backup-{age}.json" for age in range(1, BACKUPS + 1)]
        self._backed_up_at: float | None = None
        self._is_clear_to_write = False

    def look(self) -> Found[C]:
        """What `open` would find. Changes nothing."""
        found = _read(self.path, self._kind)
        if found.health not in (Health.LOST, Health.EMPTY):
            return found
        for backup in (_read(path, self._kind) for path in self.backups):
            if backup.health is Health.GOOD:
                return Found(Health.FROM_BACKUP, backup.contents)
            if backup.health is Health.NEWER:
                return backup
        return found

    def open(self) -> Found[C]:
        """Load the newest good copy, and move every damaged one out of harm's way."""
        found = self.look()
        if found.is_refused:
            return found
        try:
            return Found(found.health, found.contents, self._clear_the_way())
        except OSError:
            return found

    def write(self, contents: C) -> None:
        """Raises OSError if it fails, and then the last good save is still whole."""
        if not self._is_clear_to_write:
            if self.look().is_refused:
                raise PermissionError(errno.EACCES, "it holds a save that cannot be opened", str(self.path))
            self._clear_the_way()
        if len(data := encode(contents)) > MOST_SAVE_BYTES:
            raise OSError(errno.EFBIG, "the save would be too big to open", str(self.path))
        write_atomically(self.path, data)
        if self._backed_up_at is None or abs(contents.saved_at - self._backed_up_at) >= BACKUP_GAP_S:
            self._age_backups()
            write_atomically(self.backups[0], data)
            self._backed_up_at = contents.saved_at

    def erase(self) -> None:
        """The save goes last, so a crash part-way never brings an older backup to life."""
        for path in (*reversed(self.backups), self.path):
            path.unlink(missing_ok=True)
        self._backed_up_at = None

    def _clear_the_way(self) -> Path | None:
        kept_as = None
        for path in (*self.backups, self.path):
            health = _read(path, self._kind).health
            if health is Health.NEWER:
                set_aside(path, "newer")
            elif health not in (Health.GOOD, Health.EMPTY):
                kept_as = set_aside(path, "damaged")
        self._is_clear_to_write = True
        return kept_as

    def _age_backups(self) -> None:
        if self.backups[0].exists():
            for newer, older in zip(self.backups[-2::-1], self.backups[::-1], strict=False):
                if newer.exists():
                    newer.replace(older)


class Slot(Store[Contents]):
    """One of the campaign's."""

    def __init__(self, folder: Path, number: int) -> None:
        super().__init__(folder, "market" if number == 1 else f"market-{number}", Contents)
        self.number = number


class CafeSlot(Store[CafeContents]):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "cafe", CafeContents)


def look_at_slots(folder: Path) -> list[Found[Contents]]:
    return [Slot(folder, number).look() for number in range(1, SLOTS + 1)]


def _read(path: Path, kind: type[C]) -> Found[C]:
    """Another game's save counts as damage, so it is set aside rather than written over."""
    try:
        if path.stat().st_size > MOST_SAVE_BYTES:
            return Found(Health.TOO_BIG)
        contents = decode(path.read_bytes())
        return Found(Health.GOOD, contents) if isinstance(contents, kind) else Found(Health.LOST)
    except (FileNotFoundError, NotADirectoryError):
        return Found(Health.EMPTY)
    except OSError:
        return Found(Health.UNREADABLE)
    except NewerSaveError:
        return Found(Health.NEWER)
    except DamagedSaveError:
        return Found(Health.LOST)
