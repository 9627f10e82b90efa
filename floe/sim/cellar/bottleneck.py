"""What is holding the cellar's income back at this moment."""

from floe.sim.cellar.map import BAR, COUNTER, POT
from floe.sim.cellar.pot import pot_at
from floe.sim.cellar.ring import ring_at
from floe.sim.core.site import Site


def cellar_bottleneck(site: Site) -> str:
    """`fans`, `bowls`, `stirring`, or the ingredient that is short."""
    ring, pot, stocks = ring_at(site), pot_at(site), site.stocks
    if not ring.waiting(site) and stocks[BAR].count >= min(ring.local_crowd, stocks[BAR].cap):
        return "fans"
    if stocks[COUNTER].count or stocks[POT].count:
        return "bowls" if ring.waiting(site) or not stocks[BAR].count else "fans"
    return pot.lacks(site) or "stirring"
