from itertools import accumulate

import pytest

from floe.content.files import BadInputError
from floe.lab import presets
from floe.lab.log import Purchase
from floe.lab.run import longest_wait_s, run
from floe.sim.game import Game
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


def test_each_purchase_has_its_level_and_the_wait_before_it():
    purchases = run(market("new"), "steady", 150_000).purchases
    assert list(accumulate(one.wait_s for one in purchases)) == pytest.approx([one.at_s for one in purchases])
    assert [one.level for one in purchases if one.id == "fine_fillets"][:3] == [1, 2, 3]


def test_the_shares_of_time_add_up_by_the_minute_and_overall():
    result = run(market("half-built"), "none", 150_500)
    assert [minute.at_s for minute in result.minutes] == [60, 120, 150.5]
    for minute in result.minutes:
        assert sum(minute.bottlenecks.values()) == pytest.approx(1, abs=1e-4)
        assert minute.bottlenecks[minute.bottleneck] == max(minute.bottlenecks.values())
    for cause, share in result.bottlenecks.items():
        seconds = zip(result.minutes, (60, 60, 30.5), strict=True)
        held_s = sum(minute.bottlenecks.get(cause, 0) * length for minute, length in seconds)
        assert share == pytest.approx(held_s / 150.5, abs=1e-4)


@pytest.mark.parametrize("stops", [(20_000, 40_000), (40_000, 90_000)])
def test_the_ledger_balances_across_a_tile_that_is_part_paid(stops):
    game = Game.new(rules_with("buying.payment_s=1", "market.slice_price=4.37"), seed=1)
    run(game, "steady", stops[0])
    ledger = run(game, "steady", stops[1] - stops[0]).ledger
    came = [ledger.opening.cash, ledger.opening.tills, *ledger.sources.values()]
    went = [ledger.closing.cash, ledger.closing.tills, *ledger.sinks.values()]
    assert round(sum(came) - sum(went), 2) == 0 and ledger.sinks["part_payments"]


def test_a_run_can_stop_at_a_milestone():
    game = market("half-built")
    game.world.wallet.cash += 10**9
    result = run(game, "steady", 600_000, until="market_built")
    assert result.game_s == result.milestones["market_built"] == result.minutes[-1].at_s < 600
