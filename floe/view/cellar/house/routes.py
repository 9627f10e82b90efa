"""Each fan's walks of the evening, laid end to end on one line so that one look-up places them all."""

from enum import IntEnum

import numpy as np

from floe.kit.mesh import Floats, Indices
from floe.view.cellar.house.concourse import Flags, Places
from floe.view.cellar.house.hall import Hall, flat
from floe.view.motion import shares

# How far someone may stray from the middle of a way, and the share of a crowd that takes the far tunnel.
_STRAY_M, _FAR_TUNNEL = 0.12, 0.3
_LOOK_AHEAD_M = 0.3
# On the floor everyone keeps to their right, so that those who come pass those who go.
_KEEP_RIGHT_M = 0.19
# Those who sit higher than this leave by the back doors.
_LOW_SEAT_M = 1.4


class Leg(IntEnum):
    # A boss's fans alone: to the huddle while it has room, and else to their seats.
    IN = 0
    # To the huddle round the bar: from the seat for a boss's fan, and from a tunnel for a local's.
    DOWN = 1
    TO_THE_BAR = 2
    TO_THE_SEAT = 3
    HOME = 4
    # From the seat that a boss's fan began in.
    HOME_UNFED = 5


class Routes:
    def __init__(self, hall: Hall, crowd: int, rng: np.random.Generator, *, is_local: bool) -> None:
        floor, fans = hall.floor, np.arange(crowd)
        unfed, fed = hall.seats_for(crowd, is_divided=not is_local)
        places, spots = np.resize(floor.huddle, crowd), np.resize(floor.spots, crowd)
        tunnels = (rng.random(crowd) < _FAR_TUNNEL).astype(int)
        stray = np.pad(rng.uniform(-_STRAY_M, _STRAY_M, (crowd, 1, 2)), ((0, 0), (0, 0), (0, 1)))
        points = np.column_stack([floor.places.real, floor.places.imag, np.zeros(len(floor.places))])
        may_stray = np.ones((len(points), 1))
        may_stray[floor.huddle] = may_stray[floor.spots] = 0

        def across(starts: Indices, ends: Indices) -> Floats:
            stops = floor.ways(starts, ends)
            return np.asarray(points[stops] + stray * may_stray[stops])

        def from_a_tunnel(tunnels: Indices, ends: Indices) -> Floats:
            return _joined(hall.tunnels[tunnels, None] + 3 * stray * (1, 0, 0), across(tunnels, ends))

        def from_the_gate(seats: Indices) -> Floats:
            way = hall.ways_in[seats]
            way[:, :2] += stray
            return way

        def from_outside(seats: Indices) -> Floats:
            gates, way = hall.gates[seats], from_the_gate(seats)
            nearest = np.abs(floor.places[gates, None] - flat(hall.tunnels)).argmin(axis=1)
            return _either(
                is_local | (way[:, -1, 2] < _LOW_SEAT_M),
                _joined(from_a_tunnel(nearest, gates), way),
                _joined(hall.from_the_back[seats] + stray, way[:, 1:]),
            )

        to_the_huddle, to_the_first_seat = from_a_tunnel(tunnels, places), from_outside(unfed)
        self.is_first_in = fans < len(floor.huddle)
        legs = (
            _either(self.is_first_in, to_the_huddle, to_the_first_seat),
            to_the_huddle
            if is_local
            else _joined(from_the_gate(unfed)[:, ::-1], across(hall.gates[unfed], places)),
            across(places, spots),
            _joined(across(spots, hall.gates[fed]), from_the_gate(fed)),
            from_outside(fed)[:, ::-1],
            to_the_first_seat[:, ::-1],
        )
        line = np.concatenate(legs, axis=1).reshape(-1, 3)
        self._places, self._heights = flat(line), line[:, 2].copy()
        self._along = np.cumsum(np.abs(np.diff(self._places, prepend=0)) + 1e-6)
        along, edges = self._along.reshape(crowd, -1), np.cumsum([0, *(leg.shape[1] for leg in legs)])
        self._begins = along[:, edges[:-1]]
        # A row for each fan, and a column for each leg.
        self.lengths: Floats = along[:, edges[1:] - 1] - self._begins
        self._facings, self._fans = (hall.facing[fed], hall.facing[unfed]), fans

    def seat_facing(self, legs: Indices) -> Places:
        return np.where((legs == Leg.TO_THE_SEAT) | (legs == Leg.HOME), *self._facings)

    def at(self, legs: Indices, metres: Floats) -> tuple[Places, Floats, Places]:
        """Where each fan is after so far along that leg, how high, and which way it runs there."""
        begins = self._begins[self._fans, legs]
        here, ends = begins + metres, begins + self.lengths[self._fans, legs]
        marks = np.column_stack(
            [np.maximum(here - _LOOK_AHEAD_M, begins), here, np.minimum(here + _LOOK_AHEAD_M, ends)]
        )
        behind, places, ahead = np.interp(marks, self._along, self._places).T
        heights = np.interp(here, self._along, self._heights)
        # It is shorter at a corner, which eases them round it.
        way = (ahead - behind) / (2 * _LOOK_AHEAD_M)
        aside = shares(np.minimum(metres, ends - here)) * shares(1 - heights * 4) * _KEEP_RIGHT_M
        return places - 1j * way * aside, heights, way / (np.abs(way) + 1e-9)


def _joined(*stretches: Floats) -> Floats:
    return np.concatenate(stretches, axis=1)


def _either(is_first: Flags, first: Floats, second: Floats) -> Floats:
    """Each fan's choice of two ways. The one with fewer points repeats its last."""
    count = np.arange(max(first.shape[1], second.shape[1]))
    return np.where(
        is_first[:, None, None], *(way.take(count, axis=1, mode="clip") for way in (first, second))
    )
