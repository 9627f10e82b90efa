"""Finds the few boxes that a line crosses without looking at them all."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import inf
from operator import or_

from floe.sim.core.geometry import Box, Point


class _Edges:
    """One edge of every box, in order. A set of boxes is an integer with a bit for each."""

    def __init__(self, edges: list[float]) -> None:
        order = sorted(range(len(edges)), key=edges.__getitem__)
        self._edges = [edges[box] for box in order]
        self._boxes = list(accumulate((1 << box for box in order), or_, initial=0))

    def below(self, limit: float) -> int:
        return self._boxes[bisect_left(self._edges, limit)]


class BoxIndex:
    def __init__(self, boxes: Sequence[Box]) -> None:
        self._boxes = [(box.west, box.south, box.east, box.north) for box in boxes]
        self._west, self._south = _Edges([box.west for box in boxes]), _Edges([box.south for box in boxes])
        self._east, self._north = _Edges([-box.east for box in boxes]), _Edges([-box.north for box in boxes])

    def crossed(self, a: Point, b: Point) -> list[int]:
        """The indexes of the boxes whose inside is met on the way from `a` to `b`, which may be one point."""
        (left, low), (right, high) = (a, b) if a < b else (b, a)
        dx, dy = right - left, high - low
        near = self._west.below(right) & self._east.below(-left)
        near &= self._south.below(high if dy > 0 else low) & self._north.below(-low if dy > 0 else -high)
        crossed = []
        while near:
            index = near.bit_length() - 1
            near ^= 1 << index
            west, south, east, north = self._boxes[index]
            # A slanting line crosses a box that it is near if it has corners on both sides.
            above, below = (west, east) if dy > 0 else (east, west)
            if not (dx and dy) or (
                (north - low) * dx > (above - left) * dy and (south - low) * dx < (below - left) * dy
            ):
                crossed.append(index)
        return crossed

    def first_crossed(self, a: Point, b: Point) -> int | None:
        (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
        first, soonest = None, inf
        for index in self.crossed(a, b):
            west, south, east, north = self._boxes[index]
            across = ((west if dx > 0 else east) - x) / dx if dx else 0.0
            along = ((south if dy > 0 else north) - y) / dy if dy else 0.0
            if (enters := across if across > along else along) < soonest:
                first, soonest = index, enters
        return first
