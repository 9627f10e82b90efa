"""The casual bot: slow to move on, and often looking at something else."""

from floe.lab.steady import steady
from floe.sim.core.commands import WalkTo
from floe.sim.core.dice import Dice
from floe.sim.game import Command, Game

_SETS_OFF_EVERY_MS = 2000
_SPELL_MS = 20_000
_DISTRACTED_ONE_SPELL_IN = 4


def casual(game: Game) -> Command | None:
    """It means to do what the steady bot does. Only a boss has its whole attention."""
    if game.site.needs_the_player():
        return steady(game)
    if is_distracted(game):
        return None
    command = steady(game)
    return None if isinstance(command, WalkTo) and game.now % _SETS_OFF_EVERY_MS else command


def is_distracted(game: Game) -> bool:
    """By dice of its own, so that its mind's wandering shifts none of the game's luck."""
    spell = f"daydream {game.now // _SPELL_MS}"
    return Dice(game.world.dice.seed).whole(spell, 1, _DISTRACTED_ONE_SPELL_IN) == 1
