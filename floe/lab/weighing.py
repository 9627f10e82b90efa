"""Forks a game, plays on with some upgrades and without them, and measures the difference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean

from msgspec import Struct

from floe.lab.bots import Bot, play
from floe.lab.forecast import Forecast
from floe.lab.intervals import interval
from floe.lab.rounds import Rounds
from floe.lab.steady import thrifty
from floe.lab.turns import TURN_MS
from floe.sim.cellar.balance import PRACTICE
from floe.sim.cellar.ring import Phase, ring_at
from floe.sim.core.dice import Dice
from floe.sim.core.events import Bought
from floe.sim.core.shop import Tile, grant, reach
from floe.sim.core.units import CENTS, MINUTE_MS, Money, Ms
from floe.sim.game import Game

_GLANCE_MS = 500


class Outcome(Struct):
    """How one fork did."""

    # Dollars a minute.
    income: float
    # For each fight in the cellar: the fans that the next boss would have lost had the gong been rung,
    # and the share of the time that the player had no work.
    turned: list[float]
    at_ease: list[float]


class Estimate(Struct):
    mean: float = 0
    # Its 95% interval. One sample gives none.
    bounds: tuple[float, float] | None = None

    @classmethod
    def of_gain(cls, having: Sequence[float], lacking: Sequence[float]) -> "Estimate":
        gains = [has - lacks for has, lacks in zip(having, lacking, strict=True)]
        return cls(fmean(gains or [0]), interval(gains))


class Difference(Struct):
    # Dollars a minute, without.
    income: float
    gain: Estimate
    fans: Estimate
    freed: Estimate


@dataclass(frozen=True)
class Scales:
    """Weighs upgrades at one moment of a game, which it leaves alone."""

    game: Game
    settle: Ms
    horizon: Ms
    forks: int
    # Who plays them. Neither fork buys anything more, so what it was given is all that sets them apart.
    bot: Bot | None = thrifty

    def weigh(self, having: Sequence[Bought], lacking: Sequence[Bought] = ()) -> Difference:
        """Each pair of forks shares its luck."""
        rolls = range(self.forks)
        has, lacks = ([self._play_on(gifts, roll) for roll in rolls] for gifts in (having, lacking))

        def gain_in(samples: Callable[[Outcome], list[float]]) -> Estimate:
            return Estimate.of_gain(*([*chain(*map(samples, side))] for side in (has, lacks)))

        return Difference(
            income=fmean(one.income for one in lacks),
            gain=gain_in(lambda one: [one.income]),
            fans=gain_in(lambda one: one.turned),
            freed=gain_in(lambda one: one.at_ease),
        )

    def _play_on(self, gifts: Sequence[Bought], roll: int) -> Outcome:
        fork, outcome = self.game.fork(), Outcome(0, [], [])
        fork.world.dice = Dice(fork.world.dice.roll(f"fork {roll} at {fork.now}"))
        for gift in gifts:
            _hand_over(fork, gift)
        # The cellar rolls no dice, so its luck is how long the player dawdles before setting to work.
        dawdling = self.settle * roll // (2 * self.forks) // TURN_MS * TURN_MS if fork.is_below else 0
        play(fork, None, dawdling)
        play(fork, self.bot, self.settle - dawdling)
        before = _sales(fork)
        if self.game.is_below:
            # Any kitchen turns the sparring partner's whole crowd, so he tells them apart by nothing.
            reach(fork.site, PRACTICE)
            for _ in range(self.horizon // ring_at(fork.site).cycle):
                _watch_a_fight(fork, outcome)
        else:
            play(fork, self.bot, self.horizon)
        outcome.income = (_sales(fork) - before) * MINUTE_MS / (self.horizon * CENTS)
        return outcome


def _hand_over(game: Game, gift: Bought) -> None:
    tile = next((tile for tile in game.site.jobs_of(Tile) if tile.upgrade == gift.upgrade), None)
    if tile:
        tile.hand_over(game.site)
    else:
        grant(game.site, gift.upgrade, gift.kind, gift.price)


def _watch_a_fight(game: Game, outcome: Outcome) -> None:
    """The gong's forecast is read during the result, which is when a player would ring."""
    end, at_ease, turned = game.now + ring_at(game.site).cycle, list[bool](), None
    while game.now < end:
        play(game, thrifty, min(_GLANCE_MS, end - game.now))
        rounds = Rounds(game.site)
        at_ease.append(not rounds.is_busy() and rounds.next() is None)
        if turned is None and rounds.bout.phase is Phase.RESULT and ring_at(game.site).challenger:
            forecast = Forecast(game)
            forecast.finish()
            turned = forecast.turned
    outcome.turned.append(turned or 0)
    outcome.at_ease.append(fmean(at_ease))


def _sales(game: Game) -> Money:
    """Bills that are yet to be paid count, or who happens to be at the till would sway the result."""
    return game.world.books.earned + sum(held.money for held in game.site.holdings())
