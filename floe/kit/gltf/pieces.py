"""A surface on one of the scene's objects, which can be put in any pose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from floe.kit.gltf.names import Tag
from floe.kit.gltf.surfaces import Surface
from floe.kit.mesh import NORMAL, POSITION, SLOT, TAG, TAKES_SNOW, Floats, Mesh, join, unit


@dataclass(frozen=True, eq=False)
class Skin:
    joints: list[int]
    # For each joint, the matrix from the mesh's space to its own.
    bindings: Floats


@dataclass(frozen=True, eq=False)
class Piece:
    node: int
    surface: Surface
    tag: Tag
    skin: Skin | None
    # How far each shape key is applied at rest.
    weights: Sequence[float]
    # Marks the triangles that are drawn from behind too.
    backed: NDArray[np.bool_]

    def posed(self, placings: Floats, weights: Floats | None, rest: Floats) -> Mesh:
        """`placings` has a matrix for each node, and `rest` has those of the rest pose."""
        surface, vertices = self.surface, self._tagged()
        for weight, morph in zip(self.weights if weights is None else weights, surface.morphs, strict=False):
            if weight:
                vertices[:, :6] += weight * morph
        matrices = self._matrices(placings)
        linear = matrices[:, :3, :3]
        vertices[:, POSITION] = (linear @ vertices[:, POSITION, None])[..., 0] + matrices[:, :3, 3]
        # Cofactors turn normals as the inverse would, and exist even where a scale is 0.
        cofactors = np.cross(linear[:, [1, 2, 0]], linear[:, [2, 0, 1]])
        side = -1 if self._is_mirrored(rest) else 1
        normals = (cofactors @ vertices[:, NORMAL, None])[..., 0] * side
        vertices[:, NORMAL] = unit(normals / np.maximum(np.abs(normals).max(axis=1, keepdims=True), 1e-300))
        mesh = Mesh(vertices, surface.mesh.triangles[:, ::side], surface.mesh.texturing)
        if surface.faceted:
            mesh = mesh.facet()
        return join(mesh, _reversed(mesh.keeping(self.backed))) if self.backed.any() else mesh

    def _tagged(self) -> Floats:
        vertices, grades = self.surface.mesh.vertices.copy(), self.surface.grades
        vertices[:, TAG] = self.surface.finish.material, self.tag.slot, self.tag.limb, self.tag.amount
        if grades is not None:
            # A name says more than a grade. V runs up in a modelling program, and down in the file.
            for column, shares in ((SLOT, grades[:, 0]), (TAKES_SNOW, 1 - grades[:, 1])):
                if not vertices[0, column]:
                    vertices[:, column] = np.rint(np.clip(shares, 0, 1) * 255)
        return vertices

    def _matrices(self, placings: Floats) -> Floats:
        """One for all its vertices, or with a skin one for each."""
        if self.skin is None:
            return np.asarray(placings[[self.node]])
        joints, surface = placings[self.skin.joints] @ self.skin.bindings, self.surface
        totals = surface.pulls.sum(axis=1)[:, None, None]
        blend = np.zeros((len(totals), 4, 4))
        for numbers, pulls in zip(surface.joints.T, surface.pulls.T, strict=True):
            blend += joints[numbers] * pulls[:, None, None]
        return np.asarray(np.where(totals > 0, blend / np.maximum(totals, 1e-30), placings[self.node]))

    def _is_mirrored(self, rest: Floats) -> bool:
        matrix = rest[self.node] if self.skin is None else rest[self.skin.joints[0]] @ self.skin.bindings[0]
        return bool(np.linalg.det(matrix[:3, :3]) < 0)


def _reversed(mesh: Mesh) -> Mesh:
    vertices = mesh.vertices.copy()
    vertices[:, NORMAL] *= -1
    return replace(mesh, vertices=vertices, triangles=mesh.triangles[:, ::-1])
