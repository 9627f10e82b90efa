"""Turns a primitive into plain triangles, still in its object's own space."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from floe.kit.gltf import schema
from floe.kit.gltf.accessors import Accessors
from floe.kit.gltf.faults import MOST_TRIANGLES, damaged, limit
from floe.kit.gltf.finishes import Finish
from floe.kit.gltf.names import GRADES
from floe.kit.gltf.source import Source
from floe.kit.mesh import Floats, Indices, Mesh, from_arrays
from floe.kit.texturing import Texturing

# glTF's modes. Points and lines come before these, and strips between.
_TRIANGLES, _FAN = 4, 6
_FARTHEST_UV = 1e6


@dataclass(frozen=True, eq=False)
class Surface:
    mesh: Mesh
    finish: Finish
    # It came with no normals.
    faceted: bool
    # Slot and amount from 0 to 1, if the material is graded.
    grades: Floats | None
    # For each shape key, what it adds to each vertex's position and normal.
    morphs: Floats
    # The joints that pull each vertex, and how hard. They have no columns where there is no skin.
    joints: Indices
    pulls: Floats


def check_triangles(count: int) -> None:
    limit(count, MOST_TRIANGLES, "triangles", "simplify it, as with a Decimate modifier")


class _Attributes:
    """A primitive's columns, for only the vertices that its triangles use."""

    def __init__(self, accessors: Accessors, count: int, used: Indices) -> None:
        self._accessors, self._count, self._used = accessors, count, used

    def floats(self, named: Mapping[str, int], name: str, *kinds: str) -> Floats | None:
        if name not in named:
            return None
        return self._taken(self._accessors.floats(named[name], *kinds), name)

    def morphs(self, targets: tuple[dict[str, int], ...]) -> Floats:
        self._accessors.spend(len(targets) * len(self._used) * 6)
        morphs = np.zeros((len(targets), len(self._used), 6), np.float32)
        for morph, target in zip(morphs, targets, strict=True):
            for name, columns in (("POSITION", slice(0, 3)), ("NORMAL", slice(3, 6))):
                if (change := self.floats(target, name, "VEC3")) is not None:
                    morph[:, columns] = change
        return morphs

    def skinning(self, named: Mapping[str, int]) -> tuple[Indices, Floats]:
        joints: list[Indices] = [np.zeros((len(self._used), 0), int)]
        pulls: list[Floats] = [np.zeros((len(self._used), 0), np.float32)]
        while (name := f"JOINTS_{len(joints) - 1}") in named:
            weights = self.floats(named, f"WEIGHTS_{len(joints) - 1}", "VEC4")
            if weights is None:
                raise damaged("it has joints with no weights")
            joints.append(self._taken(self._accessors.integers(named[name], "VEC4"), name) * (weights > 0))
            pulls.append(np.maximum(weights, 0))
        return np.hstack(joints), np.hstack(pulls)

    def _taken(self, rows: NDArray[Any], name: str) -> NDArray[Any]:
        if len(rows) != self._count:
            raise damaged(f"it has {len(rows):,} of {name} for {self._count:,} vertices")
        return np.asarray(rows[self._used])


def read_surface(
    primitive: schema.Primitive, finish: Finish, graded: bool, accessors: Accessors, source: Source
) -> Surface | None:
    named = primitive.attributes
    if primitive.mode < _TRIANGLES:
        source.warn("its points and lines are not drawn: export it with Loose Edges and Loose Points off")
        return None
    if "POSITION" not in named:
        return None
    points = accessors.floats(named["POSITION"], "VEC3")
    triangles = _triangles(primitive, len(points), accessors)
    if not len(triangles):
        return None
    used, renumbered = np.unique(triangles, return_inverse=True)
    attributes = _Attributes(accessors, len(points), used)

    normals = attributes.floats(named, "NORMAL", "VEC3")
    if normals is not None and not normals.any(axis=1).all():
        normals = None
    colors = attributes.floats(named, "COLOR_0", "VEC3", "VEC4")
    if colors is not None and "COLOR_1" in named and (colors == 1).all():
        source.warn(
            "some of its vertex colours are not in use: export it with Use Vertex Color set to Active"
        )
    srgb = finish.colors(None if colors is None else colors[:, :3])
    mesh = from_arrays(
        points[used], np.zeros((len(used), 3)) if normals is None else normals, srgb, renumbered
    )

    if finish.picture:
        if (uvs := attributes.floats(named, f"TEXCOORD_{finish.uv_set}", "VEC2")) is None:
            source.warn("the texture of {} has no UV map to follow: export it with UVs on", finish.name)
        elif (np.abs(uvs := finish.place_uvs(uvs)) < _FARTHEST_UV).all():
            mesh = Mesh(mesh.vertices, mesh.triangles, Texturing.all_over(finish.picture, uvs))
        else:
            raise damaged(f"the UVs of {finish.name!r} are out of all range")
    grades = attributes.floats(named, GRADES, "VEC2") if graded else None
    if graded and grades is None:
        source.warn(
            "the grades of {} are lost with the second UV map: keep both, and export it with UVs on",
            finish.name,
        )
    morphs = attributes.morphs(primitive.targets)
    return Surface(mesh, finish, normals is None, grades, morphs, *attributes.skinning(named))


def _triangles(primitive: schema.Primitive, vertex_count: int, accessors: Accessors) -> Indices:
    if primitive.indices is None:
        accessors.spend(vertex_count)
        corners: Indices = np.arange(vertex_count)
    else:
        corners = accessors.integers(primitive.indices, "SCALAR")[:, 0]
    if (corners >= vertex_count).any():
        raise damaged("it has triangles whose corners are missing")
    check_triangles(len(corners) // 3 if primitive.mode == _TRIANGLES else len(corners) - 2)
    if primitive.mode == _TRIANGLES:
        if len(corners) % 3:
            raise damaged("its last triangle lacks a corner")
        return corners.reshape(-1, 3)
    step = np.arange(max(len(corners) - 2, 0))
    if primitive.mode == _FAN:
        return corners[np.stack([step + 1, step + 2, step * 0], -1)]
    # Every other triangle of a strip is listed backwards, and strips are joined by triangles with no area.
    strip = corners[np.stack([step, step + 1 + step % 2, step + 2 - step % 2], -1)]
    return np.asarray(strip[(strip != np.roll(strip, 1, axis=1)).all(axis=1)])
