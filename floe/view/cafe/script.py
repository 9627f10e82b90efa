"""What someone will be seen to do, beat by beat, until the rules next change their mind."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from floe.sim.core.geometry import Point
from floe.sim.core.walking import length
from floe.view.camera import TO_CAMERA
from floe.view.motion import bearing

# A little smaller than on the shore, or a head would hide the next tile.
SIZE = 0.88


class Stance(NamedTuple):
    """As in a `Pose`, and in the same order."""

    z: float = 0
    carry: float = 0
    wave: float = 0
    size: float = SIZE
    glance: float = 0
    sit: float = 0
    work: float = 0
    eat: float = 0


AT_EASE, GONE = Stance(), Stance(size=0)


class Beat(NamedTuple):
    """A straight walk or a stand, between two times on the café's clock."""

    starts: float
    ends: float
    start: Point
    end: Point
    facing: float
    stance: Stance
    mood: str


class Script:
    def __init__(self, at: Point, time: float) -> None:
        self.beats: list[Beat] = []
        self.at, self.time, self._facing = at, time, TO_CAMERA

    def walk(self, path: Sequence[Point], until: float, stance: Stance = AT_EASE, mood: str = "") -> Self:
        """At a steady speed, from the path's own start."""
        ms_a_metre = (until - self.time) / (length(path) or 1)
        for start, end in pairwise(path):
            if start != end:
                self._facing = bearing(end[0] - start[0], end[1] - start[1])
                ends = self.time + math.dist(start, end) * ms_a_metre
                self.beats.append(Beat(self.time, ends, start, end, self._facing, stance, mood))
                self.time = ends
        self.at, self.time = path[-1], until
        return self

    def stroll(
        self, path: Sequence[Point], metres_a_second: float, stance: Stance = AT_EASE, mood: str = ""
    ) -> Self:
        return self.walk(path, self.time + 1000 * length(path) / metres_a_second, stance, mood)

    def stay(
        self, until: float = math.inf, facing: float | None = None, stance: Stance = AT_EASE, mood: str = ""
    ) -> Self:
        self._facing = self._facing if facing is None else facing
        self.beats.append(Beat(self.time, until, self.at, self.at, self._facing, stance, mood))
        self.time = until
        return self

    def vanish(self, mood: str = "") -> Self:
        """The last beat of anyone who leaves."""
        return self.stay(self.time + 400, stance=GONE, mood=mood)
