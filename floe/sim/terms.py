"""What the upgrades bought so far make of the balance and the map."""

from fractions import Fraction
from typing import TypeVar

from floe.sim.balance import Balance
from floe.sim.core.balance import Boost, StageRules
from floe.sim.core.geometry import Point
from floe.sim.core.map import Feature
from floe.sim.core.shop import boost, scaled_price
from floe.sim.core.units import Money, exact
from floe.sim.core.world import Upgrades
from floe.sim.shore import Shore

# Beyond this every walk takes a millisecond anyway, and a speed might not fit in a float.
_FASTEST = Fraction(10_000)

F = TypeVar("F", bound=Feature)


class Terms:
    def __init__(self, balance: Balance, shore: Shore, upgrades: Upgrades, *, below: bool = False) -> None:
        """The shore stays a restaurant, by the restaurant's numbers, whatever goes on below it."""
        self.balance, self.shore, self.upgrades, self._below = balance, shore, upgrades, below
        above = balance.market if upgrades.stage == 1 else balance.restaurant
        self.stage: StageRules = balance.cellar if below else above
        self.owned = {name: tile for name, tile in balance.all_tiles().items() if upgrades.has(name)}
        self.pile = shore.machines[shore.landing].target

    def standing(self, features: dict[str, F]) -> dict[str, F]:
        return {name: feature for name, feature in features.items() if feature.stands(self.upgrades)}

    def boost(self, what: Boost) -> Fraction:
        """By this stage's tracks alone: an earlier stage's prices and marketing do nothing now."""
        factor = boost(self.stage.tracks, self.upgrades, what)
        for name, tile in self.stage.tiles.items() if what == "price" else ():
            factor *= exact(tile.price_factor) if name in self.owned else 1
        return factor

    def price(self, base: float) -> Money:
        return max(1, scaled_price(base, self.boost("price")))

    def pace(self) -> Fraction:
        """On the shore, training speeds up the crew's walking and hauling only so far."""
        crew = self.boost("crew")
        return min(crew, _FASTEST if self._below else exact(self.balance.service.most_crew_pace))

    def walking(self, metres_per_s: float) -> float:
        return float(exact(metres_per_s) * self.pace())

    def hires(self, job: str) -> list[str]:
        """The tiles that have each hired one."""
        return [name for name, tile in self.owned.items() if tile.hires == job]

    def hired_at(self, job: str) -> Point:
        hires = self.hires(job)
        return self.shore.tile_at(hires[-1], self.upgrades) if hires else self.shore.start
