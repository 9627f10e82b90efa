"""What is holding the market's income back at this moment."""

from floe.sim.core.counter import Errand
from floe.sim.core.hauler import being_carried
from floe.sim.core.lane import Lane
from floe.sim.core.machine import Machine
from floe.sim.core.site import Site
from floe.sim.core.world import ARMS


def bottleneck(site: Site) -> str:
    """`catching`, `carrying`, `serving` or `customers`."""
    queuing = False
    for lane in site.jobs_of(Lane):
        waiting = [
            one for one in lane.actors(site) if one.errand is Errand.ORDERING and one.joined is not None
        ]
        if lane.counter and waiting and not site.stocks[lane.counter.name].count:
            return "carrying" if _goods_are_waiting(site) else "catching"
        queuing = queuing or len(waiting) > 1
    return "serving" if queuing else "customers"


def _goods_are_waiting(site: Site) -> bool:
    """Is there at least an armful that has been made but has not reached a counter?"""
    made = sum(site.stocks[machine.spot.target].count for machine in site.jobs_of(Machine))
    return made + being_carried(site, "slice") >= site.stocks[ARMS].cap
