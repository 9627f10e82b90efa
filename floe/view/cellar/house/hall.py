"""Every seat in the arena, the way to it, and who gets which."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from floe.kit.mesh import Floats, Indices
from floe.kit.props.stands import seating
from floe.kit.props.stands.seating import BENCH_M, DEPTH_M, ROW_M, SIT_M, TUNNELS, WALK_M, Side, tread
from floe.kit.recipe import Prop, Spot
from floe.sim.cellar.map import Cellar
from floe.sim.core.map import Placing
from floe.sim.core.world import Upgrades
from floe.view.cellar.house.concourse import Concourse, Places
from floe.view.pieces import in_world

_GATE_M, _TUNNEL_DEPTH_M, _BEHIND_A_BOX_M, _CUSHION_M = 0.4, 2.3, 1.2, 0.05
_FACING = {Side.NORTH: -1j, Side.WEST: 1}
# The seats by the ring come after the third venue's, but on a boss's night after the first's.
_RINGSIDE, _RINGSIDE_FOR_A_BOSS = 2.5, 0.5


class _Seat(NamedTuple):
    # The lower, the sooner it is taken.
    rank: float
    facing: complex
    # From the arena's floor to the seat, and two points from a back door to the second of those.
    way_in: tuple[Spot, ...]
    from_the_back: tuple[Spot, ...]


class Hall:
    def __init__(self, cellar: Cellar, props: Mapping[str, Prop], upgrades: Upgrades) -> None:
        self.ring = next(complex(*one.at) for one in cellar.props if one.prop == "ring")
        standing = (one for one in cellar.props if one.stands(upgrades))
        ringside = [seat for one in standing for seat in _seats_on(one, props[one.prop])]
        seats = [*ringside, *map(_in_the_stands, seating.seats())]
        self.ways_in: Floats = np.array([seat.way_in for seat in seats])
        self.from_the_back: Floats = np.array([seat.from_the_back for seat in seats])
        self.facing: Places = np.array([seat.facing for seat in seats])
        # The floor's gates are the tunnels' mouths, and then wherever a way to a seat begins.
        mouths = [flat(np.array(Side.NORTH.place(along, -_GATE_M))).item() for along in TUNNELS]
        gates, numbers = np.unique(flat(self.ways_in[:, 0]), return_inverse=True)
        self.floor, self.gates = Concourse(cellar, [*mouths, *gates]), numbers + len(mouths)
        self.tunnels: Floats = np.array([Side.NORTH.place(along, _TUNNEL_DEPTH_M) for along in TUNNELS])
        from_the_ring = flat(self.ways_in[:, -1]) - self.ring
        self._ranks, self._metres = np.array([seat.rank for seat in seats]), np.abs(from_the_ring)
        bearing = np.angle(from_the_ring / (-1 + 1j))
        self._is_ours = bearing < np.median(bearing)

    def seats_for(self, crowd: int, *, is_divided: bool) -> tuple[Indices, Indices]:
        """Each fan's seat before and after their bowl, in the order that they are fed.

        They cross to the champion's side for as long as it has room. A crowd that outgrows the hall shares.
        """
        if not is_divided:
            seats = np.resize(np.lexsort((self._metres, self._ranks)), crowd)
            return seats, seats
        ranks = np.where(self._ranks == _RINGSIDE, _RINGSIDE_FOR_A_BOSS, self._ranks)
        best = np.lexsort((self._metres, ranks))
        ours, theirs = best[self._is_ours[best]], best[~self._is_ours[best]]
        before = np.concatenate([np.resize(ours, crowd - crowd // 2), np.resize(theirs, crowd // 2)[::-1]])
        return before, np.concatenate([ours[:crowd], before[len(ours) :]])


def flat(points: Floats) -> Places:
    return np.ascontiguousarray(points[..., :2], float).view(np.complex128)[..., 0]


def survey_stands() -> Iterator[None]:
    """Works out the way to one seat at a time, so that no `Hall` need wait for them all."""
    for seat in seating.seats():
        _in_the_stands(seat)
        yield


@cache
def _in_the_stands(seat: seating.Seat) -> _Seat:
    (side, row, along), (aisle_side, aisle) = seat, seat.aisle
    walk, z, top = row * ROW_M + WALK_M, tread(row), tread(seating.ROWS - 1)
    in_front = side.place(max(along, -walk), walk, z)
    is_cushioned = seat.venue < len(seating.VENUES)
    way_in = (
        aisle_side.place(aisle, -_GATE_M),
        aisle_side.place(aisle, walk, z),
        in_front if side is aisle_side else side.place(-walk, walk, z),
        in_front,
        side.place(along, row * ROW_M + SIT_M, z + BENCH_M + _CUSHION_M * is_cushioned),
    )
    from_the_back = (
        aisle_side.place(aisle, DEPTH_M + 0.1, top),
        aisle_side.place(aisle, DEPTH_M - ROW_M + WALK_M, top),
    )
    return _Seat(seat.venue, _FACING[side], way_in, from_the_back)


def _seats_on(placing: Placing, prop: Prop) -> Iterator[_Seat]:
    """They are reached from behind."""
    for name, (x, y, z) in prop.spots.items():
        if name.startswith("seat_"):
            gate, seat = in_world(placing, (0, _BEHIND_A_BOX_M, 0)), in_world(placing, (x, y, z))
            facing = -1j * np.exp(1j * np.radians(placing.heading))
            yield _Seat(_RINGSIDE, facing, (gate, gate, gate, gate, seat), (gate, gate))
