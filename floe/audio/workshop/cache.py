"""Sounds that were made before. Whatever goes wrong here only means making them again."""

import contextlib
import os
import re
import zlib
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

import numpy as np

from floe import __version__
from floe.audio.music.tune import SCORES
from floe.audio.workshop.orders import Order
from floe.audio.workshop.pages import Wav, read_exactly

# Room for the four seasons and the cellar, each with its whole band.
MOST_BYTES = 320 * 2**20
_AUDIO = Path(__file__).parents[1]
_CHECK_BYTES = 4
# Nothing else in the folder is ever touched.
_OURS = re.compile(r"[0-9a-f]{32}\.(sound|draft)")


def fingerprint() -> str:
    """Of all that goes into a sound: every recipe, instrument and score, and numpy's version."""
    digest = sha256(f"{__version__} {np.__version__}".encode())
    for path in sorted([*_AUDIO.rglob("*.py"), *SCORES.glob("*.toml")]):
        with contextlib.suppress(OSError):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


class Cache:
    """A file appears whole or not at all, so copies of the game can share the folder without a lock."""

    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = folder, most_bytes

    def get(self, maker: str, order: Order) -> Wav | None:
        path = self._path(maker, order)
        try:
            with path.open("rb") as file:
                size = os.fstat(file.fileno()).st_size
                check, data = file.read(_CHECK_BYTES), read_exactly(file, size - _CHECK_BYTES)
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return data if check == _check(data) else None

    def put(self, maker: str, order: Order, data: Wav) -> None:
        draft = self._folder / f"{uuid4().hex}.draft"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._make_room(len(data) + _CHECK_BYTES)
            with draft.open("wb") as file:
                file.writelines((_check(data), data))
            draft.replace(self._path(maker, order))
        except OSError:
            with contextlib.suppress(OSError):
                draft.unlink()

    def _path(self, maker: str, order: Order) -> Path:
        return self._folder / f"{sha256(f'{maker} {order}'.encode()).hexdigest()[:32]}.sound"

    def _make_room(self, needed: int) -> None:
        """What has gone unheard for longest goes first, and with it whatever older versions left."""
        files = []
        for entry in os.scandir(self._folder):
            with contextlib.suppress(OSError):
                if _OURS.fullmatch(entry.name):
                    files.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
        excess = sum(size for _, size, _ in files) + needed - self._most_bytes
        for _, size, path in sorted(files):
            if excess <= 0:
                break
            with contextlib.suppress(OSError):
                Path(path).unlink()
            excess -= size


def _check(data: Wav) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK_BYTES)
