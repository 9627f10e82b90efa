"""Plays a game with no window and writes down how it went."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from msgspec import Struct

from floe.lab.bots import BOTS, play
from floe.lab.ledger import Bookkeeper, Ledger
from floe.sim.cellar.balance import BOSSES, PRACTICE
from floe.sim.core.balance import Boost
from floe.sim.core.events import Bought, Event, Reached
from floe.sim.core.units import MINUTE_MS, Ms, in_dollars
from floe.sim.core.world import BUY_IN, BUYOUT
from floe.sim.game import Game

STEP_MS = 1000
# How often the bottleneck is looked at.
_LOOK_MS = 4000
_NOTED = frozenset((Bought, Reached))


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
    level: int = 1
    # Since the last purchase of any kind, or the start of the run.
    wait_s: float = 0
    stage: int = 1


class Minute(Struct):
    cash: float
    income: float
    rating: float
    bottleneck: str
    bottlenecks: dict[str, float]
    # When it ended.
    at_s: float
    stage: int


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
    # Shares of the time, the biggest first.
    bottlenecks: dict[str, float]
    ledger: Ledger


def longest_wait_s(result: Run) -> float | None:
    """Between one tile and the next, or before the first."""
    times = [0, *(bought.at_s for bought in result.purchases if bought.kind == "tile")]
    return max((round(later - earlier, 3) for earlier, later in pairwise(times)), default=None)


def run(
    game: Game,
    bot: str,
    duration: Ms,
    each_second: Callable[[], None] = lambda: None,
    until: str | None = None,
) -> Run:
    """Stops early at the milestone `until`."""
    began, log, player = time.perf_counter(), _Log(game), BOTS[bot]
    elapsed = 0
    while elapsed < duration and (until is None or until in log.awaited):
        step = min(STEP_MS, duration - elapsed)
        elapsed += step
        for event in play(game, player, step):
            if type(event) in _NOTED:
                log.note(event, elapsed)
        if elapsed % _LOOK_MS == 0:
            log.look(elapsed)
        each_second()
    log.close_minute(elapsed)
    world, (x, y), ledger = game.world, game.position, log.bookkeeper.close()
    return Run(
        seed=world.dice.seed,
        bot=bot,
        game_s=in_seconds(elapsed),
        wall_s=round(time.perf_counter() - began, 3),
        digest=game.digest(),
        stage=world.stage,
        cash=ledger.closing.cash,
        earned=in_dollars(world.books.earned),
        uncollected=ledger.closing.tills,
        rating=game.rating,
        player=(round(x, 3), round(y, 3)),
        milestones=log.milestones,
        purchases=log.purchases,
        minutes=log.minutes,
        bottlenecks=_shares(log.held_back),
        ledger=ledger,
    )


class _Log:
    """Its times count from the start of the run."""

    def __init__(self, game: Game) -> None:
        self._game, self._began, self._stage = game, game.now, game.world.stage
        self._earned_before = game.world.books.earned
        self._last_look = self._last_purchase = 0
        self._held_back_this_minute, self.held_back = Counter[str](), Counter[str]()
        self.awaited = [name for name, is_reached in MILESTONES.items() if not is_reached(game)]
        self.bookkeeper = Bookkeeper(game.world)
        self.milestones: dict[str, float] = {}
        self.purchases: list[Purchase] = []
        self.minutes: list[Minute] = []

    def note(self, event: Event, elapsed: Ms) -> None:
        if isinstance(event, Bought):
            self._note_purchase(event)
        for name in [name for name in self.awaited if MILESTONES[name](self._game)]:
            self.awaited.remove(name)
            self.milestones[name] = in_seconds(elapsed)

    def look(self, elapsed: Ms) -> None:
        self._blame(elapsed)
        if elapsed % MINUTE_MS == 0:
            self.close_minute(elapsed)

    def close_minute(self, elapsed: Ms) -> None:
        self._blame(elapsed)
        if not self._held_back_this_minute:
            return
        world, shares = self._game.world, _shares(self._held_back_this_minute)
        minute = Minute(
            cash=in_dollars(world.wallet.cash),
            income=in_dollars(world.books.earned - self._earned_before),
            rating=self._game.rating,
            bottleneck=next(iter(shares)),
            bottlenecks=shares,
            at_s=in_seconds(elapsed),
            stage=world.stage,
        )
        self.minutes.append(minute)
        self._earned_before = world.books.earned
        self.held_back.update(self._held_back_this_minute)
        self._held_back_this_minute.clear()

    def _blame(self, elapsed: Ms) -> None:
        if elapsed > self._last_look:
            self._held_back_this_minute[self._game.bottleneck()] += elapsed - self._last_look
            self._last_look = elapsed

    def _note_purchase(self, bought: Bought) -> None:
        self.bookkeeper.enter(bought)
        when = bought.time - self._began
        purchase = Purchase(
            at_s=in_seconds(when),
            id=bought.upgrade,
            kind=bought.kind,
            price=in_dollars(bought.price),
            level=bought.level,
            wait_s=in_seconds(when - self._last_purchase),
            stage=self._stage,
        )
        self.purchases.append(purchase)
        self._last_purchase, self._stage = when, self._game.world.stage


def _shares(times: Counter[str]) -> dict[str, float]:
    whole = times.total()
    return {name: round(part / whole, 6) for name, part in times.most_common()}


def in_seconds(duration: Ms) -> float:
    return duration // 1000 if duration % 1000 == 0 else duration / 1000
