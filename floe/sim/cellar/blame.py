"""Finds what is keeping bowls from the fans at this moment."""

from floe.sim.cellar.map import COUNTER, POT
from floe.sim.cellar.pot import pot_at
from floe.sim.core.site import Site

# Bowls sat on the counter, and nobody carried them.
BAR_LEFT_EMPTY = "bar"
# Everyone was working, and it was not enough.
SLOW = "slow"


def what_holds_up_the_rush(site: Site, bar_is_left_empty: bool) -> str:
    """An ingredient, `untended`, `bar` or `slow`.

    The pot is to blame only once the soup has run out: until then, what it lacks has cost nothing.
    """
    pot = pot_at(site)
    if bar_is_left_empty and site.stocks[COUNTER].count:
        return BAR_LEFT_EMPTY
    if site.stocks[POT].count or site.stocks[COUNTER].count:
        return SLOW
    return pot.waits_for(pot.actors(site)[0], site) or SLOW
