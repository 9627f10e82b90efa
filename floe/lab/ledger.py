"""Where a run's money came from, and where it went."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import asdict

from floe.sim.core.events import Bought
from floe.sim.core.units import in_dollars
from floe.sim.core.world import World

_SINKS = {"tile": "tiles", "level": "levels", "craft": "crafts"}


class Purse(Struct):
    cash: float
    tills: float


class Ledger(Struct):
    """What there was at the opening, plus the sources, less the sinks, is there at the close."""

    opening: Purse
    sources: dict[str, float]
    sinks: dict[str, float]
    closing: Purse

    def rows(self) -> list[tuple[str, str, float]]:
        """Each is a section, a line of it and an amount."""
        sections = {
            "opening": asdict(self.opening),
            "sources": self.sources,
            "sinks": self.sinks,
            "closing": asdict(self.closing),
        }
        return [(section, *line) for section, lines in sections.items() for line in lines.items()]


class Bookkeeper:
    def __init__(self, world: World) -> None:
        self._world, self._opening, self._sinks_before = world, _purse(world), _running_sinks(world)
        self._sales_before, self._spent = _sources(world), Counter[str]()

    def enter(self, bought: Bought) -> None:
        self._spent[_SINKS[bought.kind]] += bought.price

    def close(self) -> Ledger:
        sources, sinks = _sources(self._world), _running_sinks(self._world)
        sources.subtract(self._sales_before)
        sinks.subtract(self._sinks_before)
        sinks.update(self._spent)
        return Ledger(self._opening, lines(sources), lines(sinks), _purse(self._world))


def _sources(world: World) -> Counter[str]:
    return Counter(world.books.sales | world.evening.windfalls)


def _running_sinks(world: World) -> Counter[str]:
    """A tile's price includes its part payments, so they go down when it is bought."""
    books, part_paid = world.books, sum(world.upgrades.part_paid.values())
    return Counter({"rent": books.rent, "cut": books.cut, "part_payments": part_paid} | world.evening.outlays)


def _purse(world: World) -> Purse:
    return Purse(in_dollars(world.wallet.cash), in_dollars(sum(map(sum, world.shore.tills.values()))))


def lines(amounts: Counter[str]) -> dict[str, float]:
    return {name: in_dollars(amount) for name, amount in amounts.most_common() if amount}
