"""A shift's save, for replays and the workbench. It is over in a minute, so all of it is the moment."""

from typing import Literal

from msgspec import Struct

from floe.save.difficulty import StoredDifficulty
from floe.save.moment import Moment, moment_of, state_of
from floe.sim.game import Rulebook
from floe.sim.shift.game import Shift
from floe.sim.shift.world import ShiftWorld


class ShiftContents(Struct):
    seed: int
    players: Literal[1, 2]
    is_practice: bool
    moment: Moment | None = None
    saved_at: float = 0
    difficulty: StoredDifficulty = "standard"


def capture_shift(shift: Shift) -> ShiftContents:
    world = shift.world
    moment = moment_of(world, shift.rules.fingerprints[world.difficulty], None)
    players: Literal[1, 2] = 2 if world.is_coop else 1
    return ShiftContents(world.dice.seed, players, world.is_practice, moment, difficulty=world.difficulty)


def restore_shift(saved: ShiftContents, rules: Rulebook) -> Shift:
    """By other rules, the same shift begins again."""
    world = state_of(saved.moment, rules.fingerprints[saved.difficulty], None, ShiftWorld)
    if world:
        return Shift(world, rules)
    return Shift.new(rules, saved.seed, saved.players, saved.is_practice).at(saved.difficulty)
