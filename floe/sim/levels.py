"""What each difficulty makes of the balance. The rules are given the result, and know of no level."""

from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from floe.sim.cafe.balance import CafeRules
from floe.sim.cellar.balance import CellarRules
from floe.sim.core.balance import Rules, StageRules
from floe.sim.core.units import exact, nearest
from floe.sim.restaurant.balance import RestaurantRules
from floe.sim.shift.balance import ShiftRules
from floe.sim.undertow.balance import UndertowRules

Times = Annotated[float, Meta(ge=0.1, le=10)]
More = Annotated[int, Meta(ge=-50, le=50)]

R = TypeVar("R", bound=Rules)
S = TypeVar("S", bound=StageRules)


class LevelRules(Rules, frozen=True):
    """What each key means is written beside its value, in `content/balance/difficulty.toml`."""

    patience: Times
    bell: Times
    cooking_leeway: Times
    monte_time: Times
    guest_patience: Times
    ingredients: Times
    more_smiles_a_walkout: More
    shift_time: Times
    more_lives: More

    def at_counters(self, stage: S) -> S:
        counters = {name: _times(one, self.patience, "patience_s") for name, one in stage.counters.items()}
        return replace(stage, counters=counters)

    def in_the_restaurant(self, rules: RestaurantRules) -> RestaurantRules:
        return replace(self.at_counters(rules), diners=_times(rules.diners, self.patience, "patience_s"))

    def in_the_cellar(self, rules: CellarRules) -> CellarRules:
        opponents = {
            name: replace(one, bell_s=float(max(1, nearest(exact(one.bell_s) * exact(self.bell)))))
            for name, one in rules.opponents.items()
        }
        cookery = _times(rules.cookery, self.cooking_leeway, "stir_tolerance")
        for key in ("cut_within_s", "throw_within", "pour_within"):
            # The last limit stays: it is the pot's rim, or where the next mark takes over.
            *inner, last = getattr(cookery, key)
            widened = (min(_product(limit, self.cooking_leeway), last) for limit in inner)
            cookery = replace(cookery, **{key: (*widened, last)})
        return replace(rules, opponents=opponents, cookery=cookery)

    def in_the_club(self, rules: UndertowRules) -> UndertowRules:
        monte = _times(rules.monte, self.monte_time, "shown_s", "slowest_swap_s", "fastest_swap_s")
        return replace(rules, monte=monte)

    def in_the_cafe(self, rules: CafeRules) -> CafeRules:
        lost = max(0, rules.reputation.smiles_a_walkout + self.more_smiles_a_walkout)
        return replace(
            rules,
            guests=_times(rules.guests, self.guest_patience, "patience_s"),
            hatches=_times(rules.hatches, self.guest_patience, "patience_s"),
            dishes={name: _times(one, self.ingredients, "ingredients") for name, one in rules.dishes.items()},
            reputation=replace(rules.reputation, smiles_a_walkout=lost),
        )

    def on_a_shift(self, rules: ShiftRules) -> ShiftRules:
        lives = max(1, rules.lives + self.more_lives)
        return replace(_times(rules, self.shift_time, "length_s"), lives=lives)


class DifficultyRules(Rules, frozen=True):
    """Standard is the rest of the balance, as it stands."""

    carefree: LevelRules
    gentle: LevelRules
    demanding: LevelRules


def _times(rules: R, factor: float, *keys: str) -> R:
    return replace(rules, **{key: _product(getattr(rules, key), factor) for key in keys})


def _product(number: float, factor: float) -> float:
    return float(exact(number) * exact(factor))
