"""An atlas for pictures that are not known beforehand. It keeps those last asked for."""

from collections.abc import Collection

import panda3d.core as p3

from floe.kit.mesh import Mesh
from floe.render.icons import CELL_TEXELS, Cell, IconAtlas, texels_of
from floe.render.window import Window


class Album:
    def __init__(self, window: Window, across: int) -> None:
        self._window, self._across = window, across
        self.texture = p3.Texture("album")
        side = across * CELL_TEXELS
        self.texture.setup_2d_texture(side, side, p3.Texture.T_unsigned_byte, p3.Texture.F_rgba8)
        self.texture.minfilter = p3.SamplerState.FT_linear_mipmap_linear
        self.texture.keep_ram_image = True
        self._free = [(column, row) for row in range(across) for column in range(across)]
        # The longest unseen first.
        self._taken: dict[str, tuple[int, int]] = {}
        self.cells: dict[str, Cell] = {}

    def look_up(self, name: str) -> bool:
        """Whether it is there. If so, it becomes the last to be replaced."""
        if name in self._taken:
            self._taken[name] = self._taken.pop(name)
        return name in self._taken

    def forget(self, names: Collection[str]) -> None:
        for name in self._taken.keys() & names:
            self._free.append(self._taken.pop(name))
            del self.cells[name]

    def photograph(self, meshes: dict[str, Mesh]) -> None:
        sheet = IconAtlas(self._window, {str(number): mesh for number, mesh in enumerate(meshes.values())})
        source, target, across = sheet.texels(), texels_of(self.texture), self._across
        for number, name in enumerate(meshes):
            if not self._free:
                self.forget([next(iter(self._taken))])
            column, row = self._taken[name] = self._free.pop()
            self.cells[name] = column / across, row / across, (column + 1) / across, (row + 1) / across
            left, bottom, right, top = (round(edge * len(source)) for edge in sheet.cells[str(number)])
            cell = target[row * CELL_TEXELS :, column * CELL_TEXELS :][:CELL_TEXELS, :CELL_TEXELS]
            cell[:] = source[bottom:top, left:right]
