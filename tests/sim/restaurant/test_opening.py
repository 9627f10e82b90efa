import pytest

from floe.sim.core.commands import BuyLevel, HoldBuy, Refusal
from floe.sim.core.events import Bought, Offered
from floe.sim.core.money import take_payment
from floe.sim.core.units import dollars
from tests.audit import assert_books_balance, goods_in
from tests.story import TILES, reloaded, rules_with

# The fishery stands idle and the crew takes its time, so that nothing moves but what the story moves.
STILL = (
    "market.sea.reach_m=0.1",
    "restaurant.machines.cooker.work_s=60",
    "market.haulers.runners.patience_s=900",
)


def on_the_gold_tile(game, *settings):
    game.given(*STILL, *settings)
    game.own(*TILES)
    game.give(12_345)
    game.walk_to("restaurant")


def pay(game):
    """The story goes on in the very millisecond after the last instalment."""
    game.send(HoldBuy(True))
    for _ in range(2000):
        game.run(seconds=0.001)
        if game.world.stage == 2:
            return
    pytest.fail("the gold tile was not bought")


def test_the_gold_tile_waits_for_all_nine_upgrades_but_not_for_the_statue(game):
    game.own(*TILES[:2], *TILES[3:])
    assert game.on_offer == ["casino_boat"]
    game.own("casino_boat")
    assert game.on_offer == ["restaurant"]


def test_it_costs_12000_dollars_and_the_change_the_rating_and_the_upgrades_carry_over(game):
    on_the_gold_tile(game)
    game.rate(4, 5)
    game.own("crew_training")
    pay(game)
    assert game.heard(Bought)[-1].price == dollars(12_000)
    assert (game.cash, game.rating, game.site.stocks["arms"].cap) == (dollars(345), 4.5, 14)
    assert game.upgrades.has(*TILES, "crew_training") and game.tiles_built == 0
    assert [offer.tile for offer in game.heard(Offered)[-3:]] == ["rice_terrace", "more_seats", "second_chef"]


@pytest.mark.parametrize(
    "settings", [None, STILL, ("market.slice_price=5",)], ids=["played on", "saved", "rebalanced"]
)
def test_fish_cash_and_unpaid_bills_move_to_the_restaurant_which_has_six_free_bags(game, settings):
    on_the_gold_tile(game)
    game.stock("walk_up", slices=2)
    game.customer(wants=3)
    game.run(seconds=2)
    game.stock("drive_up", slices=40)
    game.stock("arms", slices=5)
    take_payment(game.site, "walk_up", dollars(100), bills=3, most_bills=90)
    take_payment(game.site, "drive_up", dollars(20), bills=2, most_bills=90)
    pay(game)
    if settings:
        game.reload(*settings)
    assert [game.count(stock) for stock in ("walk_up", "drive_up", "line_fish", "arms")] == [0, 0, 40, 5]
    assert [game.cash_at(till) for till in ("walk_up", "drive_up", "register")] == [0, 0, dollars(128)]
    assert game.goods("line_rice") == {"rice": 6}
    assert game.world.reviews == [] and "footpath" not in game.site.crews
    assert_books_balance(game)


def test_the_kitchen_inherits_more_fish_than_it_holds_and_takes_no_more_until_it_has_room(game):
    on_the_gold_tile(game)
    for counter in ("walk_up", "drive_up"):
        game.stock(counter, slices=48)
    pay(game)
    game.stock("pile", slices=20)
    game.run(seconds=20)
    assert game.count("line_fish") == 96


def test_the_third_runner_goes_home_and_leaves_their_load_on_the_pile(game):
    on_the_gold_tile(game)
    game.run(seconds=5)
    game.stock("pile", slices=20)
    game.run(seconds=1)
    assert [runner.arms.count for runner in game.crew("runners")] == [6, 6, 6]
    pay(game)
    assert (len(game.crew("runners")), goods_in(game)["slice"]) == (2, 20)
    game.run(seconds=20)
    assert game.count("line_fish") == 20


def test_runners_who_stay_on_carry_the_restaurants_load(game):
    on_the_gold_tile(game, "restaurant.haulers.runners.load=11")
    pay(game)
    assert [runner.arms.cap for runner in game.crew("runners")] == [11, 11]


def test_drivers_at_the_window_pay_what_they_owe_as_it_closes(game):
    on_the_gold_tile(game)
    game.stock("drive_up", slices=2)
    game.customer(wants=8, at="drive_up")
    game.run(seconds=1)
    pay(game)
    assert (game.cash_at("register"), game.crew("southbound")) == (dollars(12), [])


def test_a_save_at_the_very_tick_plays_on_as_if_never_stopped(game):
    game.given(quiet=False)
    game.own(*TILES)
    game.give(12_000)
    game.run(seconds=40)
    game.walk_to("restaurant")
    pay(game)
    back = reloaded(game.game, rules_with())
    for either in (game.game, back):
        either.advance(60_000)
    assert back.digest() == game.digest()
    assert game.tally("made rice") == 6


def test_the_markets_tracks_are_no_longer_sold(game):
    game.given_a_restaurant()
    game.give(10_000)
    game.walk_to("kitchen_square")
    assert {game.send(BuyLevel(track)) for track in game.rules.balance.market.tracks} == {Refusal.NOT_SOLD}


@pytest.mark.parametrize("stage", [1, 2])
def test_the_statue_is_on_offer_outside_the_queue_for_10_dollars(game, stage):
    if stage == 2:
        game.given_a_restaurant()
    queue = game.on_offer
    game.give(10)
    game.hold_buy(on="statue")
    assert game.upgrades.has("statue") and "tile statue" not in game.site.jobs
    assert (game.cash, game.tiles_built, game.on_offer) == (0, 0, queue)


def test_the_statue_and_what_was_paid_towards_it_move_to_the_garden(game):
    game.give(4)
    game.hold_buy(on="statue")
    by_the_road = game.position
    game.own("restaurant")
    game.give(6)
    game.hold_buy(on="statue")
    assert game.upgrades.has("statue") and game.position != by_the_road
    assert [name for name in game.site.jobs if name.endswith("statue_pad")] == ["garden_statue_pad"]
