"""What the map says of the restaurant and the farm."""

from math import pi

from msgspec import Struct

from floe.sim.core.geometry import Box, Point
from floe.sim.core.map import Feature

# The stocks and the till that the restaurant's rules name.
FISH, RICE, SCOOPS, STACK = "line_fish", "line_rice", "cooker", "rice_stack"
BELT, PASS, KIOSK, REGISTER = "belt", "garden_pass", "kiosk", "register"


class BeltSpot(Struct, frozen=True, forbid_unknown_fields=True):
    """Two straights running east and west, joined by half circles. It turns anticlockwise."""

    centre: Point
    straight_m: float
    radius_m: float

    @property
    def length_m(self) -> float:
        return 2 * (self.straight_m + pi * self.radius_m)

    def share_round(self, x: float, north: bool) -> float:
        """How far round a spot on a straight is, from the west end of the south one."""
        along = x - self.centre[0] + self.straight_m / 2
        return (self.length_m / 2 + self.straight_m - along if north else along) / self.length_m


class SeatRow(Feature, frozen=True):
    """Seats that are reached along one aisle, which runs east and west."""

    seats: tuple[Point, ...]
    aisle_y: float
    # From where diners appear to the aisle, and from the aisle to the register.
    way_in: tuple[Point, ...]
    way_out: tuple[Point, ...]
    # In the garden, the table that each seat faces.
    tables: tuple[Point, ...] = ()


class FieldSpot(Feature, frozen=True):
    centre: Point
    # Clumps from west to east, and from south to north.
    grid: tuple[int, int]
    spacing_m: float = 1.3
    is_patch: bool = False
    # A field that it replaces, whose clumps become its northernmost.
    takes_in: str = ""

    def clumps(self) -> tuple[Point, ...]:
        """Row by row."""
        (across, deep), (x, y), gap = self.grid, self.centre, self.spacing_m
        columns, rows = (
            [(index - (count - 1) / 2) * gap for index in range(count)] for count in (across, deep)
        )
        return tuple((x + east, y + north) for north in rows for east in columns)

    def box(self) -> Box:
        clumps = self.clumps()
        return Box.spanning(clumps[0], clumps[-1])


class Premises(Struct, frozen=True, forbid_unknown_fields=True):
    belt: BeltSpot
    rows: tuple[SeatRow, ...]
    # From the register to where diners vanish.
    way_home: tuple[Point, ...]
    # Each has a board within reach of both straights. Chefs beyond the last share them.
    chefs: tuple[Point, ...]
    waiters: tuple[Point, ...]
    fields: dict[str, FieldSpot]
