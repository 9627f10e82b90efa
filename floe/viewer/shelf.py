"""What the gallery offers: the game's own models and some files, narrowed by place and by a search."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from anyascii import anyascii

from floe.render.model_watch import is_model
from floe.sim.core.seasons import Season
from floe.viewer.folk import WARDROBE, PersonSubject
from floe.viewer.subject import Subject

FILES, EVERYWHERE = "files", ""
# There are many, and few people come for them.
_LISTED_LAST = ("icons", WARDROBE)
_DEEPEST, _MOST_FOLDERS = 3, 300


@dataclass(frozen=True)
class Entry:
    """A subject of this name, or else a file."""

    name: str
    place: str
    path: Path | None = None


def entry_for(path: Path) -> Entry:
    return Entry(path.name, FILES, path)


def model_files(folder: Path) -> list[Path]:
    """Those in it, and then those a few folders down. Hidden ones are left out."""
    found: list[Path] = []
    for _, (here, folders, names) in zip(range(_MOST_FOLDERS), os.walk(folder), strict=False):
        is_deepest = len(Path(here).relative_to(folder).parts) >= _DEEPEST
        folders[:] = [] if is_deepest else _in_order(folders)
        found += [Path(here, name) for name in _in_order(names) if is_model(name)]
    return found


def folders_in(folder: Path) -> list[Path]:
    _, names, _ = next(os.walk(folder), ("", [], []))
    return [folder / name for name in _in_order(names)]


class Shelf:
    def __init__(self, subjects: Mapping[str, Subject]) -> None:
        places = sorted(dict.fromkeys(one.place for one in subjects.values()), key=_LISTED_LAST.__contains__)
        self._own = [
            Entry(one.name, place) for place in places for one in subjects.values() if one.place == place
        ]
        self._wearers: dict[str, str] = {}
        for person in (one for one in subjects.values() if isinstance(one, PersonSubject)):
            for piece in {piece for season in Season for piece in person.look(season).showing()}:
                self._wearers[piece] = f"{self._wearers.get(piece, '')} {person.name}"
        self.places = [EVERYWHERE, FILES, *places]
        self._files: list[Entry] = []
        self._folders: list[Path] = []
        self.place, self.query = EVERYWHERE, ""
        self.entries = self._own

    @property
    def ways_down(self) -> list[Path]:
        """The folders that are offered along with the files."""
        return self._folders if self.place == FILES and not self.query else []

    def set_files(self, paths: Iterable[Path], folders: list[Path]) -> None:
        self._folders = folders
        if (files := [entry_for(path) for path in paths]) != self._files:
            self._files = files
            self.narrow(self.place, self.query)

    def narrow(self, place: str, query: str) -> None:
        """Every word must be in the name, the place or a wearer's name. The best names come first."""
        self.place, self.query, wanted = place, query, _plain(query)
        placed = [entry for entry in (*self._files, *self._own) if place in (EVERYWHERE, entry.place)]
        found = [entry for entry in placed if all(word in self._about(entry) for word in wanted.split())]
        self.entries = sorted(
            found, key=lambda entry: (_plain(entry.name) != wanted, wanted not in _plain(entry.name))
        )

    def beside(self, entry: Entry, steps: int) -> Entry | None:
        """Going round at the ends. From one that is not on offer, a step leads to the first."""
        if entry not in self.entries:
            return next(iter(self.entries), None)
        return self.entries[(self.entries.index(entry) + steps) % len(self.entries)]

    def _about(self, entry: Entry) -> str:
        return _plain(f"{entry.name} {entry.place} {self._wearers.get(entry.name, '')}")


def _plain(text: str) -> str:
    return anyascii(text).lower().replace("_", " ").strip()


def _in_order(names: Iterable[str]) -> list[str]:
    return sorted((name for name in names if not name.startswith(".")), key=str.casefold)
