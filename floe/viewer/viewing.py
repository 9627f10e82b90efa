"""Which model is being looked at, as it is chosen and as its file changes. It needs no window."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from floe.content.files import BadInputError, status
from floe.kit.inspection import misnamed
from floe.render.library import Library
from floe.render.model_files import Report, low_twin, name_of
from floe.viewer.shelf import FILES, Entry, Shelf, entry_for, folders_in, model_files
from floe.viewer.subject import Subject
from floe.viewer.subjects import subject_for, subjects

_FIRST_SHOWN = "stall"
# Seconds between looks at the folder, and the share of the time that they may take.
_RESCAN_S, _MOST_SCANNING = 1.0, 0.01


@dataclass(frozen=True)
class Trouble:
    path: Path
    reason: str


class Viewing:
    def __init__(self, library: Library) -> None:
        self.library, self.subjects = library, subjects(library)
        self.shelf = Shelf(self.subjects)
        self.subject: Subject = self.subjects[_FIRST_SHOWN]
        # They differ while the one that was chosen is a file that cannot be read.
        self.shown = self.chosen = Entry(self.subject.name, self.subject.place)
        self.folder: Path | None = None
        # False until a model that was asked for is shown.
        self.has_target = False
        # The names whose meshes have changed, until whoever draws them takes them.
        self.changed: set[str] = set()
        self._opened: list[Path] = []
        self._lent: set[str] = set()
        self._next_scan_s = _RESCAN_S

    @property
    def trouble(self) -> Trouble | None:
        """With the file that was chosen, or with one that should replace the chosen model."""
        name, own = self.chosen.name, self.chosen.path
        for path, report in self.library.reports.items():
            is_chosen = path in (own, low_twin(own)) if own else name_of(path) == name
            if is_chosen and report.error:
                return Trouble(path, report.error)
        return None

    def start_with(self, target: str) -> None:
        """A model's name, a file or a folder. A name wins over a folder, so `./NAME` means the folder."""
        if subject := self.subjects.get(target):
            self.choose(Entry(subject.name, subject.place))
        elif status(path := Path(os.path.normpath(Path.cwd() / target))) and path.is_dir():
            self._start_in(path)
        elif status(path) or path.suffix or len(Path(target).parts) > 1:
            self._start_at(path, target)
        else:
            raise BadInputError(f"{misnamed(target, self.subjects).text} No file has that name either.")

    def browse(self, folder: Path) -> None:
        self.folder = folder
        self._scan()
        self.shelf.narrow(FILES, "")

    def open_file(self, path: Path) -> None:
        self._opened = list(dict.fromkeys([*self._opened, path]))
        self._scan()
        self.choose(entry_for(path))

    def choose(self, entry: Entry) -> None:
        """A file that is named after one of the game's models stands in for it, signs, poses and all."""
        self.chosen = entry
        if entry.path is None:
            self._put_up(self.subjects[entry.name])
            return
        name = self._name_for(entry.path)
        self._lent.add(name)
        self.changed.add(name)
        self._take(self.library.show(entry.path, name))

    def step(self, by: int) -> None:
        if entry := self.shelf.beside(self.chosen, by):
            self.choose(entry)

    def poll(self, dt: float) -> list[Report]:
        """Call it every frame. Gives the word on each file that has changed."""
        self._next_scan_s -= dt
        if self._next_scan_s < 0:
            self._scan()
        reports = self.library.poll(dt)
        for report in reports:
            self._take(report)
        return reports

    def _start_at(self, path: Path, as_given: str) -> None:
        if not status(path):
            raise BadInputError(f"{as_given}: there is no such file or folder. Check the path.")
        self.open_file(path)
        if not self.has_target and (trouble := self.trouble):
            raise BadInputError(f"{as_given}: {trouble.reason.rstrip('.')}.")

    def _start_in(self, folder: Path) -> None:
        """With its first file that can be read."""
        self.browse(folder)
        for entry in self.shelf.entries:
            self.choose(entry)
            if self.has_target:
                return

    def _scan(self) -> None:
        """A folder that is slow to list is listed less often."""
        began, folder = time.perf_counter(), self.folder
        files, folders = (model_files(folder), folders_in(folder)) if folder else ([], [])
        self.shelf.set_files(dict.fromkeys([*files, *self._opened]), folders)
        self._next_scan_s = max(_RESCAN_S, (time.perf_counter() - began) / _MOST_SCANNING)

    def _name_for(self, path: Path) -> str:
        """In the library. The engine's nodes take it too, and would refuse a name that is not UTF-8."""
        is_known = name_of(path) in self.subjects and name_of(path) in self.library.assets
        return name_of(path) if is_known else ascii(str(path))

    def _take(self, report: Report) -> None:
        self.changed |= report.changed
        if report.path == self.chosen.path and not report.error:
            self._put_up(subject_for(self.library, self._name_for(report.path)))

    def _put_up(self, subject: Subject) -> None:
        """Whatever other files stood in for is given back."""
        self.subject, self.shown, self.has_target = subject, self.chosen, True
        kept = {subject.name} if self.chosen.path else set()
        for name in self._lent - kept:
            self.changed |= self.library.forget(name)
        self._lent = kept
