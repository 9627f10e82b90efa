"""The pictures that a mesh from a file may wear. Recipes have none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

# The picture number of a vertex that wears none.
BARE = -1


class Wrap(Enum):
    """What lies past a picture's edge."""

    REPEAT = "repeat"
    CLAMP = "clamp"
    MIRROR = "mirror"

    def fold(self, along: NDArray[Any]) -> NDArray[Any]:
        """Bring coordinates to between 0 and 1."""
        if self is Wrap.CLAMP:
            return np.asarray(np.clip(along, 0, 1))
        return np.asarray(along % 1 if self is Wrap.REPEAT else 1 - np.abs(along % 2 - 1))


@dataclass(frozen=True, eq=False)
class Picture:
    """Its colour multiplies the vertices' own."""

    name: str
    # Rows of sRGB and alpha, from the top down. Alpha is 255, or 0 where the surface is cut away.
    pixels: NDArray[np.uint8]
    wrap: tuple[Wrap, Wrap] = (Wrap.REPEAT, Wrap.REPEAT)
    smooth: bool = True

    @property
    def has_holes(self) -> bool:
        return not self.pixels[..., 3].all()

    def colors_at(self, uvs: NDArray[Any]) -> NDArray[Any]:
        """The nearest pixels, as sRGB from 0 to 1."""
        height, width = self.pixels.shape[:2]
        columns = np.minimum(self.wrap[0].fold(uvs[:, 0]) * width, width - 1).astype(int)
        rows = np.minimum(self.wrap[1].fold(uvs[:, 1]) * height, height - 1).astype(int)
        return np.asarray(self.pixels[rows, columns, :3] / 255)


@dataclass(frozen=True, eq=False)
class Texturing:
    pictures: tuple[Picture, ...]
    # For each vertex: its place on its picture, from (0, 0) at the top left, and that picture's number.
    uvs: NDArray[np.float32]
    worn: NDArray[np.int16]

    @classmethod
    def all_over(cls, picture: Picture, uvs: NDArray[Any]) -> Texturing:
        return cls((picture,), uvs.astype(np.float32), np.zeros(len(uvs), np.int16))

    def of(self, vertices: NDArray[Any]) -> Texturing:
        return Texturing(self.pictures, self.uvs[vertices], self.worn[vertices])


def join_texturings(parts: Sequence[Texturing | None], vertex_counts: Sequence[int]) -> Texturing:
    pictures = list(dict.fromkeys(picture for part in parts if part for picture in part.pictures))
    uvs, worn = np.zeros((sum(vertex_counts), 2), np.float32), np.full(sum(vertex_counts), BARE, np.int16)
    start = 0
    for part, count in zip(parts, vertex_counts, strict=True):
        if part:
            renumbered = np.array([*map(pictures.index, part.pictures), BARE])
            uvs[start : start + count], worn[start : start + count] = part.uvs, renumbered[part.worn]
        start += count
    return Texturing(tuple(pictures), uvs, worn)
