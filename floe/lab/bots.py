"""A bot is a function from what it sees to the command that a player would send."""

from collections.abc import Callable
from typing import Any, TypeVar

from floe.lab.players.casual import casual
from floe.lab.players.exploiter import exploiter
from floe.lab.players.greedy import greedy
from floe.lab.players.idle import idle
from floe.lab.players.punter import punter
from floe.lab.steady import steady
from floe.lab.turns import TURN_MS
from floe.sim.core.events import Event
from floe.sim.core.playable import Playable
from floe.sim.core.units import Ms
from floe.sim.game import Command, Game

G = TypeVar("G", bound=Playable[Any, Any])
Bot = Callable[[Game], Command | None]

BOTS: dict[str, Bot | None] = {
    "steady": steady,
    "casual": casual,
    "greedy": greedy,
    "idle": idle,
    "exploiter": exploiter,
    "punter": punter,
    "none": None,
}


def play(game: G, bot: Callable[[G], object] | None, duration: Ms) -> list[Event]:
    """Like `Game.advance`, two steps equal one long one."""
    if bot is None:
        return game.advance(duration)
    game.is_unranked = True
    events: list[Event] = []
    end = game.now + duration
    while (now := game.now) < end:
        if now % TURN_MS == 0 and (command := bot(game)):
            game.send(command)
            now = game.now
        events += game.advance(min(end - now, TURN_MS - now % TURN_MS))
    return events
