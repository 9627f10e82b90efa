"""Diners and waiters get round one another, the player and whoever is seated."""

from dataclasses import dataclass

import numpy as np

from floe.sim.core.geometry import Point
from floe.sim.core.walking import Walk, length
from floe.sim.core.walls import Walls
from floe.view.elbow_room import LOOK_AHEAD_S, LOOK_GAP_S, Obstacles, make_room
from floe.view.motion import approach, where_on
from floe.view.restaurant.obstacles import obstacles_in, walls_and_stools
from floe.view.show import Show

_STEP_RATE = 9


@dataclass(slots=True)
class _Walker:
    walk: Walk
    # The seat that they are going to or coming from. The last steps to it and the first are on the line.
    seat: complex | None
    # How far they are off the rules' line, and how far they mean to be.
    aside: complex = 0
    wants_aside: complex = 0
    is_here: bool = True


class Traffic:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._walkers: dict[int, _Walker] = {}
        self._obstacles: Obstacles | None = None
        self._walls: Walls | None = None
        # Each waiter's walk in the rules, and as it is drawn.
        self._detours: dict[int, tuple[Walk, Walk]] = {}
        self._step = 0.0

    def refit(self) -> None:
        self._obstacles = self._walls = None

    def place_waiter(self, actor: int, walk: Walk) -> Point:
        if (known := self._detours.get(actor)) is None or known[0] is not walk:
            known = self._detours[actor] = walk, self._round_the_stools(walk)
        return self.place(actor, known[1], where_on(known[1], self._show.now))

    def _round_the_stools(self, walk: Walk) -> Walk:
        """A waiter's walk in the rules hugs the tables. This one leaves and arrives at the same times."""
        if len(walk.path) < 2 or walk.ends <= walk.starts:
            return walk
        self._walls = self._walls or walls_and_stools(self._show.game)
        path = self._walls.path(walk.path[0], walk.path[-1])
        if path[-1] != walk.path[-1]:
            return walk
        return Walk(path, length(path) / (walk.ends - walk.starts), walk.starts, walk.ends)

    def place(self, actor: int, walk: Walk, at: Point, seat: Point | None = None) -> Point:
        """Where someone is drawn whom the rules have `at` a point of their walk."""
        if (walker := self._walkers.get(actor)) is None:
            walker = self._walkers[actor] = _Walker(walk, seat and complex(*seat))
        walker.walk, walker.is_here = walk, True
        aside = walker.aside = walker.aside + (walker.wants_aside - walker.aside) * self._step
        spot = complex(*at)
        if walker.seat is not None and (metres := abs(spot - walker.seat)) < 1:
            aside *= metres
        spot += aside
        return spot.real, spot.imag

    def look_ahead(self, seated: list[Point]) -> None:
        """Once a frame, for whoever has been placed since the last look."""
        show = self._show
        self._step = approach(0, 1, _STEP_RATE, show.dt)
        if not (self._walkers and show.every(LOOK_GAP_S)):
            return
        self._walkers = {actor: walker for actor, walker in self._walkers.items() if walker.is_here}
        walkers = self._walkers.values()
        walks = [*(walker.walk for walker in walkers), show.game.player.walk]
        now, soon = (
            np.array([*(where_on(walk, time) for walk in walks), *seated], float).view(complex).ravel()
            for time in (show.now, show.now + LOOK_AHEAD_S * 1000)
        )
        asides, gives = np.zeros_like(now), np.zeros(len(now))
        asides[: len(walkers)], gives[: len(walkers)] = [walker.wants_aside for walker in walkers], 1
        self._obstacles = self._obstacles or obstacles_in(show.game)
        for walker, aside in zip(
            walkers, make_room(now, soon, asides, gives, self._obstacles).tolist(), strict=False
        ):
            walker.wants_aside, walker.is_here = aside, False
