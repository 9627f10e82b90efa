"""What the cellar's map has beyond any area's, and the names that its rules know things by."""

from msgspec import field

from floe.sim.core.geometry import Box, Point
from floe.sim.core.map import Area, Feature, Placing
from floe.sim.core.world import Upgrades

# The stocks that soup passes through, in order. It is stew in the pot, and bowls after.
POT, COUNTER, BAR = "pot", "bowl_counter", "soup_bar"
STEW, BOWL = "stew", "bowl"


def ledge(good: str) -> str:
    """The stock beside the pot that holds an ingredient."""
    return f"ledge {good}"


class Room(Feature, frozen=True):
    box: Box


class LineSpot(Feature, frozen=True):
    """A row of machines that are all worked from one pad, which moves along the aisle as the row grows."""

    # Every placing of these props is one of its machines.
    props: tuple[str, ...]
    # The track that adds one.
    craft: str
    aisle_y: float
    gives: str
    # What goes in, and where that is picked up. Beds take nothing.
    takes: str = ""
    tray: Point = (0, 0)
    # Where its hire stands to unload.
    at_the_ledge: Point = (0, 0)


class Cellar(Area, frozen=True):
    rooms: dict[str, Room]
    lines: dict[str, LineSpot]
    # The middle of the action, where a preset stands the player.
    middle: Point
    # Dug out of the rock too, though nobody walks there.
    hollows: dict[str, Room] = field(default_factory=dict)

    def machines_of(self, line: LineSpot, upgrades: Upgrades) -> list[Placing]:
        return [one for one in self.props if one.prop in line.props and one.stands(upgrades)]
