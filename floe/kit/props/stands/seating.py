"""Where the stands' rows, aisles, tunnels and seats are. Their meshes and their crowds both read this.

There is a stand on each of two sides of the arena, and they meet at its north-west corner. A place in one is
so far `along` from that corner, negative behind the other stand, and so far `back` from its front.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from floe.kit.recipe import Spot

CORNER, LENGTH_M = (-11.5, 7.6), 15.3
ROWS, ROW_M, RISE_M = 17, 0.64, 0.23
DEPTH_M, END_M = ROWS * ROW_M, LENGTH_M - 0.2
SEAT_M, BENCH_M = 0.53, 0.2
# From a row's front edge to where people walk, and to where they sit.
WALK_M, SIT_M = 0.13, 0.43
AISLE_M, TUNNEL_M, TUNNEL_ROWS = 0.8, 1.7, 9
_FIRST_TREAD_M = 0.12


class Side(IntEnum):
    NORTH = 0
    WEST = 1

    def place(self, along: float, back: float, z: float = 0) -> Spot:
        """On the cellar's map."""
        x, y = CORNER
        return (x + along, y + back, z) if self is Side.NORTH else (x - back, y - along, z)


AISLES = {Side.NORTH: (2.1, 13.0), Side.WEST: (2.4, 10.0)}
# Both are in the north stand, where the camera can see into them.
TUNNELS = (14.25, 0.85)


class Block(NamedTuple):
    """So many seats in each of the first rows, midway between a stand's aisles."""

    side: Side
    rows: int
    seats: int

    @property
    def middle(self) -> float:
        return sum(AISLES[self.side]) / 2

    @property
    def width(self) -> float:
        return self.seats * SEAT_M

    def holds(self, side: Side, row: int, along: float) -> bool:
        return side is self.side and row < self.rows and abs(along - self.middle) < self.width / 2


# What each venue furnishes, from the first to the grand hall, whose other seats are in boxes by the ring.
VENUES = (
    Block(Side.NORTH, 2, 12),
    Block(Side.NORTH, 3, 16),
    Block(Side.NORTH, 5, 18),
    Block(Side.WEST, 2, 12),
)


class Seat(NamedTuple):
    side: Side
    row: int
    along: float

    @property
    def venue(self) -> int:
        """The first venue that furnishes it, or the number of venues if none does."""
        return next((number for number, block in enumerate(VENUES) if block.holds(*self)), len(VENUES))

    @property
    def aisle(self) -> tuple[Side, float]:
        """The nearest that no tunnel cuts it off from."""
        side = Side.WEST if self.along < 0 and self.row < TUNNEL_ROWS else self.side
        return side, min(AISLES[side], key=lambda aisle: abs(aisle - self.along))


def tread(row: int) -> float:
    return _FIRST_TREAD_M + row * RISE_M


def stretches(side: Side, row: int, *, aisles: bool = True) -> Iterator[tuple[float, float]]:
    """Where a row starts and ends, either side of the tunnels and, if asked, the aisles."""
    gaps = [(aisle, AISLE_M) for aisle in AISLES[side] if aisles]
    gaps += [(tunnel, TUNNEL_M) for tunnel in TUNNELS if side is Side.NORTH and row < TUNNEL_ROWS]
    # The seat in the very corner is the north stand's.
    start = -row * ROW_M - SIT_M + (-SEAT_M if side is Side.NORTH else SEAT_M) / 2
    for middle, width in (*sorted(gaps), (END_M, 0)):
        if middle - width / 2 - start >= SEAT_M:
            yield start, middle - width / 2
        start = middle + width / 2


@cache
def seats() -> tuple[Seat, ...]:
    found = []
    for side in Side:
        for row in range(ROWS):
            for start, end in stretches(side, row):
                count = int((end - start) / SEAT_M)
                # Between the aisles it is even, as the venues' blocks are.
                count -= count % 2 if AISLES[side][0] < start < AISLES[side][1] else 0
                first = (start + end - (count - 1) * SEAT_M) / 2
                found += [Seat(side, row, first + number * SEAT_M) for number in range(count)]
    return tuple(found)
