"""However badly a restaurant has been left, sensible play gets it going again."""

import random

import pytest

from floe.lab.bots import play
from floe.lab.steady import steady
from floe.save.snapshot import capture, restore
from floe.sim.core.commands import WalkTo
from floe.sim.core.goods import make, use_up
from floe.sim.core.units import MINUTE_MS
from tests.audit import Auditor
from tests.story import RESTAURANT_TILES, market, rules_with

# The less that has been bought, the more there is to do by hand.
STARTS = ["restaurant"] * 3 + ["rice_terrace"] * 2 + list(RESTAURANT_TILES[:-1])


def refill(game, name, **goods):
    stock = game.site.stocks[name]
    for good, count in list(stock.goods.items()):
        use_up(game.site, stock, good, "tossed", count)
    for good, count in goods.items():
        if count:
            make(game.site, stock, good, count)


def left_in_a_mess(start, dice):
    """Broke, at one star with every gate shut, nothing cooked, and anywhere with anything in hand."""
    saved = capture(market(start))
    saved.moment = None
    game = restore(saved, rules_with())
    world, stocks = game.world, game.site.stocks
    for name in ("belt", "garden_pass", "kiosk", "cooker", "line_fish", "line_rice"):
        refill(game, name)
    game.site.crews["conveyor"][0].filled = [False] * stocks["belt"].cap

    floor = dice.choice([floor.box for floor in game.rules.shore.floors if floor.stands(world.upgrades)])
    if dice.random() < 0.25:
        floor = game.rules.shore.land.crossing.grown(4)
    game.send(WalkTo(dice.uniform(floor.west, floor.east), dice.uniform(floor.south, floor.north)))
    game.advance(dice.randrange(15, 60) * 1000)

    # One of the two is at a standstill, and what is in hand is mostly the other.
    arms, (fish, rice) = stocks["arms"].cap, dice.choice([(1, 0), (1, 0), (0, 1), (0, 0)])
    slices = dice.choice([arms * fish, arms * fish, dice.randint(0, arms)])
    refill(game, "arms", slice=slices, rice=(arms - slices) * (rice or dice.randrange(2)))
    refill(game, "line_fish", slice=fish * stocks["line_fish"].cap)
    refill(game, "line_rice", rice=rice * stocks["line_rice"].cap)
    refill(game, "pile", slice=dice.choice([0, stocks["pile"].cap]))
    refill(game, "rice_stack")
    world.reviews[:], world.upgrades.unlocked[:] = [1] * 20, []
    game.site.refit()
    world.wallet.spent, world.wallet.cash = world.books.earned, 0
    world.upgrades.part_paid.clear()
    for till in world.shore.tills.values():
        till.clear()
    return game


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_the_bot_earns_again_within_two_minutes_and_goes_on_to_its_next_tile(seed):
    game = left_in_a_mess(STARTS[seed % len(STARTS)], random.Random(seed))
    auditor, world, built = Auditor(game), game.world, game.tiles_built
    # Bills that were run up before the mess do not count.
    earned = world.books.earned + sum(held.money for held in game.site.holdings())
    auditor.audit(play(game, steady, 2 * MINUTE_MS))
    assert world.wallet.cash + world.wallet.spent > earned
    began = game.now
    while game.tiles_built == built:
        assert game.now - began < 12 * MINUTE_MS, f"rated {game.rating}, held back by {game.bottleneck()}"
        auditor.follow(play(game, steady, 5000))
    auditor.audit()


def test_rice_picked_up_on_the_way_to_the_shed_does_not_turn_the_bot_back(game):
    game.given_a_restaurant(owning=RESTAURANT_TILES)
    game.own("chefs_specials", "publicity", "kitchen_crew", levels=8)
    game.give(20_000)
    game.walk_to("shed_square")
    refill(game, "arms", rice=3)
    play(game.game, steady, 500)
    assert game.upgrades.level("fertilizer") == 1
