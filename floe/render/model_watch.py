"""Notices model files being saved, added and deleted, from their dates and sizes alone."""

import contextlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

_LOOK_EVERY_S = 0.1
_SUFFIXES = (".glb", ".gltf")

# Some drives keep dates only to the second, so a file's size and its number on the drive count too.
_Stamp = tuple[int, ...]


class ModelWatch:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._followed: set[str] = set()
        self._seen = self._look()
        self._taken = dict(self._seen)
        self._since_look_s = 0.0

    @property
    def files(self) -> list[Path]:
        return [Path(path) for path in sorted(self._taken)]

    def follow(self, files: Iterable[Path]) -> None:
        """Watch these as well as the folders, in place of any that were followed before."""
        wanted = set(map(str, files))
        fresh, self._followed = wanted - self._followed, wanted
        stamps = _stamps(fresh.difference(self._taken))
        self._seen |= stamps
        self._taken |= stamps

    def settled(self, dt: float) -> list[Path]:
        """Files that have changed, once two looks in a row agree: half a save is not taken for the whole."""
        self._since_look_s += dt
        if self._since_look_s < _LOOK_EVERY_S:
            return []
        before, now = self._seen, self._look()
        self._seen, self._since_look_s = now, 0
        if now == self._taken:
            return []
        paths = sorted(now.keys() | self._taken.keys())
        changed = [path for path in paths if self._taken.get(path) != now.get(path) == before.get(path)]
        for path in changed:
            self._taken.pop(path, None)
        self._taken |= {path: now[path] for path in changed if path in now}
        return [Path(path) for path in changed]

    def _look(self) -> dict[str, _Stamp]:
        paths = set(self._followed)
        for folder in self._folders:
            with contextlib.suppress(OSError), os.scandir(folder) as entries:
                paths.update(entry.path for entry in entries if is_model(entry.name))
        return _stamps(paths)


def is_model(name: str) -> bool:
    """macOS leaves a hidden twin beside each file on some drives."""
    return name.lower().endswith(_SUFFIXES) and not name.startswith(".")


def _stamps(paths: Iterable[str]) -> dict[str, _Stamp]:
    stamps: dict[str, _Stamp] = {}
    for path in paths:
        with contextlib.suppress(OSError):
            status = os.stat(path)  # noqa: PTH116 (making a Path costs more than the call)
            stamps[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return stamps
