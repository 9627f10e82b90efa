"""Files that hold what was made before. Whatever goes wrong here only means making it again."""

import contextlib
import os
import re
import zlib
from hashlib import sha256
from mmap import mmap
from pathlib import Path
from uuid import uuid4

from floe.save.pages import read_exactly

_CHECK_BYTES = 4
# The folder is measured again once this share of its limit has been written.
_UNMEASURED_SHARE = 1 / 64


class FileCache:
    """A file appears whole or not at all, so copies of the game can share the folder without a lock."""

    def __init__(self, folder: Path, ending: str, most_bytes: int) -> None:
        self._folder, self._ending, self._most_bytes = folder, ending, most_bytes
        # Nothing else in the folder is ever touched.
        self._ours = re.compile(rf"[0-9a-f]{{32}}\.({ending}|draft)")
        self._unmeasured = most_bytes

    def get(self, key: str) -> bytes | mmap | None:
        path = self._path(key)
        try:
            with path.open("rb") as file:
                size = os.fstat(file.fileno()).st_size
                check, data = file.read(_CHECK_BYTES), read_exactly(file, size - _CHECK_BYTES)
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return data if check == _check(data) else None

    def put(self, key: str, data: bytes | mmap) -> None:
        draft = self._folder / f"{uuid4().hex}.draft"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._unmeasured += len(data)
            if self._unmeasured > self._most_bytes * _UNMEASURED_SHARE:
                self._make_room(len(data) + _CHECK_BYTES)
            with draft.open("wb") as file:
                file.writelines((_check(data), data))
            draft.replace(self._path(key))
        except OSError:
            with contextlib.suppress(OSError):
                draft.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / f"{sha256(key.encode(errors='replace')).hexdigest()[:32]}.{self._ending}"

    def _make_room(self, needed: int) -> None:
        """What has gone unused for longest goes first, and with it whatever older versions left."""
        files, self._unmeasured = [], 0
        for entry in os.scandir(self._folder):
            with contextlib.suppress(OSError):
                if self._ours.fullmatch(entry.name):
                    files.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
        excess = sum(size for _, size, _ in files) + needed - self._most_bytes
        for _, size, path in sorted(files):
            if excess <= 0:
                break
            with contextlib.suppress(OSError):
                Path(path).unlink()
            excess -= size


def _check(data: bytes | mmap) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK_BYTES)
