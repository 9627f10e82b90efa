"""The only ways that goods move, enter the world or leave it. Each is instant, so nothing is ever mid-air.

These run more often than anything else in the game, so each does its own counting rather than call another.
"""

from floe.sim.core.events import Moved
from floe.sim.core.site import Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Stock


def move(site: Site, source: Stock, target: Stock, good: str, most: int = 1, each: Ms = 0) -> int:
    """As many as the source has and the target has room for. `each` is how far apart they are seen to go."""
    room = target.cap - target.count
    if room <= 0 or good not in source.goods:
        return 0
    count = min(most, room, source.goods[good])
    if count <= 0:
        return 0
    give_back(site, source, target, good, count, each)
    return count


def give_back(site: Site, source: Stock, target: Stock, good: str, count: int = 1, each: Ms = 0) -> None:
    """Even if the target is full: where goods came from, there is always room for them."""
    source.add(good, -count)
    target.add(good, count)
    if source.name in site.awaited:
        site.signal(source.name)
    if target.name in site.awaited:
        site.signal(target.name)
    site.emit(Moved(good, source.name, target.name, count, each))


def make(site: Site, target: Stock, good: str, count: int = 1) -> None:
    site.tally["made " + good] += count
    target.add(good, count)
    if target.name in site.awaited:
        site.signal(target.name)


def gather(site: Site, good: str) -> None:
    """An item enters the world in an actor's keeping: its job owns up to it in `held` until it delivers."""
    site.tally["made " + good] += 1


def deliver(site: Site, target: Stock, good: str) -> None:
    target.add(good, 1)
    site.signal(target.name)


def use_up(site: Site, source: Stock, good: str, fate: str, count: int = 1) -> None:
    site.tally[f"{fate} {good}"] += count
    source.add(good, -count)
    if source.name in site.awaited:
        site.signal(source.name)
