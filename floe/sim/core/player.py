"""The player's body: walking, being steered, and noticing what is underfoot."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt
from typing import cast

from floe.sim.core.events import SetOff, SteppedOn
from floe.sim.core.geometry import Point, Zone, distance
from floe.sim.core.lane import Lane
from floe.sim.core.scheduler import IDLE, Next, sleep
from floe.sim.core.site import Job, Site
from floe.sim.core.units import TICK_MS
from floe.sim.core.walking import Borders, Walk
from floe.sim.core.world import Actor

PLAYER = "player"
FULL_TILT = 100
_SPOTS_KEPT = 512
_ROAD_CHECK_MS = 50
_STEP_ON_ROAD_M = 0.25


class Player(Actor):
    walk: Walk
    # East and north, from -FULL_TILT to FULL_TILT.
    steering: tuple[int, int] = (0, 0)
    buying: bool = False
    pads: tuple[str, ...] = ()

    def is_still(self, now: float) -> bool:
        return self.steering == (0, 0) and now >= self.walk.ends


def player_at(site: Site) -> Player:
    """The body is every setup's first job, so the player is actor 0, and acts before pads and drivers do."""
    return cast(Player, site.place.actors[0])


def body_at(site: Site) -> "Body":
    return cast(Body, site.jobs[PLAYER])


@dataclass(frozen=True, kw_only=True)
class Body(Job[Player]):
    name: str = PLAYER
    start: Point
    # Where someone who has climbed here steps off the ladder.
    way_in: Point
    metres_per_s: float
    # By the name of the pad, which is also the signal that it waits for.
    pads: dict[str, Zone]
    roads: tuple[Lane, ...] = ()

    def recruit(self, site: Site, index: int) -> Player:
        return Player(Walk.standing(self.start, site.place.now))

    def refitted(self, player: Player, site: Site) -> None:
        """Step out of anything that was just built on the spot, and find the way afresh."""
        now, goal = site.place.now, player.walk.path[-1]
        walking = player.steering == (0, 0) and now < player.walk.ends
        player.walk = Walk.standing(site.walls.nearest_free(player.walk.at(now)), now)
        if walking:
            self.walk_to(player, site, goal)
        site.scheduler.wake(player)

    def walk_to(self, player: Player, site: Site, goal: Point) -> None:
        now = site.place.now
        player.steering = (0, 0)
        player.walk = Walk.along(site.walls.path(player.walk.at(now), goal), self.metres_per_s, now)
        site.emit(SetOff(player.walk.path[-1]))
        site.scheduler.wake(player)

    def steer(self, player: Player, site: Site, steering: tuple[int, int]) -> None:
        now = site.place.now
        player.steering, player.walk = steering, Walk.standing(player.walk.at(now), now)
        site.scheduler.wake(player)

    def step_out(self, player: Player, site: Site) -> None:
        """Until next woken, the player works no pad and holds up no driver."""
        now = site.place.now
        player.walk, player.steering, player.buying = Walk.standing(player.walk.at(now), now), (0, 0), False
        for pad in player.pads:
            site.signal(pad)
        player.pads, player.wakes = (), None
        for lane in self.roads:
            if site.place.in_the_way.pop(lane.name, None) is not None:
                lane.reflow(site)

    def step_in(self, player: Player, site: Site) -> None:
        player.walk = Walk.standing(site.walls.nearest_free(self.way_in), site.place.now)
        site.scheduler.wake(player)

    def act(self, player: Player, site: Site) -> Next:
        if site.place.is_deserted:
            return IDLE
        now = site.place.now
        here = player.walk.at(now)
        self._mind_the_road(site, here)
        if player.steering != (0, 0):
            self._step(player, site, here)
        elif site.place.in_the_way and self._bumps(site, here, player.walk.at(now + _ROAD_CHECK_MS)):
            self._go_round(player, site, here)
        self._feel_the_floor(player, site, here)
        if player.steering != (0, 0):
            return sleep(TICK_MS)
        if now >= player.walk.ends:
            return IDLE
        until_edge = player.walk.next_edge(self._borders, now) - now
        return sleep(min(until_edge, _ROAD_CHECK_MS) if site.place.in_the_way else until_edge)

    @cached_property
    def _borders(self) -> Borders:
        return Borders((*self.pads.values(), *(lane.road.zone for lane in self.roads if lane.road)))

    @cached_property
    def _pads_at(self) -> Callable[[Point], tuple[str, ...]]:
        """The same walks cross the same edges at the same spots, time after time."""
        pads = self.pads.items()
        return lru_cache(_SPOTS_KEPT)(lambda spot: tuple([name for name, zone in pads if zone.holds(spot)]))

    def _go_round(self, player: Player, site: Site, here: Point) -> None:
        vehicles = [box for lane in self.roads for box in lane.stopped_vehicles(site) if not box.holds(here)]
        path = site.walls.and_also(vehicles).path(here, player.walk.path[-1])
        player.walk = Walk.along(path, self.metres_per_s, site.place.now)

    def _step(self, player: Player, site: Site, here: Point) -> None:
        east, north = player.steering
        stride = self.metres_per_s * TICK_MS / 1000 / max(FULL_TILT, sqrt(east * east + north * north))
        there = site.walls.slide(here, east * stride, north * stride)
        if self._bumps(site, here, there):
            there = here
        now = site.place.now
        player.walk = Walk((here, there), distance(here, there) / TICK_MS, now, now + TICK_MS)

    def _bumps(self, site: Site, here: Point, there: Point) -> bool:
        near = (lane for lane in self.roads if lane.name in site.place.in_the_way)
        return any(
            box.holds(there) and not box.holds(here) for lane in near for box in lane.stopped_vehicles(site)
        )

    def _feel_the_floor(self, player: Player, site: Site, here: Point) -> None:
        before, player.pads = player.pads, self._pads_at(here)
        for pad in before:
            if pad not in player.pads:
                site.signal(pad)
        stopped = player.is_still(site.place.now)
        for pad in player.pads:
            if pad not in before:
                site.emit(SteppedOn(pad))
            if stopped or pad not in before:
                site.signal(pad)

    def _mind_the_road(self, site: Site, here: Point) -> None:
        in_the_way = site.place.in_the_way
        for lane in self.roads:
            was = in_the_way.get(lane.name)
            if lane.road and lane.road.zone.holds(here):
                (ax, ay), (bx, by) = lane.path[0], lane.path[-1]
                along = ((here[0] - ax) * (bx - ax) + (here[1] - ay) * (by - ay)) / lane.length_m
                if was is None or abs(along - was) >= _STEP_ON_ROAD_M:
                    in_the_way[lane.name] = along
                    lane.reflow(site)
            elif was is not None:
                del in_the_way[lane.name]
                lane.reflow(site)
