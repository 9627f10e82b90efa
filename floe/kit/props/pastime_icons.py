"""Icons for the seasons, and for what the player does between sales."""

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD, GREEN, PLAYER_BLUE, RED, WHITE, WOOD
from floe.kit.props.forms import paired
from floe.kit.props.icons import DEEP_RED, FUR, PALE_GOLD
from floe.kit.props.pictures import disc, print_lines
from floe.kit.props.relief import cushion, dot, posed, star_outline, stroke, tile, turned
from floe.kit.props.symbols import AMBER, PALE_SLATE, SKY
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

# The right half of a maple leaf, from its stalk to its tip.
MAPLE = [(0.06, -0.2), (0.32, -0.26), (0.24, -0.1), (0.48, 0.16), (0.3, 0.2), (0.14, 0.12), (0.15, 0.32)]
PIPS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)]}


@prop("icon_blossom", place="icons")
def blossom(kit: Kit) -> Mesh:
    outline = [(0, -0.22), (0.14, 0.02), (0.08, 0.19), (0, 0.13), (-0.08, 0.19), (-0.14, 0.02)]
    petal = cushion(Kit(high=False), outline, "ffa9c2", 0.05).at(z=0.28).fade("f2608c", 0.4, 0)
    return posed(*(petal.at(r=turn) for turn in range(0, 360, 72)), dot(kit, 0.11, GOLD, 8).at(y=-0.06))


@prop("icon_sun", place="icons")
def sun(kit: Kit) -> Mesh:
    ray = kit.box(0.13, 0.1, 0.19, AMBER, 0.05).at(z=0.36)
    return posed(dot(kit, 0.31, GOLD, 20), *(ray.at(r=turn) for turn in range(0, 360, 45)))


@prop("icon_leaf", place="icons")
def leaf(kit: Kit) -> Mesh:
    outline = np.vstack([MAPLE, (0, 0.52), np.multiply(MAPLE, (-1, 1))[::-1]])
    blade = cushion(kit, outline, "f0592b", 0.035).fade(AMBER, -0.2, 0.8)
    stalk = stroke(kit, [(0, -0.46), (0, 0.28)], (0.04, 0.018), DEEP_RED)
    vein = stroke(kit, [(0, -0.14), (0.28, 0.08)], 0.018, DEEP_RED)
    return posed(blade, join(stalk, paired(vein)).at(y=-0.04)).at(r=16)


@prop("icon_shirt", place="icons")
def shirt(kit: Kit) -> Mesh:
    half = [(0.24, -0.4), (0.24, 0.08), (0.39, 0), (0.5, 0.19), (0.22, 0.38)]
    cloth = cushion(kit, np.vstack([half, np.multiply(half, (-1, 1))[::-1]]), PLAYER_BLUE, 0.05)
    collar = stroke(kit, arc(0.15, 180, 360, 6), 0.05, CREAM).at(0, -0.05, 0.41)
    stripe = tile(kit, 0.56, 0.12, GOLD, 0.03).at(0, -0.04, -0.1)
    return posed(cloth.fade(SKY, -0.7, 0.6), collar, stripe)


@prop("icon_dice", place="icons")
def dice(kit: Kit) -> Mesh:
    def face(pips: int) -> Mesh:
        pip = disc(kit, 0.13 if pips == 1 else 0.075, WHITE, 12)
        return join(*(pip.at(x * 0.17, -0.405, z * 0.17) for x, z in PIPS[pips]))

    cube = kit.box(0.8, 0.8, 0.8, RED, 0.13, steps=3).at(z=-0.4)
    return turned(cube, face(5), face(2).at(h=90), face(1).at(p=-90), h=-32, p=26).at(r=8)


@prop("icon_book", place="icons")
def book(kit: Kit) -> Mesh:
    cover = tile(kit, 1.1, 0.84, WOOD, 0.05)
    page = tile(kit, 0.49, 0.72, WHITE).at(0.25, -0.05, 0.02).fade(FUR, 0.3, -0.4)
    entries = print_lines(0.3, 4, 0.14, PALE_SLATE).at(-0.25, -0.1, 0.23)
    bars = [
        tile(kit, 0.11, height, color, 0.02).at(x, -0.1, height / 2 - 0.27)
        for x, height, color in ((0.12, 0.2, AMBER), (0.25, 0.36, SKY), (0.38, 0.56, GREEN))
    ]
    return posed(cover, paired(page), entries, *bars, tile(kit, 0.1, 0.24, RED, 0.02).at(-0.1, -0.1, -0.42))


@prop("icon_moon", place="icons")
def moon(kit: Kit) -> Mesh:
    fullness = 0.02 + 0.17 * np.sin(np.linspace(0, np.pi, 15))
    spine = arc(1, 70, 340, 14) * (0.48 - fullness[:, None])
    crescent = stroke(kit, spine, fullness, GOLD).at(s=(1, 0.6, 1)).fade(PALE_GOLD, 0, 0.9)
    return posed(crescent, cushion(kit, star_outline(0.17, 0.06, tips=4), SKY, 0.03).at(0.2, 0, 0.12))
