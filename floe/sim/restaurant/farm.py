"""Rice ripens in clumps, and is harvested by wading through it or by the farmer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

from floe.sim.core.events import Event
from floe.sim.core.geometry import Point, distance
from floe.sim.core.goods import give_back, make
from floe.sim.core.pads import GoodsPad, Pad
from floe.sim.core.player import player_at
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.walking import Walk
from floe.sim.core.world import ARMS, Actor, Stock
from floe.sim.restaurant.map import FISH, STACK


class Reaped(Event, frozen=True):
    at: Point
    stock: str


def spare_slices(site: Site) -> int:
    """Those in the player's arms that the kitchen has no room for."""
    return max(0, site.stocks[ARMS].goods.get("slice", 0) - site.stocks[FISH].room)


def make_room_for_rice(site: Site, pile: str) -> bool:
    """A spare slice goes back to the pile, so full arms are never a dead end."""
    arms = site.stocks[ARMS]
    if not arms.room and spare_slices(site):
        give_back(site, arms, site.stocks[pile], "slice")
    return arms.room > 0


@dataclass(frozen=True, kw_only=True)
class Field(Pad):
    """Nothing grows step by step: each clump only has the time at which it is ripe."""

    does: str = "wade"
    clumps: tuple[Point, ...]
    takes_in: str
    across: int
    ripens: Ms
    reach_m: float
    per_clump: Ms
    pile: str

    def recruit(self, site: Site, index: int) -> Actor:
        """Planted at staggered ripeness, so that there is soon something to cut."""
        count, now = len(self.clumps), site.place.now
        if len(site.place.crops.get(self.name, ())) != count:
            growing = site.place.crops.pop(self.takes_in, [])[:count]
            new = count - len(growing)
            site.place.crops[self.name] = [
                now + self.ripens * (new - clump) // new for clump in range(new)
            ] + growing
        self._hurry(site)
        return Actor()

    def refitted(self, actor: Actor, site: Site) -> None:
        self._hurry(site)
        super().refitted(actor, site)

    def ripe(self, site: Site) -> list[int]:
        now = site.place.now
        return [clump for clump, ripe_at in enumerate(site.place.crops[self.name]) if ripe_at <= now]

    def reap(self, site: Site, clump: int, into: Stock) -> None:
        site.place.crops[self.name][clump] = site.place.now + self.ripens
        make(site, into, "rice")
        site.emit(Reaped(self.clumps[clump], into.name))

    def work(self, site: Site) -> Next:
        here = player_at(site).walk.at(site.place.now)
        in_reach = (clump for clump in self.ripe(site) if distance(self.clumps[clump], here) < self.reach_m)
        if (clump := next(in_reach, None)) is not None and make_room_for_rice(site, self.pile):
            self.reap(site, clump, site.stocks[ARMS])
        return sleep(self.per_clump)

    def _hurry(self, site: Site) -> None:
        """Once rice grows faster, no clump is left to take longer than one that was cut just now."""
        crops, latest = site.place.crops, site.place.now + self.ripens
        crops[self.name] = [min(ripe_at, latest) for ripe_at in crops[self.name]]


@dataclass(frozen=True, kw_only=True)
class StackPad(GoodsPad):
    """Takes from the farmer's stack, making room as a harvest does."""

    pile: str

    def work(self, site: Site) -> Next:
        if site.stocks[self.source].count:
            make_room_for_rice(site, self.pile)
        return super().work(site)


class Farmer(Actor):
    walk: Walk
    # The field and clump that they are bound for, or cutting.
    aim: tuple[str, int] | None = None


@dataclass(frozen=True, kw_only=True)
class Reaping(Job[Farmer]):
    fields: dict[str, Field]
    hired_at: Point
    metres_per_s: float
    cut: Ms

    def recruit(self, site: Site, index: int) -> Farmer:
        return Farmer(Walk.standing(self.hired_at, site.place.now))

    def act(self, farmer: Farmer, site: Site) -> Next:
        """Finish the cut; then walk to the nearest ripe clump and cut that."""
        now, stack = site.place.now, site.stocks[STACK]
        if farmer.aim and farmer.aim[0] in self.fields:
            self._sweep(self.fields[farmer.aim[0]], farmer.aim[1], stack, site)
        farmer.aim = None
        if not stack.room:
            return wait_for(STACK)
        here = farmer.walk.at(now)
        if (aim := self._nearest_ripe(here, site)) is None:
            return wait_for(self.name, timeout=min(min(site.place.crops[name]) for name in self.fields) - now)
        farmer.aim = name, clump = aim
        farmer.walk = Walk.along((here, self.fields[name].clumps[clump]), self.metres_per_s, now)
        return sleep(farmer.walk.ends - now + self.cut)

    def waits_for(self, farmer: Farmer, site: Site) -> str:
        return "" if farmer.aim else "sprout" if site.stocks[STACK].room else "room"

    def _nearest_ripe(self, here: Point, site: Site) -> tuple[str, int] | None:
        now, crops = site.place.now, site.place.crops
        for name, clump in self._nearest_first(here):
            if crops[name][clump] <= now:
                return name, clump
        return None

    @cached_property
    def _nearest_first(self) -> Callable[[Point], list[tuple[str, int]]]:
        """Every clump. A farmer nearly always stands at one of them, so there are few orders to work out."""
        spots = {
            (name, clump): at for name, field in self.fields.items() for clump, at in enumerate(field.clumps)
        }
        return cache(lambda here: sorted(spots, key=lambda clump: distance(here, spots[clump])))

    def _sweep(self, field: Field, aimed_at: int, stack: Stock, site: Site) -> None:
        """One cut takes the ripe clumps on either side too."""
        ripe_at = site.place.crops[field.name]
        for clump in (aimed_at, aimed_at - 1, aimed_at + 1):
            in_the_row = clump // field.across == aimed_at // field.across
            if in_the_row and ripe_at[clump] <= site.place.now and stack.room:
                field.reap(site, clump, stack)
