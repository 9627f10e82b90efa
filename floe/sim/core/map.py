"""The shape of a map: where things are and what feeds what. Collision and scenery both come from it."""

from functools import cached_property, lru_cache
from typing import Literal

from msgspec import Struct

from floe.sim.core.geometry import Box, Point
from floe.sim.core.seasons import Season
from floe.sim.core.walls import Walls
from floe.sim.core.world import Upgrades

BODY_RADIUS_M = 0.3
_WALL_THICKNESS_M = 0.2

PadAction = Literal[
    "tend",
    "take",
    "put",
    "collect",
    "toss",
    "menu",
    "visit",
    "cook",
    "climb",
    "gong",
    "watch",
    "talk",
    "knock",
    "shift",
    "roulette",
    "blackjack",
    "slots",
    "champagne",
    "monte",
    "loan",
    "fix",
    "drink",
]


class Feature(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Stands once `needs` is at `level`, and until `until` is bought. `a+b` needs `b` as well."""

    needs: str = ""
    level: int = 1
    until: str = ""
    # How it comes into view when it is built.
    arrives: Literal["rising", "unrolling", "sailing"] = "rising"
    # Opens a hole round the player when it would hide them.
    see_through: bool = False

    @property
    def needed(self) -> set[str]:
        return set(self.needs.split("+")) - {""}

    def stands(self, upgrades: Upgrades) -> bool:
        if not self.needs:
            return self.until not in upgrades.levels
        first, *others = self.needs.split("+")
        is_built = upgrades.level(first) >= self.level and upgrades.has(*others)
        return is_built and not upgrades.has(self.until)

    def is_built_by(self, upgrade: str, upgrades: Upgrades) -> bool:
        """By the level of it that has just been bought."""
        first, *others = self.needs.split("+")
        is_new = upgrade in others or (upgrade == first and upgrades.level(first) == self.level)
        return is_new and self.stands(upgrades)


class Floor(Feature, frozen=True):
    box: Box
    surface: Literal["boards", "ground", "stone", "paddy", "carpet"]
    # Its height at the south-west corner, and how much that grows by its east edge and by its north edge.
    z: float = 0
    rise: tuple[float, float] = (0, 0)
    # Nothing falls or settles here.
    indoors: bool = False
    # Floors with no prop of their own get a deck drawn over them.
    deck: bool = False
    # It and what stands on it are shut in, out of sight, unless the player is within this box.
    seen_from: Box | None = None

    def height_at(self, point: Point) -> float:
        """Past its edges, the slope goes on."""
        box, (eastward, northward) = self.box, self.rise
        east = eastward * (point[0] - box.west) / (box.east - box.west)
        return self.z + east + northward * (point[1] - box.south) / (box.north - box.south)


class Wall(Feature, frozen=True):
    """Runs north-south or east-west. It is drawn with the props `KIND_span` and `KIND_post`.

    A `rim` is the edge of a prop that is placed by itself, and draws nothing.
    """

    kind: str
    ends: tuple[Point, Point]

    @property
    def box(self) -> Box:
        return Box.spanning(*self.ends).grown(_WALL_THICKNESS_M / 2)


class Placing(Feature, frozen=True):
    prop: str
    at: Point
    # Left out, it stands on the ground.
    z: float | None = None
    heading: float = 0
    scale: float = 1
    # The east-west and north-south size of what stops a walker.
    solid: tuple[float, float] | None = None
    bobs: bool = False
    # The seasons that it is there in. Left out, all of them.
    seasons: tuple[Season, ...] = ()
    # Fades away while the player is within this box, where it would hide them.
    fades_over: Box | None = None
    # How far it rises as it fades.
    lifts_m: float = 0


class PadSpot(Feature, frozen=True):
    at: Point
    does: PadAction
    # The stock, till or catcher that it works.
    target: str = ""
    good: str = ""
    # Its radius, where that is not the usual one for what it does.
    reach_m: float = 0


class MachineSpot(Feature, frozen=True):
    takes: str
    source: str
    gives: str
    target: str


class RouteSpot(Feature, frozen=True):
    good: str
    source: str
    # Where each hauler stands at each stock. Any beyond the last share the spots again.
    spots: dict[str, tuple[Point, ...]]


class LaneSpot(Feature, frozen=True):
    path: tuple[Point, ...]
    # Drivers brake for the player. A road is one straight line.
    road: bool = False
    keep_clear_m: tuple[float, float] = (0, 0)


class CounterSpot(Feature, frozen=True):
    """Sells from the stock of the same name, into the till of the same name."""

    lane: str
    # The index of the lane's point at which customers are served.
    stop: int
    good: str


class Area(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True, dict=True):
    start: Point
    # Where someone who has climbed here steps off the ladder.
    way_in: Point
    floors: tuple[Floor, ...]
    walls: tuple[Wall, ...]
    props: tuple[Placing, ...]
    pads: dict[str, PadSpot]
    tiles: dict[str, Point]
    machines: dict[str, MachineSpot]
    routes: dict[str, RouteSpot]
    # More that stops a walker, for props that one box does not fit.
    solids: tuple[Box, ...] = ()
    # Where a tile lies instead, after stage 1.
    moved_tiles: dict[str, Point] = {}
    lanes: dict[str, LaneSpot] = {}
    counters: dict[str, CounterSpot] = {}

    def tile_at(self, name: str, upgrades: Upgrades) -> Point:
        return self.moved_tiles[name] if upgrades.stage > 1 and name in self.moved_tiles else self.tiles[name]

    def height_at(self, point: Point) -> float:
        x, y = point
        for floor in self.raised_floors:
            box = floor.box
            if box.south <= y <= box.north and box.west <= x <= box.east:
                return floor.height_at(point)
        return 0.0

    @cached_property
    def raised_floors(self) -> list[Floor]:
        return [floor for floor in self.floors if floor.z or any(floor.rise)]

    def standing_walls(self, upgrades: Upgrades) -> Walls:
        floors = [floor.box for floor in self.floors if floor.stands(upgrades)]
        solids = [box for feature, box in self._obstacles if feature.stands(upgrades)]
        return _walls(tuple(floors), (*solids, *self.solids))

    @cached_property
    def _obstacles(self) -> list[tuple[Feature, Box]]:
        walls = [(wall, wall.box) for wall in self.walls]
        return [*walls, *((prop, Box.around(prop.at, *prop.solid)) for prop in self.props if prop.solid)]


@lru_cache(maxsize=8)
def _walls(floors: tuple[Box, ...], solids: tuple[Box, ...]) -> Walls:
    """Most purchases move no wall, and the paths found so far are still good."""
    return Walls(floors, solids, BODY_RADIUS_M)
