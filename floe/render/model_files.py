"""Reads a glTF file into a kit mesh, so that it is joined, instanced and lit like any recipe's."""

import json
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Floats, Mesh, from_arrays, join

_GLB_HEAD = struct.Struct("<4s4xII4x")
_CHUNK_HEAD_BYTES = 8
# By glTF's numbers for the types of a component.
_COMPONENT_BYTES = {5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4}
_COMPONENTS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT2": 4, "MAT3": 9, "MAT4": 16}


class ModelError(Exception):
    """A model file cannot be used. The message says why."""


@dataclass(frozen=True)
class Model:
    mesh: Mesh
    spots: dict[str, tuple[float, float, float]]
    warnings: tuple[str, ...] = ()


def read_model(path: Path) -> Model:
    import gltf

    _refuse_what_would_load_wrongly(path)
    try:
        root = p3.NodePath(gltf.load_model(p3.Filename.from_os_specific(str(path))))
    except Exception as error:  # The loader raises whatever its parsing happens to trip over.
        raise ModelError(f"it could not be read ({type(error).__name__}: {error})") from error
    parts = [
        _mesh(geom, node.get_net_state().compose(state), node.get_mat(root))
        for node in root.find_all_matches("**/+GeomNode")
        for geom, state in _geoms(node)
        if geom.primitive_type == p3.Geom.PT_polygons
    ]
    if not parts:
        raise ModelError("it holds no triangles")
    mesh = join(*parts)
    if not np.isfinite(mesh.vertices).all():
        raise ModelError("it has points that are not numbers")
    if not np.ptp(mesh.points, axis=0).any():
        raise ModelError("it has no size")
    return Model(mesh, {})


def _geoms(path: p3.NodePath) -> Iterable[tuple[p3.Geom, p3.RenderState]]:
    node = cast(p3.GeomNode, path.node())
    return zip(node.get_geoms(), node.get_geom_states(), strict=True)


def _refuse_what_would_load_wrongly(path: Path) -> None:
    try:
        with path.open("rb") as file:
            magic, file_length, length = _GLB_HEAD.unpack(file.read(_GLB_HEAD.size))
            if magic != b"glTF":
                raise ValueError("it does not start with 'glTF'")
            if path.stat().st_size < file_length:
                raise ValueError("it is cut short")
            document = json.loads(file.read(length))
        _check_spans(document, file_length - length - _GLB_HEAD.size - _CHUNK_HEAD_BYTES)
        required = document.get("extensionsRequired")
        sparse = any("sparse" in accessor for accessor in document.get("accessors", ()))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, struct.error) as error:
        raise ModelError(f"it is not a whole .glb file ({error})") from error
    if required:
        raise ModelError(f"it needs {required}: export it without compression or quantization")
    if sparse:
        raise ModelError("it has sparse accessors: export it with that option off")


def _check_spans(document: dict[str, Any], stored_bytes: int) -> None:
    """The engine would read past the end of the data, and take the game down."""
    for accessor in document.get("accessors", ()):
        if "bufferView" in accessor:
            view = document["bufferViews"][accessor["bufferView"]]
            size = _COMPONENT_BYTES[accessor["componentType"]] * _COMPONENTS[accessor["type"]]
            end = (
                accessor.get("byteOffset", 0) + (accessor["count"] - 1) * view.get("byteStride", size) + size
            )
            if end > view["byteLength"] or view.get("byteOffset", 0) + view["byteLength"] > stored_bytes:
                raise ValueError("it refers to more data than it holds")


def _mesh(geom: p3.Geom, state: p3.RenderState, placing: p3.LMatrix4f) -> Mesh:
    geom = geom.decompose()
    geom.transform_vertices(placing)
    data = geom.get_vertex_data()
    triangles = np.concatenate([primitive.get_vertex_list() for primitive in geom.get_primitives()])
    if triangles.max() >= data.get_num_rows():
        raise ModelError("it has triangles whose corners are missing")
    if placing.get_upper_3().determinant() < 0:  # mirrored, which turns each triangle inside out
        triangles = triangles.reshape(-1, 3)[:, ::-1]
    linear = _base_color(state) * (_column(data, "color") if data.has_column("color") else 1)
    srgb = np.where(linear < 0.0031308, linear * 12.92, 1.055 * np.abs(linear) ** (1 / 2.4) - 0.055)
    points = _column(data, "vertex")
    if data.has_column("normal"):
        return from_arrays(points, _column(data, "normal"), srgb, triangles)
    return from_arrays(points, np.zeros_like(points), srgb, triangles).facet()


def _base_color(state: p3.RenderState) -> Floats:
    attribute = state.get_attrib(p3.MaterialAttrib)
    material = attribute.material if isinstance(attribute, p3.MaterialAttrib) else None
    return np.array(material.base_color)[:3] if material and material.has_base_color() else np.ones(3)


def _column(data: p3.GeomVertexData, name: str) -> Floats:
    reader = p3.GeomVertexReader(data, name)
    return np.array([tuple(reader.get_data3()) for _ in range(data.get_num_rows())])
