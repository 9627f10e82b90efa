"""Where a body can stand, and the way round what it cannot pass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from floe.sim.core.box_index import BoxIndex
from floe.sim.core.geometry import Box, Point, distance
from floe.sim.core.walking import Way

# Paths keep this far from a wall, so that rounding never puts them inside it.
_CLEARANCE_M = 0.02
_PATHS_KEPT = 2048


class Walls:
    def __init__(self, floors: Sequence[Box], solids: Sequence[Box], body_radius: float) -> None:
        self._floors = floors
        self._solids = [solid.grown(body_radius) for solid in solids]
        self._index = BoxIndex(self._solids)
        self._corners = [solid.grown(_CLEARANCE_M).corners() for solid in self._solids]
        self._paths: dict[tuple[Point, Point], tuple[Point, ...]] = {}
        # For the crew, who walk the same few ways all day.
        self.way = lru_cache(maxsize=_PATHS_KEPT)(self._way)

    def and_also(self, obstacles: Sequence[Box]) -> Walls:
        """With more in the way, which a body may brush against."""
        return Walls(self._floors, [*self._solids, *obstacles], body_radius=0)

    def is_free(self, point: Point) -> bool:
        return self.is_clear(point, point) and self._is_on_a_floor(point)

    def is_clear(self, a: Point, b: Point) -> bool:
        return not self._index.crossed(a, b)

    def slide(self, start: Point, dx: float, dy: float) -> Point:
        """Take a step, or whichever part of it runs along the wall in the way."""
        x, y = start
        along_x, along_y = (x + dx, y), (x, y + dy)
        tries = ((x + dx, y + dy), *((along_x, along_y) if abs(dx) > abs(dy) else (along_y, along_x)))
        return next((end for end in tries if self.is_free(end) and self.is_clear(start, end)), start)

    def nearest_free(self, point: Point) -> Point:
        if self.is_free(point):
            return point
        return next(
            filter(self.is_free, sorted(self._ways_out(point), key=lambda spot: distance(spot, point)))
        )

    def path(self, start: Point, goal: Point) -> tuple[Point, ...]:
        """A short way to the goal, or to the nearest spot to it that can be reached."""
        path = self._paths.get((start, goal))
        if path is None:
            if len(self._paths) >= _PATHS_KEPT:
                self._paths.clear()
            # Something may have been built where a worker stands.
            clear = self.nearest_free(start)
            way = self._pulled_taut(self._search(clear, self.nearest_free(goal)))
            path = self._paths[start, goal] = way if clear == start else (start, *way)
        return path

    def _way(self, start: Point, goal: Point, metres_per_s: float) -> Way:
        return Way.along(self.path(start, goal), metres_per_s)

    def _is_on_a_floor(self, point: Point) -> bool:
        x, y = point
        return any(
            floor.west <= x <= floor.east and floor.south <= y <= floor.north for floor in self._floors
        )

    def _search(self, start: Point, goal: Point) -> list[Point]:
        """A* that heads for the goal, and tries the corners of a solid only once it has been in the way.

        A leg to such a corner has an aim, the spot that the solid hid, which is tried again from there.
        """
        if self.is_clear(start, goal):
            return [start, goal]
        came_from, walked = {start: start}, {start: 0.0}
        frontier: list[tuple[float, Point, Point, Point]] = []
        tried: set[tuple[Point, Point]] = set()

        def consider(spot: Point, onward: Point, aim: Point) -> None:
            if onward not in came_from and (spot, onward) not in tried:
                tried.add((spot, onward))
                estimate = walked[spot] + distance(spot, onward) + distance(onward, goal)
                heappush(frontier, (estimate, spot, onward, aim))

        consider(start, goal, goal)
        while frontier and goal not in came_from:
            _, spot, onward, aim = heappop(frontier)
            if onward in came_from:
                consider(onward, aim, goal)
            elif (solid := self._index.first_crossed(spot, onward)) is not None:
                for corner in self._outline(solid, spot):
                    if corner in came_from:
                        consider(corner, onward, aim)
                    consider(spot, corner, onward)
            elif self._is_on_a_floor(onward):
                came_from[onward], walked[onward] = spot, walked[spot] + distance(spot, onward)
                consider(onward, aim, goal)
                consider(onward, goal, goal)
        path = [min(came_from, key=lambda spot: distance(spot, goal))]
        while path[-1] != start:
            path.append(came_from[path[-1]])
        return path[::-1]

    def _outline(self, solid: int, seen_from: Point) -> list[Point]:
        """The corners that a leg can pass by, rather than run into or end behind."""
        box, (x, y) = self._solids[solid], seen_from
        west, south, east, north = box.west - x, box.south - y, box.east - x, box.north - y
        passes = (west * south <= 0, west * north >= 0, east * south >= 0, east * north <= 0)
        return [corner for corner, can_pass in zip(self._corners[solid], passes, strict=True) if can_pass]

    def _pulled_taut(self, path: list[Point]) -> tuple[Point, ...]:
        taut = path[:1]
        for spot, onward in pairwise(path[1:]):
            if not self.is_clear(taut[-1], onward):
                taut.append(spot)
        return (*taut, path[-1])

    def _ways_out(self, point: Point) -> Iterator[Point]:
        for corners in self._corners:
            yield from corners
        for floor in self._floors:
            x, y = inside = floor.nearest(point)
            yield inside
            for solid in self._index.crossed(inside, inside):
                edge = self._solids[solid].grown(_CLEARANCE_M)
                yield from ((edge.west, y), (edge.east, y), (x, edge.south), (x, edge.north))
