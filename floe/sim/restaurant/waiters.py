"""Waiters carry plates from the pass to the garden's tables."""

from dataclasses import dataclass
from typing import cast

from msgspec import field

from floe.sim.core.geometry import Point, distance
from floe.sim.core.goods import move
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Held, Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.walking import Walk
from floe.sim.core.world import Actor, Stock
from floe.sim.restaurant.dining import EXPECTING, PROMISED_SIGNAL, Diner, Dining
from floe.sim.restaurant.map import PASS


class Waiter(Actor):
    index: int
    tray: Stock
    walk: Walk
    # The diners whose plates are on the tray. While out, the first is the one walked to.
    serving: list[int] = field(default_factory=list)
    is_out: bool = False


@dataclass(frozen=True, kw_only=True)
class Waiting(Job[Waiter]):
    name: str = "waiters"
    dining: Dining
    spots: tuple[Point, ...]
    tray: int
    metres_per_s: float
    patience: Ms
    serving: Ms

    def recruit(self, site: Site, index: int) -> Waiter:
        spot = self.spots[index % len(self.spots)]
        return Waiter(index, Stock(f"{self.name} {index}", self.tray), Walk.standing(spot, site.place.now))

    def held(self, waiter: Waiter) -> Held | None:
        return Held(PASS, dict(waiter.tray.goods)) if waiter.tray.count else None

    def act(self, waiter: Waiter, site: Site) -> Next:
        if waiter.is_out:
            self.dining.serve(_diner(site, waiter.serving.pop(0)), waiter.tray, site)
            return self._walk_on(waiter, site)
        for _, diner in sorted(self.dining.plan(site).promised.items()):
            if move(site, site.stocks[PASS], waiter.tray, "plate"):
                self.dining.begin(diner, EXPECTING, site)
                waiter.serving.append(diner.id)
        if not waiter.tray.room and self.dining.plan(site).promised:
            site.scheduler.call_one(PROMISED_SIGNAL)
        if waiter.serving and (waiter.timed_out or not waiter.tray.room):
            return self._walk_on(waiter, site)
        return wait_for(PROMISED_SIGNAL, timeout=self.patience if waiter.serving else None)

    def _walk_on(self, waiter: Waiter, site: Site) -> Next:
        """To the nearest table that is still to be served, or else back to the pass."""
        now = site.place.now
        here = waiter.walk.at(now)
        beside = {diner: self.dining.seats[_diner(site, diner).seat].served_from for diner in waiter.serving}
        if len(beside) > 1:
            waiter.serving.sort(key=lambda diner: distance(here, beside[diner]))
        waiter.is_out = bool(waiter.serving)
        goal = beside[waiter.serving[0]] if waiter.serving else self.spots[waiter.index % len(self.spots)]
        way = site.walls.way(here, goal, self.metres_per_s)
        waiter.walk = way.begun(now)
        return sleep((way.takes or 1) + (self.serving if waiter.is_out else 0))


def _diner(site: Site, identity: int) -> Diner:
    return cast(Diner, site.place.actors[identity])
