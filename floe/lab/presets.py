"""Places to start from. Each is reached by playing, so none can hold a state that play could not."""

from collections.abc import Callable
from pathlib import Path

from floe.content.files import BadInputError, status
from floe.content.rulebook import load_rulebook
from floe.lab.bots import play
from floe.lab.steady import steady
from floe.save.disk import read_save
from floe.save.format import Contents
from floe.save.replay import starting_save
from floe.save.snapshot import capture, restore
from floe.sim.core.commands import WalkTo
from floe.sim.game import Game, Rulebook

_LONGEST_MS = 3_600_000


def _market_built(rules: Rulebook, seed: int) -> Game:
    """Built on the shipped balance, since a changed one might never get there."""
    game = Game.new(load_rulebook(), seed)
    campaigns = game.rules.balance.market.tracks["marketing"].levels
    while not game.is_built or game.world.upgrades.level("marketing") < campaigns:
        if game.now > _LONGEST_MS:
            raise BadInputError(f"the bot did not finish the market on seed {seed}. Try another --seed.")
        play(game, steady, 1000)
    game.send(WalkTo(*game.rules.shore.middle))
    game.advance(4000)
    return restore(capture(game), rules)


PRESETS: dict[str, Callable[[Rulebook, int], Game]] = {"new": Game.new, "market-built": _market_built}


def start_game(start: str, rules: Rulebook, seed: int) -> Game:
    """`start` is a preset, a save or a replay. A file keeps its own dice."""
    return PRESETS[start](rules, seed) if start in PRESETS else restore(read_start(start), rules)


def read_start(start: str) -> Contents:
    path = Path(start)
    if status(path) is None:
        raise BadInputError(
            f"--start {start}: there is no such file or preset. The presets: {', '.join(PRESETS)}."
        )
    return starting_save(path) or read_save(path)
