from itertools import pairwise

import pytest

from floe.sim.cafe import events, office, trade
from floe.sim.cafe.building import Buy, Expand, Move, Sell
from floe.sim.cafe.clock import day_length, time_of_day
from floe.sim.cafe.office import PresentDeed, ResetStats
from floe.sim.cafe.recipes import Offer, SetPrices
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import CASH, FULL_REPUTATION, Errand
from tests.cafe import Bistro, rich

SELDOM = {"guests__gap_s": 20.0}


def test_a_cover_goes_from_the_table_to_the_pass_to_the_stove_and_back():
    cafe = Bistro(guests__gap_s=600.0)
    cafe.until(lambda: cafe.heard(events.Took), most_s=20_000)
    steps = [(did.errand, cafe.plan.use(cafe.plan.pieces[did.piece])) for did in cafe.heard(events.Did)]
    assert steps == [
        (Errand.ASK, "chair"),
        (Errand.HAND_IN, "pass"),
        (Errand.READ, "pass"),
        (Errand.COOK, "stove"),
        (Errand.PLATE_UP, "pass"),
        (Errand.FETCH, "pass"),
        (Errand.SERVE, "chair"),
        (Errand.COLLECT, "chair"),
    ]


def test_cash_reaches_the_till_only_when_it_is_collected():
    cafe = Bistro(**SELDOM)
    order = cafe.order_at(CASH)
    assert cafe.world.books.takings == 0 and cafe.world.books.covers >= 1
    cafe.until(lambda: cafe.heard(events.Took))
    assert cafe.world.books.takings == order.bill + order.tip
    assert order.bill == kroner(cafe.numbers.dishes[order.dish].price)


def test_staff_walk_along_the_grid_and_never_through_furniture():
    cafe = Bistro()
    for _ in range(300):
        cafe.run(0.4)
        for worker in cafe.house.workers.values():
            assert all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(worker.walk.path))
            x, y = worker.walk.at(cafe.now)
            assert (round(x), round(y)) not in cafe.plan.at
    assert cafe.world.stats.tiles_walked == sum(cafe.world.stats.heat.values()) > 50


def test_a_walkout_costs_three_smiles():
    happy, hurried = Bistro(**SELDOM), Bistro(guests__patience_s=1.0, **SELDOM)
    opening = happy.world.reputation
    happy.until(lambda: happy.heard(events.Smiled))
    hurried.until(lambda: hurried.heard(events.WalkedOut))
    assert opening - hurried.world.reputation == 3 * (happy.world.reputation - opening) > 0


def test_reputation_stops_at_100_and_fame_goes_on():
    cafe = Bistro(reputation__opening=99.9)
    cafe.run(600)
    assert cafe.world.reputation == FULL_REPUTATION == 100 * 100
    assert cafe.world.fame >= cafe.world.books.covers > 20


def test_a_better_reputation_brings_more_guests():
    def callers(opening):
        cafe = Bistro(reputation__opening=opening, reputation__smile=0.01)
        cafe.run(1200)
        return cafe.world.books.covers + cafe.world.books.turned_away

    assert callers(100.0) > 1.5 * callers(20.0)


def test_wages_are_paid_by_the_hour_and_the_day_ends_with_its_books():
    cafe = Bistro()
    clock, an_hour = cafe.numbers.clock, office.payroll(cafe.house)
    cafe.run(day_length(clock) / 1000)
    [ended] = cafe.heard(events.DayEnded)
    assert ended.day == 1 and ended.books == cafe.world.books
    assert ended.books.wages == an_hour * len(clock.rush) and ended.books.ingredients > 0
    now = time_of_day(clock, cafe.now)
    assert (now.day, now.hour, now.minute) == (2, clock.opens, 0)
    assert office.today(cafe.house).takings == 0


def test_the_opening_room_carries_the_usual_prices():
    assert trade.standing(Bistro().house).carries == 1


def test_decor_and_a_finer_card_raise_standing_and_a_hatch_lowers_it():
    cafe = rich()
    points = [trade.standing(cafe.house).points]
    cafe.world.recipes.known.append("lobster")
    for command in (Buy("planter", (7, 4)), Offer("lobster", True), Buy("hatch", (6, 4))):
        cafe.do(command)
        points.append(trade.standing(cafe.house).points)
    assert points[0] < points[1] < points[2] > points[3]


def test_prices_above_what_the_room_carries_drive_guests_away():
    cafe = Bistro()
    usual = trade.demand(cafe.house).pull
    cafe.do(SetPrices(150))
    assert trade.price_of(cafe.house, "soup") == kroner(round(cafe.numbers.dishes["soup"].price * 1.5))
    assert trade.demand(cafe.house).pull < usual / 2


def test_passers_by_are_served_at_a_hatch_and_pay_on_the_spot():
    cafe = rich()
    cafe.do(Buy("hatch", (6, 4)))
    hatch = cafe.first("hatch").id
    cafe.until(lambda: any(took.seat == hatch for took in cafe.heard(events.Took)))
    assert {did.errand for did in cafe.heard(events.Did) if did.piece == hatch} == {Errand.ASK, Errand.SERVE}


def tiles_per_cover(seed, pass_at=None, waiters=0):
    cafe = rich(seed, perks__long_arms__covers=10**6, perks__big_tray__covers=10**6)
    if pass_at:
        cafe.do(Move(cafe.first("pass").id, pass_at))
    for _ in range(waiters):
        cafe.hire("waiter")
    cafe.run(1200)
    return cafe.world.stats.tiles_per_cover


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_where_the_pass_stands_changes_the_walking_far_more_than_another_waiter_does(seed):
    usual, moved = tiles_per_cover(seed), tiles_per_cover(seed, pass_at=(5, 2))
    assert moved <= usual * 0.7
    assert abs(tiles_per_cover(seed, waiters=1) - usual) < (usual - moved) / 3


def test_long_arms_reach_across_a_long_table():
    def steps(covers):
        cafe = rich(perks__long_arms__covers=covers)
        cafe.do(*(Sell(chair.id) for chair in cafe.plan.used_as["chair"][1:]), *[Expand("south")] * 4)
        cafe.do(*(Buy("table", (x, -4)) for x in range(1, 8)), Buy("chair", (6, -5)))
        return cafe.plan.steps_between(cafe.first("pass").id, cafe.plan.at[6, -5].id)

    assert steps(covers=0) <= steps(covers=100) - 10


def test_perks_come_with_all_time_covers_and_survive_a_reset_of_the_stats():
    cafe = Bistro(perks__long_arms__covers=5)
    cafe.until(lambda: "long_arms" in [earned.perk for earned in cafe.heard(events.PerkEarned)])
    assert cafe.world.books.covers == 5
    cafe.do(ResetStats())
    assert cafe.world.stats.tiles_per_cover is None and not cafe.world.stats.sold
    assert "long_arms" in cafe.fork().house.perks


def test_the_deed_brings_a_perk_and_furniture_that_nothing_else_does():
    cafe = rich()
    lantern, soup = Buy("fugu_lantern", (7, 4)), trade.ingredients_of(cafe.house, "soup")
    assert cafe.check(lantern) is events.Refusal.NEEDS_DEED
    cafe.do(PresentDeed(), lantern)
    assert trade.ingredients_of(cafe.house, "soup") < soup


def test_a_cafe_in_debt_can_trade_its_way_out():
    cafe = Bistro()
    cafe.world.till = -kroner(200)
    assert cafe.check(Buy("chair", (2, 1))) is events.Refusal.TOO_DEAR
    cafe.until(lambda: cafe.world.till > 0)
