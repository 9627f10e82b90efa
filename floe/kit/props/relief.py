"""Soft, raised shapes for icons. They are drawn as (x, z) points on a page that faces -Y."""

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Material, Mesh, join, skin, unit
from floe.kit.palette import Color
from floe.kit.shapes import Kit, arc

_CORNER_STEP = np.radians(32)
# The face starts short of 90 degrees, so that it shades like a pillow.
_RIM_LATITUDES = np.radians([-72, 0, 40, 72])


def posed(*parts: Mesh) -> Mesh:
    """Glossy, and turned just enough to show its thickness."""
    return join(*parts).at(h=-12, p=7).made_of(Material.GLOSS)


def turned(*parts: Mesh, h: float = -24, p: float = 18) -> Mesh:
    """A solid thing, seen from a little above and to one side."""
    return join(*parts).at(h=h).at(p=p)


def star_outline(outer: float, inner: float, tips: int = 5) -> Floats:
    corners = arc(1, 90, 450, 2 * tips)[:-1]
    return np.asarray(corners * np.tile([outer, inner], tips)[:, None])


def dot(kit: Kit, radius: float, color: Color, sides: int = 12) -> Mesh:
    """A round button, half as deep as it is wide."""
    return kit.lathe(kit.arc(radius, -90, 90, 6 if sides > 12 else 4) * (1, 0.5), color, sides).at(p=90)


def tile(kit: Kit, width: float, height: float, color: Color, rim: float = 0.04) -> Mesh:
    """A rounded rectangle centred on the origin."""
    return kit.box(width, 2 * rim, height, color, rim, steps=2 if rim > 0.05 else 1).at(z=-height / 2)


def stroke(kit: Kit, points: ArrayLike, radius: ArrayLike, color: Color) -> Mesh:
    """A round-ended tube along a gentle line. `radius` is one number, or one for each point."""
    line = np.asarray(points, float)
    index = np.r_[0, 0, np.arange(len(line)), -1, -1]
    lean = np.radians(np.r_[-90, -45, np.zeros(len(line)), 45, 90])[:, None, None]
    ahead = np.pad(unit(np.gradient(line, axis=0)), ((0, 0), (0, 1)))[index, None]
    left = ahead[..., [1, 0, 2]] * (-1, 1, 0)
    around = arc(1, 0, 360, 8 if kit.high else 4)
    outward = left * around[:, :1] + around[:, 1:] * (0, 0, 1)
    normals = outward * np.cos(lean) + ahead * np.sin(lean)
    centres = np.pad(line, ((0, 0), (0, 1)))[index, None]
    radii = np.broadcast_to(radius, len(line))[index, None, None]
    return skin(centres + normals * radii, color, normals).at(p=90)


def cushion(kit: Kit, outline: ArrayLike, color: Color, rim: float = 0.07) -> Mesh:
    """An anticlockwise outline, grown by a round `rim`. Its origin must see all of its corners."""
    corners, outward, reach = _rounded(np.asarray(outline, float), _CORNER_STEP * (1 if kit.high else 2))
    level, rise = np.cos(_RIM_LATITUDES)[:, None, None], np.sin(_RIM_LATITUDES)[:, None, None]
    normals = outward * level + rise * (0, 0, 1)
    points = corners + (outward * reach * level + rise * (0, 0, 1)) * rim
    pole = np.broadcast_to((0, 0, 1), (1, *corners.shape))
    surface = np.concatenate([-pole * rim, points, pole * rim])
    return skin(surface, color, np.concatenate([-pole, normals, pole])).at(p=90)


def _rounded(outline: Floats, step: float) -> tuple[Floats, Floats, Floats]:
    """A closed walk round an outline: each stop's corner, outward direction and distance to the rim."""
    edges = np.roll(outline, -1, axis=0) - outline
    facing = np.arctan2(-edges[:, 0], edges[:, 1])
    stops = []
    for (x, y), before, after in zip(outline, np.roll(facing, 1), facing, strict=True):
        turn = (after - before + np.pi) % (2 * np.pi) - np.pi
        if turn > step:
            stops += [(x, y, angle, 1) for angle in np.linspace(before, before + turn, int(turn / step) + 2)]
        else:
            stops.append((x, y, before + turn / 2, 1 / np.cos(turn / 2)))
    x, y, angle, reach = np.array([*stops, stops[0]]).T
    flat = np.zeros_like(x)
    return np.stack([x, y, flat], -1), np.stack([np.cos(angle), np.sin(angle), flat], -1), reach[:, None]
