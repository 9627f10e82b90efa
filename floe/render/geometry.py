"""Turns the kit's meshes into Panda3D nodes."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

import numpy as np
import panda3d.core as p3
from numpy.typing import NDArray

from floe.kit.mesh import COLOR, NORMAL, TAG, Mesh, unit

# As in `shaders/mesh.glsl`.
_NORMAL_STEPS = 127
_VERTEX = np.dtype([("position", "f4", 3), ("normal", "i1", 4), ("color", "u1", 4), ("tag", "u1", 4)])
_TEXTURED_VERTEX = np.dtype([*_VERTEX.descr, ("uv", "f4", 2)])


def mesh_node(mesh: Mesh, name: str, *, textured: bool = False) -> p3.NodePath:
    """One Geom, so one draw call. `floe.render.passes.surface_node` also puts on its pictures."""
    packed = packed_vertices(mesh, textured=textured).tobytes()
    node, triangles = _geom_node(name, vertex_data([packed], textured=textured))
    _fill(triangles.modify_vertices(), [mesh.triangles.astype("u4").tobytes()])
    return node


def packed_vertices(mesh: Mesh, *, textured: bool = False) -> NDArray[Any]:
    rows = np.zeros(len(mesh.vertices), _TEXTURED_VERTEX if textured else _VERTEX)
    rows["position"], rows["normal"][:, :3] = (
        mesh.points,
        np.rint(unit(mesh.vertices[:, NORMAL]) * _NORMAL_STEPS),
    )
    rows["color"][:, :3], rows["color"][:, 3] = np.clip(mesh.vertices[:, COLOR] * 255 + 0.5, 0, 255), 255
    rows["tag"] = np.clip(mesh.vertices[:, TAG], 0, 255)
    if textured and mesh.texturing:
        rows["uv"] = mesh.texturing.uvs
    return rows


def vertex_data(packed: Sequence[bytes], *, textured: bool = False) -> p3.GeomVertexData:
    data = p3.GeomVertexData("vertices", _vertex_format(textured), p3.Geom.UH_static)
    _fill(data.modify_array(0), packed)
    return data


def _geom_node(name: str, data: p3.GeomVertexData) -> tuple[p3.NodePath, p3.GeomPrimitive]:
    """A node, and its list of triangles, which is left for the caller to fill."""
    triangles = p3.GeomTriangles(p3.Geom.UH_static)
    triangles.set_index_type(p3.Geom.NT_uint32)
    geom, node = p3.Geom(data), p3.GeomNode(name)
    geom.add_primitive(triangles)
    node.add_geom(geom, p3.RenderState.make(p3.ColorAttrib.make_vertex()))
    return p3.NodePath(node), triangles


class Triangles:
    """A node that is never culled, so that its triangles can be replaced for the price of copying them."""

    def __init__(self, name: str, data: p3.GeomVertexData) -> None:
        self.node, self._primitive = _geom_node(name, data)
        self._last_vertex = data.get_num_rows() - 1
        # Measured now, while there are no triangles to walk, and never again.
        self.node.node().get_internal_bounds()
        never_cull(self.node)

    def replace(self, runs: Sequence[bytes]) -> None:
        indices = self._primitive.modify_vertices()
        _fill(indices, runs)
        # Left to itself, Panda3D would read every index to find these.
        unused = p3.GeomVertexArrayData(indices.array_format, p3.Geom.UH_static)
        self._primitive.set_minmax(0, self._last_vertex, unused, unused)


def card_node(name: str) -> p3.NodePath:
    """A quad from -1 to 1 in X and Z."""
    maker = p3.CardMaker(name)
    maker.set_frame_fullscreen_quad()
    return p3.NodePath(maker.generate())


def sprite_node(name: str, shader: p3.Shader, order: int) -> p3.NodePath:
    """A quad for a shader that gives premultiplied alpha, drawn after everything solid."""
    node, blend = card_node(name), p3.ColorBlendAttrib
    node.set_shader(shader, 1)
    node.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    node.set_depth_write(False)
    node.set_two_sided(True)
    node.set_bin("fixed", order)
    return node


def never_cull(node: p3.NodePath) -> p3.NodePath:
    """Panda3D would cull every instance by the bounds of the one mesh at the origin."""
    node.node().set_bounds(p3.OmniBoundingVolume())
    node.node().set_final(True)
    return node


def writable(buffer: object) -> memoryview:
    """The bytes of a Panda3D array, whose stubs do not say that it is a buffer."""
    return memoryview(cast(bytearray, buffer)).cast("B")


def _fill(array: p3.GeomVertexArrayData, runs: Sequence[bytes]) -> None:
    """Replace its rows with these, one run after another."""
    array.unclean_set_num_rows(sum(map(len, runs)) // array.array_format.stride)
    start, target = 0, writable(array) if any(runs) else memoryview(bytearray())
    for run in runs:
        target[start : start + len(run)] = run
        start += len(run)


@cache
def _vertex_format(textured: bool) -> p3.GeomVertexFormat:
    columns = p3.GeomVertexArrayFormat()
    columns.add_column("vertex", 3, p3.Geom.NT_float32, p3.Geom.C_point)
    columns.add_column("packed_normal", 4, p3.Geom.NT_int8, p3.Geom.C_other)
    columns.add_column("color", 4, p3.Geom.NT_uint8, p3.Geom.C_color)
    columns.add_column("tag", 4, p3.Geom.NT_uint8, p3.Geom.C_other)
    if textured:
        columns.add_column("texcoord", 2, p3.Geom.NT_float32, p3.Geom.C_texcoord)
    return p3.GeomVertexFormat.register_format(columns)
