"""From the layout's boxes on the screen to places in the world. The counter's top is at z = 0."""

import math
from typing import NamedTuple

import numpy as np
from panda3d.core import Point3, Quat

from floe.kit.mesh import Floats
from floe.kit.palette import WHITE, Color
from floe.render.movers import copy_at
from floe.render.rect import Rect
from floe.render.renderer import Renderer
from floe.view.motion import Vector, mix
from floe.view.shift.layout import Layout

PITCH = 44
# A long lens, so that the stations at the sides are not skewed.
_FIELD_OF_VIEW, _DISTANCE_M, _TALL_DISTANCE_M = 13, 31.5, 36
_AHEAD = (0, math.cos(math.radians(PITCH)), -math.sin(math.radians(PITCH)))
_DOWN = (0, _AHEAD[2], -_AHEAD[1])
_FITTING_ROUNDS = 4
# Decals are painted in hundredths of a metre, so that their edges are crisp.
UNITS_A_METRE = 100


class Stand(NamedTuple):
    """Where a prop stands, its scale along each axis, and how it is turned, in degrees."""

    at: Vector
    scale: Vector = (1, 1, 1)
    heading: float = 0
    pitch: float = 0
    roll: float = 0

    @property
    def turn(self) -> Vector:
        return self.heading, self.pitch, self.roll

    def point(self, x: float = 0, y: float = 0, z: float = 0) -> Vector:
        """A point of the prop, in the world."""
        (east, north, up), (x_scale, y_scale, z_scale) = self.at, self.scale
        offset = (x * x_scale, y * y_scale, z * z_scale)
        if any(self.turn):
            turn = Quat()
            turn.set_hpr(self.turn)
            turned = turn.xform(offset)
            offset = turned.x, turned.y, turned.z
        return east + offset[0], north + offset[1], up + offset[2]

    def part(
        self, x: float = 0, y: float = 0, z: float = 0, h: float = 0, p: float = 0, r: float = 0, s: float = 1
    ) -> "Stand":
        """Of something that this carries. The angles are simply added."""
        turned = self.heading + h, self.pitch + p, self.roll + r
        return Stand(self.point(x, y, z), self.stretched(s, s).scale, *turned)

    def stretched(self, wide: float, tall: float) -> "Stand":
        x, y, z = self.scale
        return self._replace(scale=(x * wide, y * wide, z * tall))

    def squashed(self, amount: float) -> "Stand":
        return self.stretched(1 + amount / 2, 1 - amount)

    def copy(self, tint: Color = WHITE, wash: float = 0) -> bytes:
        return copy_at(*self.at, *self.turn, self.scale, tint, wash)


class Framing:
    """Good for one size of window. Its layout is in pixels."""

    def __init__(self, renderer: Renderer, chef_is_aside: bool = False) -> None:
        self._renderer, self._stage = renderer, renderer.stage
        self.layout = Layout(*self._stage.size, chef_is_aside)
        self._distance = _TALL_DISTANCE_M if self.layout.is_tall else _DISTANCE_M
        self._eye = mix((0, 0, 0), _AHEAD, -self._distance)
        # In pixels. The field of view spans the window's shorter side.
        self._focal = min(self.layout.size) / 2 / math.tan(math.radians(_FIELD_OF_VIEW / 2))
        self.aim()

    def aim(self) -> None:
        middle = Point3(0, 0, 0)
        self._stage.aim(middle, 0, PITCH, self._distance, _FIELD_OF_VIEW)
        self._stage.cast_shadows(middle, 1.2 * max(self.layout.size) * self.pixel_m((0, 0, 0)))

    def under(self, x: float, y: float, height: float = 0) -> Vector:
        """The point at that height above the counter which shows at this pixel."""
        width, tall = self.layout.size
        ground = (*self._stage.ground_under(x / width, y / tall), 0.0)
        return mix(ground, self._eye, height / self._eye[2])

    def depth_of(self, point: Vector) -> float:
        return sum((at - eye) * ahead for at, eye, ahead in zip(point, self._eye, _AHEAD, strict=True))

    def at_depth(self, x: float, y: float, depth: float) -> Vector:
        """The point that shows at this pixel, on a plane that faces the camera from `depth` metres."""
        ground = self.under(x, y)
        return mix(self._eye, ground, depth / self.depth_of(ground))

    def pixel_m(self, point: Vector) -> float:
        """The width of a pixel there."""
        return self.depth_of(point) / self._focal

    def fit(self, prop: str, box: Rect, *, fills: bool = False) -> Stand:
        """As large as the box holds, at its foot. One that `fills` is stretched to the box's shape."""
        points = self._renderer.library.mesh(prop, self._renderer.profile.kit).points
        x, y, wide, deep = box.x, box.y, 1.0, 1.0
        for _ in range(_FITTING_ROUNDS):
            seen = self._pixels(points * (wide, deep, deep) + self.under(x, y))
            (left, top), (right, bottom) = seen.min(axis=0).tolist(), seen.max(axis=0).tolist()
            across, down = box.width / (right - left), box.height / (bottom - top)
            if not fills:
                across = down = min(across, down)
            x, y = box.x + (x - (left + right) / 2) * across, box.bottom + (y - bottom) * down
            wide, deep = wide * across, deep * down
        return Stand(self.under(x, y), (wide, deep, deep))

    def _pixels(self, points: Floats) -> Floats:
        across, down, depth = ((points - self._eye) @ np.array([(1, 0, 0), _DOWN, _AHEAD]).T).T
        return np.asarray(
            np.stack([across, down], -1) * (self._focal / depth)[:, None] + np.divide(self.layout.size, 2)
        )
