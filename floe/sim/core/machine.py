"""A machine turns one good into another, an item at a time."""

from dataclasses import dataclass

from floe.sim.core.events import Made, WorkBegan
from floe.sim.core.goods import make, use_up
from floe.sim.core.map import MachineSpot
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor


class Works(Actor):
    busy: bool = False


@dataclass(frozen=True, kw_only=True)
class Machine(Job[Works]):
    spot: MachineSpot
    work: Ms
    makes: int

    def recruit(self, site: Site, index: int) -> Works:
        return Works()

    def act(self, works: Works, site: Site) -> Next:
        """The input stays in its stock until the work is done, so a machine never holds anything."""
        spot = self.spot
        source, target = site.stocks[spot.source], site.stocks[spot.target]
        if works.busy:
            use_up(site, source, spot.takes, "used")
            make(site, target, spot.gives, self.makes)
            site.emit(Made(self.name, spot.gives, self.makes))
            works.busy = False
        if spot.takes not in source.goods:
            return wait_for(source.name)
        if target.room < self.makes:
            return wait_for(target.name)
        works.busy = True
        site.emit(WorkBegan(self.name, self.work))
        return sleep(self.work)
