"""The café's colours, and the cheap parts that its props share."""

import numpy as np

from floe.kit.mesh import Material, Mesh, face_normals, join
from floe.kit.palette import CREAM, Color
from floe.kit.props.forms import patch
from floe.kit.props.pictures import polygon
from floe.kit.shapes import Kit

OCHRE, BRICK, HARBOUR_BLUE, SAGE, ROSE = "f6b93f", "dc5440", "6aa9d8", "7dbb98", "f4a48e"
PETROL, DEEP_PETROL = "2f8088", "256470"
PLASTER, OAK, WALNUT = "fdeccb", "e2ac6c", "8a5638"
BRASS, COPPER, TERRACOTTA = "f2bd4e", "e5834a", "d9744a"
LEAF, DARK_LEAF, PALE_LEAF = "55b357", "2f8a54", "9bd867"
SLATE_BOARD, CANDLELIGHT = "34484c", "ffcf70"
CHAIR_PAINTS = ("e8604a", "3a9ea0", "f6bb45", "78aede")


def block(width: float, depth: float, height: float, color: Color) -> Mesh:
    """A box with no bevel and no underside."""
    box = Kit(high=False).box(width, depth, height, color)
    return box.keeping(face_normals(box.points[box.triangles])[:, 2] > -1e-9)


def stick(foot: float, head: float, height: float, color: Color, sides: int = 4) -> Mesh:
    """An open-ended leg or stem, with these sides on Low too."""
    return Kit(high=True).lathe([(foot, 0), (head, height)], color, sides).at(h=45)


def gem(radius: float, color: Color, sides: int = 5) -> Mesh:
    """The cheapest thing that passes for a small ball, resting at z = 0."""
    return Kit(high=True).lathe([(radius * 0.7, 0), (radius, radius * 0.9), (0, radius * 1.7)], color, sides)


def bud(radius: float, color: Color, sides: int = 4) -> Mesh:
    """A low point, for a speck of colour."""
    return Kit(high=True).lathe([(radius, 0), (0, radius)], color, sides)


def mat(width: float, depth: float, color: Color) -> Mesh:
    """A rectangle that faces up."""
    corners = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    return patch(corners * (width / 2, depth / 2, 0), color)


def flame(size: float) -> Mesh:
    outline = np.array([(0, 0), (0.4, 0.35), (0, 1.3)]) * size
    return Kit(high=True).lathe(outline, CANDLELIGHT, 4).made_of(Material.GLOW)


def awning(kit: Kit, width: float, reach: float, drop: float, color: Color, stripes: int = 5) -> Mesh:
    """Striped and scalloped. It hangs from the X axis, and slopes down towards -Y."""
    half, parts = width / stripes / 2, []
    scallop = np.vstack([(-half, 0), np.add(kit.arc(half, 180, 360, 4), (0, -0.06)), (half, 0)])
    for stripe in range(stripes):
        dye = CREAM if stripe % 2 else color
        cloth = patch([(-half, -reach, -drop), (half, -reach, -drop), (half, 0, 0), (-half, 0, 0)], dye)
        hem = polygon(scallop if kit.high else [(-half, 0), (0, -0.16), (half, 0)], dye).at(0, -reach, -drop)
        parts.append(join(cloth, hem, hem.at(y=-2 * reach, h=180)).at((2 * stripe + 1) * half - width / 2))
    return join(*parts)


def posy(kit: Kit, radius: float, colors: tuple[Color, ...], count: int = 7) -> Mesh:
    """A mound of leaves dotted with flowers, resting at z = 0."""
    outline = [(radius * 0.9, 0), (radius, radius * 0.4), (radius * 0.6, radius * 0.85), (0, radius)]
    mound = kit.lathe(outline if kit.high else outline[::3], LEAF, 7).fade(DARK_LEAF, radius, 0).facet(0.6)
    flowers = []
    for index in range(count if kit.high else count // 2):
        out = 0.15 + 0.7 * (index / count if kit.high else 2 * index / count) ** 0.6
        flower = (gem if kit.high else bud)(radius * (0.24 if kit.high else 0.4), colors[index % len(colors)])
        rise = (1 - out * out) ** 0.5 - 0.08 if kit.high else 1 - out
        flowers.append(flower.at(radius * out, 0, radius * rise, r=40 * out).at(h=137.5 * index))
    return join(mound, *flowers)
