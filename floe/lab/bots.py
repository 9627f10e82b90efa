"""A bot is a function from what it sees to the command that a player would send."""

from collections.abc import Callable

from floe.lab.steady import steady
from floe.lab.turns import TURN_MS
from floe.sim.core.events import Event
from floe.sim.core.units import Ms
from floe.sim.game import Command, Game

Bot = Callable[[Game], Command | None]

BOTS: dict[str, Bot | None] = {"steady": steady, "none": None}


def play(game: Game, bot: Bot | None, duration: Ms) -> list[Event]:
    """Like `Game.advance`, two steps equal one long one."""
    if bot is None:
        return game.advance(duration)
    events: list[Event] = []
    end = game.now + duration
    while game.now < end:
        if game.now % TURN_MS == 0 and (command := bot(game)):
            game.send(command)
        events += game.advance(min(end - game.now, TURN_MS - game.now % TURN_MS))
    return events
