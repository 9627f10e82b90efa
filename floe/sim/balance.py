"""Every tunable number."""

from msgspec.structs import replace

from floe.sim.cafe.balance import CafeRules
from floe.sim.casino.balance import CasinoRules
from floe.sim.cellar.balance import CellarRules
from floe.sim.cellar.offer import DEAL
from floe.sim.core import balance as core
from floe.sim.core.balance import Rules, StageRules, TileRules, TrackRules
from floe.sim.core.difficulty import STANDARD, Difficulty
from floe.sim.core.world import BUY_IN, STAGE_UP
from floe.sim.levels import DifficultyRules, LevelRules
from floe.sim.market.balance import MarketRules
from floe.sim.restaurant.balance import RestaurantRules
from floe.sim.shift.balance import ShiftRules
from floe.sim.undertow.balance import UndertowRules


class Balance(Rules, frozen=True):
    player: core.PlayerRules
    buying: core.BuyingRules
    rating: core.RatingRules
    service: core.ServiceRules
    time: core.TimeRules
    landmarks: dict[str, TileRules]
    market: MarketRules
    restaurant: RestaurantRules
    cellar: CellarRules
    cafe: CafeRules
    shift: ShiftRules
    casino: CasinoRules
    undertow: UndertowRules
    difficulty: DifficultyRules

    def at(self, difficulty: Difficulty) -> "Balance":
        """The numbers that a game is played by, on that level."""
        if difficulty == STANDARD:
            return self
        level: LevelRules = getattr(self.difficulty, difficulty)
        return replace(
            self,
            market=level.at_counters(self.market),
            restaurant=level.in_the_restaurant(self.restaurant),
            cellar=level.in_the_cellar(self.cellar),
            undertow=level.in_the_club(self.undertow),
            cafe=level.in_the_cafe(self.cafe),
            shift=level.on_a_shift(self.shift),
        )

    @property
    def stages(self) -> tuple[StageRules, ...]:
        return self.market, self.restaurant, self.cellar

    def all_tiles(self) -> dict[str, TileRules]:
        opening = {STAGE_UP: TileRules(price=self.market.stage_up_price, after=tuple(self.market.tiles))}
        buy_in = {BUY_IN: TileRules(price=self.cellar.buy_in_price, after=(DEAL,))}
        return (
            self.market.tiles | opening | self.restaurant.tiles | buy_in | self.cellar.tiles | self.landmarks
        )

    def all_tracks(self) -> dict[str, TrackRules]:
        return self.market.tracks | self.restaurant.tracks | self.cellar.tracks

    def price_of(self, good: str) -> float:
        prices = {"slice": self.market.slice_price, "plate": self.restaurant.plate_price}
        return prices.get(good, self.restaurant.box_price)
