import pytest

from floe.lab.bots import play
from floe.lab.steady import steady
from floe.sim.core.events import Bought
from floe.sim.core.units import dollars
from floe.sim.game import Game
from tests.audit import audit
from tests.story import TILES, rules_with


@pytest.mark.parametrize("seed", range(1, 11))
def test_the_steady_bot_finishes_the_market_in_10_to_16_minutes(seed):
    game = Game.new(rules_with(), seed)
    assert any(isinstance(event, Bought) for event in play(game, steady, 60_000))
    while not (game.world.upgrades.has(*TILES) and game.world.wallet.cash >= dollars(12_000)):
        play(game, steady, 1000)
        assert game.now <= 16 * 60_000
    assert game.now >= 10 * 60_000
    audit(game)
