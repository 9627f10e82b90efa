"""The shape of the restaurant's numbers."""

from floe.sim.core.balance import (
    Count,
    Dollars,
    Extra,
    Metres,
    Rules,
    Seconds,
    Speed,
    StageRules,
    check_order,
)


class DinerRules(Rules, frozen=True):
    gap_s: Seconds
    walk_m_per_s: Speed
    order_least: Count
    order_most: Count
    patience_s: Seconds
    eat_s: Seconds

    def __post_init__(self) -> None:
        check_order(self, "order_least", "order_most")


class KitchenRules(Rules, frozen=True):
    chefs: Count
    toss_s: Seconds
    slice_s: Seconds
    belt_step_s: Seconds
    spare_boxes: Extra
    opening_bags: Extra


class WaiterRules(Rules, frozen=True):
    walk_m_per_s: Speed
    tray: Count
    patience_s: Seconds
    serve_s: Seconds


class FarmRules(Rules, frozen=True):
    patch_ripens_s: Seconds
    terrace_ripens_s: Seconds
    reach_m: Metres
    harvest_s: Seconds
    farmer_m_per_s: Speed
    cut_s: Seconds


class RestaurantRules(StageRules, frozen=True):
    plate_price: Dollars
    box_price: Dollars
    diners: DinerRules
    kitchen: KitchenRules
    waiters: WaiterRules
    farm: FarmRules
