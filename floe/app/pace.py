"""Runs a bot's game faster than life, as far as the machine allows."""

import time
from collections.abc import Callable

from floe.lab.bots import play
from floe.lab.games import AnyBot, AnyGame
from floe.lab.turns import TURN_MS
from floe.sim.core.events import Event
from floe.sim.core.units import Ms
from floe.sim.game import Game

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32, 64, 100)
# The rules may take half of a frame, within these limits. What they have not played by then is let go.
_LEAST_WORK_S, _MOST_WORK_S = 0.008, 0.1
_SAMPLE_S, _KEEPING_UP = 1.0, 0.85


class Pace:
    def __init__(self, speed: float, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._set(speed)

    def step(self, by: int) -> None:
        """To the next speed up or down, if there is one."""
        beyond = [speed for speed in SPEEDS if (speed - self.speed) * by > 0]
        if beyond:
            self._set(min(beyond) if by > 0 else max(beyond))

    def play(self, game: AnyGame, bot: AnyBot | None, due: Ms, dt: float) -> list[Event]:
        """A climb ends the frame, since a frame shows one place."""
        deadline = self._clock() + min(max(dt / 2, _LEAST_WORK_S), _MOST_WORK_S)
        began, was_below, events = game.now, _is_below(game), []
        while True:
            events += play(game, bot, min(TURN_MS, began + due - game.now))
            if game.now - began >= due or _is_below(game) != was_below or self._clock() > deadline:
                break
        self._measure(game.now - began, dt)
        return events

    def _set(self, speed: float) -> None:
        self.speed, self._played_s, self._sampled_s = speed, 0.0, 0.0
        # The speed that is being reached, while that is well short of the one asked for.
        self.reached: float | None = None

    def _measure(self, played: Ms, dt: float) -> None:
        self._played_s, self._sampled_s = self._played_s + played / 1000, self._sampled_s + dt
        if self._sampled_s >= _SAMPLE_S:
            reached, self._played_s, self._sampled_s = self._played_s / self._sampled_s, 0, 0
            self.reached = reached if reached < self.speed * _KEEPING_UP else None


def _is_below(game: AnyGame) -> bool:
    return isinstance(game, Game) and game.is_below
