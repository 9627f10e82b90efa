"""The counter itself, and the wall behind it with all that hangs there."""

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join, skin
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, RED, TEAL, WHITE, WOOD
from floe.kit.props.brush import brushed
from floe.kit.props.forms import paired
from floe.kit.props.house_style import HINOKI, INDIGO, PALE_INDIGO, VERMILION, crest, plate_stack, sake_cask
from floe.kit.props.ornaments import beckoning_cat, bonsai
from floe.kit.props.pictures import collage, disc, fish_picture, line, oblong, rounded_oblong
from floe.kit.props.shift.parts import PLACE, wood_grain
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

PLANK_SIZE = (7.0, 1.25)
NOREN_SIZE = (1.0, 1.1)
LANTERN_RADIUS, LANTERN_DROP_M = 0.5, 3.2
SHELF_M = 3.1
_FINE = Kit(high=True)


@prop("shift_plank", place=PLACE)
def plank(kit: Kit) -> Mesh:
    """Of the counter. Its top is at z = 0, and it takes the copy's tint."""
    width, depth = PLANK_SIZE
    wood = kit.box(width, depth, 0.1, WHITE, 0).at(z=-0.1)
    seam = kit.box(width, 0.03, 0.004, "c8bcb8", 0).at(y=depth / 2 - 0.015)
    streaks = wood_grain(width, depth * 0.66, "ece4e0", 4, 11, pen=0.045).at(z=0.004)
    return join(wood, seam, streaks).slot(TINTED)


@prop("shift_edge", place=PLACE)
def edge(kit: Kit) -> Mesh:
    """A metre of the counter's light edge."""
    section = np.vstack(
        [(-0.2, -0.1), np.add(arc(0.1, 180, 90, 3), (-0.1, 0)), np.add(arc(0.1, 90, 0, 3), (0.1, 0))]
    )
    rail = skin(np.array([[(x, y, z) for x in (-0.5, 0.5)] for y, z in section]), HINOKI)
    return join(rail, kit.box(1, 0.1, 0.16, WOOD, 0).at(0, 0.2, -0.06))


@prop("shift_wall", place=PLACE)
def wall(kit: Kit) -> Mesh:
    """A square metre, to be stretched: gold at the foot and cream at the top."""
    return oblong(1, 1, "ffcb66").at(z=0.5).fade("fff3d6", 0, 1)


@prop("shift_dot", place=PLACE)
def wall_dot(kit: Kit) -> Mesh:
    return disc(_FINE, 0.5, WHITE, 40).at(z=0.5).slot(TINTED)


@prop("shift_noren", place=PLACE)
def noren(kit: Kit) -> Mesh:
    """One panel, hanging from its pole at z = 0, with a border of waves."""
    width, drop = NOREN_SIZE
    cloth = rounded_oblong(_FINE, width - 0.05, drop + 0.2, 0.1, INDIGO).at(z=0.1 - drop / 2)
    swells = [
        line(np.add(arc(radius, 0, 180, 8), (x, 0.07 - drop)), 0.022, color)
        for x in (-0.29, 0, 0.29)
        for radius, color in ((0.135, CREAM), (0.075, "9db4e4"))
    ]
    return collage(cloth.fade(NAVY, -drop, 0.3), join(*swells))


@prop("shift_lantern", place=PLACE)
def lantern(kit: Kit) -> Mesh:
    """Hanging from z = 0, with a fish brushed on it."""
    ribs = arc(LANTERN_RADIUS, -62, 62, 14) * (1, 1.3)
    ribs[1::2, 0] *= 0.965
    paper = kit.lathe(ribs, "ff5c3c", 24).made_of(Material.GLOW)
    caps = [kit.cone(0.26, 0.26, 0.11, NAVY, 20).at(z=z) for z in (-0.67, 0.56)]
    tassel = kit.lathe([(0, -1.0), (0.08, -1.0), (0.03, -0.78), (0.06, -0.73), (0.01, -0.66)], GOLD, 10)
    word = brushed("魚", 0.55, CREAM).shifted(
        lambda points: (points**2 @ (1.1, 0, 0.62) - LANTERN_RADIUS - 0.03)[:, None] * (0, 1, 0)
    )
    cord = kit.rod((0, 0, 0.6), (0, 0, LANTERN_DROP_M), 0.018, NAVY)
    return join(paper, *caps, tassel, word, cord).at(z=-LANTERN_DROP_M)


def _shelf(kit: Kit, *things: Mesh) -> Mesh:
    bracket = kit.box(0.1, 0.4, 0.2, DARK_WOOD).at(SHELF_M * 0.36, 0.05)
    return join(paired(bracket), kit.box(SHELF_M, 0.66, 0.11, WOOD).at(z=0.2), join(*things).at(z=0.31))


def _flask(kit: Kit, color: str) -> Mesh:
    profile = [(0.1, 0), (0.17, 0.1), (0.17, 0.28), (0.06, 0.48), (0.055, 0.56), (0.09, 0.62), (0, 0.6)]
    return kit.lathe(profile, color, 16).fade(CREAM, 0.25, 0.5).made_of(Material.GLOSS)


@prop("shift_cat_shelf", place=PLACE)
def cat_shelf(kit: Kit) -> Mesh:
    plates = plate_stack(kit, (RED, CREAM, TEAL, CREAM, GOLD)).at(0.05, s=1.9)
    flasks = _flask(kit, TEAL).at(0.72), _flask(kit, VERMILION).at(1.15, s=1.2)
    return _shelf(kit, beckoning_cat(kit).at(-0.95, s=1.05), plates, *flasks)


@prop("shift_cask_shelf", place=PLACE)
def cask_shelf(kit: Kit) -> Mesh:
    cask = sake_cask(kit, VERMILION, crest(kit, 0.125)).at(-1.0, s=1.1)
    picture = collage(
        rounded_oblong(kit, 0.9, 0.66, 0.05, DARK_WOOD),
        oblong(0.78, 0.54, PALE_INDIGO),
        fish_picture(kit, 0.6, GOLD),
    )
    return _shelf(kit, cask, picture.at(-0.02, 0.1, 0.33, p=-10), bonsai(kit).at(1.0))
