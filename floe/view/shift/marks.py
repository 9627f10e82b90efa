"""What is marked on the counter: whose each station is in co-op, and which has the pointer or the focus."""

import math
from collections.abc import Collection, Mapping

from floe.kit.palette import CREAM, PURPLE, TEAL, WHITE
from floe.render.canvas import Canvas
from floe.render.rect import Rect
from floe.sim.shift.stations import FISH
from floe.view.shift.framing import PITCH, Framing
from floe.view.shift.layout import RACK

PLAYER_COLORS = (TEAL, PURPLE)
# In front of all that stands on the counter, and behind whatever flies.
_NEARER_M = 3.5
# Marks are measured in units of which the board's box is this many wide.
_BOARD_UNITS = 512


def draw_player_mark(canvas: Canvas, player: int, x: float, y: float, size: float) -> None:
    """A circle for the first player and a diamond for the second, so that colour is not all."""
    for across, color in ((size, WHITE), (size * 0.74, PLAYER_COLORS[player])):
        if player:
            canvas.panel(x, y, across * 0.88, across * 0.88, color, across * 0.14, turn=math.pi / 4)
        else:
            canvas.panel(x, y, across, across, color, across)


def draw_marks(decals: Canvas, framing: Framing, owners: Mapping[str, int], lit: Collection[str]) -> None:
    layout = framing.layout
    unit = layout.board.width / _BOARD_UNITS
    boxes = {name: box for name, box in layout.targets.items() if name not in FISH} | {RACK: layout.rack}
    for name, box in boxes.items():
        if name in owners or name in lit:
            _draw_mat(decals, framing, box, owners.get(name), name in lit)
    corner = framing.at_depth(0, 0, framing.depth_of(framing.under(0, layout.board.bottom)) - _NEARER_M)
    decals.lay_in_world(corner, 0, 90 - PITCH, framing.pixel_m(corner))
    for name in layout.targets.keys() & lit & {*FISH}:
        box = layout.targets[name]
        decals.panel(box.x, box.y, box.width, box.height, CREAM, 18 * unit, border=4 * unit)
    for name in boxes.keys() & owners.keys():
        box = boxes[name]
        draw_player_mark(decals, owners[name], box.left + 18 * unit, box.bottom - 26 * unit, 34 * unit)


def _draw_mat(decals: Canvas, framing: Framing, box: Rect, owner: int | None, is_lit: bool) -> None:
    """Under a station: in its player's colour, with a bright rim while it is lit."""
    x, front, _ = framing.under(box.x, box.bottom)
    _, back, _ = framing.under(
        box.x, max(box.top + box.height * 0.14, framing.layout.counter_top + 0.06 * box.height)
    )
    middle = (framing.under(box.x, box.y)[0] / 2 + x / 2, (front + back) / 2, 0.02)
    pixel = framing.pixel_m(middle)
    decals.lay_in_world(middle, 0, 0, pixel)
    size, radius = (box.width + 0.1 / pixel, (back - front + 0.2) / pixel), 0.4 / pixel
    decals.panel(
        0,
        0,
        *size,
        CREAM if owner is None else PLAYER_COLORS[owner],
        radius,
        opacity=0.3 if owner is None else 0.8,
    )
    if is_lit:
        decals.panel(0, 0, *size, CREAM, radius, border=0.06 / pixel)
