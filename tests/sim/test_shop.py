import pytest

from floe.sim.core.commands import BuyLevel, HoldBuy, Refusal, Steer, WalkTo
from floe.sim.core.events import Bought, Offered, PaidInto, Unlocked
from floe.sim.core.money import take_payment
from floe.sim.core.units import dollars
from tests.story import TILES, rated

PRICES = dict(zip(TILES, (30, 90, 150, 300, 500, 900, 1200, 1600, 3500), strict=True))
GATES = {"runner": 3.5, "drive_up": 3.8, "second_runner": 3.9, "ice_net": 4.0, "third_runner": 4.2}


def test_the_nine_tiles_come_two_at_a_time_in_order_and_at_their_prices(game):
    game.rate(5)
    for index, tile in enumerate(TILES):
        assert game.on_offer[0] == tile and not game.is_built
        assert len(game.on_offer) == min(2, 9 - index)
        game.give(PRICES[tile])
        game.hold_buy(on=tile)
        assert (game.tiles_built, game.cash) == (index + 1, 0)
    assert game.is_built and game.on_offer == ["restaurant"]
    assert [(bought.upgrade, bought.price / 100) for bought in game.heard(Bought)] == list(PRICES.items())
    aboard = ["slot_machine", "blackjack_table"]
    assert [offered.tile for offered in game.heard(Offered)] == [
        *TILES[2:5],
        *aboard,
        *TILES[5:],
        "restaurant",
    ]


def test_a_second_runner_is_not_offered_before_the_first(game):
    game.own("bigger_arms", "auto_harpoon", "casino_boat", "snow_boots", "drive_up")
    assert game.on_offer == ["runner", "ice_net"]
    game.own("ice_net", "runner")
    assert game.on_offer == ["second_runner"]


@pytest.mark.parametrize(("tile", "stars"), GATES.items())
def test_a_gated_tile_takes_nothing_until_the_rating_is_reached(game, tile, stars):
    game.own(*TILES[: TILES.index(tile)])
    game.rate(*rated(stars - 0.1))
    game.give(PRICES[tile])
    game.hold_buy(on=tile)
    assert game.cash == dollars(PRICES[tile])
    game.rate(*rated(stars))
    game.run(seconds=2)
    assert game.upgrades.has(tile)
    assert game.heard(Unlocked).count(Unlocked(tile)) == 1


def test_a_gate_stays_open_when_the_rating_drops(game):
    game.own(*TILES[:3])
    game.rate(4)
    game.run(seconds=0.01)
    game.rate(1)
    game.give(300)
    game.hold_buy(on="runner")
    assert game.upgrades.has("runner")


def test_a_tile_is_paid_in_45_whole_dollar_parts_30_ms_apart(game):
    game.give(100)
    game.hold_buy(on="auto_harpoon", seconds=0)
    began = game.now
    assert game.times_of(PaidInto | Bought, seconds=2) == [began + 30 * part for part in range(45)]
    assert game.heard(PaidInto)[0] == PaidInto("auto_harpoon", 2 / 90)
    assert game.cash == dollars(10)


def test_part_payment_stays_on_the_tile(game):
    game.give(12.5)
    game.hold_buy(on="bigger_arms")
    game.send(HoldBuy(False))
    game.walk_to("fishing_pad")
    assert (game.cash, game.upgrades.part_paid) == (0, {"bigger_arms": dollars(12.5)})
    game.give(20)
    game.hold_buy(on="bigger_arms")
    assert game.upgrades.has("bigger_arms")
    assert (game.cash, game.upgrades.part_paid) == (dollars(2.5), {})


def test_paying_goes_on_when_more_cash_is_pocketed(game):
    game.given("player.reach_m.collect=100")
    game.hold_buy(on="bigger_arms")
    take_payment(game.site, "walk_up", dollars(30), bills=1, most_bills=90)
    game.run(seconds=2)
    assert game.upgrades.has("bigger_arms")


def test_a_tile_takes_money_only_while_buy_is_held(game):
    game.give(30)
    game.walk_to("bigger_arms")
    game.run(seconds=3)
    assert game.cash == dollars(30)
    game.hold_buy(on="bigger_arms", seconds=0.3)
    game.send(HoldBuy(False))
    game.run(seconds=3)
    assert game.cash == dollars(20)


def test_a_tile_takes_nothing_from_someone_on_the_move(game):
    game.give(30)
    game.walk_to("bigger_arms")
    x, y = game.position
    game.send(HoldBuy(True))
    for command in (Steer(10, 0), WalkTo(x - 0.9, y), Steer(10, 0)):
        game.send(command)
        game.run(seconds=0.2)
    assert game.cash == dollars(30)
    game.send(Steer(0, 0))
    game.run(seconds=2)
    assert game.upgrades.has("bigger_arms")


def test_the_next_tile_on_the_same_spot_needs_a_fresh_press(game):
    game.own("bigger_arms", "auto_harpoon", "casino_boat", "snow_boots", "drive_up")
    game.rate(5)
    game.give(2000)
    game.hold_buy(on="runner", seconds=5)
    assert "tile second_runner" in game.player.pads
    assert game.cash == dollars(1700)


def test_of_two_tiles_underfoot_only_the_earlier_takes_money(game):
    game.given("player.reach_m.square=50")
    game.give(100)
    game.hold_buy(on="auto_harpoon")
    assert (game.upgrades.levels, game.cash) == ({"bigger_arms": 1}, dollars(70))


def test_a_locked_tile_underfoot_does_not_bar_an_open_one(game):
    game.given("player.reach_m.square=50")
    game.own(*TILES[:3])
    game.give(500)
    game.hold_buy(on="snow_boots")
    assert game.upgrades.has("snow_boots")


@pytest.mark.parametrize(
    ("track", "prices"),
    [
        ("fine_fillets", [40, 64, 102, 164, 262, 419, 671, 1074, 1718, 2749]),
        ("marketing", [60, 105, 184, 322, 563, 985, 1723, 3016]),
        ("crew_training", [80, 140, 245, 429, 750, 1313, 2298, 4021]),
    ],
)
def test_each_level_costs_more(game, track, prices):
    game.own("runner")
    game.give(sum(prices))
    game.walk_to("upgrade_square")
    assert [game.send(BuyLevel(track)) for _ in prices] == [None] * len(prices)
    game.run(seconds=0.01)
    levels = [(bought.level, bought.price / 100) for bought in game.heard(Bought) if bought.kind == "level"]
    assert (levels, game.cash) == (list(enumerate(prices, 1)), 0)
    assert game.check(BuyLevel(track)) is (Refusal.TOO_DEAR if track == "fine_fillets" else Refusal.TOP_LEVEL)


def test_a_refused_level_says_why_and_costs_nothing(game):
    game.give(59.99)
    assert game.send(BuyLevel("fine_fillets")) is Refusal.NOT_THERE
    game.walk_to("upgrade_square")
    assert game.send(BuyLevel("marketing")) is Refusal.TOO_DEAR
    assert game.send(BuyLevel("crew_training")) is Refusal.NEEDS_UPGRADE
    assert game.send(BuyLevel("bigger_arms")) is Refusal.NOT_SOLD
    assert (game.cash, game.upgrades.levels) == (5999, {})
