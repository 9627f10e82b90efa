"""How hard a game presses. All three games have the same levels, and change them by the same command."""

from typing import Literal, get_args

from msgspec import UNSET, Struct, UnsetType

from floe.sim.core.units import Ms

Difficulty = Literal["carefree", "gentle", "standard", "demanding"]
# The easiest first.
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
STANDARD: Literal["standard"] = "standard"


class PlayedAtALevel(Struct, kw_only=True):
    """A game's world."""

    # Left out on Standard, and so no part of that digest.
    level: Difficulty | UnsetType = UNSET

    @property
    def difficulty(self) -> Difficulty:
        return self.level or STANDARD


class SetDifficulty(Struct, frozen=True, tag=True):
    """It is never refused. Whatever is running out keeps the share of its time that it has left."""

    difficulty: Difficulty


def unless_standard(difficulty: Difficulty) -> Difficulty | UnsetType:
    return UNSET if difficulty == STANDARD else difficulty


def easier(one: Difficulty, other: Difficulty) -> Difficulty:
    return min(one, other, key=DIFFICULTIES.index)


def same_share(part: Ms, of: Ms, to: Ms) -> Ms:
    """As much of `to` as `part` is of `of`. Something never becomes nothing."""
    return max(part * to // of, min(part, 1))
