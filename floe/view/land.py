"""The lie of the land and the sea, worked out from the map's coast and paths."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress, pairwise

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Indices, Material, Mesh, skin, unit
from floe.kit.palette import WHITE
from floe.kit.shapes import Kit
from floe.sim.core.geometry import Box, Point, between, distance
from floe.sim.core.map import Feature, Placing
from floe.sim.core.world import Upgrades
from floe.sim.shore import Shore

SEA_LEVEL = -0.8
# All the land and sea that the camera can ever take in.
EXTENT = Box(-58, -46, 56, 50)
_REACH_M, _CELL_M = 60, 0.5
# The mesh is fine this near the floors, and has only every so many lines beyond.
_FINE_WITHIN_M, _COARSE_STRIDE = 5, 3
_HOLE_INSET_M = 1.2
_PATH_LEVEL = -0.03
_ROAD_VERGE_M = 0.7


class Landscape:
    def __init__(self, shore: Shore) -> None:
        axis = np.arange(-_REACH_M, _REACH_M + _CELL_M, _CELL_M, dtype=np.float32)
        self._axis, (x, y) = axis, np.meshgrid(axis, axis)
        self._floors = [floor.box for floor in shore.floors]
        wobble = 0.2 * np.sin(x * 1.1 + 1) + 0.2 * np.sin(y * 1.3)
        self._to_sea = _left_of(_endless(_rounded(shore.land.coast)), x, y) + wobble
        self._paths: list[tuple[Feature, Floats]] = [
            (Feature(), np.abs(_left_of(path, x, y))) for path in shore.land.paths
        ]
        for lane in shore.lanes.values():
            line = _endless(lane.path) if lane.road else lane.path
            self._paths.append((lane, np.abs(_left_of(line, x, y)) - _ROAD_VERGE_M * lane.road))

        drifts = 0.22 + 0.11 * np.sin(x * 1.2 + np.sin(y * 0.8) * 2) + 0.07 * np.sin(y * 1.9 + x * 0.6)
        beach = np.clip(self._to_sea * 0.8 + 0.65, 0, 1) ** 2
        under_deck = outside((floor.box.grown(-_CELL_M) for floor in shore.floors if floor.deck), x, y) == 0
        level = _PATH_LEVEL - 1.7 * beach - 0.4 * under_deck
        # The ground is level round floors and whatever has been placed by hand, so nothing floats.
        levelled: list[tuple[Feature, Box]] = [
            (floor, floor.box.grown(2 * _CELL_M)) for floor in shore.floors
        ]
        levelled += [(one, footprint(one, 1.6)) for one in shore.props if one.z is None]

        def lie(counts: Callable[[Feature], bool]) -> Floats:
            to_path = np.min([field for when, field in self._paths if counts(when)], axis=0)
            to_level = outside((box for when, box in levelled if counts(when)), x, y)
            return np.asarray(level + np.clip(np.minimum(to_path * 1.3 - 1.2, to_level * 0.7), 0, 1) * drifts)

        self._height = lie(lambda _: True)
        # Ground that is kept level for later is lit as if it still lay in drifts.
        north, east = np.gradient(lie(lambda when: not when.needs), _CELL_M)
        self._normals = unit(np.dstack([-east, -north, np.ones_like(east)]))
        self._ground: dict[Kit, tuple[Mesh, Indices]] = {}

    def height(self, x: ArrayLike, y: ArrayLike) -> Floats:
        return _sample(self._height, x, y)

    def to_sea(self, x: ArrayLike, y: ArrayLike) -> Floats:
        """Metres out from the coast; negative inland."""
        return _sample(self._to_sea, x, y)

    def to_each_path(self, x: ArrayLike, y: ArrayLike) -> list[tuple[str, Floats]]:
        """The upgrade that each path needs, and the metres to it."""
        return [(when.needs, _sample(field, x, y)) for when, field in self._paths]

    def paths_in_use(self, upgrades: Upgrades) -> tuple[bool, ...]:
        return tuple(when.stands(upgrades) for when, _ in self._paths)

    def ground(self, kit: Kit, in_use: Sequence[bool], covered: Sequence[Box]) -> Mesh:
        """With the paths that are in use, and holes where it is `covered` by floors."""
        if kit not in self._ground:
            rows, columns = self._lines(1 if kit.high else 2)
            points = np.dstack([self._axis[columns], self._axis[rows], self._height[rows, columns]])
            land = skin(points, WHITE, self._normals[rows, columns]).made_of(Material.GROUND)
            land, kept = _keep(land, land.points[land.triangles, 2].max(axis=1) > SEA_LEVEL - 0.3)
            self._ground[kit] = land, (rows * len(self._axis) + columns).ravel()[kept]
        land, cells = self._ground[kit]
        to_path = np.min([field.take(cells) for _, field in compress(self._paths, in_use)], axis=0)
        # On the ground this tag is the distance from a path, whose edge the shader cuts at one half.
        land = land.snowy(np.clip(to_path / 1.7, 0, 1))
        is_bare = outside((box.grown(-_HOLE_INSET_M) for box in covered), *land.points.T[:2]) > 0
        return Mesh(land.vertices, land.triangles.compress(is_bare[land.triangles[:, 0]], axis=0))

    def sea(self, kit: Kit) -> Mesh:
        rows, columns = self._lines(2 if kit.high else 8, coarse=1)
        water = skin(
            np.dstack([self._axis[columns], self._axis[rows], np.full(rows.shape, SEA_LEVEL)]), WHITE
        )
        return _keep(water, self._to_sea[rows, columns].ravel()[water.triangles].max(axis=1) > -2)[0]

    def _lines(self, stride: int, coarse: int = _COARSE_STRIDE) -> Sequence[Indices]:
        """The row and the column in the grids of each vertex of a mesh."""
        every, near = np.arange(len(self._axis)), [box.grown(_FINE_WITHIN_M) for box in self._floors]

        def lines(low: float, fine_from: float, fine_to: float, high: float) -> Indices:
            strides = np.where((self._axis > fine_from) & (self._axis < fine_to), stride, stride * coarse)
            return np.flatnonzero((self._axis >= low) & (self._axis <= high) & (every % strides == 0))

        rows = lines(EXTENT.south, min(b.south for b in near), max(b.north for b in near), EXTENT.north)
        columns = lines(EXTENT.west, min(b.west for b in near), max(b.east for b in near), EXTENT.east)
        return np.meshgrid(rows, columns, indexing="ij")


def footprint(placing: Placing, least_m: float) -> Box:
    return Box.around(placing.at, *(max(side, least_m) for side in placing.solid or (0, 0)))


def outside(boxes: Iterable[Box], x: Floats, y: Floats) -> Floats:
    """Metres to the nearest box; zero inside one."""
    nearest = np.full(np.broadcast(x, y).shape, np.inf, np.float32)
    for box in boxes:
        dx, dy = x - np.clip(x, box.west, box.east), y - np.clip(y, box.south, box.north)
        nearest = np.minimum(nearest, dx * dx + dy * dy)
    return np.sqrt(nearest)


def _keep(mesh: Mesh, wanted: ArrayLike) -> tuple[Mesh, Indices]:
    """Some of its triangles, and the vertices that they use."""
    used, triangles = np.unique(mesh.triangles[np.asarray(wanted)], return_inverse=True)
    return Mesh(mesh.vertices[used], triangles.reshape(-1, 3)), used


def _endless(line: Sequence[Point]) -> list[Point]:
    """Carry both ends straight on, out of the world."""
    start, end = (
        between(inner, outer, 1 + _REACH_M / distance(inner, outer))
        for outer, inner in (line[:2], line[:-3:-1])
    )
    return [start, *line[1:-1], end]


def _rounded(line: Sequence[Point]) -> list[Point]:
    """Cut every corner off."""
    cuts = [np.average(leg, 0, weights) for leg in pairwise(line) for weights in ((3, 1), (1, 3))]
    return [line[0], *((float(x), float(y)) for x, y in cuts), line[-1]]


def _left_of(line: Sequence[Point], x: Floats, y: Floats) -> Floats:
    """Metres from a line, positive on its left."""
    nearest, side = np.full_like(x, np.inf), np.ones_like(x)
    for (ax, ay), (bx, by) in pairwise(line):
        dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
        along = np.clip((px * dx + py * dy) / (dx * dx + dy * dy), 0, 1)
        squared = (px - along * dx) ** 2 + (py - along * dy) ** 2
        side = np.where(squared < nearest, dx * py - dy * px, side)
        nearest = np.minimum(nearest, squared)
    return np.asarray(np.copysign(np.sqrt(nearest), side))


def _sample(grid: Floats, x: ArrayLike, y: ArrayLike) -> Floats:
    across, up = (np.clip((np.asarray(part) + _REACH_M) / _CELL_M, 0, len(grid) - 1.001) for part in (x, y))
    column, row = across.astype(int), up.astype(int)
    east, north = across - column, up - row
    lower, upper = (
        grid[line, column] * (1 - east) + grid[line, column + 1] * east for line in (row, row + 1)
    )
    return np.asarray(lower * (1 - north) + upper * north)
