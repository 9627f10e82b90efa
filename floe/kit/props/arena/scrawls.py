"""What is chalked, sprayed and stamped about the cellar. Like `pictures`, each is flat and faces -Y."""

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, INK, WHITE, Color
from floe.kit.props.forms import paired
from floe.kit.props.pictures import collage, disc, line, polygon, star
from floe.kit.shapes import Kit, arc

CHALK = "fbf6ea"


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
