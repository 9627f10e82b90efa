"""What holds whatever the player does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floe.lab.bots import play
from floe.lab.steady import steady
from floe.sim.core.commands import BuyLevel, HoldBuy, Steer, Toss, WalkTo, WorkAlone
from floe.sim.core.events import Made, Moved
from floe.sim.core.lane import Lane
from tests.audit import (
    Auditor,
    assert_books_balance,
    assert_every_plate_has_a_place,
    assert_nobody_oversleeps,
    goods_in,
    money_in,
)
from tests.story import MARKET_STARTS, RESTAURANT_STARTS, market, reloaded, rules_with

# Tracing would treble these long games.
pytestmark = pytest.mark.no_cover

SHORE = rules_with().shore
STARTS = MARKET_STARTS + RESTAURANT_STARTS
TILT = st.sampled_from([-100, 0, 100]) | st.integers(-110, 110)
WAITS = st.integers(0, 30) | st.integers(0, 4000)


def walks_into(box):
    return st.builds(WalkTo, st.floats(box.west, box.east), st.floats(box.south, box.north))


def errand(spot, *then):
    """Go somewhere, give it time, and do something there."""
    return [(WalkTo(*spot), 4000), *((command, 700) for command in then)]


WANDERING = st.one_of(
    st.builds(Steer, TILT, TILT),
    st.one_of([walks_into(floor.box.grown(2)) for floor in SHORE.floors]),
    walks_into(SHORE.land.crossing),
    st.builds(HoldBuy, st.booleans()),
    st.just(Toss()),
    st.builds(WorkAlone, st.integers(-10, 3000)),
)
LEVELS = st.builds(BuyLevel, st.sampled_from(list(rules_with().tracks)))
MOVES = st.one_of(
    st.lists(st.tuples(WANDERING, WAITS), min_size=1, max_size=3),
    st.sampled_from([errand(pad.at, Toss()) for pad in SHORE.pads.values()]),
    st.sampled_from([errand(spot, HoldBuy(True), HoldBuy(True)) for spot in SHORE.tiles.values()]),
    st.sampled_from([errand(field.clumps()[-1]) for field in SHORE.premises.fields.values()]),
    st.builds(errand, st.sampled_from([pad.at for pad in SHORE.pads.values() if pad.does == "menu"]), LEVELS),
)
# Commands, each with the milliseconds that pass after it.
SCRIPTS = st.lists(MOVES, min_size=6, max_size=14).map(
    lambda moves: [step for move in moves for step in move]
)


def act_out(game, script):
    for command, wait in script:
        game.send(command)
        game.advance(wait)
    return game


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=6)
@given(SCRIPTS, st.data())
def test_two_steps_equal_one_long_one(start, script, data):
    whole, split = market(start), market(start)
    for command, wait in script:
        first = data.draw(st.integers(0, wait))
        assert whole.send(command) == split.send(command)
        assert whole.advance(wait) == split.advance(first) + split.advance(wait - first)
    assert whole.digest() == split.digest()


@pytest.mark.parametrize("start", ["half-built", "garden_tables"])
@pytest.mark.parametrize("frames_a_second", [30, 60, 144])
def test_the_frame_rate_never_changes_the_bots_game(start, frames_a_second):
    whole, framed = market(start), market(start)
    play(whole, steady, 20_000)
    began = framed.now
    for frame in range(1, 20 * frames_a_second + 1):
        play(framed, steady, began + frame * 100 // frames_a_second * 10 - framed.now)
    assert framed.digest() == whole.digest()


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=6)
@given(SCRIPTS, st.data())
def test_reloading_at_any_moment_changes_nothing(start, script, data):
    unbroken, broken = act_out(market(start), script), market(start)
    for command, wait in script:
        first = data.draw(st.integers(0, wait))
        broken.send(command)
        broken.advance(first)
        broken = reloaded(broken)
        broken.advance(wait - first)
    assert broken.digest() == unbroken.digest()


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=3)
@given(st.lists(st.integers(1, 900), min_size=12, max_size=12))
def test_reloading_at_any_tick_never_changes_the_bots_game(start, ticks):
    unbroken, broken = market(start), market(start)
    play(unbroken, steady, 10 * sum(ticks))
    for count in ticks:
        play(broken, steady, 10 * count)
        broken = reloaded(broken)
    assert broken.digest() == unbroken.digest()


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=10)
@given(SCRIPTS)
def test_nothing_is_lost_overfilled_walked_through_or_slept_through(start, script):
    game = market(start)
    auditor = Auditor(game)
    for command, wait in script:
        game.send(command)
        for part in (wait // 2, wait - wait // 2):
            auditor.audit(game.advance(part))
        assert_nobody_oversleeps(game)


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=4)
@given(SCRIPTS)
def test_everyone_gets_on_with_it_once_the_player_stands_aside(start, script):
    game = act_out(market(start), script)
    site = game.site
    visitors = {visitor.id for lane in site.jobs_of(Lane) for visitor in lane.actors(site)}
    visitors |= {diner.id for diner in site.crews.get("diners", ())}
    events = []
    for _ in range(12):
        game.send(WalkTo(*SHORE.start))
        events += game.advance(10_000)
    assert game.position == SHORE.start
    assert not visitors & set(site.place.actors)
    assert site.crews["footpath" if game.world.stage == 1 else "diners"]
    # In stage 2, fish is only wanted for as long as rice comes in too.
    is_supplied = game.world.upgrades.has("auto_harpoon" if game.world.stage == 1 else "porter")
    if site.crews["runners"] and is_supplied:
        assert any(isinstance(event, Made) for event in events)
        unloaded = {event.source for event in events if isinstance(event, Moved)}
        haulers = (*site.crews["runners"], *site.crews.get("porters", ()))
        assert {hauler.arms.name for hauler in haulers} <= unloaded


CHANGES = [
    "market.slice_price=5",
    "market.caps.pile=3",
    "market.caps.walk_up=1",
    "market.haulers.runners.load=1",
    "market.tiles.bigger_arms.arms=1",
    "market.tiles.runner.hires=''",
    "market.sea.fish=1",
    "service.till_bills=1",
    "rating.reviews_counted=1",
    *(f"restaurant.caps.{stock}=2" for stock in rules_with().balance.restaurant.caps),
    "restaurant.haulers.runners.most=1",
    "restaurant.waiters.tray=1",
    "restaurant.tiles.second_chef.hires=''",
]
CUTS = [
    "market.stage_up_price=0.01",
    "landmarks.statue.price=0.01",
    *(f"market.tiles.{tile}.price=0.01" for tile in rules_with().balance.market.tiles),
    *(f"restaurant.tiles.{tile}.price=0.01" for tile in rules_with().balance.restaurant.tiles),
]


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=5)
@given(SCRIPTS, st.sampled_from([CHANGES[:1], CHANGES[1:9], CHANGES[9:], CUTS]))
def test_nothing_is_lost_when_the_balance_changes_under_a_save(start, script, changes):
    before = market(start)
    for command, wait in script:
        act_out(before, [(command, wait)])
        after = reloaded(before, rules_with(*changes))
        assert (goods_in(after), money_in(after)) == (goods_in(before), money_in(before))
        assert after.world.upgrades.levels == before.world.upgrades.levels
        assert_books_balance(after)
    play(after, steady, 20_000)
    assert_books_balance(after)
    assert_every_plate_has_a_place(after)
