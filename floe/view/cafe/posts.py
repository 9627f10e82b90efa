"""Where staff are seen to wait while the rules have them in the doorway, and how they get there and back."""

from collections.abc import Container, Iterator

from floe.sim.cafe.floorplan import Floorplan, Route
from floe.sim.cafe.room import Tile
from floe.sim.cafe.world import Worker
from floe.sim.core.geometry import Point

# Any further, and they would be late for their first errand.
_MOST_STEPS = 8


def post_for(worker: Worker, plan: Floorplan, taken: Container[Tile]) -> Tile:
    return next((tile for tile in _choices(worker, plan) if tile not in taken), worker.tile)


def way_between(start: Tile, goal: Tile, plan: Floorplan) -> tuple[Point, ...]:
    grid = plan.grid
    return Route.over(grid.way(plan.nearest_standing_room(start), grid.rings(grid.of([goal])))).path


def _choices(worker: Worker, plan: Floorplan) -> Iterator[Tile]:
    """A stove for a chef who has just started. Otherwise the floor, off the door's row and its wall."""
    grid, door = plan.grid, plan.room.bounds.door
    rings = grid.rings(grid.of([door]))[: _MOST_STEPS + 1]
    if worker.job == "chef" and not worker.piece:
        yield from (stove.front for stove in plan.used_as["stove"] if grid.has(sum(rings[1:]), stove.front))
    for ring in rings[2:]:
        yield from (tile for tile in reversed(grid.each(ring)) if tile[0] != door[0] and tile[1] != door[1])
