from floe.sim.core.counter import Errand
from floe.sim.core.units import dollars
from tests.audit import assert_nobody_overlaps


def test_no_box_is_packed_before_there_is_a_kiosk(game):
    game.given_a_restaurant()
    game.stock_the_kitchen(plates=6)
    game.run(seconds=20)
    assert (game.count("kiosk"), game.count("belt")) == (0, 6)


def test_every_other_dish_is_a_box_until_a_few_are_ready(game):
    game.given_a_restaurant("restaurant.kitchen.spare_boxes=4", owning=["kiosk"])
    game.stock_the_kitchen(plates=4)
    game.run(seconds=20)
    assert (game.goods("kiosk"), game.count("belt")) == ({"box": 2}, 2)
    game.stock_the_kitchen(plates=16)
    game.run(seconds=60)
    assert (game.goods("kiosk"), game.count("belt"), game.tally("used rice")) == ({"box": 4}, 16, 10)


def test_a_driver_pays_35_dollars_a_box_and_the_chefs_pack_what_is_ordered(game):
    game.given_a_restaurant("restaurant.kitchen.spare_boxes=1", owning=["kiosk"])
    game.stock_the_kitchen(plates=30)
    game.customer(wants=6, at="kiosk")
    game.run(seconds=50)
    assert (game.cash_at("kiosk"), game.count("kiosk")) == (dollars(210), 1)
    game.walk_to("kiosk_cash")
    game.run(seconds=1)
    assert game.cash == dollars(210)


def test_a_chef_who_is_held_up_by_a_full_belt_packs_as_soon_as_a_driver_comes(game):
    stuck = (
        "restaurant.caps.belt=1",
        "restaurant.kitchen.belt_step_s=900",
        "restaurant.kitchen.spare_boxes=0",
    )
    game.given_a_restaurant(*stuck, "restaurant.caps.kiosk=1", owning=["kiosk"])
    game.stock_the_kitchen(plates=10)
    game.run(seconds=10)
    game.customer(wants=3, at="kiosk")
    game.run(seconds=10)
    assert game.cash_at("kiosk") == dollars(105)


def test_a_driver_gives_up_after_55_seconds_and_pays_for_what_they_got(game):
    game.given_a_restaurant(owning=["kiosk"])
    game.stock("kiosk", boxes=2)
    driver = game.customer(wants=3, at="kiosk")
    assert 54.9 < game.run_until(lambda: driver.errand is Errand.LEAVING) < 55.1
    assert (game.cash_at("kiosk"), game.last_review) == (dollars(70), 1)


def test_drivers_order_3_to_6_and_never_stop_on_the_crossing(game):
    game.given_a_restaurant(
        "restaurant.counters.kiosk.gap_s=2", owning=["kiosk", *["publicity"] * 8], quiet=False
    )
    lane, zebra, orders, longest = game.lane_of("kiosk"), game.rules.shore.land.crossing, set(), 0
    for step in range(1200):
        game.run(seconds=0.25)
        if step % 10 == 0:
            game.stock("kiosk", boxes=1)
        stopped = lane.stopped_vehicles(game.site)
        assert all(car.north <= zebra.south or car.south >= zebra.north for car in stopped)
        orders |= {driver.wants for driver in game.crew(lane.name)}
        longest = max(longest, len(stopped))
        assert_nobody_overlaps(game)
    assert orders == {3, 4, 5, 6} and longest >= 3
