"""The salon's colours, and the emblems that it is covered in."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import Color
from floe.kit.props.pictures import disc, heart, polygon
from floe.kit.shapes import Kit

WINE, PLUSH, MAHOGANY, BRASS, OLD_GOLD = "6e1a38", "c22f4c", "6b3230", "f2b545", "c98a4a"
IVORY, CHAMPAGNE, CRYSTAL, EBONY = "fff0d6", "ffd66b", "dff3ff", "33294a"


def lozenge(width: float, height: float, color: Color) -> Mesh:
    return polygon([(0, -height / 2), (width / 2, 0), (0, height / 2), (-width / 2, 0)], color)


def suits(kit: Kit, width: float, color: Color) -> list[Mesh]:
    """A heart, a spade, a diamond and a club."""
    stalk = polygon(np.array([(0, 0), (-0.17, -0.5), (0.17, -0.5)]) * width, color)
    leaves = [disc(kit, 0.23, color, 12).at(x, 0, z) for x, z in ((0, 0.25), (-0.24, -0.08), (0.24, -0.08))]
    spade = join(heart(kit, width * 0.92, color).at(z=0.1 * width, r=180), stalk)
    club = join(join(*leaves, disc(kit, 0.12, color, 6)).at(s=width), stalk)
    return [heart(kit, width, color), spade, lozenge(width * 0.8, width, color), club]


def shiny(*parts: Mesh) -> Mesh:
    return join(*parts).made_of(Material.GLOSS)


def aglow(*parts: Mesh) -> Mesh:
    return join(*parts).made_of(Material.GLOW)
