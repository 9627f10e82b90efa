"""The shape of the market's numbers."""

from floe.sim.core import balance as core
from floe.sim.core.balance import Count, Delay, Dollars, Metres, Rules, Seconds, Speed, check_order


class SeaRules(Rules, frozen=True):
    fish: Count
    slowest_m_per_s: Speed
    fastest_m_per_s: Speed
    soonest_return_s: Seconds
    latest_return_s: Seconds
    reach_m: Metres
    flight_s: Seconds

    def __post_init__(self) -> None:
        check_order(self, "slowest_m_per_s", "fastest_m_per_s")
        check_order(self, "soonest_return_s", "latest_return_s")


class CatcherRules(Rules, frozen=True):
    gap_s: Seconds
    line_s: Delay


class MarketRules(core.StageRules, frozen=True):
    slice_price: Dollars
    stage_up_price: Dollars
    sea: SeaRules
    catchers: dict[str, CatcherRules]
    lanes: dict[str, core.LaneRules]
