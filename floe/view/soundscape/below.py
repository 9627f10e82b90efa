"""The cellar by ear: how much of the crowd and of the fire reaches each room."""

import math
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box, Point, distance
from floe.view.motion import smooth
from floe.view.soundscape.placing import Placed, carried, side_of


class Reach(NamedTuple):
    crowd: float
    fire: float


_ARENA = "arena"
_REACH = {
    _ARENA: Reach(0.5, 0.1),
    "landing": Reach(0.38, 0.35),
    "hearth": Reach(0.27, 1),
    "workshop": Reach(0.19, 0.35),
    "prep": Reach(0.19, 0.35),
    "grow": Reach(0.13, 0.1),
    "office": Reach(0.13, 0.1),
    "tunnel": Reach(0.4, 0),
}
# From the ring's middle: how far the ringside runs, and how much further the crowd takes to fall away.
_RINGSIDE_M, _FALLING_AWAY_M = 5.0, 3.2
_DOORWAY_EASES_M, _FIRE_HALVED_AT_M = 1.4, 5.0


class Below:
    def __init__(self, cellar: Cellar) -> None:
        self._rooms = {name: room.box for name, room in cellar.rooms.items()}
        spots = {placing.prop: placing.at for placing in cellar.props}
        (x, y), self._pot = spots["ring"], spots["chanko_pot"]
        # The stands are to the north and west.
        self._ringside = Box(-math.inf, y - _RINGSIDE_M, x + _RINGSIDE_M, math.inf)
        self._doorways: dict[str, list[tuple[Box, str]]] = {name: [] for name in self._rooms}
        for (name, box), (beyond, other) in permutations(self._rooms.items(), 2):
            self._doorways[name] += [(gap, beyond) for gap in _gaps(cellar, box, other)]

    def crowd(self, at: Point) -> float:
        return self._reach(at).crowd

    def fire(self, at: Point) -> Placed:
        gain = self._reach(at).fire * carried(distance(at, self._pot), _FIRE_HALVED_AT_M)
        return Placed(gain, side_of(self._pot, at))

    def _reach(self, at: Point) -> Reach:
        """In a doorway it is halfway between the two rooms', whichever side one comes from."""
        room = next((name for name, box in self._rooms.items() if box.nearest(at) == at), _ARENA)
        crowd, fire = here = self._within(room, at)
        for gap, beyond in self._doorways[room]:
            if share := smooth(1 - distance(at, gap.nearest(at)) / _DOORWAY_EASES_M) / 2:
                there = self._within(beyond, at)
                crowd, fire = (
                    crowd + (there.crowd - here.crowd) * share,
                    fire + (there.fire - here.fire) * share,
                )
        return Reach(crowd, fire)

    def _within(self, room: str, at: Point) -> Reach:
        reach = _REACH.get(room, Reach(0, 0))
        if room != _ARENA:
            return reach
        away = smooth(distance(at, self._ringside.nearest(at)) / _FALLING_AWAY_M)
        return Reach(1 + (reach.crowd - 1) * away, reach.fire)


def _gaps(cellar: Cellar, one: Box, other: Box) -> Iterator[Box]:
    """Where two rooms touch with no lasting wall between them."""
    start = max(one.west, other.west), max(one.south, other.south)
    end = min(one.east, other.east), min(one.north, other.north)
    if start[0] > end[0] or start[1] > end[1]:
        return
    across = int(start[1] == end[1])
    lasting = (sorted(wall.ends) for wall in cellar.walls if not wall.until)
    walls = sorted((first, last) for first, last in lasting if first[across] == last[across] == start[across])
    for first, last in (*walls, (end, end)):
        if start < min(first, end):
            yield Box.spanning(start, min(first, end))
        start = max(start, last)
