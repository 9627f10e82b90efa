"""What is holding the restaurant's income back at this moment."""

from floe.sim.core.hauler import being_carried
from floe.sim.core.site import Site
from floe.sim.core.world import ARMS
from floe.sim.restaurant.dining import Dining
from floe.sim.restaurant.farm import Field
from floe.sim.restaurant.kitchen import Kitchen
from floe.sim.restaurant.map import BELT, FISH, RICE, SCOOPS, STACK

# With fewer plates than this share of its slots going round, diners are left waiting.
_THIN_BELT = 0.25
_WORTH_CUTTING = 6


def restaurant_bottleneck(site: Site, pile: str) -> str:
    """`growing`, `harvesting`, `carrying_rice`, `catching`, `carrying`, `cooking`, `seats` or `customers`."""
    stocks, armful = site.stocks, max(1, site.stocks[ARMS].cap // 2)
    if stocks[BELT].count < stocks[BELT].cap * _THIN_BELT:
        if not (stocks[RICE].count or stocks[SCOOPS].count):
            if stocks[STACK].count + being_carried(site, "rice") >= armful:
                return "carrying_rice"
            ripe = sum(len(field.ripe(site)) for field in site.jobs_of(Field))
            return "harvesting" if ripe >= min(armful, _WORTH_CUTTING) else "growing"
        if not stocks[FISH].count:
            return "carrying" if stocks[pile].count + being_carried(site, "slice") >= armful else "catching"
        if not any(chef.awaits for chef in site.jobs_of(Kitchen)[0].actors(site)):
            return "cooking"
    return "customers" if site.jobs_of(Dining)[0].free_seats(site) else "seats"
