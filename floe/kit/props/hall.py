"""The dining hall's floor, its walls in pieces, and its gate."""

from itertools import pairwise

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join, skin
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, SNOW, WOOD, Color
from floe.kit.props.forms import around, paired, patch
from floe.kit.props.house_style import (
    DEEP_VERMILION,
    GRANITE,
    HINOKI,
    HINOKI_SHADE,
    INDIGO,
    LIT_PAPER,
    PAPER,
    VERMILION,
    belt_plan,
    crest,
    lights,
    paper_lantern,
)
from floe.kit.props.pictures import disc, lying, oblong
from floe.kit.props.plans import floor, moulding
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

WIDTH, DEPTH, BORDER = 18, 14, 0.6
TILES = (("e6c79c", "e2c195", "e9cca3"), ("dab688", "d6b083", "ddbb8e"))
GROUT, INLAY, BAND, WELL = "bd9570", "c9805c", ("a8694a", "b37453"), "7f86a3"
BORDER_TILES = ("bf7a55", "b6714f")
MORTAR, WET_STONE = "6a7190", "55688c"
BAR_Y = -0.5
TORII_JOINT_Z = 2.6


@prop("hall_floor", place="restaurant")
def hall_floor(kit: Kit) -> Mesh:
    grout = lying(oblong(WIDTH, DEPTH, GROUT), -0.005)
    return join(_footing(kit), grout, _tiles(kit), _border(), _bar_band(kit).at(y=BAR_Y))


def _tiles(kit: Kit) -> Mesh:
    rng, size = np.random.default_rng(3), 0.8
    xs, ys = np.linspace(-8, 8, 21).tolist(), np.linspace(-6, 6, 16).tolist()
    shades = [[lying(oblong(size - 0.03, size - 0.03, color)) for color in family] for family in TILES]
    diamond = lying(disc(kit, 0.1, INLAY, 4), 0.005)
    tiles, inlays = [], []
    for column, row in np.ndindex(len(xs), len(ys)):
        tiles.append(shades[(column + row) % 2][rng.integers(3)].at(xs[column], ys[row]))
        if column % 2 and row % 2 and row < len(ys) - 1:
            inlays.append(diamond.at(xs[column] + size / 2, ys[row] + size / 2))
    return join(*tiles, *kit.fine(*inlays))


def _border() -> Mesh:
    def side(length: float, away: float) -> Mesh:
        count = round(length / 1.2)
        bricks = [lying(oblong(length / count - 0.03, 0.42, color)) for color in BORDER_TILES]
        row = [bricks[at % 2].at((at + 0.5) * length / count - length / 2, 0.22) for at in range(count)]
        line = lying(oblong(WIDTH + DEPTH - 2 * away - 0.92, 0.13, INDIGO))
        return join(*row, line.at(y=BORDER - 0.075)).at(y=-away)

    return around(join(side(WIDTH, DEPTH / 2), side(DEPTH - 0.9, WIDTH / 2).at(h=90)), 2)


def _bar_band(kit: Kit) -> Mesh:
    """Dark boards under the stools, ringed with indigo, and slate in the chefs' well."""
    plan = belt_plan(kit)
    edges = np.linspace(1.62, 0, 7)
    boards = [
        moulding(plan, [(outer, 0), (inner, 0)], BAND[ring % 2])
        for ring, (outer, inner) in enumerate(pairwise(edges))
    ]
    rings = [
        moulding(plan, [(outer, 0), (inner, 0)], color)
        for outer, inner, color in ((1.84, 1.69, INDIGO), (1.69, 1.62, CREAM))
    ]
    return join(*boards, *rings, floor(plan, 0, WELL)).at(z=0.01)


def _footing(kit: Kit) -> Mesh:
    """Three courses of dressed stone."""
    rng = np.random.default_rng(5)

    def face(length: float, away: float) -> Mesh:
        stones = []
        for course in range(3):
            joints = np.arange(course % 2 * 0.7 + 0.7, length - 0.3, 1.4)
            for left, right in pairwise([0, *joints, length]):
                stone = _dressed_stone(kit, right - left - 0.04, 0.39, GRANITE[rng.integers(3)])
                stones.append(stone.at((left + right - length) / 2, -away, -0.23 - course * 0.43))
        return join(*stones)

    core = kit.box(WIDTH, DEPTH, 1.28, MORTAR, 0).at(z=-1.3)
    faces = around(join(face(WIDTH, DEPTH / 2), face(DEPTH, WIDTH / 2).at(h=90)), 2)
    return join(core, faces).fade(WET_STONE, -0.45, -1.1)


def _dressed_stone(kit: Kit, width: float, height: float, color: Color) -> Mesh:
    if not kit.high:
        return oblong(width, height, color).at(y=-0.02)
    front = oblong(width - 0.1, height - 0.1, color).at(y=-0.06)
    loop = np.array([(-1, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1), (-1, 0, -1)])
    rims = [loop * (width / 2, 0, height / 2), loop * (width / 2 - 0.05, 0, height / 2 - 0.05) - (0, 0.06, 0)]
    return join(front, skin(np.stack(rims), color).facet())


@prop("wainscot_span", place="restaurant")
def wainscot_span(kit: Kit) -> Mesh:
    plinth = kit.box(1, 0.2, 0.14, GRANITE[1], 0)
    boards = kit.box(1, 0.1, 0.42, WOOD, 0).at(z=0.14).fade(DARK_WOOD, 0.9, -0.1)
    plaster = kit.box(1, 0.09, 0.22, CREAM, 0).at(z=0.55)
    ledge = kit.box(1, 0.15, 0.045, DARK_WOOD, 0).at(z=0.53)
    rail = kit.box(1.04, 0.2, 0.09, VERMILION, 0.02).at(z=0.76)
    battens = [kit.box(0.035, 0.13, 0.4, HINOKI_SHADE, 0).at(x, z=0.14) for x in (-0.25, 0, 0.25)]
    return join(plinth, boards, plaster, rail, *kit.fine(ledge, *battens))


@prop("wainscot_post", place="restaurant")
def wainscot_post(kit: Kit) -> Mesh:
    post = kit.box(0.23, 0.23, 0.82, VERMILION, 0.02).fade(DEEP_VERMILION, 0.8, 0)
    cap = kit.box(0.28, 0.28, 0.08, NAVY, 0.025).at(z=0.8)
    return join(post, cap, *kit.fine(kit.box(0.28, 0.28, 0.17, GRANITE[0], 0.025)))


def shoji(kit: Kit, width: float, height: float, columns: int, rows: int) -> Mesh:
    """Lit paper behind a lattice, the same on both sides, standing on z = 0."""
    paper = kit.box(width, 0.03, height, PAPER, 0).fade(LIT_PAPER, height, 0).made_of(Material.GLOW)
    stile, rung = kit.box(0.03, 0.065, height, WOOD, 0), kit.box(width, 0.055, 0.035, WOOD, 0)
    stiles = [stile.at(x) for x in np.linspace(-width / 2, width / 2, columns + 1)[1:-1]]
    rungs = [rung.at(z=z) for z in np.linspace(0, height, rows + 1)[1:-1]]
    return join(paper, *stiles, *(rungs if kit.high else rungs[1::2]))


@prop("shoji_span", place="restaurant")
def shoji_span(kit: Kit) -> Mesh:
    skirt = kit.box(1, 0.1, 0.56, INDIGO, 0)
    sill = kit.box(1, 0.16, 0.08, HINOKI, 0).at(z=0.54)
    head = kit.box(1, 0.18, 0.16, VERMILION, 0).at(z=2.42)
    return join(skirt, sill, head, shoji(kit, 1, 1.8, 3, 6).at(z=0.62))


@prop("shoji_post", place="restaurant")
def shoji_post(kit: Kit) -> Mesh:
    post = kit.box(0.2, 0.21, 2.56, VERMILION, 0.025).fade(DEEP_VERMILION, 2, -0.5)
    cap = kit.box(0.26, 0.26, 0.08, NAVY, 0.025).at(z=2.54)
    return join(post, cap, *kit.fine(kit.box(0.26, 0.26, 0.17, GRANITE[0], 0.025)))


@prop("torii_posts", place="restaurant", spots=lights((x, -0.42, 2.05) for x in (-1.4, 1.4)))
def torii_posts(kit: Kit) -> Mesh:
    """The lanterns hang before the posts, clear of the heads that pass between."""
    post = kit.cone(0.19, 0.165, TORII_JOINT_Z, VERMILION, 14).fade(DEEP_VERMILION, 2, -1)
    shoe = join(kit.cone(0.23, 0.22, 0.42, NAVY, 14), kit.cone(0.3, 0.27, 0.1, GRANITE[0], 14))
    collar = kit.cone(0.21, 0.21, 0.08, GOLD, 14).at(z=TORII_JOINT_Z)
    bracket = kit.box(0.07, 0.5, 0.07, NAVY, 0.015).at(0, -0.25, 2.45)
    return paired(join(post, shoe, collar, bracket, paper_lantern(kit, 0.21).at(0, -0.42, 2.05)).at(1.4))


@prop("torii_beams", place="restaurant")
def torii_beams(kit: Kit) -> Mesh:
    """Apart from the posts, so that they can fade with the roof: they would hide the register."""
    neck = kit.cone(0.165, 0.16, 3 - TORII_JOINT_Z, VERMILION, 14).at(1.4, 0, TORII_JOINT_Z)
    tie = kit.box(3.7, 0.16, 0.22, VERMILION).at(z=2.36)
    lintel = _swept_beam(kit, 4, 0.3, 0.2, VERMILION).at(z=2.9)
    coping = _swept_beam(kit, 4.3, 0.44, 0.13, NAVY).at(z=3.08)
    snow = join(*(kit.ball(0.2, SNOW, 8, 0).at(x, s=(3.4, 1, 0.55)) for x in (-1, -0.1, 0.95)))
    snow = snow.shifted(lambda points: _sweep(points[:, :1])).at(z=3.2).made_of(Material.SNOWCAP)
    plaque = join(kit.box(0.52, 0.1, 0.6, GOLD), kit.box(0.42, 0.12, 0.5, CREAM, 0).at(z=0.05))
    plaque = join(plaque, crest(kit, 0.17).at(0, -0.066, 0.3)).at(0, -0.17, 2.42, p=6)
    return join(paired(neck), tie, lintel, coping, snow, plaque)


def _sweep(xs: Floats) -> Floats:
    return np.asarray(np.abs(xs / 2.15) ** 2.6 * (0, 0, 0.19))


def _swept_beam(kit: Kit, length: float, depth: float, height: float, color: Color) -> Mesh:
    """A beam along X whose ends turn up."""
    xs = np.linspace(-length / 2, length / 2, 13 if kit.high else 7)
    section = [(-0.4, 0), (-0.5, 1), (0.5, 1), (0.4, 0), (-0.4, 0)]
    points = np.array([[(x, y * depth, z * height) for x in xs] for y, z in section])
    end = patch(points[3::-1, -1], color)
    return join(skin(points, color).facet(), paired(end)).shifted(lambda at: _sweep(at[:, :1]))
