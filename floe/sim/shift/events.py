"""What happens during a shift, and why a command may be refused there."""

from enum import StrEnum

from floe.sim.core.events import Event
from floe.sim.shift.stations import Ingredient
from floe.sim.shift.world import Ending


class Refusal(StrEnum):
    """Each has its words in `content/text/`."""

    UNKNOWN = "unknown"
    OVER = "over"
    NOT_YOURS = "not_yours"
    NOT_ON_THE_BOARD = "not_on_the_board"
    JUST_SERVED = "just_served"


class ShiftEvent(Event, frozen=True):
    pass


class Ordered(ShiftEvent, frozen=True):
    recipe: str


class Added(ShiftEvent, frozen=True):
    """`slot` is its place on the board, from 0."""

    ingredient: Ingredient
    slot: int
    player: int


class Removed(ShiftEvent, frozen=True):
    """Those after `slot` close up."""

    ingredient: Ingredient
    slot: int
    player: int


class Plated(ShiftEvent, frozen=True):
    """A right order. `combo` counts this one."""

    recipe: str
    board: tuple[Ingredient, ...]
    points: int
    combo: int


class Spoiled(ShiftEvent, frozen=True):
    """A wrong order. `lives` are those left."""

    recipe: str
    board: tuple[Ingredient, ...]
    lives: int


class Ticked(ShiftEvent, frozen=True):
    """The clock's face has changed to this."""

    seconds_left: int


class Ended(ShiftEvent, frozen=True):
    ending: Ending
    score: int
