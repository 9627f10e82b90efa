"""Sounds that were made before. Whatever goes wrong here only means making them again."""

import contextlib
from hashlib import sha256
from pathlib import Path

import numpy as np

from floe import __version__
from floe.audio.music.tune import SCORES
from floe.audio.workshop.orders import Order, Wav
from floe.save.cache import FileCache

# Room for the four seasons and the cellar, each with its whole band.
MOST_BYTES = 320 * 2**20
_AUDIO = Path(__file__).parents[1]


def fingerprint() -> str:
    """Of all that goes into a sound: every recipe, instrument and score, and numpy's version."""
    digest = sha256(f"{__version__} {np.__version__}".encode())
    for path in sorted([*_AUDIO.rglob("*.py"), *SCORES.glob("*.toml")]):
        with contextlib.suppress(OSError):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


class Cache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._files = FileCache(folder, "sound", most_bytes)

    def get(self, maker: str, order: Order) -> Wav | None:
        return self._files.get(f"{maker} {order}")

    def put(self, maker: str, order: Order, data: Wav) -> None:
        self._files.put(f"{maker} {order}", data)
