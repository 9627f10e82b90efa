"""The ways outside: along the quay to the door, and round the pavement to a hatch."""

import math
from collections.abc import Sequence
from itertools import pairwise

from floe.kit.props.cafe.measures import TILE_M
from floe.sim.cafe.room import STEPS, Bounds, Piece
from floe.sim.core.geometry import Point, between
from floe.view.cafe.scenery import floor_box, to_world

# How far from the floor's edge people queue, come and go.
QUEUE_M, COMING_M, GOING_M = 0.75, 1.5, 2.3
IN_LINE_M = 0.8
# How far people are followed once they have left.
IN_SIGHT_M = 13
_QUAY_LENGTH_M = 22


def to_the_door(bounds: Bounds, lane: float) -> list[Point]:
    """From the far end of the quay to the doorstep."""
    floor, (x, y) = floor_box(bounds), to_world(bounds, bounds.door)
    west = floor.west - lane
    return [(west, floor.north + _QUAY_LENGTH_M), (west, y + 0.7), (west + 0.5, y), (x - TILE_M, y)]


def to_a_hatch(bounds: Bounds, hatch: Piece, lane: float, place: int = 0) -> list[Point]:
    """From the far end of the quay, round the building, to this place in its queue."""
    ring, (inward_x, inward_y) = floor_box(bounds).grown(lane), STEPS[hatch.turn]
    x, y = to_world(bounds, hatch.at)
    corners = [(ring.west, ring.north + _QUAY_LENGTH_M)]
    if inward_y > 0:
        corners.append((ring.west, ring.south))
    elif inward_x <= 0:
        corners += [(ring.west, ring.north), *[(ring.east, ring.north)] * (inward_x < 0)]
    # A queue runs along the wall, back the way that people come.
    back_x, back_y = (-1, 0) if inward_y else (0, 1)

    def spot(out: float, back: float) -> Point:
        out += TILE_M / 2
        return x - inward_x * out + back_x * back, y - inward_y * out + back_y * back

    return [*corners, spot(lane, place * IN_LINE_M + 0.6), spot(QUEUE_M, place * IN_LINE_M)]


def last_stretch(path: Sequence[Point], metres: float) -> list[Point]:
    stretch = [path[-1]]
    for end, start in pairwise(reversed(path)):
        if (leg := math.dist(start, end)) >= metres:
            return [between(end, start, metres / leg), *stretch]
        stretch, metres = [start, *stretch], metres - leg
    return stretch


def way_home(bounds: Bounds) -> list[Point]:
    """From the doorstep, up the quay."""
    return last_stretch(to_the_door(bounds, GOING_M), IN_SIGHT_M)[::-1]
