"""Plays a game with no window and writes down how it went."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from msgspec import Struct

from floe.lab.bots import BOTS, play
from floe.sim.cellar.balance import BOSSES, PRACTICE
from floe.sim.core.balance import Boost
from floe.sim.core.events import Bought
from floe.sim.core.units import MINUTE_MS, Ms, in_dollars
from floe.sim.core.world import BUY_IN, BUYOUT
from floe.sim.game import Game

_SAMPLE_MS = 1000


def is_at_top_level(game: Game, boost: Boost) -> bool:
    """In each of this stage's tracks that give the boost."""
    tracks = ((name, track) for name, track in game.stage_rules.tracks.items() if track.boosts == boost)
    return all(game.world.upgrades.level(name) >= track.levels for name, track in tracks)


def restaurant_is_built(game: Game) -> bool:
    """Every tile of stage 2, and all the fertilizer."""
    return game.world.stage == 3 or (
        game.world.stage == 2 and game.is_built and is_at_top_level(game, "growth")
    )


def _has(upgrade: str, game: Game) -> bool:
    return game.world.upgrades.has(upgrade)


MILESTONES: dict[str, Callable[[Game], bool]] = {
    "market_built": lambda game: game.world.stage > 1 or game.is_built,
    "restaurant_open": lambda game: game.world.stage > 1,
    "restaurant_built": restaurant_is_built,
    **{name: partial(_has, name) for name in (BUY_IN, PRACTICE, *BOSSES, BUYOUT)},
}


class Purchase(Struct):
    at_s: float
    id: str
    kind: str
    price: float


class Minute(Struct):
    cash: float
    income: float
    rating: float
    bottleneck: str


class Run(Struct):
    """Money is in dollars, and times are game seconds from the start of the run."""

    seed: int
    bot: str
    game_s: float
    wall_s: float
    digest: str
    stage: int
    cash: float
    earned: float
    uncollected: float
    rating: float
    player: tuple[float, float]
    milestones: dict[str, float]
    purchases: list[Purchase]
    minutes: list[Minute]


def longest_wait_s(result: Run) -> float | None:
    """Between one tile and the next, or before the first."""
    times = [0, *(bought.at_s for bought in result.purchases if bought.kind == "tile")]
    return max((round(later - earlier, 3) for earlier, later in pairwise(times)), default=None)


def run(game: Game, bot: str, duration: Ms, each_second: Callable[[], None] = lambda: None) -> Run:
    began, log = time.perf_counter(), _Log(game)
    end = game.now + duration
    while game.now < end:
        events = play(game, BOTS[bot], min(_SAMPLE_MS, end - game.now))
        log.sample([event for event in events if type(event) is Bought], is_last=game.now == end)
        each_second()
    world, (x, y) = game.world, game.position
    return Run(
        seed=world.dice.seed,
        bot=bot,
        game_s=_seconds(duration),
        wall_s=round(time.perf_counter() - began, 3),
        digest=game.digest(),
        stage=world.stage,
        cash=in_dollars(world.wallet.cash),
        earned=in_dollars(world.books.earned),
        uncollected=in_dollars(sum(map(sum, world.shore.tills.values()))),
        rating=game.rating,
        player=(round(x, 3), round(y, 3)),
        milestones=log.milestones,
        purchases=log.purchases,
        minutes=log.minutes,
    )


class _Log:
    def __init__(self, game: Game) -> None:
        self._game, self._began = game, game.now
        self._earned_before = game.world.books.earned
        self._holding_back: Counter[str] = Counter()
        self._awaited = {name: reached for name, reached in MILESTONES.items() if not reached(game)}
        self.milestones: dict[str, float] = {}
        self.purchases: list[Purchase] = []
        self.minutes: list[Minute] = []

    def sample(self, purchases: list[Bought], is_last: bool) -> None:
        game, elapsed = self._game, self._game.now - self._began
        for bought in purchases:
            when = _seconds(bought.time - self._began)
            self.purchases.append(Purchase(when, bought.upgrade, bought.kind, in_dollars(bought.price)))
        for name, reached in self._awaited.items():
            if name not in self.milestones and reached(game):
                self.milestones[name] = _seconds(elapsed)
        self._holding_back[game.bottleneck()] += 1
        if is_last or elapsed % MINUTE_MS == 0:
            self._close_minute()

    def _close_minute(self) -> None:
        world = self._game.world
        income, commonest = world.books.earned - self._earned_before, self._holding_back.most_common(1)[0][0]
        self.minutes.append(
            Minute(in_dollars(world.wallet.cash), in_dollars(income), self._game.rating, commonest)
        )
        self._earned_before = world.books.earned
        self._holding_back.clear()


def _seconds(duration: Ms) -> float:
    return duration // 1000 if duration % 1000 == 0 else duration / 1000
