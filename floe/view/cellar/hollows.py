"""Every space that is dug out of the rock."""

from floe.sim.cellar.map import Cellar, Room
from floe.sim.core.geometry import Box, Point

# Nobody walks in these, so they are not among the map's rooms. The porch is behind the Undertow's door.
NORTH_STANDS, WEST_STANDS = Box(-22.5, 7.6, 3.8, 18.6), Box(-22.5, -7.7, -11.5, 7.6)
_LIFT_ROOM, _PORCH = Box(20.9, -8.0, 24.8, -1.4), Box(-4.75, -9.9, -2.45, -7.7)


def hollows(cellar: Cellar) -> dict[str, Room]:
    unwalked = {"north_stands": NORTH_STANDS, "west_stands": WEST_STANDS, "lift": _LIFT_ROOM, "porch": _PORCH}
    return cellar.rooms | {name: Room(box=box) for name, box in unwalked.items()}


def edges_of(box: Box) -> tuple[float, float, float, float]:
    return box.west, box.south, box.east, box.north


def middle_of(box: Box) -> Point:
    return (box.west + box.east) / 2, (box.south + box.north) / 2
