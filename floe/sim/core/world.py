"""The whole state of a game, as one tree of plain data."""

from msgspec import UNSET, Struct, UnsetType, field

from floe.sim.core.books import Books
from floe.sim.core.dice import Dice
from floe.sim.core.difficulty import PlayedAtALevel
from floe.sim.core.evening import Evening
from floe.sim.core.units import Money, Ms

ARMS = "arms"
# The tiles that begin stage 2, begin stage 3 and end it.
STAGE_UP, BUY_IN, BUYOUT = "restaurant", "buy_in", "buyout"
GOLD_TILES = (STAGE_UP, BUY_IN, BUYOUT)


class Stock(Struct):
    """Goods in one spot. Its name is also the signal that is sent when they change."""

    name: str
    cap: int = 0
    goods: dict[str, int] = {}
    count: int = 0

    @property
    def room(self) -> int:
        return self.cap - self.count if self.count < self.cap else 0

    def add(self, good: str, count: int) -> None:
        self.count += count
        goods = self.goods
        if left := (goods[good] + count if good in goods else count):
            goods[good] = left
        else:
            goods.pop(good, None)


class Actor(Struct, kw_only=True, tag=True):
    """Sleeps until `wakes`, or until one of the signals that it `awaits` is sent."""

    # Actors due in the same millisecond act in order of id.
    id: int = 0
    job: str = ""
    wakes: Ms | None = None
    awaits: tuple[str, ...] = ()

    @property
    def timed_out(self) -> bool:
        """True while acting if it was woken by its time-out, since a signal clears `awaits`."""
        return bool(self.awaits)


class Place(Struct):
    """Somewhere with a clock of its own."""

    now: Ms = 0
    stocks: dict[str, Stock] = {}
    tills: dict[str, list[Money]] = {}
    # When each clump of each field is ripe, and each item in each rack.
    crops: dict[str, list[Ms]] = {}
    actors: dict[int, Actor] = {}
    # How far along a road the player stands, for each road that they are on.
    in_the_way: dict[str, float] = {}
    next_id: int = 0
    # Anyone with a lower id was there while the player was away, and leaves no review.
    first_reviewer: int = 0
    # The player is in the other place.
    is_deserted: bool = False


class Wallet(Struct):
    cash: Money = 0
    spent: Money = 0
    most_held: Money = 0


class Upgrades(Struct):
    # A bought tile is at level 1, as is a turn of the story or a beaten opponent.
    levels: dict[str, int] = {}
    part_paid: dict[str, Money] = {}
    unlocked: list[str] = []

    @property
    def stage(self) -> int:
        return 3 if BUY_IN in self.levels else 2 if STAGE_UP in self.levels else 1

    @property
    def owes_fugu(self) -> bool:
        return BUY_IN in self.levels and BUYOUT not in self.levels

    def level(self, upgrade: str) -> int:
        return self.levels.get(upgrade, 0)

    def has(self, *upgrades: str) -> bool:
        return all(map(self.levels.__contains__, upgrades))


class Cookery(Struct):
    """How the cooking game stands."""

    # For each step that is done.
    stars: list[int] = []
    # Finished games, which the next one's targets follow from.
    played: int = 0
    bonus_percent: int = 0
    bonus_ends: Ms = 0

    def bonus_at(self, now: Ms) -> int:
        return self.bonus_percent if now < self.bonus_ends else 0


class World(PlayedAtALevel, Struct):
    dice: Dice
    wallet: Wallet = field(default_factory=Wallet)
    books: Books = field(default_factory=Books)
    upgrades: Upgrades = field(default_factory=Upgrades)
    reviews: list[int] = []
    shore: Place = field(default_factory=Place)
    cellar: Place = field(default_factory=lambda: Place(is_deserted=True))
    cookery: Cookery = field(default_factory=Cookery)
    evening: Evening = field(default_factory=Evening)
    # How much of the shore's clock ran while the player was away.
    away: Ms = 0
    # When a chef's shift last paid. Until one has, it is no part of the digest.
    tipped_at: Ms | UnsetType = UNSET

    @property
    def stage(self) -> int:
        return self.upgrades.stage
