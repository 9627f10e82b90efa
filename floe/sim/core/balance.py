"""The shape and the limits of the numbers that the core's mechanisms take.

What each key means is written beside its value, in `content/balance/`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Seconds = Annotated[float, Meta(ge=0.001, le=3600)]
Delay = Annotated[float, Meta(ge=0, le=3600)]
Metres = Annotated[float, Meta(ge=0.1, le=100)]
Speed = Annotated[float, Meta(ge=0.1, le=50)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Extra = Annotated[int, Meta(ge=0, le=1000)]
Dollars = Annotated[float, Meta(ge=0.01, le=1e12)]
Share = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=0.01, le=100)]
Boost = Literal["price", "customers", "crew", "growth"]


class Rules(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


def check_order(rules: Rules, *keys: str) -> None:
    values = [getattr(rules, key) for key in keys]
    if values != sorted(values):
        raise ValueError(f"expected {' <= '.join(keys)}, but they are {values}")


class Reach(Rules, frozen=True):
    tend: Metres
    take: Metres
    put: Metres
    collect: Metres
    toss: Metres
    visit: Metres
    square: Metres
    gold_square: Metres


class PlayerRules(Rules, frozen=True):
    walk_m_per_s: Speed
    arms: Count
    item_s: Seconds
    bill_s: Seconds
    reach_m: Reach


class BuyingRules(Rules, frozen=True):
    tiles_on_offer: Count
    payments_a_tile: Count
    payment_s: Seconds


class RatingRules(Rules, frozen=True):
    reviews_counted: Count
    missing_review_stars: Annotated[int, Meta(ge=1, le=5)]
    five_stars_from: Share
    four_stars_from: Share
    three_stars_over: Share
    pull_base: Factor
    pull_per_star: Annotated[float, Meta(ge=0, le=100)]

    def __post_init__(self) -> None:
        check_order(self, "three_stars_over", "four_stars_from", "five_stars_from")


class ServiceRules(Rules, frozen=True):
    item_s: Seconds
    settle_s: Seconds
    gap_spread: Annotated[float, Meta(ge=0, le=0.9)]
    till_bills: Count
    most_crew_pace: Factor
    beep_after_s: Seconds
    angry_after_s: Seconds
    honk_gap_s: Annotated[float, Meta(ge=0.1, le=3600)]


class TimeRules(Rules, frozen=True):
    season_s: Annotated[float, Meta(ge=1, le=86_400)]
    away_share: Share
    most_away_s: Delay


class MachineRules(Rules, frozen=True):
    work_s: Seconds
    makes: Count
    at_once: Count = 1
    rest_s: Delay = 0


class HaulerRules(Rules, frozen=True):
    most: Count
    walk_m_per_s: Speed
    load: Count
    item_s: Seconds
    patience_s: Seconds


class LaneRules(Rules, frozen=True):
    m_per_s: Speed
    spacing_m: Metres
    passer_gap_s: Delay


class CounterRules(Rules, frozen=True):
    markup: Factor
    gap_s: Seconds
    order_least: Count
    order_most: Count
    patience_s: Seconds
    queue: Count
    queue_per_level: Annotated[float, Meta(ge=0, le=10)]

    def __post_init__(self) -> None:
        check_order(self, "order_least", "order_most")


class TileRules(Rules, frozen=True):
    price: Dollars
    stars: Annotated[float, Meta(ge=0, le=5)] = 0
    after: tuple[str, ...] = ()
    arms: Extra = 0
    walk_m_per_s: Annotated[float, Meta(ge=0, le=50)] = 0
    hires: str = ""
    price_factor: Factor = 1
    seats: Extra = 0
    aside: bool = False


class TrackRules(Rules, frozen=True, kw_only=True):
    """One that boosts nothing is a craft: each level is a machine or a hire."""

    boosts: Boost | Literal[""] = ""
    gain: Annotated[float, Meta(ge=0, le=5)] = 0
    # Otherwise each level adds its gain to the last.
    compounds: bool = True
    first_price: Dollars
    price_step: Annotated[float, Meta(ge=1, le=10)] = 1
    price_rounds_to: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    levels: Annotated[int, Meta(ge=1, le=200)] = 1
    after: tuple[str, ...] = ()
    sold_at: str = "upgrades"


class StageRules(Rules, frozen=True, kw_only=True):
    caps: dict[str, Count]
    machines: dict[str, MachineRules]
    haulers: dict[str, HaulerRules]
    counters: dict[str, CounterRules] = {}
    tiles: dict[str, TileRules]
    tracks: dict[str, TrackRules]
