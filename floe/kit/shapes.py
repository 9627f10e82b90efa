"""The shapes that recipes are made of. The same call gives a High or a Low mesh."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Material, Mesh, join, skin, unit
from floe.kit.palette import SNOW, Color

Point3 = Sequence[float] | Floats


@dataclass(frozen=True)
class Kit:
    high: bool

    def fine(self, *details: Mesh) -> tuple[Mesh, ...]:
        """Details that only High draws."""
        return details if self.high else ()

    def box(
        self, width: float, depth: float, height: float, color: Color, bevel: float = 0.03, steps: int = 1
    ) -> Mesh:
        """Standing on z = 0. Low has no bevel."""
        bevel = min(bevel, width / 2, depth / 2, height / 2) if self.high else 0
        return _box(width, depth, height, color, bevel, steps if bevel else 1)

    def lathe(
        self, profile: ArrayLike, color: Color, sides: int = 12, sweep: float = 360, star: float = 0
    ) -> Mesh:
        """Spin (radius, z) points, listed bottom to top. Repeat a point for a crease.

        `star` pulls every other side inwards by that share, and keeps all the sides on Low.
        """
        if not (self.high or star):
            sides = max(min(sides, 5), sides // 2)
        return _lathe(tuple(np.ravel(profile).tolist()), color, sides, sweep, star)

    def arc(self, radius: float, start: float, end: float, steps: int) -> Floats:
        """An arc for a lathe's profile, with fewer steps on Low."""
        return arc(radius, start, end, steps if self.high else max(min(steps, 3), steps // 2))

    def ball(self, radius: float, color: Color, sides: int = 10, start: float = -90) -> Mesh:
        """Centred on the origin. `start` is the latitude it begins at: 0 makes a dome."""
        return self.lathe(self.arc(radius, start, 90, max(3, sides * 2 // 3)), color, sides)

    def capsule(self, bottom: float, top: float, height: float, color: Color, sides: int = 8) -> Mesh:
        """Two half balls with their centres at z = 0 and z = `height`."""
        steps = 3 if self.high else 1
        upper = np.add(self.arc(top, 0, 90, steps), (0, height))
        return self.lathe(np.vstack([self.arc(bottom, -90, 0, steps), upper]), color, sides)

    def cone(
        self, bottom: float, top: float, height: float, color: Color, sides: int = 10, star: float = 0
    ) -> Mesh:
        """A cone or a cylinder standing on z = 0, with softened rims on High."""
        rim = min(0.025, height / 3, bottom / 3) if self.high and bottom > 0.03 else 0
        foot = [(0, 0), (bottom - rim, 0), (bottom, rim)]
        head = [(top, height - rim), (max(top - rim, 0), height), (0, height)]
        return self.lathe([*foot, *head], color, sides, star=star)

    def ring(
        self, radius: float, thickness: float, color: Color, sides: int = 14, sweep: float = 360
    ) -> Mesh:
        """A torus lying flat; `thickness` is the tube's radius."""
        return self.lathe(np.add(self.arc(thickness, -180, 180, 6), (radius, 0)), color, sides, sweep)

    def rod(self, start: Point3, end: Point3, radius: float, color: Color, sides: int = 7) -> Mesh:
        dx, dy, dz = np.subtract(end, start).tolist()
        heading, pitch = math.degrees(math.atan2(-dx, dy)), -math.degrees(math.atan2(math.hypot(dx, dy), dz))
        shaft = self.cone(radius, radius, math.hypot(dx, dy, dz), color, sides)
        return shaft.at(start[0], start[1], start[2], h=heading, p=pitch)

    def cord(self, points: Sequence[Point3] | Floats, radius: float, color: Color, sides: int = 4) -> Mesh:
        """Rods from point to point: ropes, wires and rails."""
        return join(*(self.rod(start, end, radius, color, sides) for start, end in pairwise(points)))

    def snow_cap(self, radius: float, squash: float = 0.6) -> Mesh:
        return self.ball(radius, SNOW, 10, start=-25).at(s=(1, 1, squash)).made_of(Material.SNOWCAP)


def arc(radius: float, start: float, end: float, steps: int = 10) -> Floats:
    """Points on a circle between two angles in degrees, anticlockwise from the right."""
    angles = np.radians(np.linspace(start, end, steps + 1))
    return np.asarray(np.stack([np.cos(angles), np.sin(angles)], -1) * radius)


def sagging(start: Point3, end: Point3, steps: int, sag: float) -> Floats:
    """Points along a line that hangs `sag` lower in the middle."""
    along = np.linspace(0, 1, steps + 1)[:, None]
    straight = np.asarray(start) * (1 - along) + np.asarray(end) * along
    return np.asarray(straight - along * (1 - along) * (0, 0, 4 * sag))


@lru_cache(maxsize=256)
def _box(width: float, depth: float, height: float, color: Color, bevel: float, steps: int) -> Mesh:
    """A ball cut in eight and pulled apart. Faces keep flat normals, so one step shades as if round."""
    quarter, count = np.linspace(0, np.pi / 2, steps + 1), steps + 1
    around = np.concatenate([*(quarter + turn * np.pi / 2 for turn in range(4)), [0]])
    longitude, latitude = np.meshgrid(around, np.concatenate([quarter - np.pi / 2, quarter]))
    level = np.cos(latitude)
    normals = np.stack([np.cos(longitude) * level, np.sin(longitude) * level, np.sin(latitude)], -1)
    x_side, y_side = ([*np.repeat(signs, count), 1] for signs in ([1, -1, -1, 1], [1, 1, -1, -1]))
    corners = np.stack(np.broadcast_arrays(x_side, y_side, np.repeat([-1, 1], count)[:, None]), -1)
    points = corners * (np.array([width, depth, height]) / 2 - bevel) + normals * bevel + (0, 0, height / 2)
    top = (2 * count - 1) * (4 * count + 1)
    floor = [(0, 2 * count, count), (0, 3 * count, 2 * count)]
    lid = [(top, top + count, top + 2 * count), (top, top + 2 * count, top + 3 * count)]
    return skin(points, color, normals, caps=floor + lid)


@lru_cache(maxsize=256)
def _lathe(profile: tuple[float, ...], color: Color, sides: int, sweep: float, star: float) -> Mesh:
    outline = np.array(profile, float).reshape(-1, 2)
    slope = unit(np.asarray(np.gradient(outline, axis=0)))
    angles = np.radians(np.linspace(0, sweep, sides + 1))
    radius = outline[:, :1] * (1 - star * (np.arange(sides + 1) % 2))
    outward, level = slope[:, 1:] * (radius > 1e-6), np.ones(sides + 1)
    points = np.stack([radius * np.cos(angles), radius * np.sin(angles), outline[:, 1:] * level], -1)
    normals = np.stack([outward * np.cos(angles), outward * np.sin(angles), -slope[:, :1] * level], -1)
    return skin(points, color, normals)
