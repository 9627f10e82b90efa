"""A machine turns one good into another, an item or a few at a time."""

from dataclasses import dataclass

from floe.sim.core.events import Made, WorkBegan
from floe.sim.core.goods import make, use_up
from floe.sim.core.map import MachineSpot
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor


class Works(Actor):
    # How many it is working on.
    busy: int = 0


@dataclass(frozen=True, kw_only=True)
class Machine(Job[Works]):
    spot: MachineSpot
    work: Ms
    makes: int
    at_once: int
    # Between one lot and the next.
    rest: Ms

    def recruit(self, site: Site, index: int) -> Works:
        return Works()

    def act(self, works: Works, site: Site) -> Next:
        """The input stays in its stock until the work is done, so a machine never holds anything."""
        spot = self.spot
        source, target = site.stocks[spot.source], site.stocks[spot.target]
        if count := works.busy:
            use_up(site, source, spot.takes, "used", count)
            make(site, target, spot.gives, count * self.makes)
            site.emit(Made(self.name, spot.gives, count * self.makes))
            if self.rest:
                works.busy = 0
                return sleep(self.rest)
        room = (target.cap - target.count) // self.makes
        if spot.takes not in source.goods or room <= 0:
            works.busy = 0
            return wait_for(target.name if spot.takes in source.goods else source.name)
        works.busy = count = min(self.at_once, source.goods[spot.takes], room)
        site.emit(WorkBegan(self.name, count * self.work))
        return sleep(count * self.work)
