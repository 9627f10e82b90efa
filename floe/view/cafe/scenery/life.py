"""What moves only to be seen: boats at their moorings, and gulls overhead."""

import math
from collections.abc import Iterable

from floe.kit.props.cafe.style import BRICK, OCHRE, PETROL, SAGE
from floe.render.movers import copy_at
from floe.render.renderer import Renderer
from floe.sim.core.geometry import Box
from floe.sim.core.map import Placing
from floe.view.motion import Vector
from floe.view.pieces import bobbing

_HULLS = (PETROL, BRICK, OCHRE, "35548f", SAGE)
# Each wheels round a point off the south-west corner: east, north, radius, height, and radians a second.
_GULLS = (
    (-8, 6, 2.6, 2.6, 0.6),
    (-9, 9, 3.4, 3.4, -0.45),
    (5, -9, 2.8, 2.2, 0.5),
    (-11, 24, 4, 3, 0.4),
    (22, -10, 3, 2.6, -0.5),
)
_BOAT_REACH_M = 4


def draw_boats(renderer: Renderer, boats: Iterable[tuple[int, Placing, Vector]], time: float) -> None:
    """Each comes with a number of its own, and where it is now."""
    sides = renderer.stage.sides_of_view().tolist()
    for number, boat, (x, y, z) in boats:
        if all(a * x + b * y + c * z + d > -_BOAT_REACH_M for a, b, c, d in sides):
            rise, pitch, roll = bobbing(time, number)
            tint = _HULLS[number % len(_HULLS)]
            renderer.movers.add(boat.prop, copy_at(x, y, z + rise, boat.heading, pitch, roll, tint=tint))


def draw_gulls(renderer: Renderer, floor: Box, time: float) -> None:
    for east, north, radius, height, rate in _GULLS:
        turn = time * rate + east
        x, y = floor.west + east + radius * math.cos(turn), floor.south + north + radius * math.sin(turn)
        # A few beats, then a glide.
        beat = 0.8 + 0.6 * math.sin(time * 9 + north) * max(0, math.sin(time * 0.8 + east))
        heading, bank = math.degrees(turn) + 180 * (rate < 0), -30 * rate
        copy = copy_at(x, y, height + 0.3 * math.sin(turn * 2), heading, 0, bank, (1, 1, beat))
        renderer.movers.add("cafe_flying_gull", copy)
