"""What is built to the map's own measure rather than from a prop: decks, walls and the road."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from floe.kit.mesh import Material, Mesh
from floe.kit.palette import BOARDS, CREAM, DARK_WOOD, WOOD, Color
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.sim.core.geometry import Box, between, distance
from floe.sim.core.map import Wall
from floe.sim.shore import Shore

_PLANK_WIDTH_M, _PLANK_LENGTH_M = 0.41, 3.3
_NAIL = "9a7050"
_POST_GAP_M = 1.35
_ROAD, _RUT = "aab7d6", "9aa8ca"
_ROAD_MARGIN_M = 1.1
_ROAD_PIECE_M = 12
# Ground with this slot keeps its own colour in winter, and thaws to tarmac.
_PAVED = 1


def planks(kit: Kit, area: Box, colors: Sequence[Color]) -> Iterator[Mesh]:
    dice, rows = Random(7), round((area.north - area.south) / _PLANK_WIDTH_M)
    width, nail = (area.north - area.south) / rows, kit.lathe([(0.018, 0), (0, 0.006)], _NAIL, 4)
    for row in range(rows):
        y = area.south + (row + 0.5) * width
        first_joint = area.west + _PLANK_LENGTH_M * (0.35 + row * 2 % 5 / 5)
        joints = [area.west, *np.arange(first_joint, area.east - 0.6, _PLANK_LENGTH_M).tolist(), area.east]
        for west, east in pairwise(joints):
            plank = kit.box(round(east - west - 0.02, 3), width - 0.015, 0.14, dice.choice(colors), 0.022)
            yield plank.at((west + east) / 2, y, -0.14)
            yield from kit.fine(
                *(nail.at(x, y + dy) for x in (west + 0.1, east - 0.1) for dy in (-0.09, 0.09))
            )


def deck(kit: Kit, area: Box) -> Iterator[Mesh]:
    yield from planks(kit, area, BOARDS)
    x, y = area.middle
    across, deep = area.east - area.west, area.north - area.south
    yield kit.box(across, deep, 0.36, DARK_WOOD, 0).at(x, y, -0.38)
    yield kit.box(0.18, deep + 0.2, 0.3, WOOD).at(area.west - 0.06, y, -0.24).snowy()
    yield kit.box(across, 0.18, 0.3, WOOD).at(x, area.south - 0.06, -0.24).snowy()


def props_of(line: Wall, library: Library) -> dict[str, int]:
    """How many spans it takes, and posts if its kind has any."""
    if line.kind == "rim":
        return {}
    length, span, post = distance(*line.ends), f"{line.kind}_span", f"{line.kind}_post"
    spans = max(1, round(length / (_POST_GAP_M if post in library.props else 1)))
    return {span: spans, post: spans + 1} if post in library.props else {span: spans}


def wall(kit: Kit, library: Library, line: Wall) -> Iterator[Mesh]:
    if not (props := props_of(line, library)):
        return
    (ax, ay), (bx, by) = line.ends
    spans, post = props[f"{line.kind}_span"], f"{line.kind}_post"
    span = library.mesh(f"{line.kind}_span", kit).at(s=(distance(*line.ends) / spans, 1, 1))
    span = span.at(h=math.degrees(math.atan2(by - ay, bx - ax)))
    for index in range(spans):
        yield span.at(*between(*line.ends, (index + 0.5) / spans))
    for index in range(props.get(post, 0)):
        yield library.mesh(post, kit).at(*between(*line.ends, index / spans))


def road(kit: Kit, shore: Shore, extent: Box) -> Iterator[Mesh]:
    """Tarmac or packed snow, with ruts, a broken middle line and the zebra crossing, north to south."""
    lanes = [lane.path[0][0] for lane in shore.lanes.values() if lane.road]
    middle, width = (min(lanes) + max(lanes)) / 2, max(lanes) - min(lanes) + 2 * _ROAD_MARGIN_M
    surface, rut = (
        kit.box(across, _ROAD_PIECE_M, 0.1, color, 0).made_of(Material.GROUND).slot(_PAVED)
        for across, color in ((width, _ROAD), (0.2, _RUT))
    )
    for y in np.arange(extent.south, extent.north, _ROAD_PIECE_M) + _ROAD_PIECE_M / 2:
        yield surface.at(middle, y, -0.11).snowy(0.4)
        yield from (rut.at(lane + side, y, -0.105) for lane in lanes for side in (-0.42, 0.42))
    zebra = shore.land.crossing
    for y in np.arange(extent.south, extent.north, 2.4):
        if not zebra.grown(1).holds((middle, y)):
            yield kit.box(0.12, 1.1, 0.1, CREAM, 0).at(middle, y, -0.1)
    for x in np.linspace(zebra.west + 0.3, zebra.east - 0.3, 6):
        yield kit.box(0.4, zebra.north - zebra.south, 0.1, CREAM, 0).at(
            x, (zebra.north + zebra.south) / 2, -0.1
        )
