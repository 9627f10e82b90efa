"""Icons are props, photographed into one texture."""

import math
from collections.abc import Callable
from itertools import product

import numpy as np
import panda3d.core as p3
from numpy.typing import NDArray

from floe.kit.mesh import Mesh, join
from floe.render.geometry import writable
from floe.render.mood import Mood
from floe.render.pantry import Pantry
from floe.render.passes import draw_alone, flat_camera, offscreen, shade_textured, surface_node
from floe.render.shaders import program
from floe.render.window import Window

CELL_TEXELS = 176
_CELL_FILL = 0.88
_LEAST_M = 1e-6
# Portraits are shown large, so each has a square of this many cells a side.
_PORTRAIT_CELLS = 2
_TO_STUDIO_LIGHT = (-0.45, -0.65, 0.6)

Cell = tuple[float, float, float, float]
Corner = tuple[int, int]
Texels = NDArray[np.uint8]


class _Cells(dict[str, Cell]):
    """Asked for a name that it lacks, it has the deferred icons photographed before it gives up."""

    def __init__(self, develop: Callable[[], bool]) -> None:
        self._develop = develop

    def __missing__(self, name: str) -> Cell:
        if not self._develop():
            raise KeyError(name)
        return self[name]


class IconAtlas:
    def __init__(
        self,
        window: Window,
        meshes: dict[str, Mesh],
        deferred: Callable[[], dict[str, Mesh]] | None = None,
        pantry: Pantry | None = None,
    ) -> None:
        """Each mesh shows its face to -Y, and is scaled to fit its cell."""
        self._window, self._deferred = window, deferred
        self._sides = {name: _PORTRAIT_CELLS if name.startswith("portrait_") else 1 for name in meshes}
        self._across, self._corners = _packed(self._sides)
        self.cells: dict[str, Cell] = _Cells(self.develop)
        self.texture = self._first_sheet(meshes, pantry or Pantry())
        self.texture.keep_ram_image = False
        self._map_cells()

    def texels(self) -> Texels:
        """Fetched back from the GPU, if that has the only copy."""
        if not self.texture.has_ram_image():
            self._window.engine.extract_texture_data(self.texture, self._window.output.get_gsg())
        return texels_of(self.texture)

    def update(self, meshes: dict[str, Mesh]) -> None:
        """Photograph these again, but for any that are still deferred."""
        self._paste(self._photographs({name: mesh for name, mesh in meshes.items() if name in self._corners}))

    def develop(self) -> bool:
        """Photograph the deferred icons, unless that has been done.

        The texture grows, which spoils any icon already painted in this frame.
        """
        if not self._deferred:
            return False
        meshes, self._deferred = self._deferred(), None
        self._sides |= dict.fromkeys(meshes, 1)
        # The sheet is the largest thing in memory. The GPU's copy goes with the next thing that is drawn,
        # so the photographs are taken before a larger one is made.
        old = self.texels()
        self.texture.release_all()
        photographs = self._photographs(meshes)
        self._corners |= zip(meshes, self._grow(old, len(meshes)), strict=False)
        self._paste(photographs)
        return True

    def _first_sheet(self, meshes: dict[str, Mesh], pantry: Pantry) -> p3.Texture:
        key, side = f"icons {self._window.driver} {list(meshes)}", self._across * CELL_TEXELS
        if any(mesh.texturing for mesh in meshes.values()):
            pantry = Pantry()
        if texels := pantry.get(key):
            sheet = p3.Texture("icons")
            sheet.setup_2d_texture(side, side, p3.Texture.T_unsigned_byte, p3.Texture.F_rgba8)
            sheet.wrap_u = sheet.wrap_v = p3.SamplerState.WM_clamp
            sheet.minfilter = p3.SamplerState.FT_linear_mipmap_linear
            writable(sheet.modify_ram_image())[:] = texels
        else:
            posed = _posed(meshes, self._sides, self._corners, self._across)
            sheet = _photograph(self._window, posed, self._across)
            pantry.put(key, texels_of(sheet).tobytes())
        return sheet

    def _grow(self, old: Texels, spare: int) -> list[Corner]:
        """Until at least this many cells are free. It gives those."""
        taken = {
            (column + right, row + up)
            for name, (column, row) in self._corners.items()
            for right, up in product(range(self._sides[name]), repeat=2)
        }
        self._across = max(self._across, math.ceil(math.sqrt(len(taken) + spare)))
        side = self._across * CELL_TEXELS
        self.texture.setup_2d_texture(side, side, self.texture.component_type, self.texture.format)
        texels_of(self.texture)[: len(old), : len(old)] = old
        return [(x, y) for x, y in product(range(self._across), repeat=2) if (x, y) not in taken]

    def _photographs(self, meshes: dict[str, Mesh]) -> dict[str, Texels]:
        """All are taken in one, which is then cut up."""
        if not meshes:
            return {}
        across, corners = _packed({name: self._sides[name] for name in meshes})
        sheet = texels_of(_photograph(self._window, _posed(meshes, self._sides, corners, across), across))
        return {name: sheet[_square(corner, self._sides[name])] for name, corner in corners.items()}

    def _paste(self, photographs: dict[str, Texels]) -> None:
        for name, photograph in photographs.items():
            self.texels()[_square(self._corners[name], self._sides[name])] = photograph
        self.texture.keep_ram_image = False
        self._map_cells()

    def _map_cells(self) -> None:
        for name, (column, row) in self._corners.items():
            side, across = self._sides[name], self._across
            self.cells[name] = (
                column / across,
                row / across,
                (column + side) / across,
                (row + side) / across,
            )


def _square(corner: Corner, side: int) -> tuple[slice, slice]:
    columns, rows = (slice(cell * CELL_TEXELS, (cell + side) * CELL_TEXELS) for cell in corner)
    return rows, columns


def _posed(meshes: dict[str, Mesh], sides: dict[str, int], corners: dict[str, Corner], across: int) -> Mesh:
    posed = []
    for name, (column, row) in corners.items():
        side = sides[name]
        middle = (side - across) / 2
        posed.append(_fitted(meshes[name], stands=side > 1).at(column + middle, 0, row + middle, s=side))
    return join(*posed)


def texels_of(texture: p3.Texture) -> Texels:
    """To read or write, from the bottom row up."""
    side = texture.get_x_size()
    return np.frombuffer(writable(texture.modify_ram_image()), np.uint8).reshape(side, side, -1)


def _packed(sides: dict[str, int]) -> tuple[int, dict[str, Corner]]:
    """The width in cells of a square that holds them all, and the corner of each. The largest go first."""
    across = math.ceil(math.sqrt(sum(side * side for side in sides.values())))
    across += -across % max(sides.values())
    is_free, corners = np.ones((across, across), bool), {}
    for name in sorted(sides, key=lambda name: -sides[name]):
        row, column = divmod(int(is_free.argmax()), across)
        is_free[row : row + sides[name], column : column + sides[name]] = False
        corners[name] = column, row
    return across, corners


def _fitted(mesh: Mesh, *, stands: bool) -> Mesh:
    """In the middle of a unit square, or standing at its foot."""
    low, high = mesh.bounds()
    scale = _CELL_FILL / max((high - low)[::2].max(), _LEAST_M)
    drop = (_CELL_FILL - scale * (high - low)[2]) / 2 if stands else 0
    return mesh.at(*-(low + high) / 2).at(z=-drop, s=scale)


def _photograph(window: Window, mesh: Mesh, span: int) -> p3.Texture:
    studio = p3.NodePath("studio")
    surface_node(mesh, "icons").reparent_to(studio)
    studio.set_shader(program("scenery", "surface", studio=True))
    studio.set_shader_input("frame", [p3.Vec4(0, -999, 0, 0), p3.Vec4(), p3.Vec4(), p3.Vec4()])
    studio.set_shader_inputs(ground_map=p3.Texture(), lamp_map=p3.Texture(), ground_span=1.0, opacity=1.0)
    mood = Mood()
    mood.move_sun(np.array(_TO_STUDIO_LIGHT))
    mood.light(studio)
    # The clear colour is transparent black, so the mipmaps come out premultiplied.
    buffer, atlas = offscreen(window, "icons", span * CELL_TEXELS, order=-40, color_bits=8, read_back=True)
    camera = flat_camera(buffer, studio, span)
    if mesh.texturing:
        shade_textured(camera, lambda vertex: program(vertex, "surface", studio=True, textured=True))
    draw_alone(window, buffer)
    window.engine.remove_window(buffer)
    atlas.minfilter = p3.SamplerState.FT_linear_mipmap_linear
    return atlas
