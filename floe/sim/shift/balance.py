"""A shift's numbers. What each key means is written beside its value, in `content/balance/shift.toml`."""

from typing import Annotated

from msgspec import Meta

from floe.sim.core.balance import Count, Delay, Extra, Rules
from floe.sim.shift.stations import FIRST, SECOND, Ingredient, owner


class RecipeRules(Rules, frozen=True):
    sequence: tuple[Ingredient, ...]
    reward: Count

    def __post_init__(self) -> None:
        if len(set(self.sequence)) < len(self.sequence):
            raise ValueError("a second tap takes an ingredient off, so each can be listed only once")
        if {owner(ingredient) for ingredient in self.sequence} != {FIRST, SECOND}:
            raise ValueError("an order needs both cooks: list rice or nori, and a fish or avocado")


class TipRules(Rules, frozen=True):
    points_a_plate: Count
    most_plates: Extra
    cool_down_s: Delay


class ShiftRules(Rules, frozen=True):
    length_s: Annotated[float, Meta(ge=1, le=3600)]
    lives: Annotated[int, Meta(ge=1, le=99)]
    combo_points: Extra
    double_tap_s: Delay
    recipes: dict[str, RecipeRules]
    tip: TipRules
