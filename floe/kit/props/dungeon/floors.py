"""What the cellar's floors are laid with. Each covers a rectangle, with its top just under z = 0."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from random import Random

import numpy as np

from floe.kit.mesh import Mesh, from_arrays, skin
from floe.kit.palette import Color, rgb
from floe.kit.props.dungeon.slabs import (
    Outline,
    Stonework,
    Tone,
    any_tone,
    area,
    blob,
    cracked,
    inset,
    middle,
    within,
)
from floe.kit.shapes import Kit

# Its west, south, east and north edge.
Rectangle = tuple[float, float, float, float]

_BED_M, _JOINT_M, _CHAMFER_M = -0.035, 0.03, 0.04
_SLIVER_M2 = 0.03


def blotches(x: float, y: float) -> float:
    """From about -1 to 1, in patches a few metres across."""
    return (math.sin(x * 0.9 + 1.7 * math.sin(y * 0.7)) + math.sin(y * 1.1 + 1.3 * math.sin(x * 0.6 + 2))) / 2


def earth(kit: Kit, bounds: Rectangle, dark: Color, light: Color, grain: float = 0.7) -> Iterator[Mesh]:
    """Trodden ground, and the bed that stones are laid in."""
    west, south, east, north = bounds
    step = grain if kit.high else grain * 2.6
    xs, ys = (np.linspace(a, b, math.ceil((b - a) / step) + 1) for a, b in ((west, east), (south, north)))
    points = np.array([[(x, y, _BED_M) for x in xs] for y in ys])
    dice = Random(len(xs))
    shares = [[0.5 + 0.3 * blotches(x * 1.3, y * 1.3) + dice.uniform(-0.2, 0.2)] for y in ys for x in xs]
    tones = np.add(rgb(dark), np.subtract(rgb(light), rgb(dark)) * np.array(shares))
    yield from_arrays(points, np.ones_like(points) * (0, 0, 1), tones, skin(points, dark).triangles)


def flagstones(
    kit: Kit,
    bounds: Rectangle,
    colors: Sequence[Color],
    size: float,
    is_laid: Callable[[float, float], bool] = lambda x, y: True,
    joint: float = _JOINT_M,
) -> Iterator[Mesh]:
    (west, south, east, north), size = bounds, size if kit.high else size * 1.25
    columns, rows = (
        range(math.floor(a / size) - 1, math.ceil(b / size) + 1) for a, b in ((west, east), (south, north))
    )
    for row in rows:
        dice, stones = Random(row), Stonework()
        for column in columns:
            outline = within(cracked(column, row, size), *bounds)
            if area(outline) > _SLIVER_M2 and is_laid(*middle(outline)):
                _lay(kit, stones, inset(outline, joint), any_tone(dice, colors, 0.03))
        yield from stones.meshes()


def tiles(kit: Kit, bounds: Rectangle, colors: Sequence[Color], width: float, depth: float) -> Iterator[Mesh]:
    """Cut by hand, and laid in rows that break their joints."""
    west, south, east, north = bounds
    lines = np.linspace(south, north, round((north - south) / depth) + 1).tolist()
    for row, (near, far) in enumerate(pairwise(lines)):
        dice, stones = Random(row), Stonework()
        for left in np.arange(west - row % 2 * width / 2, east, width).tolist():
            right, back = left + width - _JOINT_M, far - _JOINT_M
            square = [(left, near), (right, near), (right, back), (left, back)]
            outline = [(x + dice.uniform(-0.012, 0.012), y + dice.uniform(-0.012, 0.012)) for x, y in square]
            if area(outline := within(outline, *bounds)) > _SLIVER_M2:
                _lay(kit, stones, outline, any_tone(dice, colors, 0.03))
        yield from stones.meshes()


def strewn(
    kit: Kit, bounds: Rectangle, colors: Sequence[Color], radius: float, gap: float, stretch: float = 1
) -> Iterator[Mesh]:
    """Flat odds and ends, in drifts: pebbles and moss, or straw and paper once they are stretched."""
    west, south, east, north = bounds
    dice, bits = Random(round(radius * 1000)), Stonework()
    step = gap if kit.high else gap * 2.2
    places = product(
        *(np.arange(a + radius, b - radius - step, step).tolist() for a, b in ((west, east), (south, north)))
    )
    for left, near in places:
        x, y = left + dice.random() * step, near + dice.random() * step
        if dice.uniform(-0.7, 0.9) < blotches(x + radius * 40, y):
            outline = blob(dice, x, y, radius * dice.uniform(0.55, 1), 4 if stretch > 1 else 7, stretch)
            bits.add(any_tone(dice, colors), (outline, dice.uniform(0.001, 0.006)))
    yield from bits.meshes()


def _lay(kit: Kit, stones: Stonework, outline: Outline, tone: Tone) -> None:
    if kit.high:
        stones.add(tone, (outline, _BED_M), (inset(outline, _CHAMFER_M), -0.004))
    else:
        stones.add(tone, (inset(outline, _CHAMFER_M / 3), -0.004))
