"""Mr. Fugu's matchbook, and the door that it opens."""

from msgspec import Struct

from floe.sim.core.commands import Refusal
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.shop import reach
from floe.sim.core.site import Site
from floe.sim.core.world import Upgrades

# The turns of the story: the matchbook has been taken, and the doorman has seen it.
MATCHBOOK, UNDERTOW = "matchbook", "undertow"
_INVITED_AFTER = "boss_2"


def is_invited(upgrades: Upgrades) -> bool:
    """Whether the matchbook is waiting at his desk."""
    return upgrades.has(_INVITED_AFTER) and not upgrades.has(MATCHBOOK)


class TakeMatchbook(Struct, frozen=True, tag=True):
    def check(self, site: Site) -> Refusal | None:
        if not is_invited(site.world.upgrades):
            return Refusal.NOT_NOW
        return None if pads_underfoot(site, "talk") else Refusal.NOT_THERE

    def apply(self, site: Site) -> None:
        reach(site, MATCHBOOK)


class ShowMatchbook(Struct, frozen=True, tag=True):
    def check(self, site: Site) -> Refusal | None:
        upgrades = site.world.upgrades
        if not upgrades.has(MATCHBOOK) or upgrades.has(UNDERTOW):
            return Refusal.NOT_NOW
        return None if pads_underfoot(site, "knock") else Refusal.NOT_THERE

    def apply(self, site: Site) -> None:
        reach(site, UNDERTOW)
