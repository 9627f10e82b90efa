"""Mr. Fugu's knocking, his offer, and the tile that takes it up."""

from dataclasses import dataclass

from msgspec import Struct

from floe.sim.core.commands import Refusal
from floe.sim.core.geometry import Point
from floe.sim.core.pads import Pad
from floe.sim.core.player import body_at, player_at
from floe.sim.core.shop import Tile, reach
from floe.sim.core.site import Site
from floe.sim.core.units import Money

# The turns of the story: he has been heard out, and he has been told yes.
MET, DEAL = "met_fugu", "deal"


@dataclass(frozen=True, kw_only=True)
class Hatch(Pad):
    # Every tile of the restaurant.
    knocks_after: tuple[str, ...]
    knocks_from: Money


def is_knocking(site: Site) -> bool:
    """Once begun it goes on until the deal is made, whatever is spent meanwhile."""
    upgrades, most_held = site.world.upgrades, site.world.wallet.most_held
    return not upgrades.has(DEAL) and any(
        upgrades.has(*hatch.knocks_after) and most_held >= hatch.knocks_from for hatch in site.jobs_of(Hatch)
    )


class Answer(Struct, frozen=True, tag=True):
    deal: bool

    def check(self, site: Site) -> Refusal | None:
        is_there = is_knocking(site) and site.jobs_of(Hatch)[0].is_underfoot(site)
        return None if is_there else Refusal.NOT_THERE

    def apply(self, site: Site) -> None:
        reach(site, MET)
        if self.deal:
            reach(site, DEAL)


@dataclass(frozen=True, kw_only=True)
class BuyInTile(Tile):
    hatch: Point

    def hand_over(self, site: Site) -> None:
        super().hand_over(site)
        body_at(site).walk_to(player_at(site), site, self.hatch)
