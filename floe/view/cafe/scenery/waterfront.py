"""The ground that the paving lies on, and the water beyond its edge."""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from floe.kit.mesh import Mesh, join, skin
from floe.kit.palette import WHITE, Color
from floe.kit.props.cafe.measures import QUAY_M
from floe.kit.props.cafe.style import mat
from floe.kit.shapes import Kit
from floe.render.ground_map import TEXELS, texel_centres
from floe.render.renderer import Renderer
from floe.render.stage import Level
from floe.sim.core.geometry import Box
from floe.sim.core.map import Placing
from floe.view.cafe.scenery.plot import NORTH_M, WEST_M
from floe.view.land import SEA_LEVEL
from floe.view.terrain import Terrain

_HORIZON_M = 140
_MORTAR, _UNDERFLOOR = "88829c", "86593a"
_QUAY_WALL_M, _FOAM_S = 0.3, 0.5
# The waves are finest between these, on both axes.
_RIPPLED_M = (-42, 30)


class Waterfront:
    def __init__(self, renderer: Renderer, level: Level) -> None:
        self._renderer, self._terrain = renderer, Terrain(renderer, level)
        self._floor: Box | None = None
        self._moving_the_coast: Iterator[None] = iter(())

    def build(self) -> None:
        self._terrain.build(_sea(self._renderer.profile.kit))

    def fit(self, floor: Box, afloat: Sequence[Placing], *, animated: bool) -> None:
        if floor == self._floor:
            return
        self._floor, west, south = floor, floor.west - QUAY_M, floor.south - QUAY_M
        self._moving_the_coast = self._move_the_coast(west, south, afloat, _FOAM_S * animated)
        if not animated:
            deque(self._moving_the_coast, maxlen=0)
        land = Box(west, south, _HORIZON_M, _HORIZON_M)
        self._terrain.set_ground(
            join(_sheet(floor, -0.015, _UNDERFLOOR), _sheet(land, -0.03, _MORTAR).snowy(1))
        )

    def animate(self, dt: float) -> None:
        next(self._moving_the_coast, None)
        self._terrain.animate(dt)

    def _move_the_coast(
        self, west: float, south: float, afloat: Sequence[Placing], seconds: float
    ) -> Iterator[None]:
        """A step a frame, and none in the frame in which the room grows, which is busy enough."""
        yield
        x, y = texel_centres(TEXELS)
        out_west, out_south = west - _QUAY_WALL_M - x, south - _QUAY_WALL_M - y
        # `np.hypot` is several times as slow.
        self._terrain.set_coast(np.sqrt(np.maximum(out_west, 0) ** 2 + np.maximum(out_south, 0) ** 2))
        yield
        self._terrain.ring_with_foam([(one, 1) for one in afloat], seconds)


def _sheet(box: Box, z: float, color: Color) -> Mesh:
    sheet = mat(box.east - box.west, box.north - box.south, color)
    return sheet.at(*box.middle, z)


def _sea(kit: Kit) -> Mesh:
    """Wherever the smallest room leaves water."""
    near, far = (
        np.arange(*_RIPPLED_M, 1.2 if kit.high else 6),
        np.arange(6, _HORIZON_M, 8 if kit.high else 30),
    )
    axis = np.concatenate([near[0] - far[::-1], near, near[-1] + far])
    x, y = np.meshgrid(axis, axis)
    water = skin(np.dstack([x, y, np.full(x.shape, SEA_LEVEL)]), WHITE)
    west, south, _ = water.points[water.triangles].min(axis=1).T
    return water.keeping((west < WEST_M) | (south < NORTH_M - QUAY_M))
