"""The fetching and carrying that a bot does between purchases."""

from floe.sim.core.geometry import Point, distance
from floe.sim.core.pads import GoodsPad, Pad, pad_that
from floe.sim.core.world import ARMS
from floe.sim.game import Game
from floe.sim.restaurant.farm import Field, spare_slices
from floe.sim.restaurant.map import FISH, RICE, STACK

_A_LOAD, _ENOUGH_CAUGHT = 6, 9


class Chores:
    def __init__(self, game: Game) -> None:
        self._game, self._site, self._stocks = game, game.site, game.site.stocks
        self._arms, landing = self._stocks[ARMS], game.rules.shore.landing
        self._pile = self._stocks[game.rules.shore.machines[landing].target]
        # The least that the pile holds when there is no room for another fish.
        self._pile_holds = self._pile.cap - game.rules.balance.market.machines[landing].makes + 1

    def has_work(self, pad: Pad) -> bool:
        if isinstance(pad, GoodsPad):
            return pad.good in self._stocks[pad.source].goods and self._stocks[pad.target].room > 0
        return pad.does == "tend" and self._pile.count < min(_ENOUGH_CAUGHT, self._pile_holds)

    def half_done(self) -> Point | None:
        """The farm is a long way off, so rice is gathered and brought in before anything else."""
        if "rice" not in self._arms.goods or not self._stocks[RICE].room:
            return None
        in_a_field = any(field.is_underfoot(self._site) for field in self._site.jobs_of(Field))
        can_hold_more = self._arms.room or spare_slices(self._site)
        return (in_a_field and can_hold_more and self._nearest_ripe(1)) or self._pad(ARMS, RICE).at

    def next(self) -> Point:
        """Deliver the load; or fetch whichever of fish and rice is lower."""
        deliveries = [
            pad for pad in self._site.jobs_of(GoodsPad) if pad.good in self._arms.goods and pad.source == ARMS
        ]
        if self._game.world.stage > 1:
            deliveries = [pad for pad in deliveries if self._stocks[pad.target].room]
        if deliveries:
            return min(deliveries, key=lambda pad: self._stocks[pad.target].count).at
        return (self._game.world.stage > 1 and self._rice_to_fetch()) or self._fish_to_fetch()

    def _rice_to_fetch(self) -> Point | None:
        rice, fish = self._stocks[RICE], self._stocks[FISH]
        if rice.count > fish.count or rice.room < min(_A_LOAD, rice.cap):
            return None
        if self._stocks[STACK].count >= _A_LOAD:
            return self._pad(STACK, ARMS).at
        # With the kitchen's fish full there is nothing better to do than wait by the rice.
        return self._nearest_ripe(_A_LOAD if fish.room >= _A_LOAD else 1)

    def _fish_to_fetch(self) -> Point:
        if self._game.world.stage > 1 and self._stocks[FISH].room < min(_A_LOAD, self._stocks[FISH].cap):
            return self._game.position
        if self._pile.count >= min(_A_LOAD, self._pile_holds):
            return self._pad(self._pile.name, ARMS).at
        return pad_that(self._site, "tend").at

    def _nearest_ripe(self, least: int) -> Point | None:
        here = self._game.position
        ripe = [
            field.clumps[clump] for field in self._site.jobs_of(Field) for clump in field.ripe(self._site)
        ]
        return min(ripe, key=lambda clump: distance(clump, here)) if len(ripe) >= least else None

    def _pad(self, source: str, target: str) -> GoodsPad:
        return next(
            pad for pad in self._site.jobs_of(GoodsPad) if (pad.source, pad.target) == (source, target)
        )
