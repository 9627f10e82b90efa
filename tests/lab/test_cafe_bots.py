from functools import cache
from itertools import pairwise

import pytest

from floe.lab.bots import play
from floe.lab.cafe.owner import premium, volume
from floe.lab.cafe.plans import GRAND
from floe.lab.cafe.rooms import profit_in
from floe.lab.presets import start_game
from floe.lab.run import run
from floe.sim.cafe import events
from floe.sim.cafe.building import Buy, Sell, Undo
from floe.sim.cafe.guests import free_seats
from floe.sim.cafe.recipes import SetPrices
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import EATING
from floe.sim.core.units import MINUTE_MS
from tests.cafe import Bistro, rich
from tests.story import reloaded, rules_with

SEEDS = [1, 7]


@cache
def hour(bot, seed):
    cafe = start_game("cafe", rules_with(), seed)
    return cafe, run(cafe, bot, 60 * MINUTE_MS)


@pytest.mark.parametrize("seed", SEEDS)
def test_both_ways_to_play_pay_and_neither_is_far_ahead(seed):
    alone, many, few = (hour(bot, seed)[1].cafe for bot in ("none", "volume", "premium"))
    assert min(many.profit, few.profit) >= 3 * alone.profit > 0
    assert 1 / 1.5 <= many.profit / few.profit <= 1.5
    assert many.covers >= 2 * few.covers and few.average_price >= 1.5 * many.average_price


@pytest.mark.parametrize("seed", SEEDS)
def test_each_loses_a_quarter_in_the_others_room(seed):
    canteen, salon = hour("volume", seed)[0], hour("premium", seed)[0]
    for owner, home, away in ((volume, canteen, salon), (premium, salon, canteen)):
        assert 0 < profit_in(away.world.room, home, owner) <= 0.75 * profit_in(home.world.room, home, owner)


def test_they_build_different_rooms():
    canteen, salon = (hour(bot, 1)[0] for bot in ("volume", "premium"))
    assert canteen.house.plan.used_as["hatch"] and not salon.house.plan.used_as["hatch"]
    assert salon.house.plan.decor > canteen.house.plan.decor
    assert len(canteen.world.staff) > 2 * len(salon.world.staff)
    assert len(canteen.world.recipes.card) > 3 * len(salon.world.recipes.card)


@pytest.mark.parametrize("bot", ["volume", "premium"])
def test_there_is_something_to_buy_at_once_and_then_every_few_minutes(bot):
    times = [0, *(bought.at_s for bought in hour(bot, 1)[1].purchases if bought.at_s < 30 * 60)]
    assert times[1] < 60 and len(times) > 30
    assert max(later - earlier for earlier, later in pairwise(times)) < 4 * 60


@pytest.mark.parametrize("owner", [volume, premium], ids=["volume", "premium"])
def test_a_bot_remembers_nothing(owner):
    straight, broken = (start_game("cafe", rules_with(), 3) for _ in range(2))
    play(straight, owner, 4 * 45_110)
    for _ in range(4):
        play(broken := reloaded(broken), owner, 45_110)
    assert broken.digest() == straight.digest() and straight.world.books.invested > 0


def test_the_largest_cafe_is_paid_for_and_busy():
    cafe = start_game("cafe-built", rules_with(), 1)
    world, plan = cafe.world, cafe.house.plan
    assert world.room.bounds.size == (30, 30) and not plan.cut_off
    assert {at: piece.kind for at, piece in plan.at.items()} == GRAND.kinds
    assert len(plan.seats) == len(plan.used_as["chair"]) and len(cafe.house.guests) > 35
    assert len(free_seats(cafe.house)) < len(plan.seats) / 3
    assert world.till == kroner(cafe.house.rules.opening_till) + world.books.profit - world.books.invested > 0
    assert run(cafe, "volume", 2 * MINUTE_MS).cafe.profit > 0 and cafe.house.plan.room == plan.room


def test_reputation_falls_when_seats_outrun_the_staff():
    cafe = rich(reputation__opening=80.0)
    for y in (3, 1, -1):
        cafe.do(Buy("table", (2, y)), Buy("chair", (1, y)), Buy("chair", (3, y)))
    cafe.run(600)
    assert cafe.world.reputation < 60_00


def test_raising_prices_on_a_guest_who_has_set_out_gains_nothing():
    cafe = Bistro()
    [guest] = cafe.until(lambda: list(cafe.house.guests.values()))
    cafe.do(SetPrices(200))
    order = cafe.until(lambda: cafe.world.orders.get(guest.id))
    assert order.bill == kroner(cafe.numbers.dishes[order.dish].price)


def test_whisking_a_chair_away_forfeits_the_tip():
    cafe = Bistro(staff__tips=[0.5, 0.5])
    order = cafe.order_at(EATING)
    assert order.tip > 0
    cafe.do(Sell(order.seat), Undo())
    cafe.run(0.01)
    assert [(took.money, took.tip) for took in cafe.heard(events.Took)] == [(order.bill, 0)]
