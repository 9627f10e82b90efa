from itertools import pairwise

import pytest

from floe.lab.bots import play
from floe.lab.run import restaurant_is_built
from floe.lab.steady import steady
from floe.sim.core.events import Bought, Reached
from floe.sim.core.units import MINUTE_MS, dollars
from floe.sim.game import Game
from tests.audit import Auditor
from tests.story import RESTAURANT_TILES, TILES, rules_with


@pytest.mark.parametrize("seed", range(1, 11))
def test_the_steady_bot_plays_each_stage_in_its_time(seed):
    game, purchases, steps = Game.new(rules_with(), seed), [], []
    auditor = Auditor(game)

    def play_until(condition, minutes):
        """Gives the minutes that it took."""
        began = game.now
        while not condition():
            assert game.now - began < minutes * MINUTE_MS, f"still waiting after {minutes} minutes"
            auditor.follow(events := play(game, steady, 2000))
            purchases.extend(event for event in events if type(event) is Bought)
            steps.extend(game.now for event in events if type(event) in (Bought, Reached))
        auditor.audit()
        return (game.now - began) / MINUTE_MS

    assert play_until(lambda: game.world.stage == 2, minutes=16) >= 10
    assert purchases[0].time <= MINUTE_MS and game.world.upgrades.has(*TILES)
    assert dollars(12_000) in [bought.price for bought in purchases if bought.upgrade == "restaurant"]

    assert play_until(lambda: restaurant_is_built(game), minutes=49) >= 33
    assert game.world.upgrades.has(*RESTAURANT_TILES) and game.world.upgrades.level("fertilizer") == 3
    play_until(lambda: game.world.books.income_a_minute(game.now) > dollars(250_000), minutes=5)

    tiles = [bought for bought in purchases if bought.kind == "tile"]
    waits = {later.upgrade: (later.time - earlier.time) / MINUTE_MS for earlier, later in pairwise(tiles)}
    assert {tile: minutes for tile, minutes in waits.items() if minutes > 6} == {}

    play_until(lambda: game.is_below, minutes=15)
    steps[:] = [game.now]
    assert play_until(lambda: game.world.upgrades.has("buyout"), minutes=44) >= 26
    assert game.bosses_beaten == 5 and game.now < 120 * MINUTE_MS
    but_for_the_saving_up = steps[:-1]
    assert max(later - earlier for earlier, later in pairwise(but_for_the_saving_up)) <= 6 * MINUTE_MS
