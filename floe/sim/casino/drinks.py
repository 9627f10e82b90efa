"""Drinks, wherever they are served. One counts only if it is finished on the spot."""

from dataclasses import dataclass

from msgspec import Struct

from floe.sim.casino.events import Drank, LeftTheGlass, Poured
from floe.sim.core.commands import Refusal
from floe.sim.core.evening import Glass
from floe.sim.core.geometry import distance
from floe.sim.core.money import lay_out
from floe.sim.core.pads import Pad
from floe.sim.core.player import player_at
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Site
from floe.sim.core.units import Money, Ms
from floe.sim.core.world import Actor

CHAMPAGNE, TONIC, SPECIAL, FOR_GUS = "champagne", "tonic", "special", "for_gus"
WAITERS_PAD = "champagne_pad"
_ARMS_LENGTH_M, _GLANCE_MS = 0.5, 100


class Drink(Struct, frozen=True):
    price: Money
    takes: Ms
    tipsy: Ms = 0
    # It goes to the head only as the last of so many, within so long.
    too_many: int = 1
    within: Ms = 0
    sobers: bool = False


@dataclass(frozen=True, kw_only=True)
class Bar(Pad):
    drinks: dict[str, Drink]

    def act(self, actor: Actor, site: Site) -> Next:
        evening, now = site.world.evening, site.place.now
        if (glass := evening.glass) is None or glass.drink not in self.drinks:
            return wait_for(self.name)
        is_there = distance(player_at(site).walk.at(now), glass.at) <= _ARMS_LENGTH_M
        if is_there and now < glass.empty_at:
            return sleep(min(_GLANCE_MS, glass.empty_at - now))
        evening.glass = None
        site.emit(Drank(glass.drink, self._goes_down(site, glass)) if is_there else LeftTheGlass(glass.drink))
        return wait_for(self.name)

    def _goes_down(self, site: Site, glass: Glass) -> bool:
        """True if it was one too many."""
        evening, drink, now = site.world.evening, self.drinks[glass.drink], site.place.now
        if drink.sobers:
            evening.tipsy_until, evening.toasts = 0, []
        if not drink.tipsy:
            return False
        evening.toasts = [*(when for when in evening.toasts if now - when <= drink.within), now]
        if len(evening.toasts) < drink.too_many:
            return False
        evening.tipsy_until, evening.toasts = now + drink.tipsy, []
        return True


def tipsy_for(site: Site) -> Ms:
    return max(0, site.world.evening.tipsy_until - site.place.now)


def bar_serving(site: Site, drink: str) -> Bar | None:
    """Of those that the player is at."""
    return next((bar for bar in site.jobs_of(Bar) if drink in bar.drinks and bar.is_underfoot(site)), None)


class Order(Struct, frozen=True, tag=True):
    drink: str

    def check(self, site: Site) -> Refusal | None:
        if (bar := bar_serving(site, self.drink)) is None:
            return Refusal.NOT_THERE
        if (glass := site.world.evening.glass) and glass.empty_at >= site.place.now:
            return Refusal.NOT_NOW
        return Refusal.TOO_DEAR if bar.drinks[self.drink].price > site.world.wallet.cash else None

    def apply(self, site: Site) -> None:
        if bar := bar_serving(site, self.drink):
            drink, now = bar.drinks[self.drink], site.place.now
            lay_out(site, "drinks", drink.price)
            site.world.evening.glass = Glass(self.drink, player_at(site).walk.at(now), now + drink.takes)
            site.emit(Poured(self.drink))
            site.signal(bar.name)
