"""Memory and nodes level off once everything is built. The suite's short run is in `test_on_screen.py`."""

import pytest

from floe.lab.games import bot_for
from floe.lab.presets import start_game
from floe.sim.core.world import BUYOUT
from tests.endurance.size import sized
from tests.endurance.soak import assert_flat, climbing, soak
from tests.story import rules_with


@pytest.mark.parametrize(("start", "hours"), sized([], [("new", 10), ("cafe", 10)]))
def test_hours_of_play(booth, start, hours):
    game = start_game(start, rules_with(), 1)
    booth.start(game, bot=climbing() if start == "new" else bot_for(game))
    held = []
    for hour in range(1, hours + 1):
        held.append(soak(booth, 60))
        print(f"{start}, hour {hour}: {held[-1]}", flush=True)
    assert game.now >= hours * 3_600_000 and (start == "cafe" or game.world.upgrades.has(BUYOUT))
    assert_flat(held[hours // 3], held[-1])
