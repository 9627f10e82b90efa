"""The only ways that goods move, enter the world or leave it. Each is instant, so nothing is ever mid-air."""

from floe.sim.core.events import Moved
from floe.sim.core.site import Site
from floe.sim.core.world import Stock


def move(site: Site, source: Stock, target: Stock, good: str) -> bool:
    """Move one item, if the source has it and the target has room."""
    if target.count >= target.cap or good not in source.goods:
        return False
    give_back(site, source, target, good)
    return True


def give_back(site: Site, source: Stock, target: Stock, good: str) -> None:
    """Move one item even if the target is full: where goods came from, there is always room for them."""
    source.add(good, -1)
    target.add(good, 1)
    site.signal(source.name)
    site.signal(target.name)
    site.emit(Moved(good, source.name, target.name))


def make(site: Site, target: Stock, good: str, count: int = 1) -> None:
    gather(site, good, count)
    deliver(site, target, good, count)


def gather(site: Site, good: str, count: int = 1) -> None:
    """Goods enter the world in an actor's keeping: its job owns up to them in `held` until it delivers."""
    _book(site, f"made {good}", count)


def deliver(site: Site, target: Stock, good: str, count: int = 1) -> None:
    target.add(good, count)
    site.signal(target.name)


def use_up(site: Site, source: Stock, good: str, fate: str, count: int = 1) -> None:
    source.add(good, -count)
    _book(site, f"{fate} {good}", count)
    site.signal(source.name)


def _book(site: Site, entry: str, count: int) -> None:
    tally = site.world.books.tally
    tally[entry] = tally.get(entry, 0) + count
