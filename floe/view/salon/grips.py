"""Ways to hold a glass, and the moves between them."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from floe.kit.wardrobe import Look
from floe.render.crowd import Pose
from floe.view.motion import Vector, ahead, mix, smooth


class Grip(NamedTuple):
    """As for a `Pose`'s hand. The glass tips towards the face by `tilt` degrees."""

    out: float
    up: float
    tilt: float = 0

    def take(self, pose: Pose) -> None:
        pose.hand_out, pose.hand_up = self.out, self.up


# Seconds, and the grip that has been reached by then.
Move = Sequence[tuple[float, Grip]]
HANGING, HELD = Grip(0, 0), Grip(0.36, 0.27)
_LIPS_OUT, _LIPS_UP = 0.3, 0.5
# A glass that is tipped lies on top of the hand, which would hide it otherwise.
_ON_TOP_M = 0.12


def at_the_lips(tilt: float, to_rim_m: float) -> Grip:
    sin, cos = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
    return Grip(_LIPS_OUT + to_rim_m * sin, _LIPS_UP - to_rim_m * cos - _ON_TOP_M * sin, tilt)


def grip_in(move: Move, seconds: float) -> Grip:
    for (starts, before), (ends, after) in pairwise(move):
        if seconds < ends:
            return Grip(*mix(before, after, smooth((seconds - starts) / (ends - starts))))
    return move[-1][1]


def along(foot: Vector, heading: float, tilt: float, metres: float) -> Vector:
    """A point up a glass that is tipped towards whoever has this heading."""
    east, north = ahead(heading, -metres * math.sin(math.radians(tilt)))
    return foot[0] + east, foot[1] + north, foot[2] + metres * math.cos(math.radians(tilt))


def in_hand(pose: Pose, look: Look, tilt: float, held_at_m: float) -> Vector:
    """The foot of something that is held so far up."""
    x, y, z = along(pose.hand(look), pose.heading, tilt, -held_at_m)
    return x, y, z + _ON_TOP_M * look.height * max(math.sin(math.radians(tilt)), 0)
