"""The cellar's floors and walls, cut into pieces."""

from collections.abc import Iterator
from functools import partial

from floe.kit.mesh import Mesh
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box, between
from floe.view.cellar.hollows import hollows
from floe.view.pieces import Piece


def built(cellar: Cellar, library: Library) -> Iterator[Piece]:
    for room in hollows(cellar).values():
        yield Piece(room, (room.box.west, room.box.south, 0), partial(_slab, box=room.box, top=0))
    for wall in cellar.walls:
        if wall.kind != "rim":
            box, top = (
                Box.spanning(*wall.ends).grown(0.12),
                3.2 if wall.kind in ("panelled", "mossy") else 0.85,
            )
            yield Piece(wall, (*between(*wall.ends, 0.5), 0), partial(_slab, box=box, top=top))


def _slab(kit: Kit, box: Box, top: float) -> Iterator[Mesh]:
    slab = kit.box(box.east - box.west, box.north - box.south, top + 0.1, "a89a98", 0)
    yield slab.at((box.west + box.east) / 2, (box.south + box.north) / 2, -0.1)
