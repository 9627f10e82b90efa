import pytest

from floe.sim.core.geometry import distance
from floe.sim.core.units import dollars
from floe.sim.restaurant.dining import Course, Dished
from tests.audit import audit

SLOW_WAITERS = "restaurant.waiters.walk_m_per_s=0.1"
QUICK_CHEFS = ("restaurant.kitchen.toss_s=0.1", "restaurant.kitchen.slice_s=0.1")


def test_each_garden_tile_hires_a_waiter(game):
    game.given_a_restaurant()
    assert game.crew("waiters") == []
    game.own("garden_tables")
    assert len(game.crew("waiters")) == 1
    game.own("more_tables")
    assert len({waiter.walk.at(game.now) for waiter in game.crew("waiters")}) == 2


def test_a_waiter_takes_a_plate_from_the_pass_to_the_table_and_comes_back(game):
    game.given_a_restaurant(owning=["garden_tables"])
    diner, (waiter,) = game.diner(wants=1, outdoors=True), game.crew("waiters")
    game.stock_the_kitchen(plates=1)
    game.run_until(lambda: diner.got)
    assert game.heard(Dished) == [Dished(diner.id, waiter.tray.name)]
    assert distance(waiter.walk.path[0], game.site.jobs["diners"].seats[diner.seat].table) < 1.2
    game.run(seconds=20)
    assert (game.cash_at("register"), game.last_review) == (dollars(30), 5)
    assert waiter.walk.at(game.now) == game.rules.shore.premises.waiters[0]


def test_patience_at_a_table_runs_only_until_a_chef_has_made_the_dish(game):
    game.given_a_restaurant(SLOW_WAITERS, owning=["garden_tables"])
    diner = game.party(8, wants=1, outdoors=True)[-1]
    game.stock_the_kitchen(plates=30)
    game.run_until(lambda: diner.course is Course.PROMISED)
    left = game.site.jobs["diners"].patience_left(diner, game.now)
    assert game.run_until(lambda: diner.got, within=600) > 40
    assert game.site.jobs["diners"].patience_left(diner, game.now) == left > 0


def test_a_tray_holds_four(game):
    game.given_a_restaurant(*QUICK_CHEFS, owning=["garden_tables"])
    party, (waiter,) = game.party(6, wants=1, outdoors=True), game.crew("waiters")
    game.stock_the_kitchen(plates=20)
    game.run_until(lambda: waiter.is_out)
    assert waiter.tray.count == 4
    game.run_until(lambda: all(diner.got for diner in party))
    audit(game)


def test_waiters_never_take_plates_off_the_belt(game):
    game.given_a_restaurant(owning=["garden_tables"])
    game.stock_the_kitchen(plates=4)
    game.run(seconds=20)
    game.diner(wants=1, outdoors=True)
    game.run(seconds=41)
    assert (game.count("belt"), game.last_review) == (4, 1)


def test_whoever_has_waited_longest_is_served_first(game):
    game.given_a_restaurant(owning=["garden_tables"])
    first, second = (game.diner(wants=1, outdoors=True) for _ in range(2))
    game.stock_the_kitchen(plates=1)
    game.run(seconds=10)
    assert (first.got, second.got) == (1, 0)


def test_the_garden_and_the_belt_take_turns(game):
    game.given_a_restaurant(owning=["garden_tables"])
    party = game.party(8, wants=1, outdoors=True)
    game.stock_the_kitchen(plates=6)
    game.run(seconds=30)
    assert (sum(diner.got for diner in party), game.count("belt")) == (3, 3)


@pytest.mark.parametrize(("level", "seconds"), [(0, 5.5), (8, 5.5 / 1.15**8)])
def test_kitchen_crew_shortens_a_waiters_time_at_the_table_at_every_level(game, level, seconds):
    game.given_a_restaurant(owning=["garden_tables", *["kitchen_crew"] * level])
    diner, (waiter,) = game.diner(wants=1, outdoors=True), game.crew("waiters")
    game.stock_the_kitchen(plates=1)
    game.run_until(lambda: waiter.is_out and game.now >= waiter.walk.ends)
    assert game.run_until(lambda: diner.got) == pytest.approx(seconds, abs=0.03)


def test_a_chef_who_is_held_up_by_a_full_belt_serves_the_garden_at_once(game):
    game.given_a_restaurant(
        "restaurant.caps.belt=1", "restaurant.kitchen.belt_step_s=900", owning=["garden_tables"]
    )
    game.stock_the_kitchen(plates=2)
    game.run(seconds=10)
    assert game.diner(wants=1, outdoors=True).course is not Course.WAITING


def test_a_plate_that_was_on_a_tray_when_the_moment_was_dropped_goes_to_the_next_diner(game):
    game.given_a_restaurant(SLOW_WAITERS, owning=["garden_tables"])
    game.diner(wants=1, outdoors=True)
    game.stock_the_kitchen(plates=1)
    game.run_until(lambda: game.crew("waiters")[0].is_out)
    game.reload()
    game.hush()
    assert game.count("garden_pass") == 1
    diner = game.diner(wants=1, outdoors=True)
    assert game.run_until(lambda: diner.got) == pytest.approx(2 + 5.5, abs=2)
    audit(game)
