"""The Undertow's door. Nobody answers it, then somebody is rude through it, and at last it opens."""

import math

from floe.kit.props.arena.door import SLOT_M, SLOT_Z, WIDTH
from floe.render.movers import copy_at
from floe.sim.core.geometry import Box
from floe.sim.core.pads import pads_underfoot
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW, is_invited
from floe.view.motion import ahead, clamp, overshoot, smooth, swing
from floe.view.show import Show, Speech

# When each blow falls, and when the silence has gone on long enough to be an answer.
_BLOWS_S, _SILENCE_S = (0.0, 0.26, 0.52), 1.4
_REPLIES = 3
_SWING_S, _SWUNG_DEGREES, _SLOT_S = 0.25, 86, 0.12
# How long a word through the slot stays up, and how soon he will say good evening again.
_WORD_S, _GREETS_EVERY_S = 2.2, 20


class Door:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._leaf, self._hook, self._lintel = (
            show.scenery.spot(f"undertow_door.{one}") for one in ("leaf", "hook", "lintel")
        )
        x, y, _ = self._leaf
        self._opens_within, self._step = (
            Box(x - 1.2, y - 2.8, x + 1.2, y + 2.05),
            Box(x - 1.2, y + 1, x + 1.2, y + 2.7),
        )
        self._is_there, self._tries, self._evenings = False, 0, 0
        self._knocked_at, self._blows_struck = -math.inf, len(_BLOWS_S)
        self._word, self._spoke_at, self._was_inside_at = "", -math.inf, -math.inf
        self._ajar, self._was_opening = 0.0, False

    def draw(self) -> None:
        show = self._show
        if show.game.world.upgrades.has(UNDERTOW):
            self._let_through()
        else:
            self._knock()
        said_for, lasts = show.time - self._spoke_at, _WORD_S * show.prompter.patience
        if 0 <= said_for < lasts and not show.director:
            show.speeches.append(Speech((*self._leaf[:2], 3.1), self._word, overshoot(said_for / 0.25)))
        if show.is_in_view(*self._leaf):
            self._hang(max(show.dial("slot"), clamp(min(said_for, lasts - said_for) / _SLOT_S)))

    def _knock(self) -> None:
        """A scene does its own knocking."""
        show, upgrades = self._show, self._show.game.world.upgrades
        is_there = bool(pads_underfoot(show.game.site, "knock"))
        if show.director or upgrades.has(MATCHBOOK):
            self._knocked_at, self._blows_struck = -math.inf, len(_BLOWS_S)
        elif is_there and not self._is_there:
            self._knocked_at, self._blows_struck, self._tries = show.time, 0, self._tries + 1
        self._is_there, since = is_there, show.time - self._knocked_at
        if self._blows_struck < len(_BLOWS_S) and since >= _BLOWS_S[self._blows_struck]:
            self._blows_struck += 1
            show.cues.append(("effect/heavy_door", self._leaf))
            show.effects.spray(self._lintel)
        if not (is_there and _SILENCE_S < since < math.inf):
            return
        turn = (self._tries - 1) % _REPLIES + 1
        if not is_invited(upgrades):
            reply = show.words(f"knocking.{turn}")
            show.speeches.append(Speech((*show.watched, 2.4), reply, overshoot((since - _SILENCE_S) / 0.25)))
        elif self._spoke_at < self._knocked_at:
            self._say(show.words(f"way_in.sent_off.{turn}"))

    def _let_through(self) -> None:
        show, at = self._show, self._show.watched
        if show.director or (at[1] < self._leaf[1] and self._opens_within.holds(at)):
            self._was_inside_at = show.time
        elif self._step.holds(at) and show.time - max(self._spoke_at, self._was_inside_at) > _GREETS_EVERY_S:
            self._say(show.words(f"way_in.good_evening.{self._evenings % 4 + 1}"))
            self._evenings += 1
        is_opening = self._opens_within.holds(at)
        if is_opening != self._was_opening:
            show.cues.append(("effect/door_swing" if is_opening else "effect/heavy_door", self._leaf))
        self._was_opening = is_opening
        self._ajar = clamp(self._ajar + math.copysign(show.dt / _SWING_S, is_opening - 0.5))

    def _say(self, word: str) -> None:
        self._word, self._spoke_at = word, self._show.time
        self._show.cues += [("effect/door_slot", self._leaf), ("effect/voice_doorman", self._leaf)]

    def _hang(self, slot: float) -> None:
        """It is hinged on its east side, and swings into the tunnel."""
        show, movers, since = self._show, self._show.renderer.movers, self._show.time - self._knocked_at
        turn = _SWUNG_DEGREES * (show.dial("door") or smooth(self._ajar))
        (east, north), (out_x, out_y) = (ahead(math.radians(turn + side), 1) for side in (90, 0))
        x, y = self._leaf[0] + (east + 1) * WIDTH / 2, self._leaf[1] + north * WIDTH / 2
        rattle = sum(swing(since - blow, 7, 0.09) for blow in _BLOWS_S)
        sway = 22 * swing(since, 0.9, 1.4) + 2 * math.sin(show.time * 1.6)
        movers.add("door_leaf", copy_at(x, y, 0, h=turn, p=5 * rattle))
        movers.add("door_lantern", copy_at(*self._hook, r=sway))
        if slot:
            edge = (x + east * SLOT_M / 2, y + north * SLOT_M / 2, SLOT_Z)
            movers.add("door_peephole", copy_at(*edge, h=turn, s=(slot, 1, 1)))
        if eyes := show.dial("eyes") * (1 if show.time % 3.1 > 0.12 else 0.1):
            look = 0.04 * math.sin(show.time * 1.5)
            movers.add(
                "door_eyes",
                copy_at(x + 0.115 * out_x + look, y + 0.115 * out_y, SLOT_Z, h=turn + 180, s=(1, 1, eyes)),
            )
