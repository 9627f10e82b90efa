"""The chef's station, where the player may work a shift for a tip."""

from dataclasses import dataclass

from msgspec import UNSET, Struct

from floe.sim.core.commands import Refusal
from floe.sim.core.events import Event
from floe.sim.core.money import earn
from floe.sim.core.pads import Pad, underfoot
from floe.sim.core.site import Site
from floe.sim.core.units import Money, Ms, ms
from floe.sim.shift.balance import TipRules

TIPS = "tips"


class Tipped(Event, frozen=True):
    amount: Money


@dataclass(frozen=True, kw_only=True)
class Station(Pad):
    plate_price: Money
    rules: TipRules

    @property
    def most_tip(self) -> Money:
        return self.plate_price * self.rules.most_plates

    def tip_for(self, score: int) -> Money:
        return min(self.plate_price * score // self.rules.points_a_plate, self.most_tip)

    def cools_for(self, site: Site) -> Ms:
        tipped_at = site.world.tipped_at
        return 0 if tipped_at is UNSET else max(0, tipped_at + ms(self.rules.cool_down_s) - site.place.now)


def station_underfoot(site: Site) -> Station | None:
    return underfoot(site, Station)


class ClaimTip(Struct, frozen=True, tag=True):
    """Hand in a shift's score. With none, checking it asks whether a shift can be worked."""

    score: int = 0

    def check(self, site: Site) -> Refusal | None:
        if (station := station_underfoot(site)) is None:
            return Refusal.NOT_THERE
        if station.cools_for(site):
            return Refusal.COOLING_DOWN
        return Refusal.OUT_OF_RANGE if self.score < 0 else None

    def apply(self, site: Site) -> None:
        """A shift that earned nothing starts no cool-down."""
        if (station := station_underfoot(site)) and (tip := station.tip_for(self.score)):
            site.world.tipped_at = site.place.now
            site.world.books.sales[TIPS] += tip
            earn(site, tip)
            site.emit(Tipped(tip))
