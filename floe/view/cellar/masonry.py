"""The cellar's floors and walls, cut into pieces."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from floe.kit.mesh import Mesh
from floe.kit.palette import Color
from floe.kit.props.dungeon.floors import Rectangle, blotches, earth, flagstones, strewn, tiles
from floe.kit.props.dungeon.walls import BLOCKS, MOSSES
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box
from floe.sim.core.map import Feature
from floe.sim.undertow.way_in import UNDERTOW
from floe.view import groundworks
from floe.view.cellar.hollows import edges_of, hollows
from floe.view.pieces import Piece, walled

_SANDSTONE = ("b09a8c", "a69088", "b6a290", "a08c8c")
_SLATE = ("8c90a4", "8488a0", "9696a8", "908e9e")
_TERRACOTTA = ("b07c68", "b6866c", "a67264", "ba8e72")
_LIMESTONE = ("aca8b0", "a0a0b0", "b4aeac", "9ca0b0")
_WALNUT, _PINE = ("8c5a42", "80503c", "966248", "875440"), ("b08c6c", "a68264", "b69472", "a07c5e")
_EBONY, _SOOT = ("54445c", "4c3e56", "5a4860", "483c52"), "2c2438"
_STRAW = ("d2b478", "c0a068")
_TRODDEN, _GROUT = ("8a6c64", "a08470"), ("726c84", "7a7488")
_UNDER_BOARDS, _NO_GRAIN_M = "543830", 4


def built(cellar: Cellar, library: Library) -> Iterator[Piece]:
    """A room that is still a secret has its floor already, under the rock, unless it is the Undertow's."""
    for name, room in hollows(cellar).items():
        floor = partial(_FLOORS[name], bounds=edges_of(room.box))
        when = Feature(needs=UNDERTOW if room.needs == UNDERTOW else "", until=room.until)
        yield Piece(when, (*room.box.middle, 0), floor, casts_shadow=False)
    yield from (walled(wall, library) for wall in cellar.walls)


def _arena(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    """Paving by the doors and the soup bar, which has worn away to earth round the ring."""
    yield from earth(kit, bounds, *_TRODDEN)
    _, south, east, _ = bounds

    def is_laid(x: float, y: float) -> bool:
        return min(east - x, y - south + 0.4) < 3.6 + 1.6 * blotches(x, y) or blotches(x * 2.3, y * 2.3) > 0.5

    yield from flagstones(kit, bounds, _SANDSTONE, 0.8, is_laid)
    yield from strewn(kit, bounds, _STRAW, 0.17, 0.6, stretch=8)
    yield from strewn(kit, bounds, _SANDSTONE, 0.07, 0.55)


def _unpaved(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, *_TRODDEN, _NO_GRAIN_M)


def _landing(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "5c6278", "5c7474")
    yield from flagstones(kit, bounds, _SLATE, 0.66)


def _hearth(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "745454", "7c5c58", _NO_GRAIN_M)
    yield from tiles(kit, bounds, _TERRACOTTA, 0.74, 0.6)


def _prep(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, *_GROUT, _NO_GRAIN_M)
    yield from tiles(kit, bounds, _LIMESTONE, 1.06, 0.72)
    yield from strewn(kit, bounds, _STRAW, 0.14, 1.1, stretch=8)


def _grow(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "646478", "548c74")
    yield from flagstones(kit, bounds, _SLATE, 0.62, lambda x, y: blotches(x * 1.6, y * 1.6) > -0.25, 0.06)
    yield from strewn(kit, bounds, MOSSES, 0.12, 0.7)
    # The footing of the wall that once shut it off.
    west, south, east, _ = bounds
    yield from (
        row.at(z=0.006) for row in tiles(kit, (west, south - 0.2, east, south + 0.2), BLOCKS, 0.6, 0.4)
    )


def _boards(kit: Kit, bounds: Rectangle, colors: Sequence[Color]) -> Iterator[Mesh]:
    yield from earth(kit, bounds, _UNDER_BOARDS, _UNDER_BOARDS, _NO_GRAIN_M)
    yield from (
        groundworks.planks(kit, Box(*bounds), colors) if kit.high else tiles(kit, bounds, colors, 3.3, 0.41)
    )


def _office(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from _boards(kit, bounds, _WALNUT)


def _boarded(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from _boards(kit, bounds, _PINE)


def _ebony(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, _SOOT, _SOOT, _NO_GRAIN_M)
    yield from tiles(kit, bounds, _EBONY, 2.6 if kit.high else 3.6, 0.36 if kit.high else 0.45)


def _tunnel(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    """Sleepers, laid in mud."""
    west, south, east, north = bounds
    yield from earth(kit, bounds, "4c4458", "505c68")
    yield from tiles(kit, (west + 0.3, south, east - 0.3, north), _WALNUT, 3, 0.37)


_FLOORS: dict[str, Callable[..., Iterator[Mesh]]] = {
    "arena": _arena,
    "north_stands": _unpaved,
    "west_stands": _unpaved,
    "office": _office,
    "landing": _landing,
    "hearth": _hearth,
    "workshop": _boarded,
    "prep": _prep,
    "lift": _boarded,
    "porch": _unpaved,
    "grow": _grow,
    "tunnel": _tunnel,
    **dict.fromkeys(("lobby", "club", "harrys_office", "card_room", "vip_passage", "vip_room"), _ebony),
}
