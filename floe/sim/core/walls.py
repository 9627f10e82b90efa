"""Where a body can stand, and the way round what it cannot pass."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from floe.sim.core.geometry import Box, Point, distance

# Paths keep this far from a wall, so that rounding never puts them inside it.
_CLEARANCE_M = 0.02
_PATHS_KEPT = 2048


class Walls:
    def __init__(self, floors: Sequence[Box], solids: Sequence[Box], body_radius: float) -> None:
        self._floors = floors
        self._solids = [solid.grown(body_radius) for solid in solids]
        self._corners: list[Point] | None = None
        self._paths: dict[tuple[Point, Point], tuple[Point, ...]] = {}

    def is_free(self, point: Point) -> bool:
        on_floor = any(floor.nearest(point) == point for floor in self._floors)
        return on_floor and not any(solid.holds(point) for solid in self._solids)

    def is_clear(self, a: Point, b: Point) -> bool:
        return not any(solid.blocks(a, b) for solid in self._solids)

    def slide(self, start: Point, dx: float, dy: float) -> Point:
        """Take a step, or whichever part of it runs along the wall in the way."""
        x, y = start
        along_x, along_y = (x + dx, y), (x, y + dy)
        tries = ((x + dx, y + dy), *((along_x, along_y) if abs(dx) > abs(dy) else (along_y, along_x)))
        return next((end for end in tries if self.is_free(end) and self.is_clear(start, end)), start)

    def nearest_free(self, point: Point) -> Point:
        if self.is_free(point):
            return point
        return min(filter(self.is_free, self._ways_out(point)), key=lambda spot: distance(spot, point))

    def path(self, start: Point, goal: Point) -> tuple[Point, ...]:
        """The shortest way to the goal, or to the nearest spot to it that can be reached."""
        if (start, goal) not in self._paths:
            if len(self._paths) >= _PATHS_KEPT:
                self._paths.clear()
            self._paths[start, goal] = self._search(start, self.nearest_free(goal))
        return self._paths[start, goal]

    def _search(self, start: Point, goal: Point) -> tuple[Point, ...]:
        """A* between the walls' corners. A leg is checked against the walls only once it is the best."""
        if self.is_clear(start, goal):
            return start, goal
        came_from: dict[Point, Point] = {}
        frontier = [(0.0, 0.0, start, start)]
        while frontier and goal not in came_from:
            _, walked, spot, previous = heappop(frontier)
            if spot in came_from or not self.is_clear(previous, spot):
                continue
            came_from[spot] = previous
            for onward in (goal, *self._free_corners()):
                if onward not in came_from:
                    so_far = walked + distance(spot, onward)
                    heappush(frontier, (so_far + distance(onward, goal), so_far, onward, spot))
        path = [min(came_from, key=lambda spot: distance(spot, goal), default=start)]
        while path[-1] != start:
            path.append(came_from[path[-1]])
        return tuple(reversed(path))

    def _free_corners(self) -> list[Point]:
        if self._corners is None:
            corners = (corner for solid in self._solids for corner in solid.grown(_CLEARANCE_M).corners())
            self._corners = list(filter(self.is_free, corners))
        return self._corners

    def _ways_out(self, point: Point) -> Iterator[Point]:
        yield from self._free_corners()
        for floor in self._floors:
            x, y = inside = floor.nearest(point)
            yield inside
            for solid in self._solids:
                if solid.holds(inside):
                    edge = solid.grown(_CLEARANCE_M)
                    yield from ((edge.west, y), (edge.east, y), (x, edge.south), (x, edge.north))
