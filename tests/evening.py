"""Games to start an evening from."""

from floe.sim.casino.setup import GAME_TILES
from floe.sim.core.shop import reach
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW
from tests.below import Below
from tests.story import Story


def aboard(pad=None, dollars=1000, *settings, quiet=True):
    game = Story()
    game.given(*settings, quiet=quiet)
    game.own("casino_boat", *GAME_TILES)
    game.give(dollars)
    if pad:
        game.walk_to(pad)
    return game


def in_the_club(pad=None, chips=1000, *settings):
    """With two bosses beaten."""
    game = Below(*settings, beaten=3)
    reach(game.site, MATCHBOOK)
    reach(game.site, UNDERTOW)
    game.give(chips * 1000)
    if pad:
        game.walk_to(pad)
    return game
