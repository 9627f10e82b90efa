"""Where each of a bout's fans is at any moment, from the few times that the rules keep. All in seconds."""

import math
from typing import NamedTuple

import numpy as np

from floe.kit.mesh import Floats
from floe.sim.cellar.ring import Bout, Phase, Ring
from floe.view.cellar.house.concourse import Flags, Places
from floe.view.cellar.house.hall import Hall
from floe.view.cellar.house.routes import Leg, Routes
from floe.view.motion import shares

_PACE_M_PER_S = (1.9, 3.0)
# A longer walk than this is hurried.
_LONGEST_S = np.array([3.6, 4.5, 0.9, 6.0, 6.0, 6.0])
# The rules may feed dozens at once, who are seen to step up no faster than this.
_TURNS_PER_S = 20
_AT_THE_BAR_S, _TAKING_S = 0.5, 0.15
# So many are strung out on their way to the huddle, and each turn at the bar moves them up over so long.
_QUEUE, _MOVING_UP_S = 64, 2.2
_GIVING_UP_S, _LINGERING_S, _FILING_OUT_S = 1.6, 4.5, 3.0
_MOMENT_S, _TURNING_S = 0.1, 0.3


class Whereabouts(NamedTuple):
    places: Places
    heights: Floats
    facing: Places
    walked: Floats
    speeds: Floats
    # From 0 to 1: how far they are through a door, and how far they have settled in their seat.
    presence: Floats
    settled: Floats
    is_waiting: Flags


class Evening:
    def __init__(self, hall: Hall, ring: Ring, bout: Bout) -> None:
        self.number, self.crowd, self.is_local = bout.number, bout.crowd, bout.is_local
        self._hall, self._fans, rng = hall, np.arange(bout.crowd), np.random.default_rng(bout.number)
        self._routes = routes = Routes(hall, bout.crowd, rng, is_local=bout.is_local)
        self._lag, paces = rng.random(bout.crowd), rng.uniform(*_PACE_M_PER_S, (bout.crowd, 1))
        self._paces = np.maximum(paces, routes.lengths / _LONGEST_S)
        self._paces[:, Leg.TO_THE_BAR] = routes.lengths[:, Leg.TO_THE_BAR] / _LONGEST_S[Leg.TO_THE_BAR]
        self._seconds = routes.lengths / self._paces
        self._starts = starts = np.full((bout.crowd, len(Leg)), np.inf)
        if bout.is_local:
            starts[:, Leg.DOWN] = [ring.enters_at(bout, fan) / 1000 for fan in range(bout.crowd)]
            self._sets_off = starts[:, Leg.DOWN]
        else:
            walk_in = self._seconds[:, Leg.IN]
            starts[:, Leg.IN] = bout.began / 1000 + self._lag * (ring.walk_in / 1000 - walk_in)
            starts[:, Leg.DOWN] = starts[:, Leg.IN] + walk_in
            self._sets_off = np.where(routes.is_first_in, -np.inf, starts[:, Leg.DOWN])
        self._enters = starts.min(axis=1)
        # When each who was fed is called up to the bar, and when they have their bowl.
        self._called: Floats = np.zeros(0)
        self.served: Floats = np.full(bout.crowd, np.inf)
        self.soup_ends = self._breaks_up = self.over = math.inf
        # How far ahead of the rules each fan is drawn: on each leg, and in going back unfed. The last
        # is for the queue, in moving up after that fan's turn.
        self._ahead = np.zeros_like(starts)
        self._ahead_going_back, self._queue_ahead = np.zeros((2, bout.crowd))
        self._known: tuple[int, Phase] | None = None
        self.follow(ring, bout)

    def follow(self, ring: Ring, bout: Bout) -> None:
        if self._known == (len(bout.fed), bout.phase):
            return
        self._known, began = (len(bout.fed), bout.phase), bout.phase_began / 1000
        spacing = np.arange(len(bout.fed)) / _TURNS_PER_S
        self._called = np.maximum.accumulate(np.array(bout.fed) / 1000 - spacing) + spacing
        after_soup = (Phase.SEATING, Phase.FIGHT, Phase.RESULT)
        if bout.phase in after_soup and self.soup_ends == math.inf:
            since = sum(ring.lengths[phase] for phase in after_soup[: after_soup.index(bout.phase)])
            self.soup_ends = began - since / 1000
        if bout.phase is Phase.RESULT:
            self._breaks_up = began + _LINGERING_S
        self._schedule()

    def dismiss(self, now: float) -> None:
        """Another bout has begun, so whoever is still here goes home."""
        self.soup_ends, self._breaks_up = min(self.soup_ends, now), min(self._breaks_up, now)
        self._schedule()

    def wind_down(self, now: float, seconds: float) -> None:
        """The rules stand still at `now`. Whoever has set off goes on, to the end of that leg alone."""
        has_set_off = self._starts <= now
        has_set_off[len(self._called) :, Leg.DOWN] &= now <= self.soup_ends
        self._ahead += seconds * has_set_off
        self._ahead_going_back += seconds * (now > self.soup_ends + self._lag * _GIVING_UP_S)
        self._queue_ahead[: len(self._called)] += seconds * (self._called <= now)

    def at(self, now: float) -> Whereabouts:
        fans, routes = self._fans, self._routes
        has_begun = self._starts <= now
        legs = len(Leg) - 1 - has_begun[:, ::-1].argmax(axis=1)
        lengths, paces = routes.lengths[fans, legs], self._paces[fans, legs]
        since, is_down = np.maximum(now - (self._starts - self._ahead)[fans, legs], 0), legs == Leg.DOWN
        metres, before = (
            np.where(is_down, self._way_down(now - ago), np.clip((since - ago) * paces, 0, lengths))
            for ago in (0, _MOMENT_S)
        )
        places, heights, way = routes.at(legs, metres)
        speeds = (metres - before) / _MOMENT_S
        from_the_seat = is_down & (not self.is_local)
        to_the_seat = (legs == Leg.TO_THE_SEAT) | ((legs == Leg.IN) & ~routes.is_first_in)
        off_the_seat = np.where(
            to_the_seat, lengths - metres, np.where(from_the_seat | (legs >= Leg.HOME), metres, 1)
        )
        settled = shares(1 - off_the_seat / 0.5)
        from_a_door = np.where(
            legs >= Leg.HOME,
            lengths - metres,
            np.where((legs == Leg.IN) | (is_down & self.is_local), metres, 1),
        )
        to_the_bar = self._hall.floor.bar - places
        # On the way down they face the way that it runs, even while they wait.
        is_on_the_way = shares((lengths - metres) / (paces * _TURNING_S))
        way = np.where(speeds < 0, -way, way) * is_on_the_way + to_the_bar / np.abs(to_the_bar) * (
            1 - is_on_the_way
        )
        facing = way * (1 - settled) + routes.seat_facing(legs) * settled
        presence = shares(from_a_door / 0.4) * (self._enters <= now)
        is_waiting = is_down & (speeds == 0) & (settled == 0) & (presence == 1)
        return Whereabouts(places, heights, facing, metres, np.abs(speeds), presence, settled, is_waiting)

    def _way_down(self, now: float) -> Floats:
        """Metres along the way to the huddle. Those who give up go back along it."""
        fed, lengths, paces = len(self._called), self._routes.lengths[:, Leg.DOWN], self._paces[:, Leg.DOWN]
        until, turns = np.full(self.crowd, now), np.full(self.crowd, self._turns_taken(now))
        if now > self.soup_ends:
            until[fed:], turns[fed:] = self.soup_ends, self._turns_taken(self.soup_ends)
        ahead_in_the_queue = self._fans + 1 - len(self._hall.floor.huddle) - turns
        allowed = lengths * shares(1 - ahead_in_the_queue / _QUEUE)
        metres = np.minimum((until + self._ahead[:, Leg.DOWN] - self._sets_off) * paces, allowed)
        if now > self.soup_ends:
            given_up = now + self._ahead_going_back - self.soup_ends - self._lag * _GIVING_UP_S
            metres[fed:] -= (np.maximum(given_up, 0) * paces)[fed:]
        return np.asarray(np.maximum(metres, 0))

    def _turns_taken(self, now: float) -> float:
        since = now + self._queue_ahead[: len(self._called)] - self._called
        return float(shares(since / _MOVING_UP_S).sum())

    def _schedule(self) -> None:
        starts, seconds, fed = self._starts, self._seconds, len(self._called)
        huddle = len(self._hall.floor.huddle)
        moved_up = np.concatenate([np.full(huddle, -np.inf), self._called + _MOVING_UP_S])[:fed]
        arrives = np.maximum(starts[:, Leg.DOWN], self._sets_off + seconds[:, Leg.DOWN])[:fed]
        starts[:fed, Leg.TO_THE_BAR] = np.maximum.reduce([self._called, moved_up, arrives])
        at_the_bar = starts[:, Leg.TO_THE_BAR] + seconds[:, Leg.TO_THE_BAR]
        self.served, starts[:, Leg.TO_THE_SEAT] = at_the_bar + _TAKING_S, at_the_bar + _AT_THE_BAR_S
        done = starts[:, Leg.TO_THE_SEAT] + seconds[:, Leg.TO_THE_SEAT]
        done[fed:] = self.soup_ends + _GIVING_UP_S + seconds[fed:, Leg.DOWN]
        leaves = np.maximum(done, self._breaks_up + self._lag * _FILING_OUT_S)
        self.over = float((leaves + seconds[:, Leg.HOME :].max(axis=1)).max())
        starts[:, Leg.HOME :] = np.inf
        starts[:fed, Leg.HOME] = leaves[:fed]
        if not self.is_local:
            starts[fed:, Leg.HOME_UNFED] = leaves[fed:]
