"""Whatever is done to a café in the middle of service, nobody is stranded and the books balance."""

import random

import pytest

from floe.save.format import decode, encode
from floe.save.snapshot import capture, restore
from floe.sim.cafe.building import Buy, Expand, Move, Redo, Sell, Turn, Undo
from floe.sim.cafe.office import PresentDeed, ResetStats
from floe.sim.cafe.recipes import DropIdea, Offer, SetPrices, TryIdea
from floe.sim.cafe.room import WALLS
from floe.sim.cafe.staff import Fire, Hire, Search
from floe.sim.cafe.world import CASH, EATING, IDLE_HANDS
from tests.cafe import rich
from tests.story import reloaded

BUSY = {"reputation__opening": 100.0, "guests__gap_s": 1.0, "kitchen__idea_odds": [0.5, 0.5]}
EARLY_PERKS = {"perks__long_arms__covers": 12, "perks__big_tray__covers": 4}


def any_command(cafe, luck):
    bounds, pick = cafe.world.room.bounds, luck.choice
    tile = luck.randint(bounds.west, bounds.east), luck.randint(bounds.south, bounds.north)
    piece, employee = pick(cafe.world.room.pieces), pick(list(cafe.world.staff))
    beside = piece.at[0] + luck.randint(-1, 1), piece.at[1] + luck.randint(-1, 1)
    return pick(
        [
            Buy(pick(list(cafe.numbers.pieces)), tile, luck.randrange(4)),
            Buy(pick(["chair", "chair", "table", "pass", "stove", "hatch"]), pick([tile, beside])),
            Buy("chair", beside),
            Move(piece.id, tile),
            Move(piece.id, beside),
            Turn(piece.id),
            Sell(piece.id),
            pick([Expand(pick(WALLS)), SetPrices(luck.randint(60, 110)), ResetStats(), PresentDeed()]),
            Undo(),
            pick([Undo(), Redo()]),
            Search("notice", pick(["waiter", "chef"])),
            Hire(luck.randrange(3)),
            Fire(employee),
            pick([TryIdea(employee), TryIdea(employee), DropIdea(employee)]),
            Offer(pick(cafe.world.recipes.known), pick([True, False])),
        ]
    )


def assert_in_order(cafe):
    world, plan, workers = cafe.world, cafe.plan, cafe.house.workers
    assert cafe.books_balance() and not plan.cut_off and len(plan.at) == len(world.room.pieces)
    assert sorted(worker.employee for worker in workers.values()) == sorted(world.staff)
    assert all(plan.grid.has(plan.reachable, worker.tile) for worker in workers.values())
    assert all(worker.wakes is not None or worker.errand is IDLE_HANDS for worker in workers.values())
    assert all(guest.wakes is not None for guest in cafe.house.guests.values())
    stoves = [worker.stove for worker in workers.values() if worker.stove]
    assert len(stoves) == len(set(stoves))
    for order in world.orders.values():
        in_hand = order.hand in workers and order.id in (
            workers[order.hand].order,
            *workers[order.hand].holding,
        )
        keepers = world.calls.count(order.id) + world.tickets.count(order.id) + in_hand
        assert keepers == (order.stage is not EATING), order
        assert order.seat in plan.pieces and (order.stage is CASH or order.id in cafe.house.guests)


def upheaval(seed, between=lambda cafe: None, steps=150):
    cafe, luck = rich(seed, **BUSY, **EARLY_PERKS), random.Random(seed)
    for _ in range(steps):
        cafe.send(any_command(cafe, luck))
        assert_in_order(cafe)
        cafe.run(luck.choice([0, 0.01, 0.3, 1, 2, 6]))
        assert_in_order(cafe)
        between(cafe)
    return cafe


@pytest.mark.parametrize("seed", range(25))
def test_everyone_is_seen_to_in_the_end(seed):
    cafe = upheaval(seed)
    present, trial = {*cafe.house.guests, *cafe.world.orders}, cafe.world.recipes.trial
    cafe.run(300)
    assert not present & {*cafe.house.guests, *cafe.world.orders}
    assert trial is None or cafe.world.recipes.trial is None
    assert_in_order(cafe)


@pytest.mark.parametrize("seed", range(4))
def test_a_cafe_that_is_reloaded_at_any_moment_plays_on_as_if_it_never_stopped(seed):
    def reload(cafe):
        cafe.cafe = reloaded(cafe.cafe if seed else cafe.fork())

    assert upheaval(seed, reload, steps=80).digest() == upheaval(seed, steps=80).digest()


@pytest.mark.parametrize("seed", range(4))
def test_nobody_is_stranded_by_an_update_at_any_moment(seed):
    luck = random.Random(seed)

    def update(cafe):
        if luck.random() < 0.2:
            saved = decode(encode(capture(cafe.cafe)))
            saved.moment = None
            cafe.cafe = restore(saved, cafe.rules)
            assert_in_order(cafe)

    cafe = upheaval(seed, update, steps=80)
    present = {*cafe.house.guests, *cafe.world.orders}
    cafe.run(300)
    assert not present & {*cafe.house.guests, *cafe.world.orders}


def test_two_short_advances_equal_one_long_one():
    whole, stepped = rich(**BUSY), rich(**BUSY)
    whole.run(200)
    for _ in range(800):
        stepped.run(0.25)
    assert (whole.digest(), whole.events) == (stepped.digest(), stepped.events)
