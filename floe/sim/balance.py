"""Every tunable number."""

from floe.sim.core.balance import BuyingRules, PlayerRules, RatingRules, Rules, ServiceRules
from floe.sim.market.balance import MarketRules


class Balance(Rules, frozen=True):
    player: PlayerRules
    buying: BuyingRules
    rating: RatingRules
    service: ServiceRules
    market: MarketRules
