"""What each purchase of a run is worth, and which of them are traps or come after walls."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise, takewhile
from statistics import median
from typing import Literal

import msgspec
from msgspec import Struct

from floe.content.files import read_toml
from floe.content.folders import CONTENT
from floe.lab.bots import Bot, play
from floe.lab.log import in_seconds
from floe.lab.weighing import Difference, Estimate, Scales
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.ring import ring_at
from floe.sim.core.balance import Rules
from floe.sim.core.commands import BuyLevel, HoldBuy
from floe.sim.core.events import Bought
from floe.sim.core.units import MINUTE_MS, Ms, in_dollars, ms
from floe.sim.core.world import GOLD_TILES
from floe.sim.game import Command, Game, Rulebook

FORKS = 4

Verdict = Literal["pays", "wins", "frees", "enables", "fun", "story", "unclear", "trap"]


class StageYardstick(Rules, frozen=True):
    settle_s: float
    horizon_s: float
    payback_s: float


class CellarYardstick(Rules, frozen=True):
    least_fans: float
    least_freed: float


class WallYardstick(Rules, frozen=True):
    least_s: float
    times: float
    neighbours: int


class Yardstick(Rules, frozen=True):
    """What each key means is written beside its value, in `content/worth.toml`."""

    for_fun: tuple[str, ...]
    same_trip_s: float
    companions: int
    stages: tuple[StageYardstick, ...]
    cellar: CellarYardstick
    walls: WallYardstick


class Worth(Struct):
    """Money is in dollars, and `at_s` is in game seconds from the start of the run."""

    at_s: float
    id: str
    kind: str
    level: int
    price: float
    # Takings a minute over the horizon without the purchase, and how much it adds to them.
    income: float
    gain: float
    # None if it gains nothing.
    payback_s: float | None
    stage: int
    horizon_s: float
    # The gain's 95% interval. None with a single fork.
    gain_low: float | None
    gain_high: float | None
    # In the cellar: more fans turned in the next boss's rush, and the share of the player's time freed.
    fans: float
    freed: float
    # What it adds a minute once its companions are there. None if it did not need them.
    gain_together: float | None
    verdict: Verdict
    # Since the last purchase.
    wait_s: float = 0
    is_wall: bool = False


@cache
def load_yardstick() -> Yardstick:
    return msgspec.convert(read_toml(CONTENT / "worth.toml"), Yardstick)


def worths(
    game: Game,
    bot: Bot | None,
    duration: Ms,
    horizon: Ms | None = None,
    each_step: Callable[[Ms], None] = lambda _: None,
    forks: int = FORKS,
) -> list[Worth]:
    """The game itself plays out as it would have unwatched. The steps add up to `duration`."""
    began, found = game.now, list[Worth]()
    bought, moments = _watch(game, bot, duration)
    waits = [later - earlier for earlier, later in pairwise([began, *(one.time for one in bought)])]
    for index, moment in enumerate(moments):
        worth = _weigh(_scales(moment, horizon, forks), bought[index], bought[index + 1 :], began)
        worth.wait_s, worth.is_wall = in_seconds(waits[index]), is_wall(waits, index)
        found.append(worth)
        each_step(duration // len(moments))
    each_step(duration % len(moments) if moments else duration)
    return found


def is_wall(waits: Sequence[Ms], index: int) -> bool:
    rules, same_trip = load_yardstick().walls, ms(load_yardstick().same_trip_s)
    before, after = (
        [wait for wait in side if wait >= same_trip][: rules.neighbours]
        for side in (reversed(waits[:index]), waits[index + 1 :])
    )
    around = before + after
    return bool(around) and waits[index] > max(ms(rules.least_s), rules.times * median(around))


def _watch(game: Game, bot: Bot | None, duration: Ms) -> tuple[list[Bought], list[Game]]:
    """Each purchase, and a fork from the moment that the bot reached for it."""
    bought, reached_for, end = list[Bought](), [game.fork()], game.now + duration

    def watched(game: Game) -> Command | None:
        command = bot(game) if bot else None
        buys_a_level = isinstance(command, BuyLevel) and game.check(command) is None
        if buys_a_level or (command == HoldBuy(True) and not game.player.buying):
            reached_for.append(game.fork())
        return command

    while game.now < end:
        bought += [one for one in play(game, watched, min(MINUTE_MS, end - game.now)) if type(one) is Bought]
    return bought, [
        next(fork for fork in reversed(reached_for) if fork.world.upgrades.level(one.upgrade) < one.level)
        for one in bought
    ]


def _scales(game: Game, horizon: Ms | None, forks: int) -> Scales:
    stage = load_yardstick().stages[game.world.stage - 1]
    beat = ring_at(game.site).cycle if game.is_below else 1
    settle, span = (-(-time // beat) * beat for time in (ms(stage.settle_s), horizon or ms(stage.horizon_s)))
    return Scales(game, settle, span, forks)


def _weigh(scales: Scales, bought: Bought, later: Sequence[Bought], began: Ms) -> Worth:
    game, alone, together = scales.game, scales.weigh([bought]), None
    price = in_dollars(bought.price)
    verdict = _excuse(bought.upgrade) or _judge(game, alone, price)
    if verdict in ("unclear", "trap"):
        unlocked, others = _companions(game.rules, bought, later)
        if unlocked or others:
            together = scales.weigh([bought, *unlocked, *others], others)
            again = _judge(game, together, price + sum(in_dollars(one.price) for one in unlocked))
            verdict = verdict if again == "trap" else again if again == "unclear" else "enables"
    if verdict in ("unclear", "trap") and _pays_unattended(scales, bought):
        verdict = "frees"
    low, high = (_to_the_cent(bound) for bound in alone.gain.bounds) if alone.gain.bounds else (None, None)
    return Worth(
        at_s=in_seconds(bought.time - began),
        id=bought.upgrade,
        kind=bought.kind,
        level=bought.level,
        price=price,
        income=_to_the_cent(alone.income),
        gain=_to_the_cent(alone.gain.mean),
        payback_s=round(price * 60 / alone.gain.mean) if _to_the_cent(alone.gain.mean) > 0 else None,
        stage=game.world.stage,
        horizon_s=in_seconds(scales.horizon),
        gain_low=low,
        gain_high=high,
        fans=round(alone.fans.mean, 1),
        freed=round(alone.freed.mean, 3),
        gain_together=_to_the_cent(together.gain.mean) if together else None,
        verdict=verdict,
    )


def _pays_unattended(scales: Scales, bought: Bought) -> bool:
    """A hire on the shore who only does what the player was doing earns their keep once the player stops."""
    tile = scales.game.rules.tiles.get(bought.upgrade)
    if not (tile and tile.hires):
        return False
    return _judge(scales.game, replace(scales, bot=None).weigh([bought]), in_dollars(bought.price)) == "pays"


def _excuse(upgrade: str) -> Verdict | None:
    return "fun" if upgrade in load_yardstick().for_fun else "story" if upgrade in GOLD_TILES else None


def _judge(game: Game, found: Difference, price: float) -> Verdict:
    """It is a trap only if the best that its intervals allow would still not be enough."""
    rules = load_yardstick()
    aims: list[tuple[Verdict, Estimate, float]] = [
        ("pays", found.gain, price * 60 / rules.stages[game.world.stage - 1].payback_s)
    ]
    if game.is_below:
        bosses = game.rules.balance.cellar.opponents
        crowd = bosses[BOSSES[min(game.bosses_beaten, len(BOSSES) - 1)]].crowd
        aims.append(("wins", found.fans, rules.cellar.least_fans * crowd))
        aims.append(("frees", found.freed, rules.cellar.least_freed))
    verdict: Verdict = "trap"
    for aim, estimate, enough in aims:
        low, high = estimate.bounds or (estimate.mean, estimate.mean)
        if low > 0 and estimate.mean >= enough:
            return aim
        verdict = "unclear" if high >= enough else verdict
    return verdict


def _companions(
    rules: Rulebook, bought: Bought, later: Sequence[Bought]
) -> tuple[list[Bought], list[Bought]]:
    """The first thing that it put on sale, and the next purchases of its stage that can be had without it."""
    yardstick = load_yardstick()
    later = list(takewhile(lambda one: one.upgrade not in GOLD_TILES, later))
    after = {name: tile.after for name, tile in rules.tiles.items()}
    after |= {name: track.after for name, track in rules.tracks.items()}
    behind = [one for one in later if bought.upgrade in after.get(one.upgrade, ())]
    others = [one for one in later if one not in behind and one.upgrade != bought.upgrade]
    same_trip = sum(one.time - bought.time < ms(yardstick.same_trip_s) for one in others)
    return behind[:1], others[: same_trip + yardstick.companions]


def _to_the_cent(amount: float) -> float:
    return round(amount, 2) + 0.0
