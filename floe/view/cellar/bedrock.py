"""The rock that the cellar is dug out of: a kerb round the rooms, then broken slabs, boulders and crags."""

import math
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import product
from random import Random

import numpy as np

from floe.kit.mesh import Material, Mesh
from floe.kit.props.dungeon import slabs
from floe.kit.props.dungeon.slabs import Outline, Stonework, any_tone, blob, inset
from floe.kit.props.dungeon.walls import BACK_M, LOW_M
from floe.kit.shapes import Kit
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box, Point, between, distance
from floe.sim.core.map import Feature
from floe.view.cellar.hollows import NORTH_STANDS, WEST_STANDS, hollows
from floe.view.pieces import ALWAYS, Piece

# How steeply rock may rise from a room's rail: less than the line of sight at the top of the screen.
SLOPE = 0.4

_ROCK, _KERB = ("8c88a4", "7e7e9e", "948ca2", "777896"), ("d8d0dc", "c4c0d4", "e0d4d4", "bcb8cc")
_CRYSTALS = ("3a8fa8", "6a58c0", "4070b8")
_SLAB_M, _SLABS_A_TILE = 1.35, 5
_KERB_FROM_M, _KERB_TO_M, _KERB_STONE_M = 0.17, 0.62, 0.72
# By here the shader has faded it into the backdrop.
_DARK_M = 8.5
# The earth is banked up behind these kinds of wall, and behind the piles at the back of the stands.
_BACK_WALLS, _PILES_M = ("panelled", "mossy"), 6.2
_PILES = (
    Box(NORTH_STANDS.west, NORTH_STANDS.north, NORTH_STANDS.east, NORTH_STANDS.north),
    Box(WEST_STANDS.west, WEST_STANDS.south, WEST_STANDS.west, NORTH_STANDS.north),
)
_BANK_FALL = 0.55


class Bedrock:
    def __init__(self, cellar: Cellar) -> None:
        self._rooms = list(hollows(cellar).values())
        self._open = [room.box for room in self._rooms if not room.needs]
        self._secrets = [room for room in self._rooms if room.needs]
        self._backs = [(Box.spanning(*one.ends), BACK_M) for one in cellar.walls if one.kind in _BACK_WALLS]
        self._backs += [(piles, _PILES_M) for piles in _PILES]

    def pieces(self) -> Iterator[Piece]:
        """Only their places are worked out here. Their stones wait until the meshes are wanted."""
        size = _SLAB_M * _SLABS_A_TILE
        corners = np.array([corner for room in self._rooms for corner in room.box.grown(_DARK_M).corners()])
        columns, rows = (range(math.floor(a.min() / size), math.ceil(a.max() / size)) for a in corners.T)
        for column, row in product(columns, rows):
            tile = partial(self._tile, column=column, row=row)
            yield Piece(ALWAYS, ((column + 0.5) * size, (row + 0.5) * size, 0), tile, casts_shadow=False)
        for room in self._rooms:
            foot = (*between(*room.box.corners()[::3], 0.5), 0)
            yield Piece(
                Feature(needs=room.needs), foot, partial(self._kerb, box=room.box), casts_shadow=False
            )
            if room.needs:
                plug = partial(self._plug, box=room.box)
                yield Piece(Feature(until=room.needs), foot, plug, casts_shadow=False)

    def _tile(self, kit: Kit, column: int, row: int) -> Iterator[Mesh]:
        first_column, first_row = column * _SLABS_A_TILE, row * _SLABS_A_TILE
        for north in range(_SLABS_A_TILE):
            stones, crystals = Stonework(), Stonework()
            for east in range(_SLABS_A_TILE):
                cell = (first_column + east, first_row + north)
                if _metres_to(self._boxes, ((cell[0] + 0.5) * _SLAB_M, (cell[1] + 0.5) * _SLAB_M)) < _DARK_M:
                    outline = _clear_of(slabs.cracked(*cell, _SLAB_M), self._boxes)
                    self._slab(kit, stones, crystals, outline, self._boxes, cell)
            yield from stones.meshes()
            yield from (mesh.made_of(Material.GLOW) for mesh in crystals.meshes())

    def _plug(self, kit: Kit, box: Box) -> Iterator[Mesh]:
        """All that the tiles leave out for a secret room, and the kerb that hems it in meanwhile."""
        reach = box.grown(_KERB_TO_M)
        bounds = (reach.west, reach.south, reach.east, reach.north)
        columns, rows = (
            range(math.floor(a / _SLAB_M) - 1, math.ceil(b / _SLAB_M) + 1)
            for a, b in (bounds[::2], bounds[1::2])
        )
        for row in rows:
            stones = Stonework()
            for column in columns:
                whole = slabs.cracked(column, row, _SLAB_M)
                if slabs.area(slabs.within(whole, *bounds)):
                    self._slab(
                        kit, stones, Stonework(), _clear_of(whole, self._open), self._open, (column, row)
                    )
            yield from stones.meshes()
        yield from (mesh for room in self._open for mesh in self._kerb(kit, room, only_in=box))
        # The room's own floor would show through the cracks.
        bed = box.grown(-_KERB_FROM_M)
        slab = kit.box(bed.east - bed.west, bed.north - bed.south, 0.3, "302c40", 0)
        yield slab.at(*between(*bed.corners()[::3], 0.5))

    def _slab(
        self,
        kit: Kit,
        stones: Stonework,
        crystals: Stonework,
        outline: Outline,
        rooms: list[Box],
        cell: tuple[int, int],
    ) -> None:
        if slabs.area(outline) < 0.06:
            return
        dice, (x, y) = Random(cell[0] * 613 + cell[1]), slabs.middle(outline)
        out, bank = _metres_to(rooms, (x, y)), self._bank(x, y)
        is_in_front = any(
            _metres_to([box], (x + out * 0.47, y + out * 0.88)) < out * 0.6 for box in self._open
        )
        rise = max(out - 1.5, 0) * (0.2 if is_in_front else 0.05)
        top = max(LOW_M - 0.2 + rise, bank - 0.3) + dice.uniform(-0.14, 0.14) * min(out, 2)
        tilt_x, tilt_y = dice.uniform(-0.16, 0.16), dice.uniform(-0.16, 0.16)

        def face(east: float, north: float, drop: float = 0) -> float:
            return top + (east - x) * tilt_x + (north - y) * tilt_y - drop

        shoulder = [(inset(outline, 0.05), partial(face, drop=0.14))] if kit.high or bank > LOW_M else []
        foot = 0 if bank > LOW_M else top - 0.7
        stones.add(any_tone(dice, _ROCK), (outline, foot), *shoulder, (inset(outline, 0.2), face))
        # What lies on it stays under the line of sight into the rooms.
        headroom = 1.2 if bank > LOW_M else LOW_M + (out - 0.6) * SLOPE - top
        luck = dice.random()
        if is_in_front and luck < 0.4 and headroom > 0.7:
            _boulder(dice, stones, (x, y, top - 0.15), dice.uniform(0.6, 0.85), headroom + 0.1, 0.25)
        elif luck < 0.62 and headroom > 0.25:
            radius = min(dice.uniform(0.2, 0.6), headroom * 0.9)
            _boulder(dice, stones, (x + dice.uniform(-0.2, 0.2), y, top - 0.1), radius, radius * 1.1, 0.55)
        elif luck > 0.95 and 1.6 < out < 4.5 and headroom > 0.45:
            _crystals(dice, crystals, (x, y, top - 0.05))

    def _kerb(self, kit: Kit, box: Box, only_in: Box | None = None) -> Iterator[Mesh]:
        """Along every side that gives on to rock, or with `only_in`, on to that room."""
        dice, stones = Random(round(box.west + box.north * 9)), Stonework()
        inner, outer = box.grown(_KERB_FROM_M), box.grown(_KERB_TO_M)
        sides = [
            Box(outer.west, outer.south, outer.east, inner.south),
            Box(outer.west, inner.north, outer.east, outer.north),
            Box(outer.west, inner.south, inner.west, inner.north),
            Box(inner.east, inner.south, outer.east, inner.north),
        ]
        for block in (block for side in sides for block in _blocks(dice, side)):
            outline = [(x + dice.uniform(-0.04, 0.04), y + dice.uniform(-0.04, 0.04)) for x, y in block]
            at, top = slabs.middle(outline), LOW_M + dice.uniform(-0.1, 0.03)
            outline = _clear_of(outline, self._open if only_in else self._boxes, _KERB_FROM_M - 0.05)
            if (
                slabs.area(outline) > 0.05
                and self._bank(*at) < BACK_M - 0.5
                and (not only_in or only_in.holds(at))
            ):
                shoulder = [(outline, top - 0.07)] if kit.high else []
                stones.add(any_tone(dice, _KERB), (outline, 0.0), *shoulder, (inset(outline, 0.09), top))
        yield from stones.meshes()

    @cached_property
    def _boxes(self) -> list[Box]:
        return [room.box for room in self._rooms]

    def _bank(self, x: float, y: float) -> float:
        """The height of the earth behind the high walls. There is none to the south of one."""
        heights = (
            top - _BANK_FALL * max(_metres_to([wall], (x, y)) - 1.5, 0)
            for wall, top in self._backs
            if y > wall.south
        )
        return max(heights, default=0)


def _metres_to(boxes: list[Box], point: Point) -> float:
    return min(distance(box.nearest(point), point) for box in boxes)


def _clear_of(outline: Outline, rooms: list[Box], margin: float = _KERB_TO_M - 0.1) -> Outline:
    """The biggest part of it that is out of the rooms, with one straight cut for each."""
    for room in rooms:
        if outline and _metres_to([room], outline[0]) < 3 * _SLAB_M:
            box = room.grown(margin)
            if slabs.area(slabs.within(outline, box.west, box.south, box.east, box.north)) > 0:
                sides = ((1, 0, box.west), (0, 1, box.south), (-1, 0, -box.east), (0, -1, -box.north))
                outline = max((slabs.cut(outline, *side) for side in sides), key=slabs.area)
    return outline


def _blocks(dice: Random, strip: Box) -> Iterator[Outline]:
    is_long = strip.east - strip.west > strip.north - strip.south
    start, end = (strip.west, strip.east) if is_long else (strip.south, strip.north)
    while start < end:
        stop = start + _KERB_STONE_M * dice.uniform(0.7, 1.3)
        stop = end if stop > end - 0.3 else stop
        west, east, south, north = (
            (start, stop, strip.south, strip.north) if is_long else (strip.west, strip.east, start, stop)
        )
        yield [(west, south), (east, south), (east, north), (west, north)]
        start = stop


def _boulder(
    dice: Random,
    stones: Stonework,
    at: tuple[float, float, float],
    radius: float,
    height: float,
    crown: float,
) -> None:
    """A narrow `crown` makes it a crag."""
    x, y, z = at
    girth = blob(dice, x, y, radius, dice.choice((5, 6)), dice.uniform(1, 1.4))
    lean_x, lean_y = dice.uniform(-0.2, 0.2) * radius, dice.uniform(-0.2, 0.2) * radius
    top = [(east + lean_x, north + lean_y) for east, north in inset(girth, radius * (1 - crown))]
    stones.add(
        any_tone(dice, _ROCK, 0.1),
        (inset(girth, radius * (crown - 0.3)), z),
        (girth, lambda east, north: z + height * (0.45 + 0.15 * (east - x) / radius)),
        (top, lambda east, north: z + height * (0.9 + 0.15 * (north - y) / radius)),
    )


def _crystals(dice: Random, crystals: Stonework, at: tuple[float, float, float]) -> None:
    x, y, z = at
    color = dice.choice(_CRYSTALS)
    for height in (0.5, 0.34, 0.24):
        lean_x, lean_y = (dice.uniform(-1, 1) * (0.62 - height) * 0.7 for _ in range(2))
        foot = blob(dice, x + lean_x * 0.5, y + lean_y * 0.5, height * 0.2, 5)
        neck = [(east + lean_x * 0.5, north + lean_y * 0.5) for east, north in foot]
        crystals.add(
            any_tone(dice, [color], 0.15), (foot, z), (neck, z + height * 0.75), (inset(neck, 1), z + height)
        )
