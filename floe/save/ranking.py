"""Which campaigns count for the scoreboard."""

from functools import cache

from floe.content.balance import load_balance
from floe.sim.balance import Balance
from floe.sim.game import Game


def is_ranked(game: Game) -> bool:
    """Every change of balance goes by way of a save, so one spell on other numbers marks it for good."""
    return not game.is_unranked and game.rules.balance == _shipped()


@cache
def _shipped() -> Balance:
    return load_balance()
