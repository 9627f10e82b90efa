"""Fish swim about; catchers hook the nearest and fling it to the chopping block."""

from dataclasses import dataclass
from enum import StrEnum

from floe.sim.core.events import Event
from floe.sim.core.geometry import Box, Point, distance
from floe.sim.core.goods import deliver, gather
from floe.sim.core.machine import Machine
from floe.sim.core.player import player_at
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Held, Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.walking import Walk
from floe.sim.core.world import Actor

SEA = "sea"
# However quick a catcher is, it searches an empty stretch of water no more often than this.
_LOOK_AGAIN_MS = 200


class Hooked(Event, frozen=True):
    catcher: str
    at: Point
    look: int
    line: Ms
    flight: Ms


class Plight(StrEnum):
    SWIMMING = "swimming"
    HOOKED = "hooked"
    GONE = "gone"


class Fish(Actor):
    walk: Walk
    plight: Plight = Plight.SWIMMING
    # When it came into view, or will be landed.
    since: Ms = 0


@dataclass(frozen=True, kw_only=True)
class Sea(Job[Fish]):
    name: str = SEA
    waters: Box
    speeds: tuple[float, float]
    returns: tuple[Ms, Ms]
    flight: Ms
    block: Machine

    def recruit(self, site: Site, index: int) -> Fish:
        return Fish(Walk.standing(self._anywhere(site), site.place.now))

    def held(self, fish: Fish) -> Held | None:
        spot = self.block.spot
        return Held(spot.source, {spot.takes: 1}) if fish.plight is Plight.HOOKED else None

    def those(self, site: Site, plight: Plight) -> list[Fish]:
        return [fish for fish in self.actors(site) if fish.plight is plight]

    def act(self, fish: Fish, site: Site) -> Next:
        now = site.place.now
        if fish.plight is Plight.HOOKED:
            return sleep(fish.since - now) if now < fish.since else self._land(fish, site)
        start = fish.walk.path[-1]
        if fish.plight is Plight.GONE:
            start, fish.plight, fish.since = self._anywhere(site), Plight.SWIMMING, now
            site.signal(SEA)
        fish.walk = Walk.along((start, self._anywhere(site)), site.world.dice.between(SEA, *self.speeds), now)
        return sleep(max(1, fish.walk.ends - now))

    def _land(self, fish: Fish, site: Site) -> Next:
        """Another fish takes its place a little after it has been chopped."""
        waiting = site.stocks[self.block.spot.source]
        deliver(site, waiting, self.block.spot.takes)
        fish.plight = Plight.GONE
        return sleep(waiting.count * self.block.work + site.world.dice.whole(SEA, *self.returns))

    def _anywhere(self, site: Site) -> Point:
        dice, waters = site.world.dice, self.waters
        return dice.between(SEA, waters.west, waters.east), dice.between(SEA, waters.south, waters.north)


@dataclass(frozen=True, kw_only=True)
class Catcher(Job[Actor]):
    sea: Sea
    at: Point
    pad: str
    reach_m: float
    gap: Ms
    line: Ms

    def act(self, actor: Actor, site: Site) -> Next:
        if self.pad and self.pad not in player_at(site).pads:
            return wait_for(self.pad)
        block, now = self.sea.block, site.place.now
        pile = site.stocks[block.spot.target]
        if pile.room < block.makes:
            return wait_for(pile.name)
        on_the_way = len(self.sea.those(site, Plight.HOOKED)) + site.stocks[block.spot.source].count
        if pile.room < (on_the_way + 1) * block.makes:
            return wait_for(pile.name)
        swimming = self.sea.those(site, Plight.SWIMMING)
        metres = [distance(self.at, fish.walk.at(now)) for fish in swimming]
        if not metres or min(metres) > self.reach_m:
            return wait_for(SEA, timeout=max(self.gap, _LOOK_AGAIN_MS))
        fish = swimming[metres.index(min(metres))]
        fish.plight, fish.since = Plight.HOOKED, now + self.line + self.sea.flight
        gather(site, block.spot.takes)
        site.scheduler.wake(fish)
        site.emit(Hooked(self.name, fish.walk.at(now), fish.id, self.line, self.sea.flight))
        return sleep(self.gap)
