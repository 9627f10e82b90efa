"""What lies round the building: a quay to the west and south, and lanes and houses to the north and east."""

import math
import random
from collections.abc import Iterator

from floe.kit.props.cafe import houses
from floe.kit.props.cafe.houses import HOUSE_DEPTH_M, HOUSE_WIDTH_M
from floe.kit.props.cafe.measures import PAVEMENT_M, QUAY_M, TILE_M
from floe.sim.core.geometry import Box
from floe.sim.core.map import Feature
from floe.view.cafe.scenery.growth import Tie, once
from floe.view.cafe.scenery.layout import Layout
from floe.view.cafe.scenery.paving import COBBLES, FLAGS
from floe.view.land import SEA_LEVEL
from floe.view.pieces import ALWAYS

# From the floor's edge to the houses across the lane, and from one row of houses to the next.
_LANE_M, _ROW_M = 3.6, 7.0
# How far the town goes beyond the room: as far as the camera can see.
_BEYOND_TILES, _ROWS_NORTH, _HOUSES_NORTH, _HOUSES_EAST = 66, 9, 30, 18
# The north lane is paved this far past the largest room. Houses hide the rest.
_LANE_TILES = 10

# By the tile, over and over: a prop, how far from the water it stands, and its turn from facing the water.
_ON_THE_EDGE = {
    0: ("cafe_street_lamp", 0.3, 0),
    1: ("cafe_flower_tub", 0.5, 0),
    3: ("bench", 0.55, 0),
    6: ("cafe_street_lamp", 0.3, 0),
    7: ("cafe_bicycle", 0.55, 10),
    9: ("bollard", 0.2, 0),
    11: ("cafe_flower_tub", 0.5, 0),
}
_EDGE_REPEAT, _LAMPS_APART, _BUNTING_M = 13, 6, 2.05
# These tiles of each quay are left to what is at the corner.
_CORNER_TILES = 2
# Where each quay's pattern starts, so that they do not mirror each other.
_SOUTH_FROM, _WEST_FROM = 9, 10
# From the south-west corner, with a heading.
_AT_THE_CORNER = (
    ("cafe_board", (-3.1, 2.0), -25),
    ("barrel", (-3.2, 0.8), 0),
    ("lobster_pots", (-3.1, -0.4), -70),
    ("cafe_bicycles", (-0.4, -3.1), 6),
    ("cat", (-0.3, -0.5), -40),
)
_AFLOAT = (
    ("cafe_rowing_boat", (-4.9, 2.2), 5),
    ("cafe_sailing_boat", (-5.2, 6.6), 0),
    ("fishing_boat", (-5.4, 12.6), 180),
    ("cafe_rowing_boat", (-4.9, 18), -6),
    ("cafe_sailing_boat", (-5.2, 23.5), 0),
    ("cafe_sailing_boat", (-5.2, 33), 180),
    ("cafe_rowing_boat", (1.2, -5), 84),
    ("fishing_boat", (7, -5.5), 90),
    ("cafe_sailing_boat", (14.5, -5.3), -90),
    ("cafe_rowing_boat", (20, -5), 95),
    ("cafe_sailing_boat", (28, -5.3), 90),
    ("cafe_rowing_boat", (36, -5), -85),
    ("buoy", (-8, -2), 0),
    ("buoy", (3, -10.5), 0),
    ("buoy", (-13, 17), 0),
    ("cafe_sailing_boat", (-13, 7), 50),
    ("cafe_sailing_boat", (-19, 27), -110),
    ("cafe_sailing_boat", (14, -14), 70),
    ("cafe_sailing_boat", (-10, -11), 120),
)
_BY_THE_DOORS = ("cafe_flower_tub", "cafe_bicycle", "cafe_street_lamp")


def lay_out_town(layout: Layout, most_side: int) -> None:
    _lay_quays(layout, most_side)
    _lay_lanes(layout, most_side)
    _build_to_the_north(layout, most_side * TILE_M + _LANE_M)
    _build_to_the_east(layout, most_side)
    for prop, at, heading in _AFLOAT:
        layout.put(prop, at, Tie.SOUTH_WEST, heading=heading, z=SEA_LEVEL, bobs=prop != "buoy")


def _lay_quays(layout: Layout, most_side: int) -> None:
    """Both run on from the south-west corner, and slide with it."""
    tie, corner_tiles = Tie.SOUTH_WEST, math.floor(QUAY_M / TILE_M)
    layout.pave(FLAGS, Box(-PAVEMENT_M, -PAVEMENT_M, 0, 0), tie)
    layout.pave(COBBLES, Box(-QUAY_M, -PAVEMENT_M, -PAVEMENT_M, 0), tie)
    layout.pave(COBBLES, Box(-QUAY_M, -QUAY_M, 0, -PAVEMENT_M), tie)
    layout.put("cafe_quay_corner", (-QUAY_M, -QUAY_M), tie)
    layout.put("gull", (-QUAY_M, -QUAY_M), tie, heading=150, z=0.3)
    for prop, at, heading in _AT_THE_CORNER:
        layout.put(prop, at, tie, heading=heading)
    for place in range(-corner_tiles, most_side + _BEYOND_TILES):
        start, end = place * TILE_M, (place + 1) * TILE_M
        if place >= 0:
            layout.pave(FLAGS, Box(-PAVEMENT_M, start, 0, end), tie)
            layout.pave(COBBLES, Box(-QUAY_M, start, -PAVEMENT_M, end), tie)
            layout.pave(FLAGS, Box(start, -PAVEMENT_M, end, 0), tie, runs_north=True)
            layout.pave(COBBLES, Box(start, -QUAY_M, end, -PAVEMENT_M), tie, runs_north=True)
        _dress_edge(layout, place, is_distant=place > most_side)


def _dress_edge(layout: Layout, place: int, *, is_distant: bool) -> None:
    """One tile of each quay."""
    along, tie = (place + 0.5) * TILE_M, Tie.SOUTH_WEST
    for heading, step in ((0, place + _SOUTH_FROM), (-90, place + _WEST_FROM)):
        things = [("cafe_quay_span", 0.0, 0)]
        if place >= _CORNER_TILES and (thing := _ON_THE_EDGE.get(step % _EDGE_REPEAT)):
            things.append(thing)
        for prop, inland, turn in things:
            at = (inland - QUAY_M, along) if heading else (along, inland - QUAY_M)
            layout.put(prop, at, tie, heading=heading + turn, is_distant=is_distant)
    if (place + _SOUTH_FROM) % _EDGE_REPEAT == 0 and place > 0 and not is_distant:
        y = _ON_THE_EDGE[0][1] - QUAY_M
        layout.hang_bunting((along, y, _BUNTING_M), (along + _LAMPS_APART * TILE_M, y, _BUNTING_M), tie)


def _lay_lanes(layout: Layout, most_side: int) -> None:
    for place in range(most_side + _LANE_TILES):
        start, end = place * TILE_M, (place + 1) * TILE_M
        layout.pave(FLAGS, Box(start, 0, end, PAVEMENT_M), Tie.NORTH_WEST, runs_north=True)
        layout.pave(COBBLES, Box(start, PAVEMENT_M, end, _LANE_M), Tie.NORTH_WEST, runs_north=True)
        if place < most_side:
            when = once(down=place + 1)
            layout.pave(FLAGS, Box(0, -end, PAVEMENT_M, -start), Tie.NORTH_EAST, when)
            layout.pave(COBBLES, Box(PAVEMENT_M, -end, _LANE_M + TILE_M, -start), Tie.NORTH_EAST, when)


def _house_names(seed: int) -> Iterator[str]:
    """No two neighbours are alike."""
    dice, number = random.Random(seed), seed
    while True:
        number += dice.randint(1, 2)
        yield houses.SERIES[number % len(houses.SERIES)].name


def _build_to_the_north(layout: Layout, reach: float) -> None:
    for row in range(_ROWS_NORTH):
        y = _LANE_M + row * _ROW_M
        for place, house in zip(range(_HOUSES_NORTH), _house_names(row), strict=False):
            x = (place + 0.5) * HOUSE_WIDTH_M
            layout.put(house, (x, y), is_distant=row > 0 or x > reach)
            if row == 0 and x < reach:
                layout.put(_BY_THE_DOORS[place % len(_BY_THE_DOORS)], (x + 1.4, y - 0.4))
        layout.put("cafe_lime_tree", (0.7, y + (HOUSE_DEPTH_M + _ROW_M) / 2), is_distant=row > 1)


def _once_clear_of_the_lane(north_edge: float) -> Feature:
    """For what reaches this far from the south wall."""
    return once(down=math.ceil(north_edge / TILE_M)) if north_edge > HOUSE_DEPTH_M else ALWAYS


def _build_to_the_east(layout: Layout, most_side: int) -> None:
    """A row on the south quay, a row along the lane, and more of each as the room grows south."""
    tie, length = Tie.SOUTH_EAST, most_side * TILE_M
    for row in range(math.ceil(length / _ROW_M)):
        when = _once_clear_of_the_lane(row * _ROW_M + HOUSE_DEPTH_M - PAVEMENT_M * (row > 0))
        for place, house in zip(range(_HOUSES_EAST), _house_names(20 + row), strict=False):
            x = _LANE_M + (HOUSE_DEPTH_M + 0.4) * (row > 0) + (place + 0.5) * HOUSE_WIDTH_M
            layout.put(house, (x, row * _ROW_M), tie, when, is_distant=row > 0 or place > 1)
    for place, house in zip(range(int(length / HOUSE_WIDTH_M)), _house_names(40), strict=False):
        y = HOUSE_DEPTH_M + 0.2 + (place + 0.5) * HOUSE_WIDTH_M
        when = _once_clear_of_the_lane(y + HOUSE_WIDTH_M / 2 - PAVEMENT_M)
        layout.put(house, (_LANE_M, y), tie, when, heading=-90)
        layout.put(
            _BY_THE_DOORS[-place % len(_BY_THE_DOORS)], (_LANE_M - 0.4, y - 1.6), tie, when, heading=-90
        )
    layout.put("cafe_lime_tree", (_LANE_M + HOUSE_WIDTH_M, -0.6), tie, scale=0.85)
