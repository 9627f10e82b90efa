"""Where the room lies in the world. Its north-west corner stays put, so the door is always on the quay."""

import math

from floe.kit.props.cafe.measures import TILE_M
from floe.sim.cafe.room import Bounds, Tile
from floe.sim.core.geometry import Box, Point

WEST_M, NORTH_M = -16.5, 16.5


def to_world(bounds: Bounds, tile: Point) -> Point:
    """The middle of a tile, or a point between tiles."""
    return WEST_M + (tile[0] - bounds.west + 0.5) * TILE_M, NORTH_M - (bounds.north - tile[1] + 0.5) * TILE_M


def tile_at(bounds: Bounds, point: Point) -> Tile:
    """It may be outside the room."""
    across, down = (point[0] - WEST_M) / TILE_M, (NORTH_M - point[1]) / TILE_M
    return bounds.west + math.floor(across), bounds.north - math.floor(down)


def floor_box(bounds: Bounds) -> Box:
    across, down = bounds.size
    return Box(WEST_M, NORTH_M - down * TILE_M, WEST_M + across * TILE_M, NORTH_M)
