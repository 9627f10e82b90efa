"""Motion as a function of time: nobody is stepped along."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil

from msgspec import Struct

from floe.sim.core.geometry import Point, Zone, between, distance
from floe.sim.core.units import Ms


class Walk(Struct, frozen=True):
    path: tuple[Point, ...]
    metres_per_ms: float
    starts: Ms
    ends: Ms

    @classmethod
    def along(cls, path: tuple[Point, ...], metres_per_s: float, now: Ms) -> Walk:
        speed = metres_per_s / 1000
        return cls(path, speed, now, now + ceil(length(path) / speed))

    @classmethod
    def standing(cls, at: Point, now: Ms) -> Walk:
        return cls((at,), 0.0, now, now)

    def at(self, now: float) -> Point:
        if now >= self.ends:
            return self.path[-1]
        return point_along(self.path, (now - self.starts) * self.metres_per_ms)

    def next_edge(self, zones: Iterable[Zone], now: Ms) -> Ms:
        """The next time that this walk enters or leaves a zone, turns a corner or ends."""
        walked, before = (now - self.starts) * self.metres_per_ms, 0.0
        for a, b in pairwise(self.path):
            leg = distance(a, b)
            if walked < before + leg:
                done = (walked - before) / leg
                spans = (zone.crossing(a, b) for zone in zones)
                edge = min(
                    (share for span in spans if span for share in span if done <= share < 1), default=1.0
                )
                just_past = self.starts + int((before + leg * edge) / self.metres_per_ms) + 1
                return max(now + 1, min(just_past, self.ends))
            before += leg
        return self.ends


def length(path: Sequence[Point]) -> float:
    # Not `sum`, whose rounding of floats changed in Python 3.12.
    total = 0.0
    for a, b in pairwise(path):
        total += distance(a, b)
    return total


def point_along(path: Sequence[Point], metres: float) -> Point:
    for a, b in pairwise(path):
        leg = distance(a, b)
        if metres < leg:
            return between(a, b, metres / leg)
        metres -= leg
    return path[-1]
