"""What happens in the café, and why a command may be refused there."""

from enum import StrEnum

from floe.sim.cafe.room import Edit
from floe.sim.cafe.world import Books, Employee, Errand
from floe.sim.core.events import Event
from floe.sim.core.units import Money


class Refusal(StrEnum):
    """Each has its words in `content/text/`."""

    UNKNOWN = "unknown"
    TOO_DEAR = "too_dear"
    NEEDS_DEED = "needs_deed"
    OUTSIDE = "outside"
    OCCUPIED = "occupied"
    IN_THE_DOORWAY = "in_the_doorway"
    NEEDS_A_WALL = "needs_a_wall"
    CUTS_OFF = "cuts_off"
    LAST_ONE = "last_one"
    BIG_ENOUGH = "big_enough"
    NOTHING_TO_DO = "nothing_to_do"
    NEEDS_FAME = "needs_fame"
    FULLY_STAFFED = "fully_staffed"
    NO_IDEA = "no_idea"
    TRIAL_IS_ON = "trial_is_on"
    COOLING_DOWN = "cooling_down"
    CARD_IS_FULL = "card_is_full"
    OUT_OF_RANGE = "out_of_range"
    ONLY_WATCHING = "only_watching"


class CafeEvent(Event, frozen=True):
    pass


class Arrived(CafeEvent, frozen=True):
    """A guest has sat down, or come up to a hatch."""

    guest: int
    seat: int


class TurnedAway(CafeEvent, frozen=True):
    pass


class Did(CafeEvent, frozen=True):
    """A worker finished an errand at a piece."""

    worker: int
    errand: Errand
    piece: int
    dish: str = ""


class Smiled(CafeEvent, frozen=True):
    guest: int
    seat: int


class WalkedOut(CafeEvent, frozen=True):
    guest: int
    seat: int


class Took(CafeEvent, frozen=True):
    """Money went into the till. `tip` is part of it."""

    seat: int
    money: Money
    tip: Money


class Edited(CafeEvent, frozen=True):
    edit: Edit


class Searched(CafeEvent, frozen=True):
    channel: str


class Hired(CafeEvent, frozen=True):
    employee: Employee


class Fired(CafeEvent, frozen=True):
    employee: Employee


class GotARaise(CafeEvent, frozen=True):
    employee: int
    wage: Money


class HadAnIdea(CafeEvent, frozen=True):
    chef: int
    dish: str


class TrialEnded(CafeEvent, frozen=True):
    chef: int
    dish: str
    succeeded: bool


class Mastered(CafeEvent, frozen=True):
    chef: int
    dish: str


class PerkEarned(CafeEvent, frozen=True):
    perk: str


class ChannelOpened(CafeEvent, frozen=True):
    channel: str


class DayEnded(CafeEvent, frozen=True):
    # From 1.
    day: int
    books: Books
