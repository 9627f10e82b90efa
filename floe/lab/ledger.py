"""Where a run's money came from, and where it went."""

from collections import Counter

from msgspec import Struct

from floe.sim.cellar.events import Decided, Fed
from floe.sim.core.events import Bought, Event, Paid
from floe.sim.core.units import Money, in_dollars
from floe.sim.core.world import World

_SINKS = {"tile": "tiles", "level": "levels", "craft": "crafts"}


class Purse(Struct):
    cash: float
    tills: float


class Ledger(Struct):
    """In dollars. What there was at the opening, plus the sources, less the sinks, is there at the close."""

    opening: Purse
    sources: dict[str, float]
    sinks: dict[str, float]
    closing: Purse


class Bookkeeper:
    def __init__(self, world: World) -> None:
        self._world, self._opening, self._sinks_before = world, _purse(world), _running_sinks(world)
        self._gross_before = _gross(world)
        self._sales, self._spent = Counter[str](), Counter[str]()

    def enter(self, event: Event) -> None:
        match event:
            case Bought():
                self._spent[_SINKS[event.kind]] += event.price
            case Paid():
                self._sales[event.counter] += event.amount
            case Fed():
                self._sales["bowls"] += event.paid
            case Decided():
                self._sales.update(bowls=event.takings, prizes=event.prize)

    def close(self) -> Ledger:
        sinks, sources = _running_sinks(self._world), self._sales.copy()
        sinks.subtract(self._sinks_before)
        sinks.update(self._spent)
        sources["bowls"] += sinks["cut"]
        sources["register"] += _gross(self._world) - self._gross_before - sources.total()
        return Ledger(self._opening, _lines(sources), _lines(sinks), _purse(self._world))


def _gross(world: World) -> Money:
    return world.books.earned + world.books.rent + world.books.cut


def _running_sinks(world: World) -> Counter[str]:
    """A tile's price includes its part payments, so they go down when it is bought."""
    books = world.books
    return Counter(rent=books.rent, cut=books.cut, part_payments=sum(world.upgrades.part_paid.values()))


def _purse(world: World) -> Purse:
    return Purse(in_dollars(world.wallet.cash), in_dollars(sum(map(sum, world.shore.tills.values()))))


def _lines(amounts: Counter[str]) -> dict[str, float]:
    return {name: in_dollars(amount) for name, amount in amounts.most_common() if amount}
