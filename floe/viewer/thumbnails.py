"""Small pictures of whatever the gallery has in sight, taken a few a frame."""

import time
from collections.abc import Mapping
from pathlib import Path

from floe.content.files import status
from floe.kit.gltf import ModelError, read_model
from floe.kit.mesh import Mesh
from floe.render.album import Album
from floe.render.profile import HIGH
from floe.render.window import Window
from floe.viewer.framing import ANGLES, View
from floe.viewer.shelf import Entry
from floe.viewer.subject import Subject

_ACROSS = 9
_MOST_A_FRAME, _LEAST_WORK_S = 9, 0.012
# A larger file would hold the window up, and is read only when it is chosen.
_MOST_BYTES = 20_000_000


class Thumbnails(Album):
    def __init__(self, window: Window, subjects: Mapping[str, Subject]) -> None:
        super().__init__(window, _ACROSS)
        self._subjects = subjects
        self.broken: set[str] = set()
        self._wanted: dict[str, Entry] = {}

    def ask_for(self, entry: Entry) -> str:
        """Gives the name that it has in `cells` or `broken`, or will have."""
        found = status(entry.path) if entry.path else None
        name = f"{entry.path} {found and found.st_mtime_ns}" if entry.path else entry.name
        if not self.look_up(name) and name not in self.broken and not (found and found.st_size > _MOST_BYTES):
            self._wanted[name] = entry
        return name

    def take_some(self, dt: float) -> bool:
        """Of those that were asked for since last time. True if there were any."""
        wanted, self._wanted, meshes = self._wanted, {}, {}
        until = time.perf_counter() + max(_LEAST_WORK_S, dt / 2)
        for name, entry in wanted.items():
            try:
                meshes[name] = (
                    self._of_file(entry.path) if entry.path else self._of(self._subjects[entry.name])
                )
            except ModelError:
                self.broken.add(name)
            if len(meshes) == _MOST_A_FRAME or time.perf_counter() > until:
                break
        if meshes:
            self.photograph(meshes)
        return bool(wanted)

    def _of(self, subject: Subject) -> Mesh:
        mesh = subject.mesh(HIGH.kit)
        return mesh if subject.place == "icons" else _as_the_camera_sees(mesh.at(h=subject.heading))

    def _of_file(self, path: Path) -> Mesh:
        return _as_the_camera_sees(read_model(path).mesh)


def _as_the_camera_sees(mesh: Mesh) -> Mesh:
    heading, pitch = ANGLES[View.CLOSE]
    return mesh.at(h=-heading).at(p=pitch)
