from itertools import pairwise

import pytest

from floe.sim.core.events import Reviewed
from floe.sim.core.units import dollars
from floe.sim.restaurant.dining import Course, Dished
from floe.sim.restaurant.kitchen import CookingBegan
from tests.audit import audit
from tests.story import RESTAURANT_TILES

TIMES = (
    "restaurant.kitchen.toss_s=0.75",
    "restaurant.kitchen.slice_s=0.8",
    "restaurant.kitchen.belt_step_s=1",
)
QUICK_BELT = "restaurant.kitchen.belt_step_s=0.01"


def lacks(game):
    return [game.site.jobs["chefs"].waits_for(chef, game.site) for chef in game.crew("chefs")]


def test_a_bag_and_two_slices_make_two_plates(game):
    game.given_a_restaurant()
    game.stock("line_fish", slices=5)
    game.stock("line_rice", bags=1)
    game.run(seconds=20)
    assert [game.count(stock) for stock in ("belt", "line_fish", "line_rice", "cooker")] == [2, 3, 0, 0]


def test_an_idle_chef_says_what_is_missing(game):
    game.given_a_restaurant()
    game.run(seconds=1)
    assert lacks(game) == ["slice"]
    game.stock("line_fish", slices=40)
    game.run(seconds=1)
    assert lacks(game) == ["rice"]
    game.stock("line_rice", bags=20)
    game.run(seconds=0.5)
    assert lacks(game) == [""]
    game.run(seconds=120)
    assert (lacks(game), game.count("belt"), game.count("line_fish")) == (["customers"], 30, 9)
    audit(game)


@pytest.mark.parametrize("level", [0, 1, 8])
def test_each_level_of_kitchen_crew_makes_a_chef_15_percent_faster(game, level):
    game.given_a_restaurant(*TIMES, QUICK_BELT, owning=["kitchen_crew"] * level)
    game.stock_the_kitchen(plates=3)
    gaps = [later - earlier for earlier, later in pairwise(game.times_of(CookingBegan, seconds=4))]
    assert gaps == pytest.approx([1550 / 1.15**level] * 2, abs=11)


@pytest.mark.parametrize(
    ("hired", "plates"), [((), 3), (("second_chef",), 6), (("second_chef", "third_chef"), 9)]
)
def test_chefs_work_side_by_side(game, hired, plates):
    game.given_a_restaurant(*TIMES, QUICK_BELT, owning=hired)
    game.stock_the_kitchen(plates=30)
    game.run(seconds=5.5)
    assert game.count("belt") == plates


def test_a_plate_goes_round_until_it_reaches_someone_who_is_waiting(game):
    game.given_a_restaurant(*TIMES)
    game.stock_the_kitchen(plates=1)
    game.run(seconds=100)
    belt, (ring,) = game.site.jobs["conveyor"], game.crew("conveyor")
    slot, diner = ring.filled.index(True), game.diner(wants=1)
    assert game.run_until(lambda: diner.got) <= 30
    assert (belt.dining.seats[diner.seat].position - game.now // belt.step) % belt.slots == slot
    assert (game.heard(Dished), game.count("belt"), any(ring.filled)) == (
        [Dished(diner.id, "belt")],
        0,
        False,
    )


def test_each_seat_at_the_bar_has_its_own_place_on_the_belt(game):
    game.given_a_restaurant(owning=["more_seats"])
    assert len({seat.position for seat in game.site.jobs["diners"].seats.values()}) == 18


def test_a_diner_pays_30_dollars_a_plate_at_the_register_on_the_way_out(game):
    game.given_a_restaurant(QUICK_BELT)
    game.stock_the_kitchen(plates=5)
    diner = game.diner(wants=3)
    game.run_until(lambda: diner.course is Course.PAYING)
    assert (diner.owes, game.cash_at("register"), game.last_review) == (dollars(90), 0, 5)
    game.run_until(lambda: game.cash_at("register"))
    assert diner.walk.path[0] == game.rules.shore.premises.way_home[0]
    game.run_until(lambda: not game.crew("diners"))
    game.walk_to("register_cash")
    game.run(seconds=1)
    assert (game.cash, game.count("belt")) == (dollars(90), 2)


def test_a_diner_gives_up_after_40_seconds_in_all_and_pays_only_for_what_they_ate(game):
    game.given_a_restaurant(QUICK_BELT, "restaurant.diners.eat_s=7")
    diner = game.diner(wants=3)
    sat_down = diner.since
    game.run(seconds=25)
    game.stock_the_kitchen(plates=1)
    assert game.times_of(Reviewed, seconds=23) == [sat_down + 40_000 + 7000]
    game.run(seconds=20)
    assert (game.last_review, game.cash_at("register")) == (1, dollars(30))


def test_a_diner_who_got_nothing_pays_nothing(game):
    game.given_a_restaurant()
    game.diner(wants=1)
    game.run_until(lambda: not game.crew("diners"))
    assert (game.world.reviews, game.site.place.tills["register"]) == ([1], [])


@pytest.mark.parametrize(("waits", "stars"), [(15, 5), (17, 4), (25, 4), (27, 3), (35, 3), (37, 2)])
def test_a_diners_review_goes_by_how_long_they_waited(game, waits, stars):
    game.given_a_restaurant(*TIMES, QUICK_BELT)
    game.diner(wants=1)
    game.run(seconds=waits - 1.7)
    game.stock_the_kitchen(plates=1)
    game.run(seconds=10)
    assert game.world.reviews == [stars]


def test_the_tiles_bring_10_18_26_and_34_seats_and_diners_fill_them_and_no_more(game):
    rush = ("restaurant.diners.gap_s=0.1", "restaurant.diners.patience_s=900")
    game.given_a_restaurant(*rush, quiet=False)
    seated = []
    for tile in ((), ["more_seats"], ["garden_tables"], ["more_tables"]):
        game.own(*tile)
        game.run(seconds=30)
        seated.append(len({diner.seat for diner in game.crew("diners")}))
        assert len(game.crew("diners")) == seated[-1]
    assert seated == [10, 18, 26, 34]
    assert {diner.wants for diner in game.crew("diners")} == {1, 2, 3}


@pytest.mark.parametrize(
    ("stars", "owning", "times_as_often"),
    [(3, [], 1), (1, [], 0.6), (5, [], 1.4), (3, ["publicity"] * 2, 1.44), (3, ["marketing"] * 8, 1)],
)
def test_the_rating_and_publicity_bring_diners_in_and_the_markets_marketing_does_not(
    game, stars, owning, times_as_often
):
    game.given_a_restaurant("restaurant.diners.gap_s=3", "service.gap_spread=0", owning=owning, quiet=False)
    game.rate(stars)
    game.run_until(lambda: len(game.crew("diners")) == 2)
    first, second = game.crew("diners")
    assert second.walk.starts - first.walk.starts == pytest.approx(3000 / times_as_often, abs=1)


def test_plates_beyond_a_shortened_belt_take_its_slots_as_they_come_free(game):
    game.given_a_restaurant(owning=RESTAURANT_TILES[:2])
    game.stock_the_kitchen(plates=9)
    game.run(seconds=30)
    game.reload("restaurant.caps.belt=4")
    game.hush()
    party = game.party(3, wants=3)
    game.run_until(lambda: all(diner.stars for diner in party))
    assert ([diner.got for diner in party], game.count("belt")) == ([3, 3, 3], 0)
    audit(game)
