"""Where a sound stands, for someone who is listening."""

import math
from typing import NamedTuple

from floe.sim.core.geometry import Point
from floe.view.camera import on_the_ground

_RIGHT = on_the_ground(1, 0)
# What is this near is partly all round, and so is panned half as far.
_ALL_ROUND_M = 2.5


class Placed(NamedTuple):
    gain: float
    pan: float = 0


def side_of(source: Point, listener: Point) -> float:
    """From -1, at the left of the screen, to 1."""
    east, north = source[0] - listener[0], source[1] - listener[1]
    return (east * _RIGHT[0] + north * _RIGHT[1]) / (math.hypot(east, north) + _ALL_ROUND_M)


def carried(metres: float, halved_at_m: float) -> float:
    return 1 / (1 + (metres / halved_at_m) ** 2)
