"""Icons are props, photographed into one texture."""

import math

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Mesh, join
from floe.render.geometry import mesh_node
from floe.render.mood import Mood
from floe.render.passes import flat_camera, offscreen
from floe.render.shaders import program
from floe.render.window import Window

_CELL_TEXELS = 176
_CELL_FILL = 0.88
# Portraits are shown large, so each has a square of this many cells a side.
_PORTRAIT_CELLS = 2
_TO_STUDIO_LIGHT = (-0.45, -0.65, 0.6)

Cell = tuple[float, float, float, float]


class IconAtlas:
    def __init__(self, window: Window, meshes: dict[str, Mesh]) -> None:
        """Each mesh shows its face to -Y, and is scaled to fit its cell."""
        sides = {name: _PORTRAIT_CELLS if name.startswith("portrait_") else 1 for name in meshes}
        across, corners = _packed(sides)
        self.cells: dict[str, Cell] = {}
        posed = []
        for name, (column, row) in corners.items():
            side = sides[name]
            self.cells[name] = (
                column / across,
                row / across,
                (column + side) / across,
                (row + side) / across,
            )
            middle = (side - across) / 2
            posed.append(_fitted(meshes[name], stands=side > 1).at(column + middle, 0, row + middle, s=side))
        self.texture = _photograph(window, join(*posed), across)


def _packed(sides: dict[str, int]) -> tuple[int, dict[str, tuple[int, int]]]:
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
    scale = _CELL_FILL / (high - low)[::2].max()
    drop = (_CELL_FILL - scale * (high - low)[2]) / 2 if stands else 0
    return mesh.at(*-(low + high) / 2).at(z=-drop, s=scale)


def _photograph(window: Window, mesh: Mesh, span: int) -> p3.Texture:
    studio = p3.NodePath("studio")
    mesh_node(mesh, "icons").reparent_to(studio)
    studio.set_shader(program("scenery", "surface", studio=True))
    studio.set_shader_input("frame", [p3.Vec4(0, -999, 0, 0), p3.Vec4(), p3.Vec4(), p3.Vec4()])
    studio.set_shader_inputs(ground_map=p3.Texture(), lamp_map=p3.Texture(), ground_span=1.0, opacity=1.0)
    mood = Mood()
    mood.move_sun(np.array(_TO_STUDIO_LIGHT))
    mood.light(studio)
    # The clear colour is transparent black, so the mipmaps come out premultiplied.
    buffer, atlas = offscreen(window, "icons", span * _CELL_TEXELS, order=-40, color_bits=8, read_back=True)
    flat_camera(buffer, studio, span)
    window.engine.render_frame()
    window.engine.remove_window(buffer)
    atlas.minfilter = p3.SamplerState.FT_linear_mipmap_linear
    return atlas
