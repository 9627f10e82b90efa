"""What is chalked, sprayed and stamped about the cellar. Like `pictures`, each is flat and faces -Y."""

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Mesh, join, skin, unit
from floe.kit.palette import CREAM, INK, WHITE, Color
from floe.kit.props.forms import paired
from floe.kit.props.pictures import collage, disc, polygon, star
from floe.kit.shapes import Kit, arc

CHALK = "fbf6ea"

# The two characters of "fugu", river and pig, stroke by stroke in a square from -5 to 5.
_RIVER = (
    [(-4.4, 4.2), (-3, 3.1)],
    [(-4.9, 1.4), (-3.5, 0.4)],
    [(-4.7, -4.4), (-3, -1.4)],
    [(-1.9, 3.7), (5, 3.9)],
    [(3.4, 3.7), (3.4, -3.4), (3.1, -4.4), (1.5, -4.1)],
    [(-1.2, 1.6), (-1.2, -2.1)],
    [(-1.2, 1.3), (1.6, 1.4)],
    [(1.3, 1.4), (1.3, -1.7)],
    [(-1.2, -1.3), (1.3, -1.3)],
)
_PIG = (
    [(-4, 4.3), (-4, -1.5), (-4.9, -4.5)],
    [(-4, 4), (-1.4, 4)],
    [(-1.7, 4), (-1.7, -3.7), (-2, -4.4), (-2.9, -4.2)],
    [(-4, 1.5), (-1.7, 1.5)],
    [(-4, -0.9), (-1.7, -0.9)],
    [(-0.6, 4), (5, 4.1)],
    [(2.4, 4), (1.2, 2.4), (-0.6, 1.3)],
    [(1.2, 2.3), (2.3, 0), (2.4, -3.4), (2, -4.4), (0.8, -4.2)],
    [(1.8, 0.9), (-0.6, -0.8)],
    [(2.2, -0.9), (-0.7, -3.1)],
    [(4.6, 2.2), (2.8, 0.6)],
    [(2.6, 0.6), (3.5, -1.7), (5.1, -3.4)],
)


def line(points: ArrayLike, width: float, color: Color) -> Mesh:
    """A flat stroke through (x, z) points."""
    middle = np.asarray(points, float)
    left = unit(np.gradient(middle, axis=0))[:, ::-1] * (-width / 2, width / 2)
    return skin(np.insert(np.stack([middle - left, middle + left]), 1, 0, axis=2), color)


def fugu_kanji(height: float, color: Color) -> Mesh:
    characters = (join(*(line(stroke, 0.95, color) for stroke in one)) for one in (_RIVER, _PIG))
    return join(*(one.at(x) for x, one in zip((-5.6, 5.6), characters, strict=True))).at(s=height / 10)


def chalk_puffer(kit: Kit, radius: float) -> Mesh:
    body = line(kit.arc(1, 0, 360, 16), 0.13, CHALK)
    spines = [line([tip, tip * 1.33], 0.11, CHALK) for tip in arc(1, 40, 320, 9)]
    tail = line([(1, 0.08), (1.65, 0.5), (1.55, 0), (1.65, -0.5), (1, -0.08)], 0.13, CHALK)
    eye, mouth = disc(kit, 0.17, CHALK, 8).at(-0.35, 0, 0.3), line(arc(0.4, 200, 300, 3), 0.11, CHALK)
    return join(body, *spines, tail, eye, mouth.at(-0.35, 0, -0.05)).at(s=radius)


def tally(count: int, height: float, color: Color = CHALK) -> Mesh:
    """Gates of five, from the origin rightwards."""
    marks = []
    for mark in range(count):
        left, place = mark // 5 * 1.3, mark % 5
        x = left + place * 0.26
        ends = [(left - 0.14, 0.2), (left + 0.95, 0.8)] if place == 4 else [(x, 0), (x + 0.06, 1)]
        marks.append(line(ends, 0.12, color))
    return join(*marks).at(s=height)


def puffer_crest(kit: Kit, radius: float, color: Color) -> Mesh:
    """Mr. Fugu's mark: a puffer, head on."""
    spines = star(0.98, color, 16 if kit.high else 10, 0.84)
    fins = paired(polygon([(0.7, -0.12), (1.28, -0.38), (1.36, 0), (1.22, 0.26)], color))
    belly = polygon(np.add(kit.arc(0.8, 195, 345, 8), (0, 0)), CREAM)
    whites, pupils = (paired(disc(kit, *look, 8).at(0.44, 0, 0.18)) for look in ((0.25, WHITE), (0.14, INK)))
    lips = collage(disc(kit, 0.21, "e8626a", 8), disc(kit, 0.09, INK, 6).at(y=-0.02)).at(z=-0.2)
    layers = (join(spines, fins), join(belly, whites), join(pupils, lips))
    return collage(*(layer.at(s=radius * 0.9) for layer in layers))
