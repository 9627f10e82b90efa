"""The shape of the cellar's numbers."""

from typing import Annotated

from msgspec import Meta

from floe.sim.core.balance import (
    Count,
    Delay,
    Dollars,
    Extra,
    Factor,
    Metres,
    Rules,
    Seconds,
    Share,
    Speed,
    StageRules,
    check_order,
)

PRACTICE = "practice"
BOSSES = ("boss_1", "boss_2", "boss_3", "boss_4", "boss_5")

Crowd = Annotated[int, Meta(ge=1, le=5000)]
Ratio = Annotated[float, Meta(ge=0, le=10)]


class LineRules(Rules, frozen=True):
    hire: str
    upgrade: str
    holds: Count
    ready_s: Seconds
    load_each: Count
    load: Count
    upgraded_holds: Count
    upgraded_ready_s: Seconds
    upgraded_load: Count


class HandRules(Rules, frozen=True):
    walk_m_per_s: Speed
    stop_s: Seconds


class PotRules(Rules, frozen=True):
    takes: Count
    makes: Count
    cook_share: Annotated[float, Meta(ge=0.05, le=1)]
    batch_s: Seconds
    ledge: Count

    def __post_init__(self) -> None:
        check_order(self, "takes", "ledge")


class FightRules(Rules, frozen=True):
    seats: Count
    turnout: Annotated[float, Meta(ge=0.01, le=1)]
    soup_s: Seconds
    entering_s: Delay
    walk_in_s: Seconds
    seating_s: Seconds
    fight_s: Seconds
    result_s: Seconds
    bar_left_empty_s: Seconds


class OpponentRules(Rules, frozen=True):
    crowd: Crowd
    bell_s: Annotated[float, Meta(ge=1, le=300)]
    prize: Dollars


class ForecastRules(Rules, frozen=True):
    likely_lose_from: Ratio
    maybe_from: Ratio
    likely_win_from: Ratio
    win_from: Ratio

    def __post_init__(self) -> None:
        check_order(self, "likely_lose_from", "maybe_from", "likely_win_from", "win_from")


class CookeryRules(Rules, frozen=True):
    scores: tuple[Share, Share, Share]
    cuts: Count
    cut_within_s: tuple[Seconds, Seconds, Seconds]
    throws: Count
    throw_within: tuple[Share, Share]
    pours: Count
    pour_targets: tuple[Share, Share]
    pour_rate: Factor
    pour_gain: Ratio
    pour_within: tuple[Share, Share, Share]
    stir_grace_s: Delay
    stir_s: Annotated[float, Meta(ge=1, le=60)]
    stir_turns_per_s: Factor
    stir_drift: Ratio
    stir_drift_s: Seconds
    stir_tolerance: Ratio
    stir_stars_from: tuple[Share, Share, Share]
    bonus_from_stars: tuple[Extra, Extra, Extra]
    bonus_percent: tuple[Extra, Extra, Extra]
    bonus_s: Seconds


class CellarRules(StageRules, frozen=True, kw_only=True):
    buy_in_price: Dollars
    chip: Annotated[int, Meta(ge=1, le=1_000_000)]
    bowl_price: Dollars
    mushroom_factor: Factor
    cut: Annotated[float, Meta(ge=0, le=0.95)]
    trickle: Share
    item_s: Seconds
    tray_reach_m: Metres
    lines: dict[str, LineRules]
    hands: HandRules
    pot: PotRules
    fights: FightRules
    # In the order that the gong calls them.
    opponents: dict[str, OpponentRules]
    forecast: ForecastRules
    cookery: CookeryRules
