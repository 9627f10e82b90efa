"""The only ways that goods move, enter the world or leave it. Each is instant, so nothing is ever mid-air."""

from floe.sim.core.events import Moved
from floe.sim.core.site import Site
from floe.sim.core.world import Stock


def move(site: Site, source: Stock, target: Stock, good: str) -> bool:
    """Move one item, if the source has it and the target has room."""
    if target.count >= target.cap or good not in source.goods:
        return False
    source.add(good, -1)
    target.add(good, 1)
    site.signal(source.name)
    site.signal(target.name)
    site.emit(Moved(good, source.name, target.name))
    return True


def make(site: Site, target: Stock, good: str, count: int = 1) -> None:
    _book(site, target, good, count, "made")


def use_up(site: Site, source: Stock, good: str, fate: str, count: int = 1) -> None:
    _book(site, source, good, -count, fate)


def _book(site: Site, stock: Stock, good: str, change: int, entry: str) -> None:
    stock.add(good, change)
    tally, key = site.world.books.tally, f"{entry} {good}"
    tally[key] = tally.get(key, 0) + abs(change)
    site.signal(stock.name)
