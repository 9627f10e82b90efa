"""A hauler carries one good from a source to whichever of its targets is lowest."""

from dataclasses import dataclass

from floe.sim.core.geometry import Point
from floe.sim.core.goods import move
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Held, Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.walking import Walk
from floe.sim.core.world import ARMS, Actor, Stock


class Hauler(Actor):
    index: int
    arms: Stock
    walk: Walk
    # The stock that it is at, or on its way to. Empty until it first sets off.
    bound_for: str = ""


@dataclass(frozen=True, kw_only=True)
class Porterage(Job[Hauler]):
    """Any job of walking about with a load."""

    hired_at: Point
    load: int
    metres_per_s: float
    per_item: Ms

    def recruit(self, site: Site, index: int) -> Hauler:
        arms = Stock(f"{self.name} {index}", self.load)
        return Hauler(index, arms, Walk.standing(self.hired_at, site.place.now))

    def refitted(self, hauler: Hauler, site: Site) -> None:
        """A new stage or an upgrade may bring another load."""
        hauler.arms.cap = self.load
        super().refitted(hauler, site)

    def set_off(self, hauler: Hauler, site: Site, bound_for: str, spot: Point) -> Next:
        now = site.place.now
        way = site.walls.way(hauler.walk.at(now), spot, self.metres_per_s)
        hauler.bound_for, hauler.walk = bound_for, way.begun(now)
        return sleep(way.takes or 1)


@dataclass(frozen=True, kw_only=True)
class Route(Porterage):
    good: str
    source: str
    targets: tuple[str, ...]
    spots: dict[str, tuple[Point, ...]]
    patience: Ms

    def held(self, hauler: Hauler) -> Held | None:
        return Held(self.source, dict(hauler.arms.goods)) if hauler.arms.count else None

    def act(self, hauler: Hauler, site: Site) -> Next:
        return self._load(hauler, site) if hauler.bound_for == self.source else self._unload(hauler, site)

    def waits_for(self, hauler: Hauler, site: Site) -> str:
        if not hauler.awaits:
            return ""
        return self.good if hauler.bound_for == self.source else "room"

    def _load(self, hauler: Hauler, site: Site) -> Next:
        """Take all there is; set off when full, or when the source has kept us waiting."""
        if moved := move(site, site.stocks[self.source], hauler.arms, self.good, self.load, self.per_item):
            return sleep(moved * self.per_item)
        if hauler.timed_out or not hauler.arms.room:
            return self._set_off(hauler, site, self._lowest(hauler, site))
        return wait_for(self.source, timeout=self.patience if hauler.arms.count else None)

    def _unload(self, hauler: Hauler, site: Site) -> Next:
        """Put down all that fits; go back when empty, or try a lower target when this one stays full."""
        if not hauler.arms.count:
            return self._set_off(hauler, site, self.source)
        if hauler.bound_for not in self.targets:
            return self._set_off(hauler, site, self._lowest(hauler, site))
        if moved := move(
            site, hauler.arms, site.stocks[hauler.bound_for], self.good, self.load, self.per_item
        ):
            # With some left over, let room open up rather than fill each gap as it comes.
            return sleep(max(moved * self.per_item, self.patience if hauler.arms.count else 0))
        lowest = self._lowest(hauler, site)
        if lowest != hauler.bound_for and site.stocks[lowest].room >= hauler.arms.count:
            return self._set_off(hauler, site, lowest)
        return wait_for(*self.targets)

    def _lowest(self, hauler: Hauler, site: Site) -> str:
        """Counting what the others are already bringing, or they would all run to the same one."""
        if len(self.targets) == 1:
            return self.targets[0]
        expected = {target: site.stocks[target].count for target in self.targets}
        for other in self.actors(site):
            if other is not hauler and other.bound_for in expected:
                expected[other.bound_for] += other.arms.count
        return min(self.targets, key=expected.__getitem__)

    def _set_off(self, hauler: Hauler, site: Site, stock: str) -> Next:
        spots = self.spots[stock]
        return self.set_off(hauler, site, stock, spots[hauler.index % len(spots)])


def being_carried(site: Site, good: str) -> int:
    """By the crew and by the player."""
    hands = [hauler.arms for route in site.jobs_of(Porterage) for hauler in route.actors(site)]
    return sum([arms.goods.get(good, 0) for arms in (*hands, site.stocks[ARMS])])
