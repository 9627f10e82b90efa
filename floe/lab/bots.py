"""A bot is a function from what it sees to the command that a player would send."""

from collections.abc import Callable

from floe.lab.steady import steady
from floe.sim.core.commands import Command
from floe.sim.core.events import Event
from floe.sim.core.units import Ms
from floe.sim.game import Game

Bot = Callable[[Game], Command | None]

BOTS: dict[str, Bot | None] = {"steady": steady, "none": None}

# A bot gets a turn whenever the game's clock is a multiple of this, which stands for its reaction time.
TURN_MS = 250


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
