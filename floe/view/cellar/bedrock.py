"""The broken rock that the cellar is dug out of, which rises towards the camera."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from random import Random

from floe.kit.mesh import NORMAL, Material, Mesh
from floe.kit.props.dungeon import crags
from floe.kit.props.dungeon.slabs import Stonework, any_tone, area, cracked, inset, middle, within
from floe.kit.props.dungeon.walls import LOW_M
from floe.kit.shapes import Kit
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box
from floe.sim.core.map import Feature
from floe.sim.undertow.way_in import UNDERTOW
from floe.view.camera import PITCH, on_the_ground
from floe.view.cellar.diggings import Diggings, dug_in_turn
from floe.view.cellar.hollows import edges_of, hollows
from floe.view.cellar.kerb import KERB_TO_M
from floe.view.pieces import ALWAYS, Piece

# How steeply rock may rise from a room's rail: less than any line of sight into it.
_SLOPE = 0.5
_SLAB_M, _SLABS_A_TILE = 1.35, 4
_TILE_M = _SLAB_M * _SLABS_A_TILE
# By here the shader has faded it into the backdrop. Low stops a little short of that.
_DARK_M, _DIM_M = 7.5, 6.2
_UNDER_THE_KERB_M = KERB_TO_M - 0.12

# The column and the row of a slab.
_Cell = tuple[int, int]


def bedrock(cellar: Cellar) -> Iterator[Piece]:
    """Only the pieces' places are worked out here. Their stones wait until the meshes are wanted."""
    before, after, at_last = dug_in_turn(cellar)
    # The Undertow is too big for a plug, so the rock near it is cut twice.
    recut = _tiles_round([box for box in at_last.boxes if box not in after.boxes])
    for tile in sorted(_tiles_round(after.boxes)):
        yield _tile(tile, Feature(until=UNDERTOW) if tile in recut else ALWAYS, after)
    yield from (_tile(tile, Feature(needs=UNDERTOW), at_last) for tile in sorted(recut))
    for room in hollows(cellar).values():
        if room.needs not in ("", UNDERTOW):
            yield from _plug(room.box, Feature(until=room.needs), before)


def _tiles_round(boxes: Sequence[Box]) -> set[_Cell]:
    return {tile for box in boxes for tile in _cells(box.grown(_DARK_M), _TILE_M)}


def _tile(tile: _Cell, when: Feature, dug: Diggings) -> Piece:
    columns, rows = (range(first * _SLABS_A_TILE, (first + 1) * _SLABS_A_TILE) for first in tile)
    slabs = partial(_slabs, cells=list(product(columns, rows)), dug=dug)
    return Piece(when, _heart(tile, _TILE_M), slabs, casts_shadow=False)


def _plug(box: Box, when: Feature, dug: Diggings) -> Iterator[Piece]:
    """The rock that fills a secret room. Each slab is a piece, so that it crumbles away."""
    reach = box.grown(_UNDER_THE_KERB_M)
    for cell in _cells(reach.grown(_SLAB_M / 2), _SLAB_M):
        if area(within(cracked(*cell, _SLAB_M), *edges_of(reach))):
            slab = partial(_slabs, cells=[cell], dug=dug, has_crystals=False)
            yield Piece(when, _heart(cell, _SLAB_M), slab, casts_shadow=False)
    yield Piece(when, (*box.middle, 0), partial(_grit, box=box.grown(-0.3)), casts_shadow=False)


def _grit(kit: Kit, box: Box) -> Iterator[Mesh]:
    """Keeps a secret room's floor from showing through the cracks."""
    yield kit.box(box.east - box.west, box.north - box.south, 0.1, "302c40", 0).at(*box.middle)


def _cells(box: Box, size: float) -> Iterator[_Cell]:
    spans = (box.west, box.east), (box.south, box.north)
    columns, rows = (range(math.floor(start / size), math.ceil(end / size)) for start, end in spans)
    return product(columns, rows)


def _heart(cell: _Cell, size: float) -> tuple[float, float, float]:
    return (cell[0] + 0.5) * size, (cell[1] + 0.5) * size, 0


def _slabs(kit: Kit, cells: Sequence[_Cell], dug: Diggings, has_crystals: bool = True) -> Iterator[Mesh]:
    stones, glowing = Stonework(), Stonework()
    for cell in cells:
        if dug.metres_from(_heart(cell, _SLAB_M)[:2]) < (_DARK_M if kit.high else _DIM_M):
            _slab(kit, stones, glowing, cell, dug)
    yield from (mesh if kit.high else _front_of(mesh) for mesh in stones.meshes())
    yield from (mesh.made_of(Material.GLOW) for mesh in glowing.meshes() if has_crystals)


def _front_of(mesh: Mesh) -> Mesh:
    """Without the faces that are turned well away from the camera."""
    to_camera = (*on_the_ground(0, -math.cos(math.radians(PITCH))), math.sin(math.radians(PITCH)))
    return Mesh(
        mesh.vertices, mesh.triangles[mesh.vertices[mesh.triangles[:, 0], NORMAL] @ to_camera > -0.25]
    )


def _slab(kit: Kit, stones: Stonework, glowing: Stonework, cell: _Cell, dug: Diggings) -> None:
    outline = dug.clear_of(cracked(*cell, _SLAB_M), _UNDER_THE_KERB_M)
    if area(outline) < 0.06:
        return
    dice, (x, y) = Random(cell[0] * 613 + cell[1]), middle(outline)
    out, bank = dug.metres_from((x, y)), dug.bank((x, y))
    away_x, away_y = on_the_ground(0, out)
    is_banked = bank > LOW_M
    is_in_front = not is_banked and dug.metres_from((x + away_x, y + away_y)) < out * 0.6
    rise = max(out - 1.5, 0) * (0.17 if is_in_front else 0.05)
    top = max(LOW_M - 0.28 + rise, bank - 0.3) + dice.uniform(-0.13, 0.13) * min(out, 2)
    tilt_x, tilt_y = dice.uniform(-0.18, 0.18), dice.uniform(-0.18, 0.18)

    def face(east: float, north: float, drop: float = 0) -> float:
        return top + (east - x) * tilt_x + (north - y) * tilt_y - drop

    shoulder = [(inset(outline, 0.06), partial(face, drop=0.16))] if kit.high else []
    foot = 0 if is_banked else top - (0.7 if kit.high else 0.4)
    stones.add(any_tone(dice, crags.ROCK), (outline, foot), *shoulder, (inset(outline, 0.24), face))

    headroom = 1 if is_banked else LOW_M + (out - 0.4) * _SLOPE - top
    luck, size = dice.random(), dice.uniform(0.4, 1)
    if is_in_front and luck < (0.45 if kit.high else 0.3) and headroom > 0.75:
        crags.crag(dice, stones, (x, y, top - 0.25), 0.55 + 0.35 * size, headroom + 0.2)
    elif luck < (0.7 if kit.high else 0.22) and headroom > 0.3:
        radius = min(0.62 * size, headroom * 0.85, out - KERB_TO_M)
        crags.boulder(dice, stones, (x, y, top - 0.1), radius, radius * 1.15)
    elif luck > 0.94 and 1.6 < out < 4.5 and headroom > crags.CRYSTAL_M:
        crags.crystals(dice, glowing, (x, y, top - 0.05))
