"""Cuts the map into pieces: the smallest things that come and go."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from floe.kit.mesh import Mesh
from floe.kit.palette import Color
from floe.kit.props.dock import bunting
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.render.profile import LOW
from floe.sim.core.geometry import Box, between
from floe.sim.core.map import Feature, Placing, Wall
from floe.sim.core.seasons import Season
from floe.sim.shore import Shore
from floe.view import groundworks
from floe.view.land import EXTENT
from floe.view.motion import Vector

ALWAYS = Feature()
# The prop that thaws, and how wide it is in spring.
_FLOE, _THAWED = "floe", 0.72


@dataclass(frozen=True, eq=False)
class Piece:
    when: Feature
    # What it grows from and shrinks to.
    foot: Vector
    meshes: Callable[[Kit], Iterable[Mesh]]
    seasons: tuple[Season, ...] = ()
    # Ground cover comes up out of the soil instead, and casts no shadow.
    sprouts: bool = False
    # Too far from the first stage's floors to be seen from them.
    is_outlying: bool = False
    lamps: tuple[Vector, ...] = ()
    # The colour of lamps that are not lanterns. They have a halo, and throw no pool.
    glow: Color = ""
    casts_shadow: bool = True
    # How many of each prop its meshes are made of.
    props: Mapping[str, int] = field(default_factory=dict)
    # It is under a roof, and is drawn only while the player is within this box.
    seen_from: Box | None = None
    # It has Low's mesh, whatever the profile.
    is_coarse: bool = False

    @property
    def placing(self) -> Placing | None:
        return self.when if isinstance(self.when, Placing) else None

    @property
    def fades_over(self) -> Box | None:
        return self.placing.fades_over if self.placing else None

    def width_in(self, season: Season) -> float:
        """As a share of its own."""
        if self.seasons and season not in self.seasons:
            return 0
        return _THAWED if season is Season.SPRING and self.placing and self.placing.prop == _FLOE else 1


def in_world(placing: Placing, point: Vector) -> Vector:
    turn, (x, y, z) = math.radians(placing.heading), (part * placing.scale for part in point)
    east, north = x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn)
    return placing.at[0] + east, placing.at[1] + north, (placing.z or 0) + z


def bobbing(time: float, phase: float) -> Vector:
    """The rise, pitch and roll of something afloat."""
    swell = time * 1.2 + phase
    return 0.05 * math.sin(swell), 1.5 * math.sin(swell * 0.7), 3 * math.cos(swell)


def placed(placing: Placing, library: Library, *, coarse: bool = False, is_outlying: bool = False) -> Piece:
    """What bobs is drawn with the moving props, and is a piece only for its lamps and its seasons."""
    foot = (*placing.at, placing.z or 0)

    def meshes(kit: Kit) -> Iterator[Mesh]:
        if not placing.bobs:
            mesh = library.mesh(placing.prop, LOW.kit if coarse else kit)
            yield mesh.at(*foot, h=placing.heading, s=placing.scale)

    lamps = lamps_on(placing, library)
    return Piece(
        placing,
        foot,
        meshes,
        placing.seasons,
        is_outlying=is_outlying,
        lamps=lamps,
        props={placing.prop: 1},
        is_coarse=coarse,
    )


def lamps_on(placing: Placing, library: Library) -> tuple[Vector, ...]:
    spots = library.props[placing.prop].spots
    return tuple(in_world(placing, spot) for name, spot in spots.items() if is_lamp(name))


def walled(wall: Wall, library: Library) -> Piece:
    meshes = partial(groundworks.wall, library=library, line=wall)
    return Piece(wall, (*between(*wall.ends, 0.5), 0), meshes, props=groundworks.props_of(wall, library))


def mapped(shore: Shore, library: Library) -> Iterator[Piece]:
    """All that the map itself names."""
    rooms = [floor for floor in shore.floors if floor.seen_from]
    for placing in shore.props:
        piece = placed(placing, library)
        within = (room for room in rooms if room.box.holds(placing.at) and piece.foot[2] >= room.z)
        room = None if placing.fades_over else next(within, None)
        yield replace(piece, seen_from=room.seen_from) if room else piece
    for floor in shore.floors:
        if floor.deck:
            yield Piece(floor, (*floor.box.middle, 0), partial(groundworks.deck, area=floor.box))
    yield from (walled(wall, library) for wall in shore.walls)
    yield Piece(ALWAYS, (0, 0, 0), partial(groundworks.road, shore=shore, extent=EXTENT))
    for start, end in shore.land.bunting:
        yield Piece(ALWAYS, start, partial(_bunting, start=start, end=end))


def _bunting(kit: Kit, start: Vector, end: Vector) -> Iterator[Mesh]:
    yield bunting(kit, start, end)


def is_lamp(spot: str) -> bool:
    name, _, number = spot.partition("_")
    return name == "light" and (not number or number.isdigit())
