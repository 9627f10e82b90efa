"""The Undertow by ear: its band, from the arena's door to the side rooms, and what its doors shut out."""

from floe.audio.conductor import Earshot
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box, Point, distance
from floe.sim.undertow.way_in import UNDERTOW
from floe.view.motion import clamp, smooth
from floe.view.soundscape.placing import Placed

_AT_THE_ARENAS_DOOR, _BEHIND_THE_DOORS = Earshot(0.22, 0.3, 0), Earshot(0.7, 0.85, 0)
_IN_THE_CLUB, _IN_A_SIDE_ROOM = Earshot(1, 1, 1), Earshot(0.8, 1, 0.35)
_OUT_OF_EARSHOT = Earshot(0, 0, 0)
# From the arena's door: how far the band carries, and how far off the club's sounds are made ready.
_CARRIES_M, _NEAR_M = 3.8, 7.0
# The club's doors start to let it through from this far off, and are wide open a stride later.
_DOORS_OPEN_M, _STRIDE_M = 2.6, 1.0
_DOORWAY_M = 1.8
# How far down the tunnel the last of the ring is heard.
_RING_LOST_AT = 0.8


def _blend(one: Earshot, other: Earshot, share: float) -> Earshot:
    return Earshot(*(a * (1 - share) + b * share for a, b in zip(one, other, strict=True)))


class Club:
    def __init__(self, cellar: Cellar) -> None:
        rooms = {name: room.box for name, room in cellar.rooms.items() if room.needs == UNDERTOW}
        self._tunnel, self._lobby, self._club = rooms.pop("tunnel"), rooms["lobby"], rooms["club"]
        spots = {placing.prop: placing.at for placing in cellar.props}
        self._door, self._doors = spots["undertow_door"], spots["club_doors"]
        # Until a scene has first opened them, its doors stay shut however near the player stands.
        self.is_shut = False
        east, north = zip(*(corner for box in rooms.values() for corner in box.corners()), strict=True)
        self._within = Box(min(east), min(north), max(east), max(north))

    def holds(self, at: Point) -> bool:
        """Whether it is anywhere beyond the arena's door, the tunnel's walls included."""
        return at[0] < self._tunnel.east + _STRIDE_M and at[1] < self._tunnel.north

    def of_the_ring(self, at: Point) -> float:
        """What is left of its sound."""
        return smooth(1 - self.depth(at) / _RING_LOST_AT)

    def is_near(self, at: Point) -> bool:
        return self.depth(at) > 0 or distance(at, self._door) < _NEAR_M

    def depth(self, at: Point) -> float:
        """From 0 in the rest of the cellar, down the tunnel, to 1 at the club's doors and beyond."""
        tunnel = self._tunnel
        if at[0] > tunnel.east or at[1] >= tunnel.north:
            return 0
        if self._within.nearest(at) == at:
            return 1
        return clamp((tunnel.north - at[1]) / (tunnel.north - self._lobby.north))

    def band(self, at: Point) -> Earshot | None:
        if not (depth := self.depth(at)):
            near = 1 - distance(at, self._door) / _CARRIES_M
            return _blend(_OUT_OF_EARSHOT, _AT_THE_ARENAS_DOOR, smooth(1.5 * near)) if near > 0 else None
        if at[0] < self._lobby.west:
            return _blend(
                _IN_THE_CLUB, _IN_A_SIDE_ROOM, smooth(distance(at, self._club.nearest(at)) / _DOORWAY_M)
            )
        away = distance(at, self._doors) if at[0] > self._tunnel.west else 0
        opened = 0 if self.is_shut else smooth((_DOORS_OPEN_M - away) / _STRIDE_M)
        return _blend(_blend(_AT_THE_ARENAS_DOOR, _BEHIND_THE_DOORS, depth), _IN_THE_CLUB, opened)

    def room_tone(self, at: Point) -> dict[str, Placed]:
        """The cellar's own gives way to the tunnel's, and that to the club's."""
        depth, band = self.depth(at), self.band(at)
        entered = smooth(4 * depth)
        inside = smooth((self._tunnel.west + _STRIDE_M - at[0]) / (2 * _DOORWAY_M)) * entered
        return {
            "ambience/cellar": Placed(1 - entered),
            "ambience/tunnel": Placed(entered - inside),
            "ambience/club_murmur": Placed(band.gain * band.clarity * (0.5 + 0.5 * inside) if band else 0),
        }
