from itertools import pairwise

import pytest

from floe.lab.bots import play
from floe.lab.campaign_log import restaurant_is_built
from floe.lab.steady import steady
from floe.lab.targets_file import load_targets
from floe.sim.core.events import Bought, Reached
from floe.sim.core.units import MINUTE_MS, dollars
from floe.sim.game import Game
from tests.audit import Auditor
from tests.story import RESTAURANT_TILES, TILES, rules_with

TARGETS = load_targets().targets


@pytest.mark.parametrize("seed", range(1, 11))
def test_the_steady_bot_plays_each_stage_in_its_time(seed):
    game, purchases, steps = Game.new(rules_with(), seed), [], []
    auditor = Auditor(game)

    def play_until(condition, target):
        began, minutes = game.now, TARGETS[target].most_min
        while not condition():
            assert game.now - began < minutes * MINUTE_MS, f"still waiting after {minutes} minutes"
            auditor.follow(events := play(game, steady, 2000))
            purchases.extend(event for event in events if type(event) is Bought)
            steps.extend(game.now for event in events if type(event) in (Bought, Reached))
        auditor.audit()
        assert game.now - began >= TARGETS[target].least_min * MINUTE_MS, target

    play_until(lambda: game.world.stage == 2, "market")
    assert purchases[0].time <= TARGETS["first_purchase"].most_min * MINUTE_MS
    assert game.world.upgrades.has(*TILES)
    assert dollars(12_000) in [bought.price for bought in purchases if bought.upgrade == "restaurant"]

    play_until(lambda: restaurant_is_built(game), "restaurant")
    built, income = game.now, dollars(TARGETS["takings"].to_income)
    assert game.world.upgrades.has(*RESTAURANT_TILES) and game.world.upgrades.level("fertilizer") == 3
    play_until(lambda: game.world.books.income_a_minute(game.now) > income, "takings")

    tiles = [bought for bought in purchases if bought.kind == "tile"]
    waits = {later.upgrade: (later.time - earlier.time) / MINUTE_MS for earlier, later in pairwise(tiles)}
    assert {tile: minutes for tile, minutes in waits.items() if minutes > TARGETS["tile_wait"].most_min} == {}

    play_until(lambda: game.is_below, "buy_in")
    assert game.now - built <= TARGETS["buy_in"].most_min * MINUTE_MS
    steps[:] = [game.now]
    play_until(lambda: game.world.upgrades.has("buyout"), "cellar")
    assert game.bosses_beaten == 5 and game.now < TARGETS["campaign"].most_min * MINUTE_MS
    but_for_the_saving_up = steps[:-1]
    longest = max(later - earlier for earlier, later in pairwise(but_for_the_saving_up))
    assert longest <= TARGETS["cellar_wait"].most_min * MINUTE_MS
