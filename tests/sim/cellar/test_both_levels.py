"""What holds whatever the player does, with two places running."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floe.lab.bots import play
from floe.lab.steady import steady
from floe.save.snapshot import capture, restore
from floe.sim.cellar.cookery import CookStep
from floe.sim.cellar.ring import RingGong
from floe.sim.core.commands import BuyLevel, Climb, HoldBuy, Steer, Toss, WalkTo, WorkAlone
from floe.sim.core.goods import make, use_up
from floe.sim.core.units import MINUTE_MS
from tests.audit import (
    Auditor,
    assert_books_balance,
    assert_nobody_oversleeps,
    goods_in,
    money_in,
    without_raw,
)
from tests.below import campaign
from tests.story import reloaded, rules_with

# Tracing would treble these long games.
pytestmark = pytest.mark.no_cover

RULES = rules_with()
STARTS = ["cellar", "boss_1", "boss_3", "boss_5", "buyout"]
TILT = st.integers(-100, 100)


def errand(spot, *then):
    return [(WalkTo(*spot), 4000), *((command, 700) for command in then)]


def at(pad):
    return RULES.cellar.pads[pad].at


KITCHEN = [line.tray for line in RULES.cellar.lines.values() if line.takes]
KITCHEN += [(13.6, line.aisle_y) for line in RULES.cellar.lines.values()] + [(15.2, 3.6)]
WHIMS = st.builds(Steer, TILT, TILT) | st.builds(WorkAlone, st.integers(1, 9000))
MOVES = st.one_of(
    st.sampled_from([errand(spot, Toss()) for spot in (*KITCHEN, *map(at, RULES.cellar.pads))]),
    st.sampled_from([errand(spot, HoldBuy(True), HoldBuy(False)) for spot in RULES.cellar.tiles.values()]),
    st.sampled_from([errand(at("bench"), BuyLevel(track)) for track in RULES.balance.cellar.tracks]),
    st.sampled_from(
        [
            errand(at("gong_pad"), RingGong()),
            errand(at("ladder_pad"), Climb()),
            errand(RULES.shore.pads["open_hatch"].at, Climb()),
            errand(at("pot_pad"), *[CookStep((0, 0, 0))] * 4),
        ]
    ),
    st.lists(st.tuples(WHIMS, st.integers(0, 2000)), min_size=1, max_size=2),
)
SCRIPTS = st.lists(MOVES, min_size=8, max_size=16).map(
    lambda moves: [step for move in moves for step in move]
)


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=4)
@given(SCRIPTS, st.data())
def test_neither_the_size_of_the_steps_nor_a_reload_changes_anything(start, script, data):
    whole, broken = campaign(start), campaign(start)
    for command, wait in script:
        first = data.draw(st.integers(0, wait))
        assert whole.send(command) == broken.send(command)
        events = broken.advance(first)
        broken = reloaded(broken)
        assert whole.advance(wait) == events + broken.advance(wait - first)
    assert whole.digest() == broken.digest()


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=4)
@given(SCRIPTS)
def test_nothing_is_lost_overfilled_walked_through_or_slept_through(start, script):
    game = campaign(start)
    auditor = Auditor(game)
    for command, wait in script:
        game.send(command)
        auditor.audit(game.advance(wait))
        assert_nobody_oversleeps(game)


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=2)
@given(SCRIPTS)
def test_nothing_is_lost_when_the_balance_changes_under_a_save(start, script):
    before = campaign(start)
    changed = rules_with(
        "cellar.caps.soup_bar=2", "cellar.lines.rice.holds=1", "cellar.haulers.attendant.load=1"
    )
    for command, wait in script:
        before.send(command)
        before.advance(wait)
        after = reloaded(before, changed)
        assert without_raw(goods_in(after)) == without_raw(goods_in(before))
        assert (money_in(after), after.world.cellar.crops) == (money_in(before), before.world.cellar.crops)
    play(after, steady, 20_000)
    assert_books_balance(after)


@pytest.mark.parametrize("seed", range(10))
def test_there_is_no_dead_end(seed):
    """Broke, with no soup, a lopsided ledge, and arms full of whatever is least use."""
    dice, saved = random.Random(seed), capture(campaign(["cellar", "boss_1", "boss_2"][seed % 3]))
    saved.moment = None
    game = restore(saved, RULES)
    for stock in game.cellar.stocks.values():
        for good, count in list(stock.goods.items()):
            use_up(game.site, stock, good, "tossed", count)
    plenty = dice.choice(["dry_rice", "salt_fish"])
    make(game.site, game.site.stocks[f"ledge {plenty}"], plenty, 12)
    make(game.site, game.site.stocks["arms"], dice.choice([plenty, plenty, "wet_rice", "fillet"]), 14)
    game.world.wallet.cash = 0
    earned = game.world.books.earned
    play(game, steady, 2 * MINUTE_MS)
    assert game.world.books.earned > earned
