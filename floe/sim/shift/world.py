"""The whole state of a shift, as one tree of plain data."""

from enum import StrEnum

from msgspec import UNSET, Struct, UnsetType

from floe.sim.core.dice import Dice
from floe.sim.core.difficulty import STANDARD, Difficulty, PlayedAtALevel
from floe.sim.core.units import Ms
from floe.sim.shift.stations import Ingredient

SECOND_MS = 1000


class Ending(StrEnum):
    TIME = "time"
    LIVES = "lives"


class ShiftWorld(PlayedAtALevel, Struct):
    dice: Dice
    players: int
    lives: int
    # A practice has no end, and costs no lives.
    ends: Ms | None
    now: Ms = 0
    # The name of the recipe that is wanted.
    order: str = ""
    board: list[Ingredient] = []
    # When the board was last served, rightly or wrongly.
    served_at: Ms | None = None
    score: int = 0
    combo: int = 0
    best_combo: int = 0
    served: dict[str, int] = {}
    ending: Ending | None = None
    ended_at: Ms = 0
    # The easiest level on which any time has passed. Like the next, it is left out while all is Standard.
    easiest: Difficulty | UnsetType = UNSET
    # Lives lent so that a harder level would not end the shift. An easier one takes them back.
    lent: int | UnsetType = UNSET

    @property
    def scored_as(self) -> Difficulty:
        return self.easiest or STANDARD

    @property
    def is_practice(self) -> bool:
        return self.ends is None

    @property
    def is_coop(self) -> bool:
        return self.players > 1

    @property
    def seconds_left(self) -> int | None:
        """Rounded up, as the clock shows it. It stops when the shift does."""
        if self.ends is None:
            return None
        return -(((self.ended_at if self.ending else self.now) - self.ends) // SECOND_MS)
