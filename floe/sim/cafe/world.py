"""The whole state of a café, as one tree of plain data. Money is in øre, a hundredth of a krone."""

from enum import StrEnum

from msgspec import Struct, field

from floe.sim.cafe.balance import Role
from floe.sim.cafe.room import Edit, Room, Tile
from floe.sim.core.dice import Dice
from floe.sim.core.difficulty import PlayedAtALevel
from floe.sim.core.units import Money, Ms
from floe.sim.core.walking import Walk
from floe.sim.core.world import Actor, Place

FULL_REPUTATION = 10_000
# How many names there are for staff, in `content/text/`.
NAMES = 64
# Tiles are numbered from -_HALF_SPAN on each side, far more than a room can grow.
_HALF_SPAN = 128


class Employee(Struct):
    """Or a candidate, whose id is 0 until they are hired."""

    role: Role
    name: int
    look: int
    pace: int
    skill: int
    loyalty: int
    # A café hour.
    wage: Money
    signing: Money = 0
    id: int = 0
    raises: int = 0
    # How many of each dish a chef has cooked, and a new one that they would like to try.
    plates: dict[str, int] = {}
    idea: str = ""


class Trial(Struct):
    chef: int
    dish: str
    # What its ingredients cost.
    paid: Money


class Recipes(Struct):
    known: list[str]
    card: list[str]
    # Failed trials of each dish.
    lessons: dict[str, int] = {}
    trial: Trial | None = None
    next_trial: Ms = 0


class Books(Struct):
    """The till is what it opened with, plus the takings, less all the rest."""

    takings: Money = 0
    wages: Money = 0
    ingredients: Money = 0
    building: Money = 0
    hiring: Money = 0
    trials: Money = 0
    covers: int = 0
    walkouts: int = 0
    # Who found no seat, and went elsewhere with no hard feelings.
    turned_away: int = 0

    @property
    def profit(self) -> Money:
        return self.takings - self.wages - self.ingredients

    @property
    def invested(self) -> Money:
        return self.building + self.hiring + self.trials


class Stats(Struct):
    """Since they were last reset."""

    since: Ms = 0
    covers: int = 0
    walkouts: int = 0
    tiles_walked: int = 0
    sold: dict[str, int] = {}
    sold_for: dict[str, Money] = {}
    # How often staff have stepped on each tile, by `heat_key`.
    heat: dict[int, int] = {}

    @property
    def tiles_per_cover(self) -> float | None:
        return self.tiles_walked / self.covers if self.covers else None


def heat_key(tile: Tile) -> int:
    return (tile[0] + _HALF_SPAN) * 2 * _HALF_SPAN + tile[1] + _HALF_SPAN


def heat_tile(key: int) -> Tile:
    x, y = divmod(key, 2 * _HALF_SPAN)
    return x - _HALF_SPAN, y - _HALF_SPAN


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """A line of the service log. `what` names its words, and `about` is a dish, a perk or a piece."""

    time: Ms
    what: str
    about: str = ""
    # An employee's name, or money, or nothing.
    name: int | None = None
    money: Money = 0


class Stage(StrEnum):
    """Where an order has got to."""

    WANTED = "wanted"
    TAKEN = "taken"
    TICKET = "ticket"
    COOKING = "cooking"
    PLATED = "plated"
    READY = "ready"
    RUNNING = "running"
    EATING = "eating"
    CASH = "cash"


WANTED, TAKEN, TICKET, COOKING, PLATED, READY, RUNNING, EATING, CASH = Stage


class Order(Struct):
    """From a guest's sitting down until their cash is collected. It has the guest's id."""

    id: int
    # A chair or a hatch.
    seat: int
    dish: str
    bill: Money
    began: Ms
    stage: Stage = WANTED
    # The pass that it goes through.
    counter: int = 0
    # The actor who is seeing to it.
    hand: int = 0
    tip: Money = 0


class Course(StrEnum):
    ARRIVING = "arriving"
    WAITING = "waiting"
    DINING = "dining"
    LEAVING = "leaving"


ARRIVING, WAITING, DINING, LEAVING = Course


class Guest(Actor):
    """Their walk is the part indoors. They are on the quay for a while before it starts and after it ends."""

    look: int
    seat: int
    walk: Walk
    is_passing: bool = False
    course: Course = ARRIVING
    since: Ms = 0
    # When their patience runs out.
    gives_up: Ms = 0
    is_happy: bool = True
    # What they chose from the card outside, and its price then.
    dish: str = ""
    bill: Money = 0


class Errand(StrEnum):
    IDLE = "idle"
    ASK = "ask"
    HAND_IN = "hand_in"
    FETCH = "fetch"
    SERVE = "serve"
    COLLECT = "collect"
    READ = "read"
    COOK = "cook"
    PLATE_UP = "plate_up"
    TRY = "try"


IDLE_HANDS, ASK, HAND_IN, FETCH, SERVE, COLLECT, READ, COOK, PLATE_UP, TRY = Errand


class Worker(Actor):
    """An employee on the floor. An errand is a walk to a piece, and then work there until they wake."""

    employee: int
    walk: Walk
    # Where the walk ends.
    tile: Tile
    errand: Errand = IDLE_HANDS
    piece: int = 0
    # The order that the errand is for.
    order: int = 0
    # The orders in a waiter's notebook, or on their tray.
    holding: list[int] = field(default_factory=list)
    # The stove that a chef has taken.
    stove: int = 0
    # How long the work at the end of the walk takes.
    working: Ms = 0


class CafeWorld(PlayedAtALevel, Struct):
    dice: Dice
    room: Room
    till: Money
    recipes: Recipes
    # In hundredths.
    reputation: int
    place: Place = field(default_factory=Place)
    price_percent: int = 100
    fame: int = 0
    has_deed: bool = False
    staff: dict[int, Employee] = {}
    candidates: list[Employee] = []
    # For the next piece or employee.
    next_id: int = 1
    books: Books = field(default_factory=Books)
    # The books as they stood at the start of each of the latest days, today's last.
    mornings: list[Books] = []
    stats: Stats = field(default_factory=Stats)
    # How long the latest guests waited for their plates.
    waits: list[Ms] = []
    log: list[Entry] = []
    done: list[Edit] = []
    undone: list[Edit] = []
    orders: dict[int, Order] = {}
    # The orders that need a waiter, and those that need a chef, oldest first.
    calls: list[int] = []
    tickets: list[int] = []
