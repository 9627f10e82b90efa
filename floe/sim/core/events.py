"""What happened. The view, sound, tutorial and statistics listen; the rules never do."""

from typing import Literal

from msgspec import Struct

from floe.sim.core.geometry import Point
from floe.sim.core.units import Money, Ms

PurchaseKind = Literal["tile", "level", "craft"]


class Event(Struct, frozen=True, gc=False):
    pass


class Moved(Event, frozen=True):
    """Items went between two stocks. A worker's load goes at once, and is shown going one by one."""

    good: str
    source: str
    target: str
    count: int = 1
    each: Ms = 0


class WorkBegan(Event, frozen=True):
    machine: str
    takes: Ms


class Made(Event, frozen=True):
    machine: str
    good: str
    count: int


class Served(Event, frozen=True):
    """Items went over a counter, and are shown going `each` apart."""

    visitor: int
    counter: str
    good: str
    count: int
    each: Ms


class Paid(Event, frozen=True):
    visitor: int
    counter: str
    amount: Money


class Reviewed(Event, frozen=True):
    visitor: int
    stars: int


class Honked(Event, frozen=True):
    visitor: int
    angry: bool


class Collected(Event, frozen=True):
    """One bill went from a till into the wallet."""

    till: str
    amount: Money


class Tossed(Event, frozen=True):
    pad: str
    good: str
    count: int


class SteppedOn(Event, frozen=True):
    pad: str


class SetOff(Event, frozen=True):
    """The player began a walk that will end here."""

    goal: Point


class Offered(Event, frozen=True):
    tile: str


class Unlocked(Event, frozen=True):
    """The rating reached what a tile needs."""

    tile: str


class PaidInto(Event, frozen=True):
    tile: str
    share: float


class Bought(Event, frozen=True):
    upgrade: str
    kind: PurchaseKind
    level: int
    price: Money
    time: Ms


class Reached(Event, frozen=True):
    """The story took a turn, or an opponent fell. Like a purchase, it may change what stands."""

    milestone: str


class Climbed(Event, frozen=True):
    """The player has come up the ladder, or down it, into the place that tells of it."""


class WorkedAlone(Event, frozen=True):
    duration: Ms
    earned: Money
