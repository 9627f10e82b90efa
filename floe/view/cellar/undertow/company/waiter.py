"""The shrimp's round: from the bar to one table after another, by way of whatever floor is free."""

import math
from collections.abc import Sequence
from itertools import pairwise

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.stances import standing, walking
from floe.sim.core.geometry import Point, between, distance
from floe.view.cellar.undertow.company.posing import Moment, swell
from floe.view.cellar.undertow.places import Place
from floe.view.motion import approach, bearing, turn_towards
from floe.view.show import Show

_M_PER_S, _STEPS_A_METRE, _STOP_S, _GIVES_WAY_M = 1.15, 7, 2.2, 0.95
_TRAY_UP, _TRAY_OFFERED = (0.6, 0.45, 0.5), (0.1, 0.95, 0.15)


class Waiter:
    name = "shrimp_waiter"

    def __init__(self, show: Show, calls: Sequence[tuple[Point, Point]]) -> None:
        """Each call is where he stands, and what he turns to."""
        self._show, walls = show, show.game.site.walls
        # Each step is a goal, with what to serve on getting there.
        self._steps: list[tuple[Point, Point | None]] = []
        for (start, _), (end, table) in pairwise((*calls, calls[0])):
            *corners, last = walls.path(start, end)
            self._steps += [*((corner, None) for corner in corners), (last, table)]
        self.place = Place((*calls[0][0], 0), 0)
        self._next, self._stopped_s, self._walked, self._stride = 0, 0.0, 0.0, 0.0

    def move(self) -> None:
        """He waits for a player who is in his way."""
        dt, here, heading = self._show.dt, self.place.at[:2], self.place.facing
        goal, table = self._steps[self._next]
        gap, stride = distance(here, goal), 0.0
        if gap > 0.01:
            there, player = between(here, goal, min(1, _M_PER_S * dt / gap)), self._show.watched
            heading = turn_towards(heading, bearing(goal[0] - here[0], goal[1] - here[1]), 8, dt)
            if distance(there, player) >= min(_GIVES_WAY_M, distance(here, player)):
                self._walked, here, stride = self._walked + distance(here, there), there, 1
        elif table and self._stopped_s < _STOP_S:
            self._stopped_s += dt
            heading = turn_towards(heading, bearing(table[0] - here[0], table[1] - here[1]), 6, dt)
        else:
            self._next, self._stopped_s, stride = (self._next + 1) % len(self._steps), 0, 1
        self._stride, self.place = approach(self._stride, stride, 10, dt), Place((*here, 0), heading)

    def draw(self, now: Moment) -> None:
        stance = standing(now.time).towards(walking(self._walked * _STEPS_A_METRE), self._stride)
        serving = swell(self._stopped_s, 0, _STOP_S)
        bow = stance._replace(left_hand=_TRAY_OFFERED, trunk=(0.22, 0, 0.1 * math.sin(now.time * 3)))
        stance = stance._replace(left_hand=_TRAY_UP).towards(bow, serving)
        self._show.renderer.creatures.add(
            self.name, *self.place, stance, Face.SERENE if serving > 0.5 else Face.CALM
        )
