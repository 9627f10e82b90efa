"""A lane is a path that visitors follow in single file, on foot or driving, past at most one counter.

Everyone on it moves at one speed and stops a spacing behind where the one ahead will stop, so nobody
is ever run into. All have the same patience, so nobody needs to overtake either.
"""

from dataclasses import dataclass
from math import ceil, inf
from typing import Any, Self

from floe.sim.core.counter import LEAVING, ORDERING, PAYING, Counter, Visitor
from floe.sim.core.difficulty import same_share
from floe.sim.core.events import Honked
from floe.sim.core.geometry import Box, Point
from floe.sim.core.scheduler import IDLE, Next, sleep, wait_for
from floe.sim.core.site import Held, Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.walking import point_along
from floe.sim.core.world import Actor

ORDER_SIGNAL = "order"

_VEHICLE_SIZE_M = (1.5, 2.5)
_STOPS_SHORT_M = 2.0
# A driver whose middle is this close to level with the player is already past.
_TOO_LATE_M = 0.9


@dataclass(frozen=True, kw_only=True)
class Road:
    """What makes a lane's visitors drivers."""

    zone: Box
    beep_after: Ms
    angry_after: Ms
    honk_gap: Ms


@dataclass(frozen=True, kw_only=True)
class Lane(Job[Visitor]):
    headcount: int = 0
    path: tuple[Point, ...]
    length_m: float
    metres_per_ms: float
    spacing_m: float
    # Nobody queues between these two distances, where there is a crossing.
    keep_clear_m: tuple[float, float]
    counter: Counter | None
    road: Road | None

    def metres(self, visitor: Visitor, now: float) -> float:
        come = visitor.from_m + (now - visitor.set_off) * self.metres_per_ms
        return come if come < visitor.stop_m else visitor.stop_m

    def position(self, visitor: Visitor, now: float) -> Point:
        return point_along(self.path, self.metres(visitor, now))

    def admit(self, site: Site, wants: int) -> Visitor:
        """Someone who wants nothing is only passing."""
        look = site.world.dice.roll("looks") >> 32
        visitor = Visitor(look, ORDERING if wants else LEAVING, site.place.now, wants=wants)
        site.spawn(visitor, self.name)
        self.reflow(site)
        if wants:
            site.signal(ORDER_SIGNAL)
        return visitor

    def held(self, visitor: Visitor) -> Held | None:
        return Held(self.counter.name, money=visitor.owes) if self.counter and visitor.owes else None

    def keeps_its_crew_as(self, successor: Job[Any]) -> bool:
        """A queue does not outlive its counter."""
        return self.counter is None or (isinstance(successor, Lane) and successor.counter is not None)

    def retimed(self, visitor: Visitor, site: Site, was: Self) -> None:
        if self.counter and was.counter and visitor.errand is ORDERING and visitor.joined is not None:
            now, patience = site.place.now, self.counter.patience
            left = max(0, visitor.joined + was.counter.patience - now)
            visitor.joined = now + same_share(left, was.counter.patience, patience) - patience
            site.scheduler.wake(visitor)

    def act(self, visitor: Visitor, site: Site) -> Next:
        now, counter = site.place.now, self.counter
        if counter and visitor.errand is not LEAVING:
            if visitor.joined is None and not visitor.held_up and self._arrives(visitor) <= now:
                visitor.joined = now
            if visitor.errand is ORDERING and counter.patience_left(visitor, now):
                return self._order(visitor, counter, site)
            counter.settle_up(visitor, site)
            self.reflow(site)
        if visitor.stop_m == self.length_m and self._arrives(visitor) <= now:
            site.dismiss(visitor)
            site.signal(self.name)
            return IDLE
        return wait_for(timeout=self._until_next_turn(visitor, site))

    def reflow(self, site: Site) -> None:
        """Work out afresh where everyone stops, from the front."""
        now, limit, (clear_from, clear_to) = site.place.now, inf, self.keep_clear_m
        player_m, behind_player = site.place.in_the_way.get(self.name), False
        counter_m = self.counter.stop_m if self.counter else self.length_m
        for visitor in self.actors(site):
            goal = self.length_m if visitor.errand is LEAVING else counter_m
            stop = goal if goal < limit else limit
            if clear_from < stop < clear_to and self.metres(visitor, now) <= clear_from:
                stop = clear_from
            held_up = behind_player and stop < goal
            # The player holds up nobody who is already past them, or already where they mean to stop.
            if (
                player_m is not None
                and player_m - _STOPS_SHORT_M < stop
                and self.metres(visitor, now) < min(stop, player_m - _TOO_LATE_M)
            ):
                stop, held_up, behind_player = player_m - _STOPS_SHORT_M, True, True
            if stop != visitor.stop_m or held_up != visitor.held_up:
                self._steer(visitor, stop, held_up, site)
            limit = visitor.stop_m - self.spacing_m if visitor.stop_m < self.length_m else inf
        site.signal(self.name)

    def stopped_vehicles(self, site: Site) -> list[Box]:
        now = site.place.now
        stopped = (visitor for visitor in self.actors(site) if self._arrives(visitor) <= now)
        return [Box.around(self.position(visitor, now), *_VEHICLE_SIZE_M) for visitor in stopped]

    def _steer(self, visitor: Visitor, stop: float, held_up: bool, site: Site) -> None:
        now = site.place.now
        here = self.metres(visitor, now)
        visitor.from_m, visitor.set_off, visitor.stop_m = here, now, max(stop, here)
        if not held_up:
            visitor.held_since, visitor.honks = None, 0
        visitor.held_up = held_up
        if visitor.errand is PAYING:
            return
        if held_up:
            site.scheduler.wake(visitor)
        elif visitor.errand is LEAVING or visitor.joined is None or not self.counter:
            site.scheduler.wake(visitor, after=self._arrives(visitor) - now)
        elif stop >= self.counter.stop_m:
            # Anyone further back only shuffles up, has nothing new to decide, and can sleep on.
            gives_up = visitor.joined + self.counter.patience
            site.scheduler.wake(visitor, after=max(0, min(self._arrives(visitor), gives_up) - now))

    def _order(self, visitor: Visitor, counter: Counter, site: Site) -> Next:
        now = site.place.now
        if visitor.stop_m != counter.stop_m or self._arrives(visitor) > now:
            signals: tuple[str, ...] = ()
        elif served := counter.serve(visitor, site):
            return sleep(served * counter.per_item + (counter.settling if visitor.errand is PAYING else 0))
        else:
            signals = (counter.name,)
        gives_up = None if visitor.joined is None else visitor.joined + counter.patience - now
        turns = [turn for turn in (gives_up, self._until_next_turn(visitor, site)) if turn is not None]
        return wait_for(*signals, timeout=min(turns, default=None))

    def _until_next_turn(self, visitor: Visitor, site: Site) -> Ms | None:
        """Until they come to a stop or, if the player is holding them up, until they next honk."""
        now, road = site.place.now, self.road
        if (travelling := self._arrives(visitor) - now) > 0:
            return travelling
        if not (road and visitor.held_up):
            return None
        if visitor.held_since is None:
            visitor.held_since = now
        waited = now - visitor.held_since
        if waited >= road.beep_after + visitor.honks * road.honk_gap:
            visitor.honks = (waited - road.beep_after) // road.honk_gap + 1
            site.emit(Honked(visitor.id, angry=waited >= road.angry_after))
        return road.beep_after + visitor.honks * road.honk_gap - waited

    def _arrives(self, visitor: Visitor) -> Ms:
        return visitor.set_off + ceil((visitor.stop_m - visitor.from_m) / self.metres_per_ms)


@dataclass(frozen=True, kw_only=True)
class Arrivals(Job[Actor]):
    """Sends customers down a lane once its counter is open, and passers-by until then."""

    lane: Lane
    passer_gap: Ms
    gap_spread: float

    def act(self, actor: Actor, site: Site) -> Next:
        lane, counter, dice = self.lane, self.lane.counter, site.world.dice
        if not (counter or self.passer_gap):
            return wait_for(lane.name)
        visitors = lane.actors(site)
        if counter and sum(visitor.errand is not LEAVING for visitor in visitors) >= counter.queue_cap:
            return wait_for(lane.name)
        if visitors and (too_close := lane.spacing_m - lane.metres(visitors[-1], site.place.now)) > 0:
            parked = visitors[-1].stop_m < lane.spacing_m
            return wait_for(lane.name) if parked else sleep(ceil(too_close / lane.metres_per_ms))
        lane.admit(site, dice.whole("orders", *counter.order) if counter else 0)
        gap = counter.arrival_gap(site) if counter else self.passer_gap
        luck = dice.between(self.name, 1 - self.gap_spread, 1 + self.gap_spread)
        return sleep(max(1, round(gap * luck)))
