import pytest

from floe.sim.cafe import events, recipes
from floe.sim.cafe.balance import LEAST_STAT, MOST_STAT
from floe.sim.cafe.clock import day_length
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.recipes import DropIdea, Offer, TryIdea
from floe.sim.cafe.staff import Fire, Hire, Search
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import COOKING, TRY
from tests.cafe import Bistro, rich

ALWAYS, NEVER = [1.0, 1.0], [0.0, 0.0]


def test_a_search_costs_its_fee_and_brings_three_people_of_whom_one_is_hired():
    cafe = rich()
    till = cafe.world.till
    cafe.do(Search("notice", "waiter"))
    candidates = cafe.world.candidates
    assert len({one.name for one in (*candidates, *cafe.world.staff.values())}) == 3 + 2
    assert all(one.wage > 0 and one.signing > 0 for one in candidates)
    cafe.do(Hire(1))
    assert till - cafe.world.till == kroner(cafe.numbers.channels["notice"].fee) + candidates[1].signing
    assert cafe.staff("waiter")[-1] is candidates[1] and cafe.check(Hire(0)) is Refusal.UNKNOWN


def test_fame_opens_channels_that_bring_better_people():
    cafe, means = rich(), []
    assert (
        cafe.check(Search("advert", "chef")) is cafe.check(Search("recruiter", "chef")) is Refusal.NEEDS_FAME
    )
    cafe.world.fame = 10**9
    for channel in ("notice", "advert", "recruiter"):
        seen = []
        for _ in range(10):
            cafe.do(Search(channel, "chef"))
            seen += cafe.world.candidates
        assert all(LEAST_STAT <= one.loyalty <= MOST_STAT for one in seen)
        means.append(sum(one.skill + one.pace for one in seen))
    assert means == sorted(set(means))


@pytest.mark.parametrize("stat", ["pace", "skill"])
def test_better_staff_serve_more(stat):
    def covers(level):
        cafe = Bistro(reputation__opening=100.0)
        for employee in cafe.world.staff.values():
            setattr(employee, stat, level)
        cafe.run(900)
        return cafe.world.books.covers

    assert covers(MOST_STAT) > 1.1 * covers(LEAST_STAT)


def test_the_disloyal_ask_for_raises_and_the_loyal_do_not():
    cafe = Bistro()
    waiter, chef = cafe.world.staff.values()
    waiter.loyalty, wages = LEAST_STAT, (waiter.wage, chef.wage)
    cafe.run(12 * day_length(cafe.numbers.clock) / 1000)
    assert waiter.wage > wages[0] and chef.wage == wages[1]


def test_the_last_waiter_and_the_last_chef_cannot_be_fired():
    cafe = Bistro()
    assert {cafe.check(Fire(employee)) for employee in cafe.world.staff} == {Refusal.LAST_ONE}


def test_a_dish_that_a_fired_chef_was_cooking_is_taken_up_by_another():
    cafe = rich(guests__patience_s=600.0)
    cafe.hire("chef")
    order = cafe.order_at(COOKING)
    cafe.do(Fire(cafe.house.workers[order.hand].employee))
    cafe.until(lambda: order.id in [smiled.guest for smiled in cafe.heard(events.Smiled)])


def test_mastery_saves_up_to_45_percent_and_leaves_with_the_chef():
    cafe = rich(kitchen__plates_to_master=10)
    cafe.do(Offer("salad", False), Offer("pasta", False))
    [chef] = cafe.staff("chef")
    unpractised = recipes.cooking(chef, "soup", cafe.house)
    cafe.until(lambda: chef.plates.get("soup", 0) > 15)
    assert recipes.cooking(chef, "soup", cafe.house) == pytest.approx(unpractised * 0.55, abs=1)
    assert recipes.mastery(chef, "salad", cafe.house) == 0 and len(cafe.heard(events.Mastered)) == 1
    successor = cafe.hire("chef")
    cafe.do(Fire(chef.id))
    assert cafe.staff("chef") == [successor] and recipes.mastery(successor, "soup", cafe.house) == 0


def test_it_opens_with_three_dishes_and_has_a_dozen_more_to_find():
    cafe = Bistro()
    assert cafe.world.recipes.card == ["soup", "salad", "pasta"] and len(cafe.numbers.dishes) >= 3 + 12


def inspired(odds):
    cafe = rich(kitchen__trial_odds=odds, kitchen__harder_a_level=0.0, kitchen__best_odds=1.0)
    [chef] = cafe.staff("chef")
    cafe.until(lambda: chef.idea, most_s=6000)
    return cafe, chef, chef.idea


def test_a_trial_takes_ingredients_and_the_chefs_time_and_the_card_is_then_the_players_choice():
    cafe, chef, dish = inspired(ALWAYS)
    cafe.do(TryIdea(chef.id))
    assert cafe.world.books.trials == recipes.trial_cost(dish, cafe.house) > 0
    cafe.until(lambda: any(worker.errand is TRY for worker in cafe.house.workers.values()))
    began, plates = cafe.now, dict(chef.plates)
    cafe.until(lambda: cafe.heard(events.TrialEnded))
    assert cafe.now - began >= cafe.numbers.kitchen.trial_s * 1000 - 100 and chef.plates == plates
    assert dish in cafe.world.recipes.known and dish not in cafe.world.recipes.card
    cafe.do(Offer(dish, True))
    cafe.until(lambda: dish in cafe.world.stats.sold)


def test_a_failed_trial_teaches_and_the_kitchen_needs_two_hours_before_the_next():
    cafe, chef, dish = inspired(NEVER)
    cafe.do(TryIdea(chef.id))
    cafe.until(lambda: cafe.heard(events.TrialEnded))
    assert dish not in cafe.world.recipes.known and recipes.trial_odds(chef, dish, cafe.house) > 0
    cafe.run(2 * cafe.numbers.clock.hour_s - 0.2)
    assert cafe.check(TryIdea(chef.id)) is Refusal.COOLING_DOWN
    cafe.run(0.2)
    assert cafe.check(TryIdea(chef.id)) is None
    cafe.do(DropIdea(chef.id))
    assert cafe.check(TryIdea(chef.id)) is Refusal.NO_IDEA


def test_the_card_is_never_empty_and_holds_only_what_is_known():
    cafe = Bistro()
    cafe.do(Offer("salad", False), Offer("pasta", False))
    assert cafe.check(Offer("soup", False)) is Refusal.LAST_ONE
    assert cafe.check(Offer("lobster", True)) is Refusal.UNKNOWN
