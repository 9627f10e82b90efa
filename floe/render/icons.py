"""Icons are props, photographed into one texture."""

import math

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

CELL_TEXELS = 160
_CELL_FILL = 0.88
_LEAST_M = 1e-6
# Portraits are shown large, so each has a square of this many cells a side.
_PORTRAIT_CELLS = 2
_TO_STUDIO_LIGHT = (-0.45, -0.65, 0.6)

Cell = tuple[float, float, float, float]
Corner = tuple[int, int]


class IconAtlas:
    def __init__(self, window: Window, meshes: dict[str, Mesh], pantry: Pantry | None = None) -> None:
        """Each mesh shows its face to -Y, and is scaled to fit its cell."""
        self._window = window
        self._sides = {name: _PORTRAIT_CELLS if name.startswith("portrait_") else 1 for name in meshes}
        self._across, self._corners = _packed(self._sides)
        self.cells = {name: self._cell(name) for name in meshes}
        self.texture = self._first_sheet(meshes, pantry or Pantry())
        self.texture.keep_ram_image = False

    def texels(self) -> NDArray[np.uint8]:
        """Fetched back from the GPU, if that has the only copy."""
        if not self.texture.has_ram_image():
            self._window.engine.extract_texture_data(self.texture, self._window.output.get_gsg())
        return texels_of(self.texture)

    def update(self, meshes: dict[str, Mesh]) -> None:
        """Photograph these again: all in one picture, which is then cut up."""
        if not (sides := {name: side for name, side in self._sides.items() if name in meshes}):
            return
        across, corners = _packed(sides)
        sheet = texels_of(_photograph(self._window, _posed(meshes, sides, corners, across), across))
        for name, side in sides.items():
            self.texels()[_square(self._corners[name], side)] = sheet[_square(corners[name], side)]
        self.texture.keep_ram_image = False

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

    def _cell(self, name: str) -> Cell:
        (column, row), side, across = self._corners[name], self._sides[name], self._across
        return column / across, row / across, (column + side) / across, (row + side) / across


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


def texels_of(texture: p3.Texture) -> NDArray[np.uint8]:
    """To read or write, from the bottom row up."""
    side = texture.get_x_size()
    return np.frombuffer(writable(texture.modify_ram_image()), np.uint8).reshape(side, side, -1)


def _packed(sides: dict[str, int]) -> tuple[int, dict[str, Corner]]:
    """The width in cells of a square that holds them all, and the corner of each. The largest go first."""
    across, largest = math.ceil(math.sqrt(sum(side * side for side in sides.values()))), max(sides.values())
    while (across // largest) ** 2 < list(sides.values()).count(largest):
        across += 1
    is_free, corners = np.ones((across, across), bool), {}
    for name in sorted(sides, key=lambda name: -sides[name]):
        side = sides[name]
        starts = is_free[: across - side + 1, : across - side + 1]
        row, column = divmod(int(starts.argmax()), len(starts))
        is_free[row : row + side, column : column + side] = False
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
