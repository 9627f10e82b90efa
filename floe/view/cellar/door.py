"""The Undertow's door, where the player knocks and nobody answers."""

import math

from floe.render.movers import copy_at
from floe.sim.core.pads import pads_underfoot
from floe.view.motion import overshoot, swing
from floe.view.show import Show, Speech

# When each blow falls, and when the silence has gone on long enough to be an answer.
_BLOWS_S, _SILENCE_S = (0.0, 0.26, 0.52), 1.4
_REPLIES = 3


class Door:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._leaf, self._hook, self._lintel = (
            show.scenery.spot(f"undertow_door.{one}") for one in ("leaf", "hook", "lintel")
        )
        self._is_there, self._tries = False, 0
        self._knocked_at, self._blows_struck = -math.inf, len(_BLOWS_S)

    def draw(self) -> None:
        show, movers = self._show, self._show.renderer.movers
        is_there = bool(pads_underfoot(show.game.site, "knock"))
        if is_there and not self._is_there:
            self._knocked_at, self._blows_struck, self._tries = show.time, 0, self._tries + 1
        self._is_there, since = is_there, show.time - self._knocked_at
        if self._blows_struck < len(_BLOWS_S) and since >= _BLOWS_S[self._blows_struck]:
            self._blows_struck += 1
            show.cues.append(("effect/heavy_door", self._leaf))
            show.effects.spray(self._lintel)
        if is_there and since > _SILENCE_S:
            reply = show.words(f"knocking.{(self._tries - 1) % _REPLIES + 1}")
            show.speeches.append(Speech((*show.watched, 2.4), reply, overshoot((since - _SILENCE_S) / 0.25)))
        if show.is_in_view(*self._leaf):
            rattle = sum(swing(since - blow, 7, 0.09) for blow in _BLOWS_S)
            sway = 22 * swing(since, 0.9, 1.4) + 2 * math.sin(show.time * 1.6)
            movers.add("door_leaf", copy_at(*self._leaf, p=5 * rattle))
            movers.add("door_lantern", copy_at(*self._hook, r=sway))
