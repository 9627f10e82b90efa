"""Lays out the pieces of the café's scenery, in metres east and north of the corner that each is tied to."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from floe.kit.mesh import Mesh, face_normals, unit
from floe.kit.props.dock import bunting
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.sim.core.geometry import Box, Point
from floe.sim.core.map import Feature, Placing
from floe.view.cafe.scenery.growth import Tie, Tied
from floe.view.cafe.scenery.paving import Stone, parquet, paved
from floe.view.cafe.scenery.plot import NORTH_M, WEST_M
from floe.view.motion import Vector
from floe.view.pieces import ALWAYS, Piece, placed

_SQUARELY = 0.95


def _near_sides(kit: Kit, whole: Piece) -> Iterator[Mesh]:
    """Neither the camera nor the sun ever sees what faces north, east or down."""
    for mesh in whole.meshes(kit):
        facing = unit(face_normals(mesh.points[mesh.triangles]))
        if (is_near := (facing * (1, 1, -1)).max(axis=1) < _SQUARELY).any():
            yield mesh.keeping(is_near)


class Layout:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.tied: list[Tied] = []

    def put(
        self,
        prop: str,
        at: Point,
        tie: Tie = Tie.NORTH_WEST,
        when: Feature = ALWAYS,
        *,
        heading: float = 0,
        z: float = 0,
        scale: float = 1,
        is_distant: bool = False,
        bobs: bool = False,
    ) -> None:
        """What is distant has its Low mesh, and no shadow."""
        placing = Placing(
            prop=prop,
            at=(WEST_M + at[0], NORTH_M + at[1]),
            heading=heading,
            z=z,
            scale=scale,
            bobs=bobs,
            needs=when.needs,
            until=when.until,
        )
        piece = placed(placing, self._library, coarse=is_distant)
        trimmed = replace(piece, meshes=partial(_near_sides, whole=piece), casts_shadow=not is_distant)
        self.tied.append(Tied(trimmed, tie))

    def hang_bunting(self, start: Vector, end: Vector, tie: Tie) -> None:
        ends = [(WEST_M + x, NORTH_M + y, z) for x, y, z in (start, end)]
        self.tied.append(Tied(Piece(ALWAYS, ends[0], lambda kit: [bunting(kit, *ends)]), tie))

    def pave(
        self, stone: Stone, area: Box, tie: Tie, when: Feature = ALWAYS, *, runs_north: bool = False
    ) -> None:
        box = Box(WEST_M + area.west, NORTH_M + area.south, WEST_M + area.east, NORTH_M + area.north)
        middle = (*box.middle, 0)
        meshes = partial(paved, box=box, stone=stone, runs_north=runs_north)
        self.tied.append(Tied(Piece(when, middle, meshes, casts_shadow=False), tie))

    def lay_tile(self, column: int, row: int, at: Point, when: Feature) -> None:
        middle = (WEST_M + at[0], NORTH_M + at[1])
        meshes = partial(parquet, column=column, row=row, at=middle)
        self.tied.append(Tied(Piece(when, (*middle, 0), meshes, casts_shadow=False), Tie.NORTH_WEST))
