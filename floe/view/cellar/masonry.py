"""The cellar's floors and walls, cut into pieces."""

from collections.abc import Callable, Iterator
from functools import partial

from floe.kit.mesh import Mesh
from floe.kit.props.dungeon.floors import Rectangle, blotches, earth, flagstones, strewn, tiles
from floe.kit.props.dungeon.walls import MOSSES
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box, between
from floe.view import groundworks
from floe.view.cellar.hollows import hollows
from floe.view.pieces import ALWAYS, Piece

_SANDSTONE = ("c4a688", "b99a80", "cbb094", "b09484")
_SLATE = ("9a9cb4", "8e93ae", "a6a5b8", "a09aa8")
_TERRACOTTA = ("b87860", "c08468", "ac6e5c", "c48f70")
_LIMESTONE = ("aab0b4", "9fa8b2", "b6b6b2", "98a4ac")
_WALNUT, _PINE = ("8c5a42", "80503c", "966248", "875440"), ("c49c76", "ba906b", "cba67f", "b58962")
_STRAW, _BETTING_SLIPS = ("e2c47c", "d2b068"), ("f0e4d0", "e8a0a0", "f0e4d0")
_GROUT = ("5e5268", "6e6070")
_NO_GRAIN_M = 4


def built(cellar: Cellar, library: Library) -> Iterator[Piece]:
    """A room that is still a secret has its floor already, under the rock."""
    for name, room in hollows(cellar).items():
        box = room.box
        floor = partial(_FLOORS[name], bounds=(box.west, box.south, box.east, box.north))
        yield Piece(ALWAYS, (box.west, box.south, 0), floor, casts_shadow=False)
    for wall in cellar.walls:
        yield Piece(
            wall, (*between(*wall.ends, 0.5), 0), partial(groundworks.wall, library=library, line=wall)
        )


def _arena(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    """Paving by the doors and the soup bar, which has worn away to earth round the ring."""
    yield from earth(kit, bounds, "94705c", "b08c6c")
    _, south, east, _ = bounds

    def is_laid(x: float, y: float) -> bool:
        return min(east - x, y - south + 0.4) < 3.6 + 1.6 * blotches(x, y) or blotches(x * 2.3, y * 2.3) > 0.5

    yield from flagstones(kit, bounds, _SANDSTONE, 0.8, is_laid)
    yield from strewn(kit, bounds, _STRAW, 0.17, 0.6, stretch=8)
    yield from strewn(kit, bounds, _BETTING_SLIPS, 0.12, 1.5, stretch=1.5)


def _under_the_stands(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "86665a", "a08068", grain=1.4)
    yield from flagstones(kit, bounds, _SANDSTONE, 0.8, lambda x, y: blotches(x * 2.3, y * 2.3) > 0.5)


def _landing(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "4c5868", "56706c")
    yield from flagstones(kit, bounds, _SLATE, 0.66)


def _hearth(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "6a4848", "7c5850", _NO_GRAIN_M)
    yield from tiles(kit, bounds, _TERRACOTTA, 0.62, 0.5)


def _prep(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, *_GROUT, _NO_GRAIN_M)
    yield from tiles(kit, bounds, _LIMESTONE, 1.06, 0.72)
    yield from strewn(kit, bounds, _STRAW, 0.14, 1.1, stretch=8)


def _grow(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "5c5460", "4c7c68")
    yield from flagstones(kit, bounds, _SLATE, 0.62, lambda x, y: blotches(x * 1.6, y * 1.6) > -0.25, 0.06)
    yield from strewn(kit, bounds, MOSSES, 0.16, 0.6)


def _office(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "402a2c", "402a2c", _NO_GRAIN_M)
    yield from groundworks.planks(kit, Box(*bounds), _WALNUT)


def _boarded(kit: Kit, bounds: Rectangle) -> Iterator[Mesh]:
    yield from earth(kit, bounds, "604034", "604034", _NO_GRAIN_M)
    yield from groundworks.planks(kit, Box(*bounds), _PINE)


_FLOORS: dict[str, Callable[..., Iterator[Mesh]]] = {
    "arena": _arena,
    "north_stands": _under_the_stands,
    "west_stands": _under_the_stands,
    "office": _office,
    "landing": _landing,
    "hearth": _hearth,
    "workshop": _boarded,
    "prep": _prep,
    "lift": _boarded,
    "porch": _under_the_stands,
    "grow": _grow,
}
