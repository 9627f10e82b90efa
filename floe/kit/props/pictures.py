"""Flat pictures for posters, screens and emblems. Each faces -Y and is centred on the origin."""

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Mesh, join, skin, unit
from floe.kit.palette import CREAM, NAVY, SALMON, WHITE, Color
from floe.kit.props.forms import patch
from floe.kit.props.relief import star_outline
from floe.kit.shapes import Kit

# Far enough apart that two layers never flicker.
LAYER = 0.005


def polygon(outline: ArrayLike, color: Color) -> Mesh:
    """Fill (x, z) points listed anticlockwise. The first must have a clear view of all the others."""
    return patch(np.insert(np.asarray(outline, float), 1, 0, axis=1), color)


def line(points: ArrayLike, width: ArrayLike, color: Color) -> Mesh:
    """A stroke through (x, z) points. `width` is one number, or one a point."""
    middle = np.asarray(points, float)
    left = unit(np.gradient(middle, axis=0))[:, ::-1] * (-0.5, 0.5) * np.reshape(width, (-1, 1))
    return skin(np.insert(np.stack([middle - left, middle + left]), 1, 0, axis=2), color)


def collage(*layers: Mesh) -> Mesh:
    """Paste each picture in front of the one before."""
    return join(*(layer.at(y=-LAYER * depth) for depth, layer in enumerate(layers)))


def lying(picture: Mesh, z: float = 0) -> Mesh:
    """A picture laid face up, its top towards +Y."""
    return picture.at(z=z, p=-90)


def oblong(width: float, height: float, color: Color) -> Mesh:
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    return polygon(corners * (width / 2, height / 2), color)


def rounded_oblong(kit: Kit, width: float, height: float, radius: float, color: Color) -> Mesh:
    centres = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * (width / 2 - radius, height / 2 - radius)
    corners = [kit.arc(radius, 90 * turn, 90 * turn + 90, 4) + centres[turn] for turn in range(4)]
    return polygon(np.vstack(corners), color)


def disc(kit: Kit, radius: float, color: Color, sides: int = 20) -> Mesh:
    return polygon(kit.arc(radius, 0, 360, sides)[:-1], color)


def star(radius: float, color: Color, points: int = 5, waist: float = 0.5) -> Mesh:
    corners = star_outline(radius, radius * waist, points)
    return polygon(np.vstack([(0, 0), corners, corners[0]]), color)


def heart(kit: Kit, width: float, color: Color) -> Mesh:
    left = np.add(kit.arc(0.27, 32, 225, 8), (-0.23, 0.17))
    right = left[::-1] * (-1, 1)
    return polygon(np.vstack([left, (0, -0.45), right[:-1]]) * width, color)


def waves(kit: Kit, width: float, height: float, color: Color, crests: int) -> Mesh:
    """A band of sea whose foot is at z = 0."""
    radius = width / crests / 2
    crest = polygon(kit.arc(radius, 0, 180, 6) * (1, 0.5), color)
    row = [crest.at(radius * (2 * place + 1) - width / 2, 0, height) for place in range(crests)]
    return join(oblong(width, height, color).at(z=height / 2), *row)


def fish_picture(kit: Kit, length: float, color: Color) -> Mesh:
    """Swimming towards -X."""
    body = disc(kit, 0.37, color).at(-0.13, s=(1, 1, 0.66))
    tail = polygon([(0.42, 0), (0.5, 0.23), (0.14, 0), (0.5, -0.23)], color)
    fin = polygon([(-0.2, 0.2), (0.1, 0.15), (0.04, 0.33)], color)
    belly = polygon(np.add(kit.arc(0.37, 205, 335, 8) * (1, 0.66), (-0.13, 0)), CREAM)
    eye, pupil = (disc(kit, *look, sides=12).at(-0.31, 0, 0.05) for look in ((0.07, WHITE), (0.04, NAVY)))
    layers = (join(body, tail, fin), join(belly, eye), pupil)
    return collage(*(layer.at(s=length) for layer in layers))


def slice_picture(kit: Kit, width: float) -> Mesh:
    flesh = rounded_oblong(kit, width, width * 0.62, width * 0.12, SALMON)
    streak = oblong(width * 0.07, width * 0.54, CREAM).at(r=18)
    return collage(flesh, join(*(streak.at(width * share) for share in (-0.26, 0, 0.26))))


def print_lines(width: float, count: int, spacing: float, color: Color) -> Mesh:
    """Bars that stand for small print, running down from z = 0."""
    return join(*(oblong(width, spacing / 2, color).at(z=-row * spacing) for row in range(count)))
