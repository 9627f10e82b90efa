"""Any balance that loads can be played, reported and saved."""

import random
from functools import cache

import msgspec
import pytest
from msgspec import inspect

from floe.content.balance import values_of
from floe.content.limits import kind_of
from floe.lab.run import run
from floe.sim.core.units import dollars
from tests.audit import assert_books_balance, assert_every_plate_has_a_place, assert_nobody_overlaps
from tests.below import campaign
from tests.story import market, reloaded, rules_with

# These are checked against other keys, so they cannot go to their limits alone.
TIED = (
    "order_",
    "stars_",
    "slowest_",
    "fastest_",
    "_swaps",
    "return_s",
    "caps.pile",
    "caps.cooker",
    "makes",
    "forecast.",
    "pot.takes",
    "pot.ledge",
    "washer.levels",
    "salter.levels",
    "picker.levels",
)
BELOW = ("cellar", "boss_4")


@cache
def limits():
    """The least and the most that each number may be, read from its type."""
    kinds = {key: kind_of(key) for key in values_of(rules_with().balance)}
    numbers = inspect.IntType | inspect.FloatType
    return {key: (kind.ge, kind.le) for key, kind in kinds.items() if isinstance(kind, numbers)}


def survives(start, settings, duration=10_000):
    game = (campaign if start in BELOW else market)(start, *settings)
    result = run(game, "steady", duration)
    assert msgspec.json.decode(msgspec.json.encode(result))["digest"] == reloaded(game).digest()
    assert_books_balance(game)
    assert_every_plate_has_a_place(game)
    assert_nobody_overlaps(game)
    return result


def test_every_number_has_a_least_and_a_most():
    assert [key for key, ends in limits().items() if None in ends] == []


@pytest.mark.parametrize("start", ["rich", "built", "opening", "premium_menu", *BELOW])
@pytest.mark.parametrize("seed", range(12))
def test_numbers_at_their_limits(start, seed):
    """Everything at its least, everything at its most, and then mixtures."""
    dice = random.Random(seed)
    free = {key: ends for key, ends in limits().items() if not any(tied in key for tied in TIED)}
    free = {key: ends for key, ends in free.items() if not key.startswith(("cafe.", "shift."))}
    keys = free if seed < 2 else dice.sample(sorted(free), 25)
    survives(start, [f"{key}={free[key][seed if seed < 2 else dice.randrange(2)]}" for key in keys])


@pytest.mark.parametrize(
    "settings",
    [
        ["market.caps.pile=3"],
        ["market.caps.pile=1", "market.machines.chopper.makes=1"],
        ["market.caps.pile=1000", "market.machines.chopper.makes=1000"],
        ["player.arms=1", "market.caps.walk_up=1"],
        ["market.sea.fish=1"],
    ],
    ids=" ".join,
)
def test_the_bot_still_earns_in_a_cramped_market(settings):
    assert survives("new", settings, duration=60_000).earned > 0


@pytest.mark.parametrize(
    "section", ["caps", "diners", "kitchen", "waiters", "farm", "haulers", "counters", "tracks"]
)
@pytest.mark.parametrize("end", [0, 1], ids=["least", "most"])
def test_each_of_the_restaurants_numbers_at_a_limit_by_itself(section, end):
    for key, ends in limits().items():
        if key.startswith(f"restaurant.{section}.") and not any(tied in key for tied in TIED):
            survives("premium_menu", [f"{key}={ends[end]}"], duration=2000 if section == "tracks" else 12_000)


@pytest.mark.parametrize(
    "section", ["caps", "lines.rice", "lines.mush", "hands", "pot", "fights", "opponents.boss_4"]
)
@pytest.mark.parametrize("end", [0, 1], ids=["least", "most"])
def test_each_of_the_cellars_numbers_at_a_limit_by_itself(section, end):
    for key, ends in limits().items():
        if key.startswith(f"cellar.{section}") and not any(tied in key for tied in TIED):
            survives("boss_4", [f"{key}={ends[end]}"], duration=42_000 if section == "fights" else 15_000)


@pytest.mark.parametrize("start", ["restaurant", "premium_menu"])
@pytest.mark.parametrize(
    "settings",
    [
        ["restaurant.caps.cooker=1", "restaurant.machines.cooker.makes=1"],
        ["restaurant.caps.cooker=1000", "restaurant.machines.cooker.makes=1000"],
        [
            f"restaurant.caps.{stock}=1"
            for stock in ("line_fish", "line_rice", "belt", "garden_pass", "rice_stack")
        ],
        [
            "restaurant.diners.order_least=1000",
            "restaurant.diners.order_most=1000",
            "restaurant.diners.patience_s=9",
        ],
        ["restaurant.kitchen.chefs=1000"],
        ["player.arms=1", "market.tiles.bigger_arms.arms=1"],
        ["restaurant.tiles.garden_tables.hires=''", "restaurant.tiles.more_tables.hires='farmers'"],
    ],
    ids=lambda value: value[0] if isinstance(value, list) else value,
)
def test_the_bot_still_sells_in_an_odd_restaurant(start, settings):
    before = market(start, *settings).world.books.earned
    assert dollars(survives(start, settings, duration=70_000).earned) > before


def test_money_beyond_what_a_float_holds():
    steep = ("boosts='price'", "gain=5", "levels=200", "price_step=1", "first_price=0.01")
    tracks = rules_with().balance.market.tracks
    game = market("built", *(f"market.tracks.{track}.{each}" for track in tracks for each in steep))
    game.world.upgrades.levels |= dict.fromkeys(tracks, 190)
    game.world.wallet.cash += 1
    game.site.refit()
    assert run(game, "steady", 40_000).earned > 10**400
