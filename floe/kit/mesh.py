"""An immutable triangle mesh, and the ways to place, paint and join meshes. Metres, Z up."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floe.kit.palette import Color, rgb
from floe.kit.texturing import BARE, Picture, Texturing, join_texturings

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]

# The columns of a vertex. Colour is sRGB from 0 to 1; the last four are the bytes of its tag.
POSITION, NORMAL, COLOR, TAG = slice(0, 3), slice(3, 6), slice(6, 9), slice(9, 13)
MATERIAL, SLOT, LIMB, TAKES_SNOW = range(9, 13)
COLUMNS = 13

# The palette slot of a moving prop: its colour is multiplied by each copy's tint.
TINTED = 1


class Material(IntEnum):
    """How the shader treats a surface. `shaders/common.glsl` has the same list."""

    MATTE = 0
    GLOSS = 1
    GLOW = 2
    FOLIAGE = 3  # takes the season's colours; its slot runs from dark (0) to light (255)
    GROUND = 4
    SNOWCAP = 5  # melts away with the season
    BULB = 6  # lights up in turn; its slot is its place in the chase
    FLAG = 7  # flutters; its slot is how far (255 at the loose end)
    LITTER = 8  # there in autumn alone, in the foliage's colours
    BLOSSOM = 9  # there in spring alone
    WATER = 10  # a pond or a paddy, which ripples


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: Floats
    triangles: Indices
    texturing: Texturing | None = None

    @property
    def points(self) -> Floats:
        return self.vertices[:, POSITION]

    def bounds(self) -> tuple[Floats, Floats]:
        return self.points.min(axis=0), self.points.max(axis=0)

    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        h: float = 0,
        p: float = 0,
        r: float = 0,
        s: ArrayLike = 1,
    ) -> Mesh:
        """A copy scaled by `s` (positive), turned by roll, pitch and heading in degrees, then moved."""
        vertices = self.vertices.copy()
        if not (isinstance(s, int) and s == 1):
            vertices[:, POSITION] *= np.asarray(s)
            vertices[:, NORMAL] /= np.asarray(s)
        if h or p or r:
            vertices[:, :6] = vertices[:, :6] @ _turn(float(h), float(p), float(r))
        vertices[:, POSITION] += (x, y, z)
        return Mesh(vertices, self.triangles, self.texturing)

    def made_of(self, material: Material) -> Mesh:
        return self._with(MATERIAL, material)

    def slot(self, slot: ArrayLike) -> Mesh:
        """Name the palette slot whose colour multiplies this mesh's own."""
        return self._with(SLOT, slot)

    def limb(self, limb: int) -> Mesh:
        return self._with(LIMB, limb)

    def snowy(self, amount: ArrayLike = 0.6) -> Mesh:
        """Let snow lie on the faces that look up: patches at 0.5, a blanket at 1."""
        return self._with(TAKES_SNOW, np.multiply(amount, 255))

    def fade(self, color: Color, z_none: float, z_full: float) -> Mesh:
        """Blend towards a colour between two heights: baked shade, fish bellies, wet posts."""
        share = np.clip((self.vertices[:, 2:3] - z_none) / (z_full - z_none), 0, 1)
        own = self.vertices[:, COLOR]
        return self._with(COLOR, own + (rgb(color) - own) * share)

    def shifted(self, offset: Callable[[Floats], ArrayLike]) -> Mesh:
        """Move each point by `offset(points)`, keeping the normals: for gentle bends."""
        return self._with(POSITION, self.points + np.asarray(offset(self.points)))

    def facet(self, amount: float = 1) -> Mesh:
        """Give each triangle its own flat normal, or a share of it."""
        corners = self.vertices[self.triangles]
        flat = unit(face_normals(corners[..., POSITION]))
        corners[..., NORMAL] = unit(corners[..., NORMAL]) * (1 - amount) + flat[:, None] * amount
        texturing = self.texturing and self.texturing.of(self.triangles.ravel())
        return Mesh(corners.reshape(-1, COLUMNS), np.arange(self.triangles.size).reshape(-1, 3), texturing)

    def keeping(self, triangles: ArrayLike) -> Mesh:
        """Only the triangles that are listed or marked true, and their vertices."""
        used, renumbered = np.unique(self.triangles[np.asarray(triangles)], return_inverse=True)
        return Mesh(
            self.vertices[used], renumbered.reshape(-1, 3), self.texturing and self.texturing.of(used)
        )

    def by_picture(self) -> dict[Picture | None, Mesh]:
        """Split by the picture that each triangle wears. The bare ones come under None."""
        if self.texturing is None:
            return {None: self}
        pictures, worn = self.texturing.pictures, self.texturing.worn[self.triangles[:, 0]]
        return {
            None if number == BARE else pictures[number]: self.keeping(worn == number)
            for number in np.unique(worn).tolist()
        }

    def baked(self) -> Mesh:
        """With no pictures: each vertex takes the colour that its picture has there."""
        if self.texturing is None:
            return self
        vertices = self.vertices.copy()
        for number, picture in enumerate(self.texturing.pictures):
            wearers = self.texturing.worn == number
            vertices[wearers, COLOR] *= picture.colors_at(self.texturing.uvs[wearers])
        return Mesh(vertices, self.triangles)

    def _with(self, columns: int | slice, value: ArrayLike) -> Mesh:
        vertices = self.vertices.copy()
        vertices[:, columns] = value
        return Mesh(vertices, self.triangles, self.texturing)


def join(*meshes: Mesh) -> Mesh:
    triangles, start, texturing = [], 0, None
    for mesh in meshes:
        triangles.append(mesh.triangles + start)
        start += len(mesh.vertices)
        texturing = texturing or mesh.texturing
    if texturing:
        texturing = join_texturings([one.texturing for one in meshes], [len(one.vertices) for one in meshes])
    return Mesh(np.concatenate([mesh.vertices for mesh in meshes]), np.concatenate(triangles), texturing)


def from_arrays(points: ArrayLike, normals: ArrayLike, colors: ArrayLike, triangles: ArrayLike) -> Mesh:
    rows = np.reshape(points, (-1, 3))
    vertices = np.zeros((len(rows), COLUMNS), np.float32)
    vertices[:, POSITION], vertices[:, NORMAL], vertices[:, COLOR] = (
        rows,
        np.reshape(normals, (-1, 3)),
        colors,
    )
    return Mesh(vertices, np.reshape(triangles, (-1, 3)))


def skin(
    points: Floats, color: Color, normals: ArrayLike | None = None, caps: Sequence[Sequence[int]] = ()
) -> Mesh:
    """Stretch triangles over a rows x columns x 3 array of points.

    Seen from outside, columns run to the right and rows run up. Without `normals` it is smooth.
    """
    if normals is None:
        normals = unit(np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)))
    index = np.arange(points.size // 3).reshape(points.shape[:2])
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    triangles = np.vstack([np.stack([a, b, c, a, c, d], -1).reshape(-1, 3), *caps])
    has_area = np.abs(face_normals(points.reshape(-1, 3)[triangles])).sum(axis=1) > 1e-10
    return from_arrays(points, normals, rgb(color), triangles[has_area])


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    return np.asarray(vectors / np.maximum(lengths, 1e-9))


def face_normals(corners: Floats) -> Floats:
    a, b = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    return np.asarray(a[:, [1, 2, 0]] * b[:, [2, 0, 1]] - a[:, [2, 0, 1]] * b[:, [1, 2, 0]])


@lru_cache(maxsize=512)
def _turn(heading: float, pitch: float, roll: float) -> Floats:
    """Panda3D's rotation, doubled so that one product turns a position and its normal."""
    (ch, sh), (cp, sp), (cr, sr) = (
        (math.cos(a), math.sin(a)) for a in map(math.radians, (heading, pitch, roll))
    )
    both = np.zeros((6, 6), np.float32)
    both[:3, :3] = both[3:, 3:] = (
        (cr * ch - sr * sp * sh, cr * sh + sr * sp * ch, -sr * cp),
        (-cp * sh, cp * ch, sp),
        (sr * ch + cr * sp * sh, sr * sh - cr * sp * ch, cr * cp),
    )
    return both
