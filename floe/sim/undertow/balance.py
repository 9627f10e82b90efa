"""The shape of the Undertow's numbers."""

from typing import Annotated

from msgspec import Meta

from floe.sim.casino.balance import Chips, check_chips
from floe.sim.core.balance import Count, Delay, Dollars, Extra, Factor, Rules, Seconds, Share, check_order

Swaps = Annotated[int, Meta(ge=1, le=100)]


class MonteRules(Rules, frozen=True):
    chips: Chips
    least_limit: Dollars
    pays: Factor
    rounds_a_fight: Count
    shown_s: Seconds
    least_swaps: Swaps
    most_swaps: Swaps
    slowest_swap_s: Seconds
    fastest_swap_s: Seconds

    def __post_init__(self) -> None:
        check_order(self, "least_swaps", "most_swaps")
        check_order(self, "fastest_swap_s", "slowest_swap_s")
        check_chips(self.chips)


class LoanRules(Rules, frozen=True):
    least: Dollars
    most_fights: Factor
    interest: Annotated[float, Meta(ge=0, le=10)]
    repaid_share: Share


class FixRules(Rules, frozen=True):
    price_a_fan: Dollars
    percents: Annotated[tuple[Annotated[int, Meta(ge=1, le=90)], ...], Meta(min_length=1, max_length=5)]
    caught_percents: tuple[Annotated[int, Meta(ge=0, le=100)], ...]
    scandal_fights: tuple[Extra, ...]

    def __post_init__(self) -> None:
        if not len(self.percents) == len(self.caught_percents) == len(self.scandal_fights):
            raise ValueError("percents, caught_percents and scandal_fights must be as long as each other")


class BarRules(Rules, frozen=True):
    takes_s: Seconds
    tonic_price: Dollars
    special_price: Dollars
    special_tipsy_s: Delay
    gus_price: Dollars


class UndertowRules(Rules, frozen=True):
    step: Dollars
    monte: MonteRules
    loan: LoanRules
    fix: FixRules
    bar: BarRules
