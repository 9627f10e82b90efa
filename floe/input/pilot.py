"""Turns the player's intent into the game's commands."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from floe.input.intent import Action, Intent
from floe.sim.core.commands import HoldBuy, Steer, Toss, WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.player import FULL_TILT
from floe.sim.game import Game

# In window heights: how far a press must move to be a drag, and how far a drag gives full speed.
_DRAG_FROM, FULL_DRAG = 0.02, 0.075


@dataclass(frozen=True)
class Viewpoint:
    """How the screen lies on the ground."""

    direction: Callable[[float, float], Point]
    # Where a click at a point of the window leads.
    goal_under: Callable[[float, float], Point]
    aspect: Callable[[], float]


class Pilot:
    def __init__(self, game: Game, viewpoint: Viewpoint) -> None:
        self._game, self._viewpoint = game, viewpoint
        # Where a press on the world began, and how far it has been dragged: right and up, at most 1 long.
        self.drag_origin: tuple[float, float] | None = None
        self.drag: tuple[float, float] | None = None

    def fly(self, intent: Intent, *, pointer_is_free: bool, toggles_buy: bool) -> None:
        self._follow_pointer(intent, pointer_is_free)
        east, north = self._viewpoint.direction(*(self.drag or intent.move))
        steering = (round(east * FULL_TILT), round(north * FULL_TILT))
        if steering != self._game.player.steering:
            self._game.send(Steer(*steering))
        if Action.MAIN in intent.pressed and self._game.check(Toss()) is None:
            self._game.send(Toss())
        else:
            self._buy(intent, toggles_buy)

    def _buy(self, intent: Intent, toggles: bool) -> None:
        buying = self._game.player.buying
        if Action.MAIN in intent.pressed:
            wanted = not (toggles and buying)
        elif toggles:
            wanted = buying and bool(pads_underfoot(self._game.site, "buy"))
        else:
            wanted = buying and Action.MAIN in intent.held
        if wanted != buying:
            self._game.send(HoldBuy(wanted))

    def _follow_pointer(self, intent: Intent, is_free: bool) -> None:
        if intent.pointer and intent.pointer_pressed and is_free:
            self.drag_origin, self.drag = intent.pointer, None
        if self.drag_origin and intent.pointer and intent.pointer_held:
            right = (intent.pointer[0] - self.drag_origin[0]) * self._viewpoint.aspect()
            up = self.drag_origin[1] - intent.pointer[1]
            if self.drag or math.hypot(right, up) > _DRAG_FROM:
                reach = max(FULL_DRAG, math.hypot(right, up))
                self.drag = (right / reach, up / reach)
        elif self.drag_origin:
            if intent.pointer_released and not self.drag:
                self._game.send(WalkTo(*self._viewpoint.goal_under(*self.drag_origin)))
            self.drag_origin = self.drag = None
