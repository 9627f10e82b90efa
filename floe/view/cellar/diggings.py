"""Where the rock has been dug away, and where it is banked up."""

from floe.kit.props.dungeon import slabs
from floe.kit.props.dungeon.slabs import Outline
from floe.kit.props.dungeon.walls import BACK_M
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box, Point, distance
from floe.sim.core.world import Upgrades
from floe.sim.undertow.way_in import UNDERTOW
from floe.view.cellar.hollows import edges_of, hollows

# The earth is banked up behind these kinds of wall, and behind the piles at the back of the stands.
_BACK_WALLS, _PILES_M = ("panelled", "mossy"), 6.2
_BANK_TOP_M, _BANK_FALL = 1.5, 0.55
_WIDEST_STONE_M = 4


class Diggings:
    def __init__(self, cellar: Cellar, *found: str) -> None:
        """Once these secrets have been found."""
        upgrades = Upgrades(dict.fromkeys(found, 1))
        self.boxes = [room.box for room in hollows(cellar).values() if room.stands(upgrades)]
        self._backs = [
            (Box.spanning(*wall.ends), BACK_M) for wall in cellar.walls if wall.kind in _BACK_WALLS
        ]
        north, west = cellar.hollows["north_stands"].box, cellar.hollows["west_stands"].box
        self._backs += [
            (Box(north.west, north.north, north.east, north.north), _PILES_M),
            (Box(west.west, west.south, west.west, north.north), _PILES_M),
        ]

    def metres_from(self, point: Point) -> float:
        return min(_metres(box, point) for box in self.boxes)

    def bank(self, point: Point) -> float:
        """The height of the earth behind the high walls. There is none to the south of one."""
        behind = ((wall, top) for wall, top in self._backs if point[1] > wall.south)
        return max(
            (top - _BANK_FALL * max(_metres(wall, point) - _BANK_TOP_M, 0) for wall, top in behind), default=0
        )

    def clear_of(self, outline: Outline, margin: float) -> Outline:
        """The biggest part of it that is this far out of the rooms, with one straight cut for each."""
        for room in self.boxes:
            if outline and _metres(room, outline[0]) < _WIDEST_STONE_M:
                box = room.grown(margin)
                if slabs.area(slabs.within(outline, *edges_of(box))) > 0:
                    sides = ((1, 0, box.west), (0, 1, box.south), (-1, 0, -box.east), (0, -1, -box.north))
                    outline = max((slabs.cut(outline, *side) for side in sides), key=slabs.area)
        return outline


def dug_in_turn(cellar: Cellar) -> tuple[Diggings, Diggings, Diggings]:
    """At first, then with the cellar's own secret rooms, and then with the Undertow too."""
    secrets = {room.needs for room in hollows(cellar).values()} - {"", UNDERTOW}
    return Diggings(cellar), Diggings(cellar, *secrets), Diggings(cellar, *secrets, UNDERTOW)


def _metres(box: Box, point: Point) -> float:
    return distance(box.nearest(point), point)
