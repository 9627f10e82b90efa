"""Fish swim about; catchers hook the nearest and fling it to the chopping block."""

from dataclasses import dataclass

from floe.sim.core.events import Event
from floe.sim.core.geometry import Box, Point, between, distance
from floe.sim.core.goods import deliver, gather
from floe.sim.core.machine import Machine
from floe.sim.core.player import player_at
from floe.sim.core.scheduler import IDLE, Next, sleep, wait_for
from floe.sim.core.site import Held, Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor

SEA = "sea"
# How often a catcher searches an empty stretch of water.
_LOOK_AGAIN_MS = 200


class Hooked(Event, frozen=True):
    catcher: str
    at: Point
    look: int
    line: Ms
    flight: Ms


class Fish(Actor):
    """It swims to and fro along one line, and wakes only to be landed."""

    line: tuple[Point, Point]
    # To swim the line once.
    lap: Ms
    # When it comes into view.
    since: Ms
    is_hooked: bool = False

    def at(self, now: float) -> Point:
        return between(*self.line, 1 - abs((now - self.since) / self.lap % 2 - 1))

    def course(self, now: float) -> tuple[Point, Point]:
        """From where, and to where."""
        start, end = self.line
        return (end, start) if (now - self.since) // self.lap % 2 else (start, end)


@dataclass(frozen=True, kw_only=True)
class Sea(Job[Fish]):
    name: str = SEA
    waters: Box
    speeds: tuple[float, float]
    returns: tuple[Ms, Ms]
    flight: Ms
    block: Machine

    def recruit(self, site: Site, index: int) -> Fish:
        line, lap, _ = self._swim(site)
        return Fish(line, lap, since=site.place.now)

    def held(self, fish: Fish) -> Held | None:
        spot = self.block.spot
        return Held(spot.source, {spot.takes: 1}) if fish.is_hooked else None

    def act(self, fish: Fish, site: Site) -> Next:
        """It lands on the block. Another takes its place a little after it has been chopped."""
        if fish.is_hooked:
            waiting = site.stocks[self.block.spot.source]
            deliver(site, waiting, self.block.spot.takes)
            fish.line, fish.lap, unseen = self._swim(site)
            fish.since, fish.is_hooked = site.place.now + waiting.count * self.block.work + unseen, False
        return IDLE

    def _swim(self, site: Site) -> tuple[tuple[Point, Point], Ms, Ms]:
        """A line at least a quarter of the way across the water, how long it takes, and the wait for it."""
        box, (slowest, fastest), (soonest, latest) = self.waters, self.speeds, self.returns
        x, y, haste, onward, far_y, delay, *_ = site.world.dice.rough_shares(SEA)
        width, depth = box.east - box.west, box.north - box.south
        start = box.west + width * x, box.south + depth * y
        end = box.west + width * ((x + 0.25 + onward / 2) % 1), box.south + depth * far_y
        lap = 1 + int(distance(start, end) * 1000 / (slowest + (fastest - slowest) * haste))
        return (start, end), lap, soonest + int((latest - soonest) * delay)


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
        spare = (pile.cap - pile.count) // block.makes - site.stocks[block.spot.source].count
        shoal = self.sea.actors(site)
        if spare <= 0 or spare <= len([fish for fish in shoal if fish.is_hooked]):
            return wait_for(pile.name)
        if (fish := self._nearest(shoal, now)) is None:
            return sleep(_LOOK_AGAIN_MS)
        fish.is_hooked = True
        gather(site, block.spot.takes)
        site.scheduler.wake(fish, after=self.line + self.sea.flight)
        site.emit(Hooked(self.name, fish.at(now), fish.id, self.line, self.sea.flight))
        return sleep(self.gap)

    def _nearest(self, shoal: list[Fish], now: Ms) -> Fish | None:
        """Within reach. This is `Fish.at` written out, since it runs for every fish at every cast."""
        (x, y), nearest, least = self.at, None, self.reach_m * self.reach_m
        for fish in shoal:
            if fish.since <= now and not fish.is_hooked:
                (ax, ay), (bx, by) = fish.line
                share = 1 - abs((now - fish.since) / fish.lap % 2 - 1)
                dx, dy = ax + (bx - ax) * share - x, ay + (by - ay) * share - y
                if (squared := dx * dx + dy * dy) < least:
                    nearest, least = fish, squared
        return nearest
