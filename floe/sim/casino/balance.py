"""The shape of the yacht's numbers."""

from typing import Annotated, Literal

from msgspec import Meta

from floe.sim.core.balance import Count, Delay, Dollars, Extra, Rules, Seconds

Symbol = Literal["cherry", "lemon", "bell", "fish", "diamond", "seven"]
Chips = Annotated[tuple[Dollars, ...], Meta(min_length=2, max_length=5)]


def check_chips(chips: Chips) -> None:
    if list(chips) != sorted(set(chips)):
        raise ValueError("list the chips from the least up, each once")


class RouletteRules(Rules, frozen=True):
    color_pays: Extra
    green_pays: Extra
    numbers_shown: Annotated[int, Meta(ge=1, le=12)]


class SlotRules(Rules, frozen=True):
    reel: Annotated[tuple[Symbol, ...], Meta(min_length=3, max_length=60)]
    three_pay: dict[str, Extra]
    two_cherries_pay: Extra


class BlackjackRules(Rules, frozen=True):
    decks: Annotated[int, Meta(ge=3, le=8)]
    blackjack_wins: Annotated[float, Meta(ge=0, le=10)]
    insurance_wins: Extra
    stated_return: Annotated[float, Meta(ge=0, le=2)]


class ChampagneRules(Rules, frozen=True):
    takes_s: Seconds
    too_many: Count
    within_s: Seconds
    tipsy_s: Delay


class CasinoRules(Rules, frozen=True):
    chips: Chips
    later_chips_factor: Count
    roulette: RouletteRules
    slots: SlotRules
    blackjack: BlackjackRules
    champagne: ChampagneRules

    def __post_init__(self) -> None:
        check_chips(self.chips)
