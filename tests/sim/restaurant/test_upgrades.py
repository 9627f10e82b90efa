import pytest

from floe.sim.core.commands import BuyLevel, Refusal
from floe.sim.core.events import Bought
from floe.sim.core.units import dollars
from tests.story import RESTAURANT_TILES, TILES, rated

THOUSANDS = (0.8, 2.5, 3, 6, 12, 15, 20, 25, 32, 40, 50, 60)
PRICES = {tile: round(price * 1000) for tile, price in zip(RESTAURANT_TILES, THOUSANDS, strict=True)}
GATES = dict(zip(RESTAURANT_TILES[1:], (3.6, 3.6, 3.9, 4.1, 4.1, 4.2, 4.3, 4.3, 4.4, 4.4, 4.5), strict=True))
CHEFS = ("second_chef", "third_chef")
QUEUE = [tile for tile in RESTAURANT_TILES if tile not in CHEFS]


def test_the_twelve_tiles_are_bought_in_order_at_their_prices(game):
    game.given_a_restaurant()
    game.rate(5)
    for index, tile in enumerate(RESTAURANT_TILES):
        assert tile in game.on_offer and not game.is_built
        game.give(PRICES[tile])
        game.hold_buy(on=tile)
        assert (game.tiles_built, game.cash) == (index + 1, 0)
    assert game.is_built and game.on_offer == []
    assert [(bought.upgrade, bought.price / 100) for bought in game.heard(Bought)[1:]] == list(PRICES.items())


def test_the_queue_comes_two_at_a_time_and_a_chef_stands_outside_it(game):
    game.given_a_restaurant()
    for index, tile in enumerate(QUEUE):
        assert (game.on_offer[0], game.on_offer[-1]) == (tile, "second_chef")
        assert len(game.on_offer) == min(2, 10 - index) + 1
        game.own(tile)
    game.own("second_chef")
    assert game.on_offer == ["third_chef"]


@pytest.mark.parametrize(
    ("tile", "needs"),
    [
        ("farmer", "rice_terrace"),
        ("porter", "farmer"),
        ("second_terrace", "rice_terrace"),
        ("third_chef", "second_chef"),
        ("more_tables", "garden_tables"),
        ("third_terrace", "second_terrace"),
    ],
)
def test_a_tile_is_not_offered_before_the_one_that_it_needs(game, tile, needs):
    game.given_a_restaurant(owning=[other for other in RESTAURANT_TILES if other not in (tile, needs)])
    assert game.on_offer == [needs]
    game.own(needs)
    assert game.on_offer == [tile]


@pytest.mark.parametrize(("tile", "stars"), GATES.items())
def test_a_gated_tile_takes_nothing_until_the_rating_is_reached(game, tile, stars):
    game.given_a_restaurant(owning=RESTAURANT_TILES[: RESTAURANT_TILES.index(tile)])
    game.rate(*rated(stars - 0.1))
    game.give(PRICES[tile])
    game.hold_buy(on=tile)
    assert game.cash == dollars(PRICES[tile])
    game.rate(*rated(stars))
    game.run(seconds=2)
    assert game.upgrades.has(tile)


def test_the_first_terrace_has_no_gate(game):
    game.given_a_restaurant()
    game.rate(1)
    game.give(800)
    game.hold_buy(on="rice_terrace")
    assert game.upgrades.has("rice_terrace")


@pytest.mark.parametrize(
    ("track", "square", "prices"),
    [
        ("chefs_specials", "kitchen_square", [500, 800, 1280, 2048, 3277, 5243, 8389, 13_422, 21_475]),
        ("publicity", "kitchen_square", [800, 1400, 2450, 4288, 7503, 13_130, 22_978, 40_212]),
        ("kitchen_crew", "kitchen_square", [1000, 1750, 3063, 5359, 9379, 16_413, 28_723, 50_265]),
        ("fertilizer", "shed_square", [20_000, 40_000, 80_000]),
    ],
)
def test_each_level_costs_more(game, track, square, prices):
    game.given_a_restaurant(owning=["kiosk"])
    game.give(sum(prices))
    game.walk_to(square)
    assert [game.send(BuyLevel(track)) for _ in prices] == [None] * len(prices)
    game.run(seconds=0.01)
    assert [bought.price / 100 for bought in game.heard(Bought) if bought.kind == "level"] == prices
    assert game.check(BuyLevel(track)) is (
        Refusal.TOO_DEAR if track == "chefs_specials" else Refusal.TOP_LEVEL
    )


def test_fertilizer_is_sold_only_at_the_shed_which_opens_with_the_kiosk(game):
    game.given_a_restaurant()
    game.give(20_000)
    game.walk_to("kitchen_square")
    assert game.send(BuyLevel("fertilizer")) is Refusal.NOT_SOLD
    game.own("kiosk")
    assert game.send(BuyLevel("fertilizer")) is Refusal.NOT_THERE


@pytest.mark.parametrize(
    ("owning", "plate", "box"),
    [
        (["fine_fillets"] * 8, 30, 35),
        (["chefs_specials"], 38, 44),
        (["chefs_specials"] * 4, 73, 85),
        (["premium_menu"], 48, 56),
        (["premium_menu", "chefs_specials"], 60, 70),
    ],
)
def test_specials_and_the_premium_menu_raise_prices_and_fine_fillets_no_longer_do(game, owning, plate, box):
    game.given_a_restaurant(owning=["kiosk", *owning])
    game.stock_the_kitchen(plates=4)
    game.diner(wants=1)
    game.customer(wants=1, at="kiosk")
    game.run(seconds=45)
    assert (game.cash_at("register"), game.cash_at("kiosk")) == (dollars(plate), dollars(box))


@pytest.mark.parametrize(("level", "pace"), [(1, 1.15), (4, 1.15**4), (8, 2)])
def test_kitchen_crew_speeds_up_everyones_walk_to_twice_and_the_farmers_cut_without_limit(game, level, pace):
    game.given_a_restaurant(owning=[*TILES, *RESTAURANT_TILES])
    before = game.site.jobs
    game.own("kitchen_crew", levels=level)
    for crew in ("runners", "porters", "farmers", "waiters"):
        assert game.site.jobs[crew].metres_per_s == pytest.approx(before[crew].metres_per_s * pace)
    assert game.site.jobs["farmers"].cut == pytest.approx(before["farmers"].cut / 1.15**level, abs=1)


def test_the_markets_crew_training_still_speeds_up_fishing_but_nothing_else(game):
    game.given_a_restaurant(owning=TILES)
    before = game.site.jobs
    game.own("crew_training")
    after = game.site.jobs
    assert after["net"].gap == round(before["net"].gap / 1.15)
    assert after["chopper"].work == round(before["chopper"].work / 1.15)
    assert (after["runners"], after["chefs"].toss) == (before["runners"], before["chefs"].toss)
