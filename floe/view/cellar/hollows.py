"""Every space that is dug out of the rock."""

from floe.sim.cellar.map import Cellar, Room
from floe.sim.core.geometry import Box


def hollows(cellar: Cellar) -> dict[str, Room]:
    return cellar.rooms | cellar.hollows


def edges_of(box: Box) -> tuple[float, float, float, float]:
    return box.west, box.south, box.east, box.north
