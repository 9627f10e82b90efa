"""What is drawn in the scene to judge a mesh by: the grid, its edges, its normals and its back faces."""

import math

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import NORMAL, POSITION, Mesh, unit
from floe.kit.palette import ICE, NAVY, Color, rgb
from floe.kit.recipe import Spot
from floe.render.geometry import mesh_node, never_cull, packed_vertices, sprite_node, vertex_data
from floe.render.shaders import program
from floe.render.stage import Stage
from floe.viewer.setting import Guide, Light, Setting

_NORMAL_INK, _BACK_FACE_INK = "00b4ff", "ff2d87"
_GRID_ORDER, _INK_ORDER = 4, 6
_NEARER = 1.5e-4
_MOST_NORMALS = 20_000
# As shares of the mesh's diagonal. The more there are, the shorter.
_NORMAL_LENGTHS = (0.012, 0.12)
# The radii between which a square is one metre.
_METRE_GRID_M = (0.1, 40)


def grid_side(radius: float) -> float:
    """A metre, unless the subject is so large or so small that a power of ten does better."""
    return 1 if _METRE_GRID_M[0] < radius < _METRE_GRID_M[1] else 10 ** math.floor(math.log10(radius))


class Guides:
    def __init__(self, stage: Stage) -> None:
        self._grid = never_cull(sprite_node("grid", program("grid", "grid"), _GRID_ORDER))
        self._grid.reparent_to(stage.unshadowed)
        self._grid.set_shader_input("side", 1.0)
        self._inked = stage.unshadowed.attach_new_node("inked")
        self._inked.set_shader(program("scenery", "ink"))
        blend = p3.ColorBlendAttrib
        self._inked.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
        self._inked.set_bin("fixed", _INK_ORDER)

    def lay_grid(self, middle: Spot, radius: float, *, is_shown: bool) -> None:
        side = float(grid_side(radius))
        self._grid.set_pos(*middle)
        self._grid.set_scale(max(2.2 * radius, 1.8 * side))
        self._grid.set_shader_input("side", side)
        self._grid.unstash() if is_shown else self._grid.stash()

    def trace(self, mesh: Mesh | None, heading: float, setting: Setting) -> None:
        self._inked.node().remove_all_children()
        self._inked.set_h(heading)
        if mesh is None:
            return
        guides, is_dark = setting.guides, setting.light is Light.NIGHT
        if Guide.BACK_FACES in guides:
            backs = self._ink(mesh_node(mesh, "back faces"), _BACK_FACE_INK, 1, -_NEARER)
            backs.set_attrib(p3.CullFaceAttrib.make_reverse())
        if Guide.WIREFRAME in guides:
            edges = self._ink(mesh_node(mesh, "edges"), ICE if is_dark else NAVY, 0.7, _NEARER)
            edges.set_render_mode_wireframe()
        if Guide.NORMALS in guides:
            self._ink(_normals(mesh), _NORMAL_INK, 1, _NEARER)

    def _ink(self, node: p3.NodePath, color: Color, opacity: float, nearer: float) -> p3.NodePath:
        node.reparent_to(self._inked)
        node.set_shader_inputs(ink=p3.Vec4(*rgb(color), opacity), depth_shift=nearer)
        return node


def _normals(mesh: Mesh) -> p3.NodePath:
    """A short line out from each vertex, or from an even sample of very many."""
    roots = mesh.vertices[:: -(-len(mesh.vertices) // _MOST_NORMALS)]
    ends = roots.repeat(2, axis=0)
    length = np.clip(len(roots) ** -0.5, *_NORMAL_LENGTHS) * np.linalg.norm(np.ptp(mesh.points, axis=0))
    ends[1::2, POSITION] += unit(roots[:, NORMAL]) * length
    lines = p3.GeomLines(p3.Geom.UH_static)
    lines.add_consecutive_vertices(0, len(ends))
    geom = p3.Geom(vertex_data([packed_vertices(Mesh(ends, mesh.triangles[:0])).tobytes()]))
    geom.add_primitive(lines)
    node = p3.GeomNode("normals")
    node.add_geom(geom)
    return p3.NodePath(node)
