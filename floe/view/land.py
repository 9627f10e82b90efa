"""The lie of the land and the sea, worked out from the map's coast and paths."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Material, Mesh, skin
from floe.kit.palette import WHITE
from floe.kit.shapes import Kit
from floe.sim.core.geometry import Box, Point
from floe.sim.market.map import Shore

SEA_LEVEL = -0.8
_REACH_M, _CELL_M = 48, 0.5
_PATH_LEVEL = -0.03
_ROAD_VERGE_M = 0.7


class Landscape:
    def __init__(self, shore: Shore) -> None:
        axis = np.arange(-_REACH_M, _REACH_M + _CELL_M, _CELL_M, dtype=np.float32)
        self._x, self._y = x, y = np.meshgrid(axis, axis)
        wobble = 0.2 * np.sin(x * 1.1 + 1) + 0.2 * np.sin(y * 1.3)
        self._to_sea = _left_of(_rounded(shore.land.coast), x, y) + wobble
        lanes = [
            np.abs(_left_of(lane.path, x, y)) - _ROAD_VERGE_M * lane.road for lane in shore.lanes.values()
        ]
        self._to_path = np.min([*lanes, *(np.abs(_left_of(path, x, y)) for path in shore.land.paths)], axis=0)
        # The ground is level round floors and whatever has been placed by hand, so nothing floats.
        levelled = [floor.box for floor in shore.floors]
        levelled += [Box.around(placing.at, 1.6, 1.6) for placing in shore.props if placing.z is None]
        open_ground = np.clip(np.minimum(self._to_path * 1.3 - 1.2, outside(levelled, x, y) * 0.7), 0, 1)
        drifts = 0.22 + 0.11 * np.sin(x * 1.2 + np.sin(y * 0.8) * 2) + 0.07 * np.sin(y * 1.9 + x * 0.6)
        beach = np.clip(self._to_sea * 0.8 + 0.65, 0, 1) ** 2
        under_deck = outside((floor.box.grown(-_CELL_M) for floor in shore.floors if floor.deck), x, y) == 0
        self._height = _PATH_LEVEL + open_ground * drifts - 1.7 * beach - 0.4 * under_deck

    def height(self, x: ArrayLike, y: ArrayLike) -> Floats:
        return _sample(self._height, x, y)

    def to_sea(self, x: ArrayLike, y: ArrayLike) -> Floats:
        """Metres out from the coast; negative inland."""
        return _sample(self._to_sea, x, y)

    def to_path(self, x: ArrayLike, y: ArrayLike) -> Floats:
        return _sample(self._to_path, x, y)

    def ground(self, kit: Kit, extent: Box) -> Mesh:
        cells = self._cells(extent, 1 if kit.high else 2)
        land = skin(np.dstack([self._x[cells], self._y[cells], self._height[cells]]), WHITE)
        # On the ground this tag is the distance from a path, whose edge the shader cuts at one half.
        land = land.made_of(Material.GROUND).snowy(np.clip(self._to_path[cells] / 1.7, 0, 1).ravel())
        return _keep(land, land.points[land.triangles, 2].max(axis=1) > SEA_LEVEL - 0.3)

    def sea(self, kit: Kit, extent: Box) -> Mesh:
        cells = self._cells(extent, 2 if kit.high else 8)
        x, y = self._x[cells], self._y[cells]
        water = skin(np.dstack([x, y, np.full_like(x, SEA_LEVEL)]), WHITE)
        return _keep(water, self._to_sea[cells].ravel()[water.triangles].max(axis=1) > -2)

    def _cells(self, extent: Box, stride: int) -> tuple[slice, slice]:
        edges = (extent.west, extent.south, extent.east, extent.north)
        west, south, east, north = (max(0, round((edge + _REACH_M) / _CELL_M)) for edge in edges)
        return slice(south, north + 1, stride), slice(west, east + 1, stride)


def outside(boxes: Iterable[Box], x: Floats, y: Floats) -> Floats:
    """Metres to the nearest box; zero inside one."""
    nearest = np.full(np.broadcast(x, y).shape, np.inf, np.float32)
    for box in boxes:
        dx, dy = x - np.clip(x, box.west, box.east), y - np.clip(y, box.south, box.north)
        nearest = np.minimum(nearest, dx * dx + dy * dy)
    return np.sqrt(nearest)


def _keep(mesh: Mesh, wanted: ArrayLike) -> Mesh:
    used, triangles = np.unique(mesh.triangles[np.asarray(wanted)], return_inverse=True)
    return Mesh(mesh.vertices[used], triangles.reshape(-1, 3))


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
