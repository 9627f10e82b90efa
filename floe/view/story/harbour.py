"""The hatch in every state from shut to burst open, and the lighthouse's beam."""

import math
from collections.abc import Callable

from floe.kit.props.night.hatchway import COAMING_M, HINGE_M
from floe.render.movers import copy_at
from floe.render.stagecraft import Stagecraft
from floe.view.motion import Vector, ahead, clamp, smooth
from floe.view.show import Show
from floe.view.story.script import Dial

WELL = "hatch_well"
KNOCK_EVERY_S = 2.6
# As in the sound of the knocking.
_RAPS, _RAP_S = 3, 0.19
_STANDING_OPEN, _PEEPING = 104, 21
_BELOW, _ABOVE, _BEAM = "ffa73d", "fff0cf", "fff2bd"
_BEAM_TURN_S, _BEAM_M = 9, 20
_PUFFS = 26


def rattle(time: float) -> float:
    """How far the knocking lifts the lid, in degrees."""
    since = time % KNOCK_EVERY_S
    return 9 * abs(math.sin(math.pi * since / _RAP_S)) if since < _RAPS * _RAP_S else 0


class Harbour:
    def __init__(self, show: Show, craft: Stagecraft) -> None:
        self._show, self._craft = show, craft
        self.hatch: Vector = (*show.scenery.placings(WELL)[0].at, 0)
        self._lamp = show.scenery.spot("lighthouse.beam")

    def draw_shut(self, *, is_knocking: bool) -> None:
        lifted = rattle(self._show.time) if is_knocking else 0
        self._lid(lifted)
        self._light(lifted / 18)

    def draw_open(self) -> None:
        self._lid(_STANDING_OPEN)
        self._light(0.4 + 0.03 * math.sin(self._show.time * 5))
        self._add("hatch_ladder", 0, 0, 0)

    def draw_staged(self, dial: Callable[[Dial], float], lift: float | None) -> None:
        """`lift` is the height of whoever stands on it."""
        self._lid(dial("lid"))
        self._light(dial("glow"))
        if 0 < dial("lid") <= _PEEPING and not dial("glow"):
            self._eyes(dial("lid") / _PEEPING, dial("eyes"))
        if lift is not None:
            self._add("fugu_lift", 0, 0, lift)
        self._craft.shaft(
            self._at(1.2, 0, 6), self._at(-0.4, 0.4, -2), (0.2, 1.6), _ABOVE, 0.8 * dial("spotlight")
        )
        self._craft.pool(self._at(0, -0.1, 0.06), 1.7, _ABOVE, 0.4 * dial("spotlight"))
        if 0 < dial("smoke") < 1:
            self._smoke(dial("smoke"))

    def draw_beam(self, strength: float) -> None:
        (x, y, z), turn = self._lamp, self._show.time * math.tau / _BEAM_TURN_S
        for heading in (turn, turn + math.pi):
            east, north = ahead(heading, _BEAM_M)
            self._craft.shaft(self._lamp, (x + east, y + north, z + 0.5), (0.2, 1.9), _BEAM, 0.5 * strength)
        # It flares as it sweeps past the dock.
        flare = abs(math.cos(turn - 0.3)) ** 12
        self._craft.halo((x + 0.2, y - 0.8, z), 1.1 + 1.3 * flare, _BEAM, strength * (0.6 + 0.4 * flare))

    def _lid(self, degrees: float) -> None:
        if self._show.is_in_view(*self.hatch):
            turn = math.radians(degrees)
            north, up = HINGE_M * (1 - math.cos(turn)), COAMING_M + HINGE_M * math.sin(turn)
            self._show.renderer.movers.add("hatch", copy_at(*self._at(0, north, up), p=-degrees))

    def _light(self, strength: float) -> None:
        if strength > 0:
            self._add("hatch_light", 0, 0, 0)
            self._craft.shaft(self._at(0, 0.3, 0), self._at(0, 0.5, 4.2), (0.7, 1.5), _BELOW, 0.9 * strength)
            self._craft.pool(self._at(0, 0, 0.07), 2.1, _BELOW, 0.45 * strength)

    def _eyes(self, gap: float, opened: float) -> None:
        time, movers = self._show.time, self._show.renderer.movers
        movers.add("hatch_gloom", copy_at(*self._at(0, 0, 0.02), s=(1, 1, 0.53 * gap)))
        if opened := opened * clamp(abs(time % 3.1 - 2.5) * 12 - 0.2):
            glance = 0.1 * clamp(3 * math.sin(time * 1.3), -1, 1)
            movers.add(
                "hatch_eyes", copy_at(*self._at(glance, -0.37, 0.19 * gap), s=(1.1, 1.1, 1.1 * opened))
            )

    def _smoke(self, spent: float) -> None:
        """A wall that is thrown up at once, and then rolls outwards and thins."""
        thrown = 1 - (1 - spent) ** 14
        for puff in range(_PUFFS):
            east, north = ahead(puff * 2.4, (0.5 + puff * 0.37 % 0.8) * (thrown + 1.3 * spent))
            height = (0.3 + puff * 0.618 % 1 * 1.7) * thrown * (1 - 0.45 * spent)
            left = 1 - smooth((spent - 0.12 - 0.35 * (puff * 0.29 % 1)) / 0.5)
            color = ("f4d9d0", "d9c8f0", "ffe2bd")[puff % 3]
            self._craft.smoke(
                self._at(1.3 * east, 0.7 * north, height), 0.3 + 0.5 * thrown, color, 0.8 * left
            )

    def _add(self, prop: str, east: float, north: float, up: float) -> None:
        self._show.renderer.movers.add(prop, copy_at(*self._at(east, north, up)))

    def _at(self, east: float, north: float, up: float) -> Vector:
        return self.hatch[0] + east, self.hatch[1] + north, up
