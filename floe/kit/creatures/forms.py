"""Soft shapes for bodies: tubes that curve and taper, and eggs that can be painted on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.creatures.anatomy import bristling
from floe.kit.mesh import Floats, Mesh, from_arrays, skin, unit
from floe.kit.palette import Color, rgb
from floe.kit.recipe import Spot
from floe.kit.shapes import Kit

SIDES = (-1, 1)
_LAYER_M = 0.004
# Paint is laid in rings no further apart than this share of the radius, so that it follows the curve.
_RING_SHARE = 0.22


def curved(knots: ArrayLike, steps: int) -> Floats:
    """A Catmull-Rom curve through the rows of `knots`, with `steps` between each two."""
    rows = np.asarray(knots, float)
    padded = np.vstack([2 * rows[0] - rows[1], rows, 2 * rows[-1] - rows[-2]])
    along = np.linspace(0, len(rows) - 1, (len(rows) - 1) * steps + 1)
    span = np.minimum(along.astype(int), len(rows) - 2)
    t = (along - span)[:, None]
    a, b, c, d = (padded[span + offset] for offset in range(4))
    return np.asarray(b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2)


def strand(kit: Kit, knots: ArrayLike, color: Color, sides: int = 10, steps: int = 3) -> Mesh:
    """Through rows of (x, y, z, radius), with rounded ends."""
    if not kit.high:
        sides, steps = max(3, sides // 2), (steps + 1) // 2
    path = curved(knots, steps)
    middle, radius = path[:, :3], np.maximum(path[:, 3:], 0.004)
    along = unit(np.asarray(np.gradient(middle, axis=0)))
    across = unit(np.cross(along, np.eye(3)[np.abs(along).max(axis=0).argmin()]))
    angles = np.linspace(0, math.tau, sides + 1)[:, None]
    outward = across[:, None] * np.cos(angles) + np.cross(along, across)[:, None] * np.sin(angles)
    # The first and last rings are repeated, leaning over to close the ends.
    cap = np.linspace(0, math.pi / 2, 2 + (sides > 5) + (sides > 10))[1:]
    rings = np.array([0] * len(cap) + list(range(len(path))) + [-1] * len(cap))
    lean = np.concatenate([np.negative(cap[::-1]), np.zeros(len(path)), cap])[:, None, None]
    normals = outward[rings] * np.cos(lean) + along[rings, None] * np.sin(lean)
    return skin(middle[rings, None] + normals * radius[rings, None], color, normals)


def limb(kit: Kit, root: Spot, tip: Spot, radii: Sequence[float], color: Color, sides: int = 12) -> Mesh:
    """Straight, with enough rings to bend."""
    return strand(kit, np.column_stack([np.linspace(root, tip, len(radii)), radii]), color, sides, steps=3)


def fin(kit: Kit, knots: Sequence[tuple[float, float, float]], color: Color, thin: float = 0.3) -> Mesh:
    """A flattened tube through rows of (y, z, radius)."""
    return strand(kit, [(0, *knot) for knot in knots], color, 8).at(s=(thin, 1, 1))


def spike(kit: Kit, radius: float, length: float, color: Color, grows: float = 0) -> Mesh:
    """Points along +Y. A full puff adds `grows` half-metres to it."""
    cone = kit.lathe([(radius, -0.02), (0, length)], color, 5 if kit.high else 3)
    return bristling(cone, (cone.points[:, 2] > 0) * grows).at(p=-90)


def oval(
    kit: Kit, x: float, y: float, wide: float, tall: float, start: float = 0, end: float = 360
) -> Floats:
    """Part of an ellipse, to be painted."""
    step = (11 if wide > 0.2 else 20 if wide > 0.04 else 36) * (1 if kit.high else 1.9)
    angles = np.radians(np.linspace(start, end, max(2, round(abs(end - start) / step)) + 1))
    return np.stack([x + wide * np.cos(angles), y + tall * np.sin(angles)], -1)


@dataclass(frozen=True)
class Egg:
    """An ellipsoid. A place on it is in metres from the middle of its front: towards +X, and up."""

    middle: Spot
    radii: Spot

    def solid(self, kit: Kit, color: Color, sides: int = 22) -> Mesh:
        return kit.ball(1, color, sides).at(*self.middle, s=self.radii)

    def place(self, places: ArrayLike, out: float = 0) -> tuple[Floats, Floats]:
        """Points `out` metres above these places, and their normals."""
        around, up = np.moveaxis(np.divide(places, self.radii[::2]), -1, 0)
        ways = np.stack([np.sin(around) * np.cos(up), np.cos(around) * np.cos(up), np.sin(up)], -1)
        normals = unit(ways / self.radii)
        return ways * self.radii + self.middle + normals * out, normals

    def stand(self, part: Mesh, x: float, y: float, out: float = 0) -> Mesh:
        """Put a part at a place, with its +Y outwards."""
        (x, y, z), (east, north, up) = self.place((x, y), out)
        return part.at(x, y, z, h=math.degrees(math.atan2(-east, north)), p=math.degrees(math.asin(up)))

    def by_angle(self, around: float, up: float) -> tuple[float, float]:
        return math.radians(around) * self.radii[0], math.radians(up) * self.radii[2]

    def fill(self, outline: ArrayLike, color: Color, layer: float = 1) -> Mesh:
        """Paint inside a closed outline, all of which can be seen from its middle."""
        edge = np.asarray(outline, float)
        edge = np.vstack([edge, edge[:1]])
        middle = edge.mean(axis=0)
        rings = math.ceil(np.abs(edge - middle).max() / (_RING_SHARE * min(self.radii)))
        return self._painted(
            middle + (edge - middle) * np.linspace(0, 1, rings + 1)[:, None, None], color, layer
        )

    def line(self, path: ArrayLike, color: Color, width: float, layer: float = 3) -> Mesh:
        places = np.asarray(path, float)
        aside = unit(np.asarray(np.gradient(places, axis=0)))[:, ::-1] * (-width / 2, width / 2)
        return self._painted(np.stack([places - aside, places + aside]), color, layer)

    def _painted(self, places: Floats, color: Color, layer: float) -> Mesh:
        index = np.arange(places.size // 2).reshape(places.shape[:2])
        a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
        triangles = np.stack([a, b, c, a, c, d], -1).reshape(-1, 3)
        first, second, third = places.reshape(-1, 2)[triangles.T]
        area = (second - first)[:, 0] * (third - first)[:, 1] - (second - first)[:, 1] * (third - first)[:, 0]
        # Seen from the front, +X is to the left.
        outwards = np.where(area[:, None] < 0, triangles, triangles[:, ::-1])[np.abs(area) > 1e-9]
        return from_arrays(*self.place(places, _LAYER_M * layer), rgb(color), outwards)


def scattered(count: int) -> list[tuple[float, float]]:
    """Degrees around and up, spread evenly over a ball."""
    return [
        ((index * 137.508 + 180) % 360 - 180, math.degrees(math.asin(1 - (2 * index + 1) / count)))
        for index in range(count)
    ]
