"""The cooker, the trays, the rack, the knife's block and the board, each fitted to its box."""

import math
from collections.abc import Collection

from floe.kit.palette import WHITE
from floe.kit.props.shift.stations import BAY_SIZE, BLOCK_TOP_M, COOKER_RIM_M, LID_RADIUS, RACK_SIZE
from floe.render.movers import Movers
from floe.sim.shift.stations import FISH
from floe.view.motion import Vector, approach, smooth, swing
from floe.view.shift.framing import Framing, Stand
from floe.view.shift.layout import BOARD, KNIFE, RACK

PROPS = {
    "rice": "shift_cooker",
    "nori": "shift_nori_tray",
    "avocado": "shift_avocado_tray",
    KNIFE: "shift_block",
    RACK: "shift_rack",
    BOARD: "shift_board",
}
# The shares of a box that are left above its prop, for a lid, and below it, for a label.
_MARGINS = {"rice": (0.12, 0.07), "nori": (0, 0.04), "avocado": (0, 0.11), KNIFE: (0, 0.11)}
_LIGHTING_RATE, _LIT_WASH, _LIT_GROWTH = 18, 0.1, 0.035
# How far the lid stands open, in degrees: ajar, when lit, and thrown back for a scoop.
_AJAR, _PEEPING, _THROWN = 24, 44, 78
_LID_S = 0.55
_BAYS: dict[str, int] = {fish: place for place, fish in enumerate(FISH, -1)}
# The pieces in a bay of the rack, from the back: across, along, and heading.
_IN_A_BAY = {
    "salmon": ((0, 0.56, -8), (0, 0.04, -8), (0, -0.48, -8)),
    "tuna": ((0.02, 0.6, 7), (-0.03, 0, -6), (0.02, -0.6, 4)),
    "shrimp": ((0, 0.42, 10), (0, -0.4, -10)),
}


class Stations:
    def __init__(self, framing: Framing) -> None:
        self._tapped = dict.fromkeys(framing.layout.targets, math.inf)
        self._lit = dict.fromkeys(framing.layout.targets, 0.0)
        self.refit(framing)

    def refit(self, framing: Framing) -> None:
        boxes = framing.layout.targets | {RACK: framing.layout.rack}
        self.stands: dict[str, Stand] = {}
        for name, prop in PROPS.items():
            box, (above, below) = boxes[name], _MARGINS.get(name, (0, 0))
            room = box._replace(top=box.top + box.height * above, height=box.height * (1 - above - below))
            self.stands[name] = framing.fit(prop, room, fills=name in (RACK, BOARD))

    def tap(self, target: str) -> None:
        self._tapped[target] = 0

    def source_of(self, ingredient: str) -> Vector:
        if ingredient in FISH:
            return self.bay(ingredient).at
        return self.stands[ingredient].point(z=COOKER_RIM_M if ingredient == "rice" else 0.4)

    def bay(self, fish: str) -> Stand:
        """The middle of its ice."""
        return self._posed(RACK).part(_BAYS[fish] * BAY_SIZE[0], 0, RACK_SIZE[2] - 0.02)

    def resting_knife(self) -> Stand:
        return self._posed(KNIFE).part(-0.25, -0.12, BLOCK_TOP_M + 0.05, h=8, p=-74, s=0.9)

    def advance(self, lit: Collection[str], dt: float) -> None:
        for name in self._tapped:
            self._tapped[name] += dt
            self._lit[name] = approach(self._lit[name], name in lit, _LIGHTING_RATE, dt)

    def draw(self, movers: Movers, time: float) -> None:
        posed = {name: self._posed(name) for name in PROPS}
        for name, prop in PROPS.items():
            movers.add(prop, posed[name].copy(WHITE, _LIT_WASH * self._lit[name]))
        self._draw_lid(movers, posed["rice"], time)
        for fish in FISH:
            self._draw_bay(movers, self.bay(fish), fish)

    def _posed(self, name: str) -> Stand:
        if name == BOARD:
            # It carries the order, so it gives only a little.
            return self.stands[name].stretched(1 + 0.03 * swing(self._tapped[name], 5, 0.1), 1)
        growth = 1 + _LIT_GROWTH * self._lit[name]
        return (
            self.stands[name].stretched(growth, growth).squashed(0.26 * swing(self._tapped[name], 4.5, 0.13))
        )

    def _draw_lid(self, movers: Movers, cooker: Stand, time: float) -> None:
        since = self._tapped["rice"]
        thrown = smooth(since / 0.06) * smooth((_LID_S - since) / 0.3)
        resting = _AJAR + 1.5 * math.sin(time * 5) + (_PEEPING - _AJAR) * self._lit["rice"]
        hinge = cooker.part(0, LID_RADIUS, COOKER_RIM_M, p=-resting - (_THROWN - resting) * thrown)
        movers.add("shift_cooker_lid", hinge.part(y=-LID_RADIUS).copy())

    def _draw_bay(self, movers: Movers, bay: Stand, fish: str) -> None:
        lit = self._lit[fish]
        for place, (x, y, heading) in enumerate(_IN_A_BAY[fish]):
            hop = 0.4 * abs(swing(self._tapped[fish] - 0.03 * place, 3, 0.14)) + 0.1 * lit
            piece = bay.part(x, y, hop, h=heading, p=10, s=0.84 + 0.06 * lit)
            movers.add(f"shift_{fish}", piece.copy(WHITE, _LIT_WASH * lit))
