import pytest

from floe.content.files import BadInputError
from floe.lab import presets
from floe.lab.run import Purchase, longest_wait_s, run
from floe.sim.market.bottleneck import bottleneck
from tests.audit import Auditor, audit
from tests.story import RESTAURANT_TILES, TILES, market, rules_with


def test_a_runs_minutes_and_purchases_add_up():
    game = market("new")
    result = run(game, "steady", 150_000)
    assert (result.game_s, len(result.minutes), result.minutes[-1].cash) == (150, 3, result.cash)
    assert sum(minute.income for minute in result.minutes) == result.earned
    spent = (
        sum(bought.price for bought in result.purchases) + sum(game.world.upgrades.part_paid.values()) / 100
    )
    assert spent + result.cash + result.uncollected == result.earned
    assert {bought.kind for bought in result.purchases} == {"tile", "level"}


def test_times_count_from_the_start_of_the_run():
    game = market("half-built")
    game.world.wallet.cash += 10**9
    result = run(game, "steady", 90_000)
    tiles = {bought.id: bought.at_s for bought in result.purchases if bought.kind == "tile"}
    last_tile = max(at_s for tile, at_s in tiles.items() if tile in TILES)
    assert 0 < last_tile <= result.milestones["market_built"] <= last_tile + 1 <= 61
    assert tiles["restaurant"] <= result.milestones["restaurant_open"] <= tiles["restaurant"] + 1


def test_the_longest_wait_is_between_tiles_and_levels_do_not_end_it():
    result = run(market("new"), "none", 0)
    assert longest_wait_s(result) is None
    result.purchases = [
        Purchase(at_s, "", kind, 1) for at_s, kind in ((9, "tile"), (20, "level"), (30, "tile"))
    ]
    assert longest_wait_s(result) == 21


def test_a_milestone_reached_before_the_run_is_not_listed():
    assert "market_built" not in run(market("built"), "none", 1000).milestones


def test_with_no_bot_the_player_stands_still():
    result = run(market("new"), "none", 90_000)
    assert (result.player, result.earned) == (rules_with().shore.start, 0)
    assert result.rating < 3


def test_the_bottleneck_is_whatever_keeps_customers_waiting(game):
    assert bottleneck(game.site) == "customers"
    game.customer(wants=3)
    game.customer(wants=3)
    assert bottleneck(game.site) == "catching"
    game.stock("pile", slices=6)
    assert bottleneck(game.site) == "carrying"
    game.stock("walk_up", slices=6)
    assert bottleneck(game.site) == "serving"


def test_the_built_market_has_everything_and_is_busy():
    game = market("built")
    assert game.world.upgrades.has(*TILES) and game.world.upgrades.level("marketing") == 8
    assert game.site.crews["footpath"] and game.player.is_still(game.now)
    audit(game)


def test_the_restaurants_presets_are_just_opened_and_wholly_built():
    opened, built = (
        presets.start_game(name, rules_with(), seed=1) for name in ("restaurant", "restaurant-built")
    )
    assert (opened.world.stage, opened.tiles_built) == (2, 0)
    assert built.world.upgrades.has(*RESTAURANT_TILES) and len(built.site.crews["diners"]) >= 15
    assert [built.world.upgrades.level(track) for track in ("fertilizer", "publicity")] == [3, 8]
    assert opened.position == built.position == built.rules.shore.middles[1]
    Auditor(built).audit()


def test_a_preset_that_the_bot_cannot_reach_is_an_error_and_not_a_hang(monkeypatch):
    monkeypatch.setattr(presets, "_LONGEST_MS", 5000)
    with pytest.raises(BadInputError, match="did not get as far as that preset on seed 3"):
        presets.start_game("market-built", rules_with(), seed=3)
