"""All that is not played with: the counter's planks, its oddments, and the wall.

The wall leans back to face the camera, like a stage flat, so it is laid out in pixels at any size.
"""

import math
from collections import defaultdict
from itertools import cycle, product
from typing import NamedTuple

import numpy as np

from floe.kit.props.shift.dishes import DISHES
from floe.kit.props.shift.room import LANTERN_DROP_M, NOREN_SIZE, PLANK_SIZE, SHELF_M
from floe.render.movers import Movers
from floe.render.rect import Rect
from floe.view.motion import swing
from floe.view.shift.framing import PITCH, Framing, Stand

_PLANKS = ("a9683c", "b07042", "a36238")
_DOTS, _HALO, _HALO_RIM = "fffaea", "fff9e6", "ffe3a0"
_BEHIND_THE_COUNTER_M = 2.0
# The wall is measured in a unit of its own, of which the chef's box is this many high.
_CHEF_UNITS = 2.6
_DOT_GAP, _DOT_SIZE = 0.46, 0.075
# Things on shelves lean back less than the wall does, to show a little of their tops.
_SHELF_TIP = 14
_CRUETS, _ODDMENT_GAP = ("shift_tea", "shift_cruets"), 1.0
_DISHES = tuple(f"shift_{name}" for name in DISHES)
_SHELVES = ("shift_cat_shelf", "shift_cask_shelf")
_BAY = SHELF_M + 1.6
# A lantern hangs no further than this below the top, or its cord would end short of the curtain.
_CORD_UNITS = 3.5


class _Hook(NamedTuple):
    """How far out from the chef and up from the counter something hangs, in the wall's units."""

    out: float
    up: float
    size: float
    proud_m: float


# A lantern's, and a shelf's.
_WIDE_DRESSING = _Hook(2.25, 1.2, 0.8, 0.45), _Hook(4.6, 0.68, 0.85, 0.3)
_TALL_DRESSING = _Hook(2.45, 2.12, 0.7, 0.45), _Hook(2.46, 0.42, 0.52, 0.3)


class Backdrop:
    def __init__(self, framing: Framing) -> None:
        self._framing, layout = framing, framing.layout
        self._unit = layout.chef.height / _CHEF_UNITS
        # From the chef to the further side of the window.
        self._reach = max(layout.chef.x, layout.size[0] - layout.chef.x)
        self._depth = framing.depth_of(framing.under(0, layout.counter_top)) + _BEHIND_THE_COUNTER_M
        self._still: defaultdict[str, bytes] = defaultdict(bytes)
        self._noren: list[Stand] = []
        self._lanterns: list[Stand] = []
        self._lay_counter()
        self._set_out_oddments()
        self._paper_wall()
        self._hang_noren()
        self._dress_wall()

    def draw(self, movers: Movers, time: float, since_jolt: float) -> None:
        """A jolt sets whatever hangs swinging."""
        for prop, copies in self._still.items():
            movers.add(prop, copies)
        for panel in self._noren:
            flutter = 5 + 4 * math.sin(time * 1.3 + panel.at[0] * 0.9)
            movers.add("shift_noren", panel.part(p=-flutter).copy())
        for lantern in self._lanterns:
            sway = 1.2 * math.sin(time * 1.1 + lantern.at[0]) + 4 * swing(since_jolt, 1.4, 0.7)
            movers.add("shift_lantern", lantern.part(r=sway).copy())

    def _on_wall(self, x: float, y: float, proud_m: float, size: float = 1) -> Stand:
        """Scaled so that a metre of the prop is `size` units."""
        at = self._framing.at_depth(x, y, self._depth - proud_m)
        scale = size * self._unit * self._framing.pixel_m(at)
        return Stand(at, (scale, scale, scale), pitch=-PITCH)

    def _lay_counter(self) -> None:
        framing, (length, width) = self._framing, PLANK_SIZE
        west, back, _ = framing.under(0, framing.layout.counter_top)
        _, front, _ = framing.under(0, framing.layout.size[1])
        reach = math.ceil(-west / length) + 1
        for row in range(math.ceil((back - front) / width)):
            for place in range(-reach, reach + 1):
                at = ((place + row * 0.38 % 1) * length, back - (row + 0.5) * width, 0)
                self._still["shift_plank"] += Stand(at).copy(_PLANKS[row % len(_PLANKS)])
        self._still["shift_edge"] += Stand((0, back, 0), (2 - 2 * west, 1, 1)).copy()

    def _set_out_oddments(self) -> None:
        """Outwards from the middle, wherever the stations leave room."""
        layout, unit = self._framing.layout, self._unit
        width, middle = layout.size[0], layout.card.x
        taken = [layout.card, layout.rack, *layout.targets.values()]
        rows = (
            (_CRUETS, layout.counter_top + 0.95 * unit, (0.72, 1.3)),
            (_DISHES, layout.board.y, (2.2, 1.5)),
        )
        for (props, y, (wide, tall)), side in product(rows, (-1, 1)):
            waiting = cycle(props[::side])
            for x in np.arange(middle, middle + side * (width - wide * unit) / 2, side * unit / 10).tolist():
                elbow_room = Rect.centred(x, y, (wide + 0.2) * unit, tall * unit)
                if not any(map(elbow_room.overlaps, taken)):
                    prop, box = next(waiting), Rect.centred(x, y, wide * unit, tall * unit)
                    self._still[prop] += self._framing.fit(prop, box).copy()
                    taken.append(Rect.centred(x, y, (wide + _ODDMENT_GAP * 2) * unit, tall * unit))

    def _paper_wall(self) -> None:
        layout, unit = self._framing.layout, self._unit
        width, foot = layout.size[0], layout.counter_top + 0.1 * unit
        wall = self._on_wall(width / 2, foot, 0)
        self._still["shift_wall"] += wall.stretched(width / unit + 1, foot / unit + 0.1).copy()
        gap = _DOT_GAP * unit
        for row in range(math.ceil(foot / gap)):
            for column in range(math.ceil(width / gap) + 1):
                dot = self._on_wall((column + row % 2 / 2) * gap, foot - (row + 0.6) * gap, 0.01, _DOT_SIZE)
                self._still["shift_dot"] += dot.copy(_DOTS)
        for proud_m, size, color in ((0.02, 3.2, _HALO_RIM), (0.03, 2.9, _HALO)):
            halo = self._on_wall(layout.chef.x, layout.chef.y + (size / 2 + 0.12) * unit, proud_m, size)
            self._still["shift_dot"] += halo.copy(color)

    def _hang_noren(self) -> None:
        """Along the top, parted where the chef's head would be lost against it."""
        layout, (width, drop) = self._framing.layout, NOREN_SIZE
        size = 1.1 if layout.is_tall else 0.9
        pitch = width * size * self._unit
        is_parted = layout.chef.top < drop * size * self._unit
        start = layout.chef.width * 0.56 if is_parted else 0
        for place in range(math.ceil((self._reach - start) / pitch)):
            for side in (-1, 1):
                x = layout.chef.x + side * (start + (place + 0.5) * pitch)
                self._noren.append(self._on_wall(x, 0, 0.06, size))

    def _dress_wall(self) -> None:
        """Outwards from the chef, a lantern and a shelf in turn. In a tall window, one above the other."""
        layout = self._framing.layout
        lantern, shelf = _TALL_DRESSING if layout.is_tall else _WIDE_DRESSING
        lowest = layout.counter_top / self._unit - _CORD_UNITS * lantern.size
        lantern = lantern._replace(up=max(lantern.up, lowest))
        bays = math.ceil((self._reach / self._unit - lantern.out) / _BAY)
        for bay, side in product(range(bays), (-1, 1)):
            self._lanterns.append(self._hang(lantern, bay, side).part(z=LANTERN_DROP_M))
            stand = self._hang(shelf, bay, side).part(p=_SHELF_TIP)
            self._still[_SHELVES[(bay + (side < 0)) % 2]] += stand.copy()

    def _hang(self, hook: _Hook, bay: int, side: int) -> Stand:
        layout, unit = self._framing.layout, self._unit
        x, y = layout.chef.x + side * (hook.out + bay * _BAY) * unit, layout.counter_top - hook.up * unit
        return self._on_wall(x, y, hook.proud_m, hook.size)
