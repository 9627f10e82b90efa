"""The gold tile that ends the market."""

from dataclasses import dataclass

from floe.sim.core.goods import make
from floe.sim.core.shop import Tile
from floe.sim.core.site import Site
from floe.sim.restaurant.map import RICE


@dataclass(frozen=True, kw_only=True)
class OpeningTile(Tile):
    """What else carries over is on the map: each stock and till that closes names its heir."""

    free_bags: int

    def hand_over(self, site: Site) -> None:
        super().hand_over(site)
        if self.free_bags:
            make(site, site.stocks[RICE], "rice", self.free_bags)
