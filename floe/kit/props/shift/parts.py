"""Forms that stay round from close up, even on Low."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Mesh, join, skin, unit
from floe.kit.palette import Color
from floe.kit.props.dishes import RICE_WHITE
from floe.kit.props.foliage import studded
from floe.kit.props.pictures import line, lying
from floe.kit.shapes import Kit, arc

PLACE = "shift"
RICE_SHADE = "eadfcb"
_CORNER_SIDES = 24


def spread(kit: Kit, profile: ArrayLike, width: float, depth: float, color: Color) -> Mesh:
    """A lathe cut in four and pulled apart to this size, so that its radius becomes that of the corners."""
    corner = np.asarray(profile, float)[:, 0].max()
    sides = _CORNER_SIDES if kit.high else _CORNER_SIDES // 2
    quarters = kit.lathe(profile, color, _CORNER_SIDES).at(h=180 / sides)
    apart = (width / 2 - corner, depth / 2 - corner, 0)
    return quarters.shifted(lambda points: np.sign(points.round(5)) * apart)


def slab(kit: Kit, width: float, depth: float, height: float, color: Color, corner: float = 0.2) -> Mesh:
    """Round at the corners, and soft along its top edge."""
    rim = min(0.07, height / 2, corner / 2)
    shoulder = np.add(arc(rim, 0, 90, 2), (corner - rim, height - rim))
    flat = [(corner - rim * 1.2, height), (0, height)]
    return spread(kit, np.vstack([(corner, 0), shoulder, flat]), width, depth, color)


def basin(kit: Kit, width: float, depth: float, height: float, color: Color, floor: Color) -> Mesh:
    """A tray whose floor is at half its height."""
    wall = [(0.2, 0), (0.29, height * 0.8), (0.28, height), (0.22, height), (0.16, height / 2)]
    bed = spread(kit, [(0.17, height / 2), (0, height / 2)], width - 0.24, depth - 0.24, floor)
    return join(spread(kit, wall, width, depth, color), bed)


def wood_grain(width: float, depth: float, color: Color, count: int, seed: int, pen: float = 0.03) -> Mesh:
    """Wavering streaks that lie along X at z = 0."""
    dice, along = np.random.default_rng(seed), np.linspace(-0.5, 0.5, 9)
    streaks = []
    for y in np.linspace(-0.5, 0.5, count) * depth:
        length = dice.uniform(0.3, 0.65) * width
        xs = along * length + dice.uniform(-0.5, 0.5) * (width - length)
        ys = y + pen * np.sin(along * 6 + dice.uniform(0, 6))
        streaks.append(line(np.stack([xs, ys], -1), pen * np.cos(along * 3), color))
    return lying(join(*streaks))


def banded(points: Floats, colors: list[Color]) -> Mesh:
    """A smooth skin with a colour for each gap between its columns."""
    normals = unit(np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)))
    return join(
        *(skin(points[:, at : at + 2], one, normals[:, at : at + 2]) for at, one in enumerate(colors))
    )


@cache
def grain(kit: Kit) -> Mesh:
    """Of rice, lying along X."""
    plump = [(0, -0.075), (0.034, -0.04), (0.034, 0.04), (0, 0.075)]
    return kit.lathe(plump if kit.high else [(0, -0.08), (0.042, 0), (0, 0.08)], RICE_WHITE, 5).at(r=90)


@cache
def heap_of_rice(kit: Kit, size: tuple[float, float, float], grains: int) -> Mesh:
    """A dome with these three radii."""
    dome = kit.ball(1, RICE_WHITE, 12, start=-20).fade(RICE_SHADE, 1.6, 0)
    turned = [grain(kit).at(h=heading, s=1 / max(size[:2])) for heading in (10, 75, 130, 45, 100)]
    return join(dome, studded(turned, grains, lowest=100)).at(z=size[2] * 0.3, s=size)
