"""Sorts a mesh's triangles into batches, each of which one object's and one material's name can describe."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from floe.kit.gltf.names import GLOWING, MEASURED, Tag, amount_of, percent_of
from floe.kit.mesh import COLOR, TAG, Floats, Material, Mesh
from floe.kit.palette import Color, hex_of
from floe.kit.texturing import Picture

_NAMEABLE = [amount for amount in range(256) if amount_of(percent_of(amount)) == amount]
# Emission is one colour for a whole material, so each of this many steps of red, green and blue gets its own.
_GLOW_STEPS = 4


@dataclass(frozen=True, eq=False)
class Batch:
    tag: Tag
    mesh: Mesh
    picture: Picture | None

    @property
    def glow(self) -> Color | None:
        return hex_of(self.mesh.vertices[:, COLOR].mean(axis=0)) if self.tag.material in GLOWING else None

    def grades(self) -> Floats:
        """What its tag leaves unsaid, as UVs."""
        _, slots, _, amounts = _tags(self.mesh).T / 255
        return np.stack([slots * (not self.tag.slot), 1 - amounts * (not self.tag.amount)], -1)


def batches(whole: Mesh) -> Iterator[Batch]:
    for picture, mesh in whole.by_picture().items():
        corners = _tags(mesh)[mesh.triangles]
        materials, slots, limbs, amounts = corners[:, 0].T
        _, slot_varies, _, amount_varies = (corners != corners[:, :1]).any(axis=1).T
        for material in MEASURED:
            if len(np.unique(slots[materials == material])) > 1:
                slot_varies |= materials == material
        if amount_varies.any() or not np.isin(amounts, _NAMEABLE).all():
            amount_varies |= amounts > 0
        shades = np.rint(np.clip(mesh.vertices[mesh.triangles, COLOR].mean(axis=1), 0, 1) * _GLOW_STEPS)
        shade = shades.astype(int) @ (256**2, 256, 1) * np.isin(materials, GLOWING)

        graded = slot_varies | amount_varies
        keys = np.stack([limbs, materials, slots * ~slot_varies, amounts * ~amount_varies, graded, shade], -1)
        kinds, numbers = np.unique(keys, axis=0, return_inverse=True)
        for number, (limb, made_of, slot, amount, is_graded, _) in enumerate(kinds.tolist()):
            tag = Tag(Material(made_of), slot, limb, amount, bool(is_graded))
            yield Batch(tag, mesh.keeping(numbers.ravel() == number), picture)


def _tags(mesh: Mesh) -> NDArray[np.int64]:
    """As the shaders get them."""
    return np.clip(mesh.vertices[:, TAG], 0, 255).astype(np.int64)
