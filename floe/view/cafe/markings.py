"""What Build and the heat map paint on the floor, and the piece that is being carried."""

import math
from dataclasses import dataclass, field

from panda3d.core import Vec3

from floe.kit.palette import NAVY, RED, WHITE, Color
from floe.kit.props.cafe.measures import TALL_WALL_M, TILE_M, WALL_M
from floe.render.canvas import Canvas
from floe.sim.cafe.room import STEPS, Bounds, Piece, Tile, Wall
from floe.sim.cafe.world import heat_tile
from floe.sim.core.geometry import Box, Point
from floe.view.cafe.furniture import copy_of, prop_of
from floe.view.cafe.scenery import floor_box, to_world
from floe.view.cafe.show import CafeShow
from floe.view.motion import approach, turn_towards

FREE, SWAP = "14b8a6", "ffa51f"
# From the least walked to the most. A hotter tile's patch is also larger.
HEATS = ("5aa9e6", "7fd8b8", "ffe066", "ff9333", "e02f44")
HEAT_SIZES = (0.36, 0.5, 0.64, 0.8, 0.96)
# A canvas's edges are soft by about a unit, so a tile has many.
_UNITS = 100
_PAINT_M = 0.03
_STRIP_GAP_M = WALL_M + 0.1
_CARRIED_M, _CARRY_RATE = 0.35, 22
_HEAT_EVERY_S = 0.5


@dataclass
class Marks:
    """What Build wants shown."""

    is_building: bool = False
    shows_heat: bool = False
    tiles: dict[Tile, Color] = field(default_factory=dict)
    cursor: Tile | None = None
    # Those that are for sale, and the one that is pointed at.
    strips: list[Wall] = field(default_factory=list)
    lit_strip: Wall | None = None
    # A piece where it would be set down, and whether it may be.
    ghost: Piece | None = None
    is_refused: bool = False


def strip_of(bounds: Bounds, wall: Wall) -> tuple[Box, float]:
    """And its height. The far walls would hide the ground, so theirs lie level with their tops."""
    floor = floor_box(bounds)
    near, far = floor.grown(_STRIP_GAP_M), floor.grown(_STRIP_GAP_M + TILE_M)
    return {
        "south": (Box(floor.west, far.south, floor.east, near.south), _PAINT_M),
        "east": (Box(near.east, floor.south, far.east, floor.north), TALL_WALL_M),
        "north": (Box(floor.west, near.north, floor.east, far.north), TALL_WALL_M),
        "west": (Box(far.west, floor.south, near.west, floor.north), _PAINT_M),
    }[wall]


class Markings:
    def __init__(self, show: CafeShow) -> None:
        self._show, self.marks = show, Marks()
        # The carried piece's id, and its x, y and heading on their way to its tile.
        self._carried: tuple[int, float, float, float] | None = None

    def draw(self) -> None:
        show, marks = self._show, self.marks
        decals = show.renderer.decals
        decals.lay_in_world((0, 0, _PAINT_M), 0, 0, TILE_M / _UNITS)
        if marks.shows_heat:
            decals.again(self._paint_heat, show.bounds, show.time // _HEAT_EVERY_S)
        show.furniture.lift(marks.ghost.id if marks.ghost else 0)
        self._carry(marks.ghost)
        if not marks.is_building:
            return
        self._grid(decals)
        for tile, color in marks.tiles.items():
            self._square(decals, tile, 0.94, color, opacity=0.55)
            self._square(decals, tile, 0.98, color, border=6)
        if marks.cursor and show.bounds.holds(marks.cursor):
            size = 1.06 + 0.04 * math.sin(show.time * 6)
            self._square(decals, marks.cursor, size + 0.07, NAVY, border=15)
            self._square(decals, marks.cursor, size, WHITE, border=8)
        for wall in marks.strips:
            self._strip(decals, wall)

    def keep_bright(self) -> None:
        """After the renderer has lit the decals: dusk must not change the colours that the legend shows."""
        if self.marks.is_building or self.marks.shows_heat:
            self._show.renderer.decals.set_light(Vec3(1))

    def _paint_heat(self, bounds: Bounds, _period: float) -> None:
        decals, heat = self._show.renderer.decals, self._show.cafe.world.stats.heat
        decals.lay_in_world((0, 0, _PAINT_M), 0, 0, TILE_M / _UNITS)
        decals.panel(*_spanning(floor_box(bounds)), NAVY, 0, opacity=0.5)
        most = max(heat.values(), default=1)
        for key, steps in heat.items():
            if bounds.holds(tile := heat_tile(key)):
                # By the root, or one busy tile by the pass would leave all the rest cold.
                level = math.ceil(math.sqrt(steps / most) * len(HEATS)) - 1
                self._square(decals, tile, HEAT_SIZES[level], HEATS[level])

    def _grid(self, decals: Canvas) -> None:
        floor, (across, down) = floor_box(self._show.bounds), self._show.bounds.size
        left, top = _on_the_canvas((floor.west, floor.north))
        width, height = across * _UNITS, down * _UNITS
        for line in range(1, across):
            decals.panel(left + line * _UNITS, top + height / 2, 3.5, height, WHITE, 0, opacity=0.5)
        for line in range(1, down):
            decals.panel(left + width / 2, top + line * _UNITS, width, 3.5, WHITE, 0, opacity=0.5)

    def _strip(self, decals: Canvas, wall: Wall) -> None:
        (box, z), is_lit = strip_of(self._show.bounds, wall), wall == self.marks.lit_strip
        decals.lay_in_world((0, 0, z), 0, 0, TILE_M / _UNITS)
        place = _spanning(box)
        decals.panel(*place, FREE, 18, opacity=0.95 if is_lit else 0.72)
        decals.panel(*place, WHITE, 18, border=12 if is_lit else 5)

    def _square(
        self, decals: Canvas, tile: Tile, size: float, color: Color, border: float = 0, opacity: float = 1
    ) -> None:
        x, y = _on_the_canvas(to_world(self._show.bounds, tile))
        decals.panel(x, y, size * _UNITS, size * _UNITS, color, 16, border=border, opacity=opacity)

    def _carry(self, ghost: Piece | None) -> None:
        if ghost is None:
            self._carried = None
            return
        show, (x, y), heading = self._show, to_world(self._show.bounds, ghost.at), ghost.turn * math.pi / 2
        if self._carried and self._carried[0] == ghost.id:
            _, was_x, was_y, was_heading = self._carried
            x, y = approach(was_x, x, _CARRY_RATE, show.dt), approach(was_y, y, _CARRY_RATE, show.dt)
            heading = turn_towards(was_heading, heading, _CARRY_RATE, show.dt)
        self._carried, z = (ghost.id, x, y, heading), _CARRIED_M + 0.04 * math.sin(show.time * 5)
        wash = (RED, 0.6) if self.marks.is_refused else ("", 0.0)
        show.renderer.movers.add(prop_of(ghost), copy_of(ghost, (x, y, z), heading, 1, *wash))
        if show.cafe.house.plan.use(ghost) in ("chair", "stove", "hatch"):
            self._point_the_way(ghost)

    def _point_the_way(self, ghost: Piece) -> None:
        (x, y), (east, north) = _on_the_canvas(to_world(self._show.bounds, ghost.at)), STEPS[ghost.turn]
        x, y, turn = x + east * 0.68 * _UNITS, y - north * 0.68 * _UNITS, math.atan2(-north, east)
        for size, color in ((52, NAVY), (36, WHITE)):
            self._show.renderer.decals.arrowhead(x, y, size, color, turn)


def _on_the_canvas(point: Point) -> Point:
    return point[0] / TILE_M * _UNITS, -point[1] / TILE_M * _UNITS


def _spanning(box: Box) -> tuple[float, float, float, float]:
    """A panel's middle and size."""
    left, top = _on_the_canvas((box.west, box.north))
    right, bottom = _on_the_canvas((box.east, box.south))
    return (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
