"""Every tunable number."""

from floe.sim.core import balance as core
from floe.sim.core.balance import Rules, StageRules, TileRules, TrackRules
from floe.sim.core.world import STAGE_UP
from floe.sim.market.balance import MarketRules
from floe.sim.restaurant.balance import RestaurantRules


class Balance(Rules, frozen=True):
    player: core.PlayerRules
    buying: core.BuyingRules
    rating: core.RatingRules
    service: core.ServiceRules
    time: core.TimeRules
    landmarks: dict[str, TileRules]
    market: MarketRules
    restaurant: RestaurantRules

    @property
    def stages(self) -> tuple[StageRules, ...]:
        return self.market, self.restaurant

    def all_tiles(self) -> dict[str, TileRules]:
        gold = TileRules(price=self.market.stage_up_price, after=tuple(self.market.tiles))
        return self.market.tiles | {STAGE_UP: gold} | self.restaurant.tiles | self.landmarks

    def all_tracks(self) -> dict[str, TrackRules]:
        return self.market.tracks | self.restaurant.tracks

    def price_of(self, good: str) -> float:
        prices = {"slice": self.market.slice_price, "plate": self.restaurant.plate_price}
        return prices.get(good, self.restaurant.box_price)
