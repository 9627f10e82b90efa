"""The soup bar's flap, and its pot. The bowls on it are the kitchen's."""

import math

from floe.render.movers import copy_at
from floe.sim.cellar.map import BAR
from floe.view.motion import approach, clamp, smooth
from floe.view.show import Show

# The player lifts the flap within this reach of its middle, and lets it drop a little further off.
_LIFTS_M, _DROPS_M = 1.2, 1.45
_LIFT_S, _DROP_S = 0.16, 0.3
_FLAP_DEGREES, _DOOR_DEGREES = 100, 88
# How far below the rim the stew lies, with the bar full and with the pot dry.
_FULL_M, _LAST_BOWL_M, _DRY_M = 0.07, 0.2, 0.4


class SoupBar:
    def __init__(self, show: Show) -> None:
        self._show, spot = show, show.scenery.spot
        self._hinge, self._half_door, self._way = (
            spot(f"soup_bar.{one}") for one in ("flap", "half_door", "way")
        )
        self._pot = spot("soup_bar.pot")
        self._is_held_up, self._lifted = False, 0.0
        self._depth = self._stew_depth()

    def draw(self) -> None:
        show, movers = self._show, self._show.renderer.movers
        self._work_the_flap()
        self._depth = approach(self._depth, self._stew_depth(), 5, show.dt)
        if not show.is_in_view(*self._pot):
            return
        lifted, (x, y, z) = smooth(self._lifted), self._pot
        movers.add("bar_flap", copy_at(*self._hinge, p=-_FLAP_DEGREES * lifted))
        movers.add("bar_half_door", copy_at(*self._half_door, h=_DOOR_DEGREES * lifted))
        if self._depth < _DRY_M - 0.02:
            simmer = 0.008 * math.sin(show.time * 5)
            movers.add("bar_stew", copy_at(x, y, z - self._depth + simmer, h=show.time * 9))
        if show.game.site.stocks[BAR].count:
            if show.every(0.4):
                show.effects.smoke(self._pot)
            if show.every(2.3):
                show.cues.append(("effect/simmer", self._pot))

    def _stew_depth(self) -> float:
        bowls = self._show.game.site.stocks[BAR]
        if not bowls.count:
            return _DRY_M
        return _LAST_BOWL_M + (_FULL_M - _LAST_BOWL_M) * bowls.count / (bowls.count + bowls.room)

    def _work_the_flap(self) -> None:
        show, was_lifted = self._show, self._lifted
        is_held_up = math.dist(show.watched, self._way[:2]) < (_DROPS_M if self._is_held_up else _LIFTS_M)
        if is_held_up and not self._is_held_up:
            show.cues.append(("effect/flap_lifts", self._way))
        self._is_held_up = is_held_up
        self._lifted = clamp(was_lifted + show.dt / (_LIFT_S if is_held_up else -_DROP_S))
        if was_lifted and not self._lifted:
            show.cues.append(("effect/flap_drops", self._way))
