"""The gong's forecast: a clone of the cellar plays the next opponent's bell ahead of time."""

import copy
from enum import StrEnum

from msgspec.structs import replace

from floe.lab.rounds import rush
from floe.lab.turns import TURN_MS
from floe.sim.cellar.balance import ForecastRules
from floe.sim.cellar.ring import ENTRY, SOUP, bout_at, ring_at
from floe.sim.core.commands import Steer
from floe.sim.core.units import exact
from floe.sim.core.world import Place
from floe.sim.game import Game


class Verdict(StrEnum):
    LOSE = "lose"
    LIKELY_LOSE = "likely_lose"
    MAYBE = "maybe"
    LIKELY_WIN = "likely_win"
    WIN = "win"


def verdict_for(turned: int, to_win: int, rules: ForecastRules) -> Verdict:
    bands = (rules.likely_lose_from, rules.maybe_from, rules.likely_win_from, rules.win_from)
    return list(Verdict)[sum(turned >= exact(least) * to_win for least in bands)]


class Forecast:
    """As if the gong were rung this instant. There must be someone to call, and no boss in the house.

    Each `step` takes a fraction of a millisecond, so the work can be spread over frames.
    """

    def __init__(self, game: Game, *, fix_holds: bool = True) -> None:
        """With a fix on, it is for the face of the coin that is asked for, and gives nothing away."""
        self._rules = game.rules.balance.cellar.forecast
        world = copy.deepcopy(replace(game.world, shore=Place(is_deserted=True)))
        if fix := world.evening.fix:
            fix.is_caught = not fix_holds
        self._site = site = game.cellar.twin(world, world.cellar)
        self._bout = bout_at(site)
        # The boss's bout will be the next to be opened.
        self._number = self._bout.number + 1
        ring_at(site).call(site)
        Steer(0, 0).apply(site)
        self.verdict: Verdict | None = None

    @property
    def turned(self) -> int:
        return len(self._bout.fed) if self._bout.number == self._number else 0

    def step(self) -> Verdict | None:
        """Play one of the player's turns. Gives the verdict once there is one."""
        site, bout = self._site, self._bout
        if bout.number == self._number and bout.phase not in (ENTRY, SOUP):
            self.verdict = verdict_for(self.turned, bout.to_win, self._rules)
        else:
            if site.place.now % TURN_MS == 0 and (command := rush(site)):
                command.apply(site)
            site.advance(TURN_MS - site.place.now % TURN_MS)
            site.events.clear()
        return self.verdict

    def finish(self) -> Verdict:
        while (verdict := self.step()) is None:
            pass
        return verdict
