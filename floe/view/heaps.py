"""Stacks of goods or bills, laid out once and drawn as far as there are any."""

import math

from floe.render.movers import COPY_BYTES, Movers, copy_at
from floe.view.motion import Vector

# The room that one takes: east, north and up. Anything else is stacked like a slice.
_SIZES = {
    "bill": (0.48, 0.29, 0.062),
    "bowl": (0.43, 0.43, 0.125),
    "dry_rice": (0.46, 0.46, 0.105),
    "mushroom": (0.36, 0.36, 0.18),
    "plate": (0.52, 0.52, 0.165),
    "rice": (0.56, 0.38, 0.115),
    "salt_fish": (0.5, 0.33, 0.11),
    "slice": (0.58, 0.39, 0.105),
}
_MOST_LAYERS = 16


class HeapView:
    def __init__(self, prop: str, centre: Vector, columns: tuple[int, int], scale: float = 1) -> None:
        self._prop, self.centre, self._columns, self._scale = prop, centre, columns, scale
        self._most = columns[0] * columns[1] * _MOST_LAYERS
        copies = (
            copy_at(*self.slot(index), 7 * math.sin(index * 5.3), s=scale) for index in range(self._most)
        )
        self._copies = b"".join(copies)

    def slot(self, index: int) -> Vector:
        (across, deep), (x, y, z) = self._columns, self.centre
        width, depth, height = (side * self._scale for side in _SIZES.get(self._prop, _SIZES["slice"]))
        layer, place = divmod(min(max(index, 0), self._most), across * deep)
        row, column = divmod(place, across)
        return x + (column - (across - 1) / 2) * width, y + (row - (deep - 1) / 2) * depth, z + layer * height

    def draw(self, movers: Movers, count: int) -> None:
        if count > 0:
            movers.add(self._prop, self._copies[: count * COPY_BYTES])
