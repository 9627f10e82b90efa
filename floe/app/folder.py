"""The player's data folder, which one copy of the game holds at a time."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from platformdirs import user_cache_path, user_data_path

from floe.save.slot import CafeSlot, Health, look_at_slots

_THROW_AWAY = "floe-throw-away-"


class AlreadyOpenError(Exception):
    """Another copy of the game holds the folder."""


def default_folder() -> Path:
    return user_data_path("floe", appauthor=False)


def cache_folder(data_folder: Path) -> Path:
    """A game that is told to keep its data somewhere else leaves nothing in the user's own folders."""
    if chosen := os.environ.get("FLOE_CACHE_DIR"):
        return Path(chosen)
    if data_folder == default_folder() or is_throw_away(data_folder):
        return user_cache_path("floe", appauthor=False)
    return data_folder / "cache"


def has_a_save(folder: Path) -> bool:
    healths = {found.health for found in look_at_slots(folder)} | {CafeSlot(folder).look().health}
    return healths != {Health.EMPTY}


def is_signed_in(folder: Path) -> bool:
    """Then its slots may be in the cloud, even if they are empty here."""
    return any(folder.glob("cloud/*/session.json"))


def is_throw_away(folder: Path) -> bool:
    return folder.name.startswith(_THROW_AWAY)


@contextlib.contextmanager
def throw_away_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix=_THROW_AWAY, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextlib.contextmanager
def held(folder: Path) -> Iterator[Path]:
    """The system frees the lock if the game is killed. A folder that cannot be written needs none."""
    lock = FileLock(folder / "floe.lock", timeout=0)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise AlreadyOpenError from error
    except (OSError, NotImplementedError):
        pass
    try:
        yield folder
    finally:
        lock.release()
