"""What is underfoot: parquet, flagstones and cobbles. The ground shows between them as their joints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from floe.kit.mesh import Mesh, from_arrays, join
from floe.kit.palette import Color, rgb
from floe.kit.props.cafe.measures import TILE_M
from floe.kit.props.cafe.style import mat
from floe.kit.shapes import Kit
from floe.sim.core.geometry import Box

_OAK = ("c8956a", "c28e63", "ce9d71", "bd885e", "c59166")
_TILE_JOINT_M, _PLANK_JOINT_M = 0.03, 0.008
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float)
_WORN = np.array([(-0.7, -1), (0.7, -1), (1, -0.6), (1, 0.6), (0.7, 1), (-0.7, 1), (-1, 0.6), (-1, -0.6)])


@dataclass(frozen=True)
class Stone:
    colors: Sequence[Color]
    # The length and the width of one, on High and on Low.
    fine: tuple[float, float]
    coarse: tuple[float, float]
    is_worn: bool


COBBLES = Stone(
    ("a7a5bd", "9b9bb6", "b3adc0", "b8a9b2", "a0a6c0", "aeaabd"), (0.4, 0.275), (0.7, 0.367), True
)
FLAGS = Stone(("dfd0c2", "d6c6ba", "e4d7c8", "d9cdc4"), (0.825, 0.55), (0.825, 0.55), False)


def parquet(kit: Kit, column: int, row: int, at: tuple[float, float]) -> Iterator[Mesh]:
    """Its planks lie across its neighbours', so tiles can be counted though they are all one wood."""
    yield _planks(kit, (column * 7 + row * 3 + column * row) % 11).at(*at, h=90 * ((column + row) % 2))


@cache
def _planks(kit: Kit, seed: int) -> Mesh:
    count, side = 4 if kit.high else 3, TILE_M - _TILE_JOINT_M
    tones = np.random.default_rng(seed).permutation(len(_OAK))
    width = side / count
    planks = [mat(side, width - _PLANK_JOINT_M * kit.high, _OAK[tone]) for tone in tones[:count]]
    return join(*(plank.at(y=(place + 0.5) * width - side / 2) for place, plank in enumerate(planks)))


def paved(kit: Kit, box: Box, stone: Stone, *, runs_north: bool) -> Iterator[Mesh]:
    """Staggered courses, cut to fit the box."""
    length, width = box.east - box.west, box.north - box.south
    dice = np.random.default_rng(round(abs(box.west * 131 + box.south * 977)))
    courses = _courses(kit, *((width, length) if runs_north else (length, width)), stone, dice)
    yield courses.at(*box.middle, h=90 * runs_north).snowy(0.45)


def _courses(kit: Kit, length: float, width: float, stone: Stone, dice: np.random.Generator) -> Mesh:
    long, wide = stone.fine if kit.high else stone.coarse
    rows, columns = max(1, round(width / wide)), max(1, round(length / long))
    row, column = (index.ravel() for index in np.indices((rows, columns + 1)))
    start, end = (np.clip(column + edge - row % 2 / 2, 0, columns) / columns * length for edge in (0, 1))
    middles = np.stack([(start + end - length) / 2, (row + 0.5) / rows * width - width / 2], -1)[end > start]
    halves = np.stack([(end - start) / 2, np.full(len(row), width / rows / 2)], -1)[end > start] - 0.012
    outline = _WORN if stone.is_worn and kit.high else _SQUARE
    corners = middles[:, None] + halves[:, None] * outline
    # Normals that lean outwards make a flat stone shade as if it were domed.
    lean = np.broadcast_to(outline * (0.22 if stone.is_worn else 0.03), corners.shape)
    colors = np.array([rgb(color) for color in stone.colors])[
        dice.integers(len(stone.colors), size=len(middles))
    ]
    fan = np.array([(0, corner, corner + 1) for corner in range(1, len(outline) - 1)])
    return from_arrays(
        np.insert(corners, 2, 0, axis=2),
        np.insert(lean, 2, 1, axis=2),
        np.repeat(colors, len(outline), axis=0),
        fan + np.arange(len(middles))[:, None, None] * len(outline),
    )
