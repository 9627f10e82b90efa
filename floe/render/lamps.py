"""Lamplight, baked into a map so that a pixel costs the same however many lamps there are."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from struct import Struct

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Floats
from floe.kit.palette import Color, rgb
from floe.render.geometry import sprite_node
from floe.render.ground_map import paint, texel_centres, texels_near
from floe.render.shaders import program
from floe.render.table import Batch, Table

TEXELS = 256
_HALO_ORDER = 7
_ROW = Struct("7f4x")
_LANTERN_HALO, _OTHER_HALOS_GAIN = (0.6, 0.3, 0.1), 0.5
# A lamp that hangs higher throws a wider pool, up to a point.
_REACH_M, _REACH_PER_HEIGHT, _LOWEST_M, _HIGHEST_M = 2.4, 1.5, 0.8, 2.2
_FAR_FROM_ROOMS_M = 9

# Where it is, and its strength from 0 to 1.
Lamp = tuple[float, float, float, float]
# Its west, south, east and north edge.
Room = tuple[float, float, float, float]


@dataclass(frozen=True)
class Wash:
    """Light from above, underground. It is half gone `reach` metres out from its box."""

    box: Room
    reach: float
    softness: float
    color: Color
    gain: float


class Lamps:
    """The same map says where the rooms are, which have a light of their own."""

    def __init__(self, scene: p3.NodePath, unshadowed: p3.NodePath) -> None:
        self._light = np.zeros((TEXELS, TEXELS, 4), np.float32)
        self._to_rooms = np.zeros_like(self._light)
        self._texture = p3.Texture("lamps")
        scene.set_shader_input("lamp_map", self._texture)
        self._washed = np.zeros_like(self._light)
        self._wash_map = paint(p3.Texture("washes"), self._washed)
        scene.set_shader_input("wash_map", self._wash_map)
        self._washes: Sequence[Wash] = []
        self.halos = unshadowed.attach_new_node("halos")
        self._table = Table(self.halos, row_texels=2)
        quad = sprite_node("halos", program("halo", "sprite"), _HALO_ORDER)
        quad.reparent_to(self.halos)
        self._batch = Batch(quad)
        self._lamps: Sequence[Lamp] = []
        self._rooms: Sequence[Room] | None = None
        self.set_rooms([])

    def set_rooms(self, rooms: Sequence[Room]) -> None:
        if rooms == self._rooms:
            return
        self._rooms = rooms
        nearest = np.full((TEXELS, TEXELS), _FAR_FROM_ROOMS_M, np.float32)
        for room in rooms:
            nearest = np.minimum(nearest, _metres_outside(room, *texel_centres(TEXELS)))
        self._to_rooms[..., 3] = self._light[..., 3] = nearest
        paint(self._texture, self._light)

    def set_pools(self, lamps: Sequence[Lamp]) -> None:
        if lamps == self._lamps:
            return
        self._lamps, self._light[:] = lamps, self._to_rooms
        heights = self._washed[..., 3]
        heights[:] = 0
        for x, y, z, strength in lamps:
            texels, pool = _pool(x, y, z)
            self._light[texels] += pool * strength
            heights[texels] += pool[..., 2] * (strength * z)
        paint(self._texture, self._light)
        paint(self._wash_map, self._washed)

    def set_washes(self, washes: Sequence[Wash]) -> None:
        if washes == self._washes:
            return
        self._washes, light = washes, self._washed
        light[..., :3] = 0
        x, y = texel_centres(TEXELS)
        for wash in washes:
            west, south, east, north = wash.box
            half = max(east - west, north - south) / 2 + wash.reach + wash.softness
            rows, columns = texels_near((west + east) / 2, (south + north) / 2, half, TEXELS)
            outside = _metres_outside(wash.box, x[:, columns], y[rows])
            share = np.clip(0.5 + (wash.reach - outside) / (2 * wash.softness), 0, 1)
            blue_green_red = np.array(rgb(wash.color)[::-1]) ** 2.2 * wash.gain
            light[rows, columns, :3] += (share * share * (3 - 2 * share))[..., None] * blue_green_red
        paint(self._wash_map, light)

    def set_halos(self, lamps: Sequence[tuple[Lamp, Color]]) -> None:
        """One with no colour is a lantern's."""
        self._table.draw({self._batch: b"".join(_ROW.pack(*lamp, *_halo(color)) for lamp, color in lamps)})


def _halo(color: Color) -> Sequence[float]:
    return [part * _OTHER_HALOS_GAIN for part in rgb(color)] if color else _LANTERN_HALO


def _metres_outside(room: Room, x: Floats, y: Floats) -> Floats:
    """Negative inside."""
    west, south, east, north = room
    across, along = np.maximum(west - x, x - east), np.maximum(south - y, y - north)
    inside = np.minimum(np.maximum(across, along), 0)
    return np.asarray(np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(along, 0) ** 2) + inside)


@cache
def _pool(x: float, y: float, z: float) -> tuple[tuple[slice, slice], Floats]:
    """One lamp's part of the map, in the order of a texture's channels: north, east, light, nothing."""
    height = min(max(z, _LOWEST_M), _HIGHEST_M)
    reach = _REACH_M + _REACH_PER_HEIGHT * height
    rows, columns = texels_near(x, y, reach, TEXELS)
    all_x, all_y = texel_centres(TEXELS)
    east, north = np.broadcast_arrays(x - all_x[:, columns], y - all_y[rows])
    squared = east * east + north * north
    # Squares are summed, so that pools stay distinct where many overlap.
    light = (np.maximum(1 - squared / reach**2, 0) ** 2 / (1 + 0.22 * squared)) ** 2
    slant = light / np.sqrt(squared + 1)
    return (rows, columns), np.dstack([north * slant, east * slant, light, np.zeros_like(light)])
