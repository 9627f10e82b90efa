"""Motion as a function of time: nobody is stepped along."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, sqrt

from msgspec import Struct

from floe.sim.core.geometry import Point, Zone, distance
from floe.sim.core.units import Ms

_LEGS_KEPT = 256


class Walk(Struct, frozen=True, gc=False):
    path: tuple[Point, ...]
    metres_per_ms: float
    starts: Ms
    ends: Ms

    @classmethod
    def along(cls, path: tuple[Point, ...], metres_per_s: float, now: Ms) -> Walk:
        speed = metres_per_s / 1000
        if len(path) == 2:
            (ax, ay), (bx, by) = path
            dx, dy = bx - ax, by - ay
            return cls(path, speed, now, now + ceil(sqrt(dx * dx + dy * dy) / speed))
        return cls(path, speed, now, now + ceil(length(path) / speed))

    @classmethod
    def standing(cls, at: Point, now: Ms) -> Walk:
        return cls((at,), 0.0, now, now)

    def at(self, now: float) -> Point:
        if now >= self.ends:
            return self.path[-1]
        return point_along(self.path, (now - self.starts) * self.metres_per_ms)

    def next_edge(self, borders: Borders, now: Ms) -> Ms:
        """The next time that this walk enters or leaves a zone, turns a corner or ends."""
        walked, before = (now - self.starts) * self.metres_per_ms, 0.0
        for a, b in pairwise(self.path):
            leg = distance(a, b)
            if walked < before + leg:
                edges = borders.along(a, b)
                edge = edges[bisect_left(edges, (walked - before) / leg, hi=len(edges) - 1)]
                just_past = self.starts + int((before + leg * edge) / self.metres_per_ms) + 1
                return max(now + 1, min(just_past, self.ends))
            before += leg
        return self.ends


class Way(Struct, frozen=True):
    """A path that is walked again and again at one speed, and so is measured only once."""

    path: tuple[Point, ...]
    metres_per_ms: float
    takes: Ms

    @classmethod
    def along(cls, path: tuple[Point, ...], metres_per_s: float) -> Way:
        return cls(path, metres_per_s / 1000, Walk.along(path, metres_per_s, 0).ends)

    def begun(self, now: Ms) -> Walk:
        return Walk(self.path, self.metres_per_ms, now, now + self.takes)


class Borders:
    """The edges of some zones. The same legs are walked again and again, so each is worked out once."""

    def __init__(self, zones: Sequence[Zone]) -> None:
        self._zones = zones
        self.along = lru_cache(maxsize=_LEGS_KEPT)(self._along)

    def _along(self, a: Point, b: Point) -> list[float]:
        """As shares of the way from `a` to `b`, in order, and ending with 1."""
        spans = (zone.crossing(a, b) for zone in self._zones)
        return [*sorted(share for span in spans if span for share in span if 0 <= share < 1), 1.0]


def length(path: Sequence[Point]) -> float:
    # Not `sum`, whose rounding of floats changed in Python 3.12.
    total, (ax, ay) = 0.0, path[0]
    for bx, by in path[1:]:
        dx, dy, ax, ay = bx - ax, by - ay, bx, by
        total += sqrt(dx * dx + dy * dy)
    return total


def point_along(path: Sequence[Point], metres: float) -> Point:
    ax, ay = path[0]
    for bx, by in path[1:]:
        dx, dy = bx - ax, by - ay
        leg = sqrt(dx * dx + dy * dy)
        if metres < leg:
            share = metres / leg
            return ax + dx * share, ay + dy * share
        metres, ax, ay = metres - leg, bx, by
    return path[-1]
