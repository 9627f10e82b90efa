"""Small pictures of whatever the gallery has in sight, taken a few a frame."""

import time
from collections.abc import Collection, Mapping
from pathlib import Path

import panda3d.core as p3

from floe.content.files import status
from floe.kit.gltf import ModelError, read_model
from floe.kit.mesh import Mesh
from floe.render.icons import CELL_TEXELS, Cell, IconAtlas, texels_of
from floe.render.profile import HIGH
from floe.render.window import Window
from floe.viewer.framing import ANGLES, View
from floe.viewer.shelf import Entry
from floe.viewer.subject import Subject

_ACROSS = 9
_MOST_A_FRAME, _LEAST_WORK_S = 9, 0.012
# A larger file would hold the window up, and is read only when it is chosen.
_MOST_BYTES = 20_000_000


class Thumbnails:
    """An atlas that keeps those last seen."""

    def __init__(self, window: Window, subjects: Mapping[str, Subject]) -> None:
        self._window, self._subjects = window, subjects
        self.texture = p3.Texture("thumbnails")
        side = _ACROSS * CELL_TEXELS
        self.texture.setup_2d_texture(side, side, p3.Texture.T_unsigned_byte, p3.Texture.F_rgba8)
        self.texture.minfilter = p3.SamplerState.FT_linear_mipmap_linear
        self.texture.keep_ram_image = True
        self._free = [(column, row) for row in range(_ACROSS) for column in range(_ACROSS)]
        # The longest unseen first.
        self._taken: dict[str, tuple[int, int]] = {}
        self.cells: dict[str, Cell] = {}
        self.broken: set[str] = set()
        self._wanted: dict[str, Entry] = {}

    def ask_for(self, entry: Entry) -> str:
        """Gives the name that it has in `cells` or `broken`, or will have."""
        found = status(entry.path) if entry.path else None
        name = f"{entry.path} {found and found.st_mtime_ns}" if entry.path else entry.name
        if name in self._taken:
            self._taken[name] = self._taken.pop(name)
        elif name not in self.broken and not (found and found.st_size > _MOST_BYTES):
            self._wanted[name] = entry
        return name

    def forget(self, names: Collection[str]) -> None:
        for name in self._taken.keys() & names:
            self._free.append(self._taken.pop(name))
            del self.cells[name]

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
            self._photograph(meshes)
        return bool(wanted)

    def _of(self, subject: Subject) -> Mesh:
        mesh = subject.mesh(HIGH.kit)
        return mesh if subject.place == "icons" else _as_the_camera_sees(mesh.at(h=subject.heading))

    def _of_file(self, path: Path) -> Mesh:
        return _as_the_camera_sees(read_model(path).mesh)

    def _photograph(self, meshes: dict[str, Mesh]) -> None:
        sheet = IconAtlas(self._window, {str(number): mesh for number, mesh in enumerate(meshes.values())})
        source, target = texels_of(sheet.texture), texels_of(self.texture)
        for number, name in enumerate(meshes):
            if not self._free:
                self.forget([next(iter(self._taken))])
            column, row = self._taken[name] = self._free.pop()
            self.cells[name] = column / _ACROSS, row / _ACROSS, (column + 1) / _ACROSS, (row + 1) / _ACROSS
            left, bottom, right, top = (round(edge * len(source)) for edge in sheet.cells[str(number)])
            cell = target[row * CELL_TEXELS :, column * CELL_TEXELS :][:CELL_TEXELS, :CELL_TEXELS]
            cell[:] = source[bottom:top, left:right]


def _as_the_camera_sees(mesh: Mesh) -> Mesh:
    heading, pitch = ANGLES[View.CLOSE]
    return mesh.at(h=-heading).at(p=pitch)
