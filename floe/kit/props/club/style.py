"""The colours and small things that all of the Undertow's rooms share."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Material, Mesh, join, skin
from floe.kit.palette import CREAM, Color
from floe.kit.props.arena.oddments import BRASS, drum, plank
from floe.kit.props.forms import around, tube
from floe.kit.props.pictures import collage, lying, oblong
from floe.kit.shapes import Kit

IRON, PALE_IRON, SOOT = "464a6c", "69709a", "2e2844"
WALNUT, CHERRY, HONEY = "6e4034", "a05a3c", "c88a50"
LEATHER, PLUSH, DEEP_PLUSH = "d03440", "c02850", "7c1c44"
NEON_PINK, NEON_TEAL, NEON_AMBER = "ff3f9e", "20e0c8", "ffa030"
BOTTLE_GREEN, FROSTED = "1f9460", "cfe4dc"
LIQUORS = ("f09828", "30c878", "e83860", "40b0e8", "f0d060", "b868e8")


def glowing(*meshes: Mesh) -> Mesh:
    return join(*meshes).made_of(Material.GLOW)


def polished(*meshes: Mesh) -> Mesh:
    return join(*meshes).made_of(Material.GLOSS)


def neon(kit: Kit, path: ArrayLike, color: Color, radius: float = 0.035) -> Mesh:
    return glowing(tube(kit, path, radius, color, 5))


def upright(points: ArrayLike, y: float = 0) -> ArrayLike:
    """(x, z) points, on a wall."""
    return np.insert(np.asarray(points, float), 1, y, axis=1)


def level(points: ArrayLike, z: float) -> ArrayLike:
    """(x, y) points, at one height."""
    return np.insert(np.asarray(points, float), 2, z, axis=1)


def pedestal(kit: Kit, foot: float, height: float, color: Color = BRASS) -> Mesh:
    return polished(kit.lathe([(foot, 0), (0.045, 0.1), (0.04, height)], color, 10))


def round_top(kit: Kit, radius: float, z: float, color: Color, rim: Color = BRASS) -> Mesh:
    """A table's, with its face at `z`."""
    sides = 20 if radius > 0.5 else 16
    return polished(
        drum(kit, radius, 0.05, rim, sides).at(z=z - 0.056),
        kit.lathe([(radius - 0.04, z), (0, z)], color, sides),
    )


def table_lamp(kit: Kit, shade: Color = "ff9058") -> Mesh:
    hood = kit.lathe([(0.135, 0.17), (0.065, 0.33), (0, 0.33)], shade, 10)
    return join(pedestal(kit, 0.07, 0.2), glowing(hood))


def globe(kit: Kit, radius: float, color: Color) -> Mesh:
    """A lamp in a brass cup, standing on z = 0."""
    cup = kit.lathe([(radius * 0.7, 0), (radius * 0.5, radius * 0.5)], BRASS, 8)
    return join(cup, glowing(kit.ball(radius, color, 10).at(z=radius * 1.3)))


def cocktail(kit: Kit, color: Color) -> Mesh:
    stem = kit.lathe([(0.045, 0), (0.01, 0.02), (0.01, 0.1)], FROSTED, 6)
    return join(stem, glowing(kit.lathe([(0.01, 0.1), (0.075, 0.18), (0.075, 0.18), (0, 0.18)], color, 6)))


def lit_bottle(kit: Kit, height: float, color: Color) -> Mesh:
    profile = [(0.07, 0), (0.075, height * 0.55), (0.025, height * 0.72), (0.025, height)]
    return glowing(kit.lathe(profile, color, 6 if kit.high else 3).fade(SOOT, 0, height * 2.2))


def drape(kit: Kit, width: float, height: float, color: Color = PLUSH) -> Mesh:
    """Hanging in folds and facing -Y, with its hem at z = 0."""
    folds = max(2, round(width * 3.2))
    x = np.linspace(-width / 2, width / 2, folds * (4 if kit.high else 2) + 1)
    y = 0.07 * np.cos((x / width + 0.5) * folds * 2 * np.pi)
    rows = [np.stack([x, y * depth, np.full_like(x, z)], -1) for depth, z in ((1.3, 0), (0.7, height))]
    return skin(np.stack(rows), color).facet(0.7)


def carpet(width: float, depth: float, field: Color, border: Color) -> Mesh:
    layers = ((0, border), (0.2, BRASS), (0.28, field), (0.7, border), (0.76, field))
    return join(
        *(
            lying(oblong(width - less, depth - less, color), 0.012 + 0.003 * layer)
            for layer, (less, color) in enumerate(layers)
        )
    )


def woven(motifs: Sequence[Mesh], width: float, depth: float, gap: float) -> Mesh:
    """Flat pictures in turn, in staggered rows that fill the field of a `carpet` of that size."""
    across, along = (int((side - 1.3) / step) + 1 for side, step in ((width, gap), (depth, gap / 2)))
    spots = [
        ((column - (across - 1 - row % 2) / 2) * gap, (row - (along - 1) / 2) * gap / 2)
        for row in range(along)
        for column in range(across - row % 2)
    ]
    return join(*(lying(motif, 0.027).at(*spot) for motif, spot in zip(cycle(motifs), spots)))


def framed(kit: Kit, width: float, height: float, *picture: Mesh, frame: Color = BRASS) -> Mesh:
    """Centred on the origin, for a wall to its north."""
    moulding = polished(plank(kit, width + 0.14, 0.06, height + 0.14, frame).at(z=-height / 2 - 0.07))
    return join(moulding, collage(*picture).at(y=-0.036))


def papers(count: int, width: float, depth: float, seed: int) -> Mesh:
    """Slips that have drifted over this much of a surface at z = 0."""
    dice = Random(seed)
    return join(
        *(
            lying(
                collage(oblong(0.2, 0.13, dice.choice((CREAM, "f0dca8"))), oblong(0.12, 0.025, LEATHER)),
                0.004 + 0.006 * (slip % 4),
            ).at(dice.uniform(-width, width) / 2, dice.uniform(-depth, depth) / 2, h=dice.uniform(-50, 50))
            for slip in range(count)
        )
    )


def bentwood_chair(kit: Kit) -> Mesh:
    """Whoever sits on it faces +Y."""
    leg = tube(kit, [(0.21, 0, 0), (0.15, 0, 0.4)], 0.022, WALNUT, 4)
    hoop = np.vstack([(0.19, 0.38), np.add(kit.arc(0.2, 0, 180, 6), (0, 0.66)), (-0.19, 0.38)])
    back = tube(kit, upright(hoop, -0.24), 0.026, CHERRY, 4)
    return join(around(leg, 4).at(h=45), drum(kit, 0.25, 0.07, LEATHER, 12).at(z=0.38), back)
