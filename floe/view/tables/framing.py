"""The close camera: as near as it can get with all of a table in the room that the interface leaves."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from floe.render.rect import Rect
from floe.render.stage import FIELD_OF_VIEW
from floe.sim.core.geometry import Point
from floe.view.camera import Aim
from floe.view.motion import Vector

# The lens sees nothing that is much nearer.
_NEAREST_M = 3.2


@dataclass(frozen=True)
class Framing:
    """In the table's own metres, and in degrees from straight at it."""

    # All of these are kept in the picture.
    points: Sequence[Vector]
    pitch: float = 50
    heading: float = 0
    # Where the player's figure steps to, so that it hides nothing. To the rules they stay on the pad.
    # With nowhere to stand it is left out, and the table is seen through their eyes.
    stand: Point | None = None
    stands_facing: float = -50


def box(low: Vector, high: Vector) -> list[Vector]:
    """Its eight corners."""
    return list(product((low[0], high[0]), (low[1], high[1]), (low[2], high[2])))


def fitted(points: Iterable[Vector], heading: float, pitch: float, room: Rect, aspect: float) -> Aim:
    """`room` is in shares of the window."""
    (cos_h, sin_h), (cos_p, sin_p) = ((math.cos(a), math.sin(a)) for a in map(math.radians, (heading, pitch)))
    axes = (
        (cos_h, sin_h, 0),
        (-sin_h * sin_p, cos_h * sin_p, cos_p),
        (-sin_h * cos_p, cos_h * cos_p, -sin_p),
    )
    rights, ups, depths = zip(
        *([x * a + y * b + z * c for a, b, c in axes] for x, y, z in points), strict=True
    )
    # How far the window's edges spread for each metre of depth.
    tall = 2 * math.tan(math.radians(FIELD_OF_VIEW / 2)) / min(aspect, 1)
    across = _Wedge(rights, depths, (room.left - 0.5) * tall * aspect, (room.right - 0.5) * tall * aspect)
    down = _Wedge(ups, depths, (0.5 - room.bottom) * tall, (0.5 - room.top) * tall)
    eye, middle = min(across.tip, down.tip, min(depths) - _NEAREST_M), sum(depths) / len(depths)
    focus = (across.centred(eye), down.centred(eye), middle)
    x, y, z = (
        sum(share * axis[index] for share, axis in zip(focus, axes, strict=True)) for index in range(3)
    )
    return Aim(x, y, z, heading, pitch, middle - eye)


class _Wedge:
    """Two opposite sides of the view, pushed in until each touches a point."""

    def __init__(self, offsets: Sequence[float], depths: Sequence[float], low: float, high: float) -> None:
        self._slope = low + high
        self._high = max(offset - high * depth for offset, depth in zip(offsets, depths, strict=True))
        self._low = min(offset - low * depth for offset, depth in zip(offsets, depths, strict=True))
        # The depth at which they meet, which is as far forward as the eye can be.
        self.tip = (self._low - self._high) / (high - low)

    def centred(self, eye: float) -> float:
        return (self._low + self._high + self._slope * eye) / 2
