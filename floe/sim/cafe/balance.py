"""The café's numbers. What each key means is written beside its value, in `content/balance/cafe.toml`."""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from floe.sim.core.balance import Count, Extra, Factor, Rules, Seconds, Share, Speed, check_order

Use = Literal["table", "chair", "pass", "stove", "decor", "hatch"]
Role = Literal["waiter", "chef"]

LEAST_STAT, MOST_STAT = 1, 10
Stat = Annotated[int, Meta(ge=LEAST_STAT, le=MOST_STAT)]
Side = Annotated[int, Meta(ge=8, le=40)]
Total = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Points = Annotated[float, Meta(ge=0, le=1000)]
Kroner = Annotated[float, Meta(ge=0, le=1e9)]
# These keep a hundred hours' books within what a save can hold.
Price = Annotated[float, Meta(ge=0.01, le=1e6)]
DishPrice = Annotated[float, Meta(ge=0.01, le=10_000)]
Wage = Annotated[float, Meta(ge=0, le=1000)]
Hour = Annotated[int, Meta(ge=0, le=23)]
# Straight lines from point to point, level beyond the ends.
Curve = Annotated[tuple[tuple[Points, Annotated[float, Meta(ge=0, le=10)]], ...], Meta(min_length=1)]


def along(curve: Curve, at: float) -> float:
    x0, y0 = curve[0]
    if at <= x0:
        return y0
    for x1, y1 in curve:
        if at < x1:
            return y0 + (y1 - y0) * (at - x0) / (x1 - x0)
        x0, y0 = x1, y1
    return y0


def by_stat(ends: tuple[float, float], stat: int) -> float:
    """From the first of `ends` at the least stat to the second at the most."""
    return ends[0] + (ends[1] - ends[0]) * (stat - LEAST_STAT) / (MOST_STAT - LEAST_STAT)


class ClockRules(Rules, frozen=True):
    hour_s: Annotated[float, Meta(ge=1, le=3600)]
    opens: Hour
    rush: Annotated[tuple[Factor, ...], Meta(min_length=1, max_length=24)]


class RoomRules(Rules, frozen=True):
    tile_price: Price
    most_side: Side
    refund: Share
    undo_steps: Count


class PieceRules(Rules, frozen=True):
    use: Use
    price: Price
    decor: Extra = 0
    needs_deed: bool = False


class GuestRules(Rules, frozen=True):
    gap_s: Annotated[float, Meta(ge=0.5, le=3600)]
    gap_spread: Annotated[float, Meta(ge=0, le=0.9)]
    approach_s: Seconds
    tiles_per_s: Speed
    patience_s: Seconds
    eat_s: Seconds
    by_reputation: Curve
    by_dishes: Curve
    by_price: Curve
    by_overcharge: Curve
    casual_by_price: Curve

    def __post_init__(self) -> None:
        for key in ("by_reputation", "by_dishes", "by_price", "by_overcharge", "casual_by_price"):
            if any(a[0] >= b[0] for a, b in pairwise(getattr(self, key))):
                raise ValueError(f"each point of {key} must begin with a higher number than the one before")
        if any(share > 1 for _, share in self.casual_by_price):
            raise ValueError("casual_by_price gives shares, which are at most 1")


class HatchRules(Rules, frozen=True):
    share: Annotated[float, Meta(ge=0.001, le=1)]
    most_counted: Count
    queue: Annotated[int, Meta(ge=1, le=5)]
    patience_s: Seconds


class ReputationRules(Rules, frozen=True):
    opening: Annotated[float, Meta(ge=0, le=100)]
    smile: Annotated[float, Meta(ge=0.01, le=100)]
    smiles_a_walkout: Count


class StandingRules(Rules, frozen=True):
    per_menu_level: Points
    per_decor_a_seat: Points
    most_decor: Points
    most_service: Points
    slow_s: Seconds
    fast_s: Seconds
    waits_counted: Count
    per_hatch: Points
    most_hatches: Annotated[float, Meta(ge=0, le=90)]

    def __post_init__(self) -> None:
        check_order(self, "fast_s", "slow_s")


class PriceRules(Rules, frozen=True):
    least_percent: Annotated[int, Meta(ge=10, le=100)]
    most_percent: Annotated[int, Meta(ge=100, le=1000)]
    card: Count


class StaffRules(Rules, frozen=True):
    most: Annotated[int, Meta(ge=2, le=200)]
    opening_stat: Stat
    tiles_per_s: tuple[Speed, Speed]
    handling_s: tuple[Seconds, Seconds]
    tips: tuple[Share, Share]
    cooking: tuple[Factor, Factor]
    wage: tuple[Wage, Wage]
    signing_hours: tuple[Points, Points]
    wage_spread: Annotated[float, Meta(ge=0, le=0.9)]
    raise_odds: tuple[Share, Share]
    raise_share: Annotated[float, Meta(ge=0, le=0.25)]
    most_raises: Annotated[int, Meta(ge=0, le=20)]


class ChannelRules(Rules, frozen=True):
    fee: Kroner
    fame: Total
    least_stat: Stat
    most_stat: Stat

    def __post_init__(self) -> None:
        check_order(self, "least_stat", "most_stat")


class KitchenRules(Rules, frozen=True):
    most_saving: Annotated[float, Meta(ge=0, le=0.9)]
    plates_to_master: Count
    idea_odds: tuple[Share, Share]
    trial_s: Seconds
    trial_portions: Count
    trial_odds: tuple[Share, Share]
    harder_a_level: Share
    lesson: Share
    best_odds: Share
    cool_down_hours: Extra


class DishRules(Rules, frozen=True):
    level: Annotated[int, Meta(ge=0, le=10)]
    price: DishPrice
    ingredients: DishPrice
    cook_s: Seconds


class PerkRules(Rules, frozen=True):
    covers: Total = 0
    needs_deed: bool = False
    long_arms: bool = False
    hands: Extra = 0
    patience: Factor = 1
    pace: Factor = 1
    cooking: Factor = 1
    tips: Factor = 1
    ingredients: Annotated[float, Meta(ge=0.01, le=1)] = 1


class CafeRules(Rules, frozen=True):
    opening_till: Kroner
    clock: ClockRules
    room: RoomRules
    pieces: dict[str, PieceRules]
    guests: GuestRules
    hatches: HatchRules
    reputation: ReputationRules
    standing: StandingRules
    prices: PriceRules
    staff: StaffRules
    channels: dict[str, ChannelRules]
    kitchen: KitchenRules
    dishes: dict[str, DishRules]
    perks: dict[str, PerkRules]
