"""What the shore's map has beyond any area's."""

from msgspec import Struct

from floe.sim.core.geometry import Box, Point
from floe.sim.core.map import Area, Feature
from floe.sim.restaurant.map import Premises

# The pads on the hatch, before the buy-in and after.
HATCH, OPEN_HATCH = "hatch", "open_hatch"


class CatcherSpot(Feature, frozen=True):
    at: Point
    # The pad that the player must be on for it to work, if any.
    pad: str = ""


class Heap(Feature, frozen=True):
    """Where a stock or a till is shown: on a prop's named spot, or on the ground."""

    at: Point = (0, 0)
    on: str = ""
    columns: tuple[int, int] = (1, 1)
    scale: float = 1
    # What is drawn in it.
    good: str = ""
    # Where its contents go once it has closed.
    heir: str = ""


class Extra(Feature, frozen=True):
    """Someone who is only there to be seen."""

    role: str
    at: Point = (0, 0)
    on: str = ""
    heading: float = 0
    # The stock that a cook tosses from.
    cooks: str = ""


class Land(Struct, frozen=True, forbid_unknown_fields=True):
    # The water's edge, with the land on its right.
    coast: tuple[Point, ...]
    # Trodden paths, besides the lanes.
    paths: tuple[tuple[Point, ...], ...]
    # Where trees grow wild.
    woods: tuple[Box, ...]
    crossing: Box
    # Lines of flags, from one point in the air to another.
    bunting: tuple[tuple[tuple[float, float, float], tuple[float, float, float]], ...]


class Shore(Area, frozen=True):
    # The middle of each stage's action, where a preset stands the player.
    middles: tuple[Point, ...]
    sea: Box
    # The machine that fish are landed at.
    landing: str
    catchers: dict[str, CatcherSpot]
    heaps: dict[str, Heap]
    till_heaps: dict[str, Heap]
    extras: tuple[Extra, ...]
    land: Land
    premises: Premises
