"""The restaurant's front garden."""

from itertools import pairwise

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, PINK, SALMON, SNOW, TEAL, WHITE, WOOD, Color
from floe.kit.props.foliage import clump, in_flower, leaf
from floe.kit.props.forms import around, band, tube
from floe.kit.props.house_style import (
    BAMBOO,
    DEEP_MOSS,
    DEEP_VERMILION,
    DRY_BAMBOO,
    GRANITE,
    HINOKI,
    MOSS,
    PAPER,
    VERMILION,
    panelled_counter,
    paper_lantern,
    tea_cup,
)
from floe.kit.props.pictures import disc, fish_picture, lying, oblong, polygon, rounded_oblong
from floe.kit.props.plans import stations
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

GRAVEL, FURROW, PATH_BED, POND = "ddd3c2", "c6baa9", "8f8b9c", "3fb0c4"
FLAGSTONES = ("bfbccb", "b0afc3", "cbc5cc")
WIDTH, DEPTH, PATH_WIDTH = 17.2, 7.2, 2.2
# (x, y, radius)
MOSS_PATCHES = [(-7.5, -0.6, 0.62), (-7.4, 2.45, 0.7), (-2.15, -0.6, 0.55), (-4.8, -0.5, 0.75)]
MOSS_PATCHES += [(7.4, 2.45, 0.7), (7.5, -0.7, 0.6), (2.15, -0.6, 0.55), (4.7, -0.6, 0.75)]
# The parasol's pole stands behind the plates, and leans the way that the camera looks.
POLE_FOOT, POLE_HEADING, POLE_LEAN = (0.1, 0.26, 0.6), -28, -11
# (x, y, z, radius)
MAPLE_CLOUDS = [(0, 0.05, 1.88, 0.52), (-0.54, -0.12, 1.44, 0.43), (0.57, -0.08, 1.32, 0.41)]
MAPLE_CLOUDS += [(0.15, 0.48, 1.52, 0.42), (-0.04, -0.46, 1.2, 0.3)]
TABLE_LANTERN = (0.16, 0.2, 1.82)


@prop("bamboo_span", place="restaurant")
def bamboo_span(kit: Kit) -> Mesh:
    rails = [tube(kit, [(-0.5, 0, z), (0.5, 0, z)], 0.035, BAMBOO, 5) for z in (0.2, 0.46)]
    canes = [
        kit.lathe([(0.036, 0), (0.036, height), (0, height + 0.01)], DRY_BAMBOO, 5).at(x, 0.04)
        for x, height in ((-0.3, 0.58), (-0.1, 0.64), (0.1, 0.58), (0.3, 0.64))
    ]
    ties = [kit.box(0.05, 0.085, 0.085, DARK_WOOD, 0).at(x, 0, 0.418) for x in (-0.3, -0.1, 0.1, 0.3)]
    return join(*rails, *(canes if kit.high else canes[1::2]), *kit.fine(*ties))


@prop("bamboo_post", place="restaurant")
def bamboo_post(kit: Kit) -> Mesh:
    cane = kit.lathe([(0.075, 0), (0.07, 0.7), (0, 0.7)], BAMBOO, 7)
    knots = [band(kit, 0.07, 0.05, DRY_BAMBOO, 7).at(z=z) for z in (0.2, 0.46)]
    snow = kit.lathe([(0.085, 0.68), (0.07, 0.75), (0, 0.78)], WHITE, 7).made_of(Material.SNOWCAP)
    return join(cane, snow, *kit.fine(*knots))


@prop("garden_ground", place="restaurant")
def garden_ground(kit: Kit) -> Mesh:
    gravel = kit.box(WIDTH, DEPTH, 0.2, GRAVEL, 0).at(z=-0.2)
    furrow = lying(oblong(WIDTH - 0.2, 0.07, FURROW), 0.005)
    furrows = [furrow.at(y=y) for y in np.arange(0.24 - DEPTH / 2, DEPTH / 2 - 0.1, 0.24)]
    islands = [_moss_island(kit, radius, x).at(x, y) for x, y, radius in MOSS_PATCHES]
    bed = lying(oblong(PATH_WIDTH, DEPTH, PATH_BED), 0.01)
    return join(join(gravel, *furrows, *islands).snowy(0.5), join(bed, _flagstones(kit)).snowy(0.3))


def _moss_island(kit: Kit, radius: float, phase: float) -> Mesh:
    """Moss, and the rings that the rake leaves round it."""
    angles = np.linspace(0, 2 * np.pi, 21 if kit.high else 11)
    wobble = 1 + 0.12 * np.sin(3 * angles + phase) + 0.08 * np.sin(2 * angles - phase)
    shore = arc(radius, 0, 360, len(angles) - 1) * wobble[:, None]

    def blot(scale: float, color: Color) -> Mesh:
        return polygon(np.vstack([(0, 0), shore * scale]), color)

    rings = [
        kit.lathe([(radius + outer, 0.01), (radius + inner, 0.01)], color, 20)
        for outer, inner, color in (
            (0.4, 0.33, FURROW),
            (0.33, 0.2, GRAVEL),
            (0.2, 0.13, FURROW),
            (0.13, -0.2, GRAVEL),
        )
    ]
    return join(*rings, lying(blot(0.95, DEEP_MOSS), 0.016), lying(blot(0.8, MOSS), 0.022))


def _flagstones(kit: Kit) -> Mesh:
    rng, rows = np.random.default_rng(8), 10
    pitch, stones = DEPTH / rows, []
    for row in range(rows):
        joints = np.linspace(-1.06, 1.06, 3 + row % 2)
        joints[1:-1] += rng.uniform(-0.14, 0.14, len(joints) - 2)
        for left, right in pairwise(joints):
            shape = rounded_oblong(kit, right - left - 0.07, pitch - 0.07, 0.14, FLAGSTONES[rng.integers(3)])
            stones.append(lying(shape, 0.018).at((left + right) / 2, (row + 0.5) * pitch - DEPTH / 2))
    return join(*stones)


@prop("garden_table", place="restaurant", spots={"light": TABLE_LANTERN})
def garden_table(kit: Kit) -> Mesh:
    foot = kit.lathe([(0.28, 0), (0.26, 0.06), (0.08, 0.12), (0.08, 0.55)], DARK_WOOD, 10)
    rim = kit.lathe([(0.42, 0.54), (0.475, 0.56), (0.475, 0.6), (0.455, 0.62), (0.42, 0.62)], VERMILION, 16)
    top = kit.lathe([(0.42, 0.62), (0, 0.62)], HINOKI, 16)
    parasol = _parasol(kit).at(*POLE_FOOT, h=POLE_HEADING, p=POLE_LEAN)
    lantern = paper_lantern(kit, 0.1, PAPER, 6).at(*TABLE_LANTERN)
    hook = tube(kit, [(*TABLE_LANTERN[:2], 2.02), (0.24, 0.52, 2.1)], 0.012, DARK_WOOD, 3)
    return join(foot, rim, top, parasol, lantern, hook)


def _parasol(kit: Kit) -> Mesh:
    pole = kit.lathe([(0.028, 0), (0.024, 1.9)], WOOD, 6)
    stripes = ((0.75, 0.52, VERMILION), (0.52, 0.42, CREAM), (0.42, 0, VERMILION))
    sides = 24 if kit.high else 12
    paper = [
        kit.lathe([(r, 1.95 - r * 0.36) for r in (outer, inner)], color, sides, star=0.045).facet(0.8)
        for outer, inner, color in stripes
    ]
    rib = tube(kit, [(0.76, 0, 1.68), (0, 0, 1.955)], 0.009, DEEP_VERMILION, 3)
    crown = kit.lathe([(0.08, 1.92), (0.06, 2.02), (0, 2.04)], NAVY, 6)
    snow = kit.ball(0.27, SNOW, 8, 0).at(z=1.86, s=(1, 1, 0.52)).made_of(Material.SNOWCAP)
    return join(pole, *paper, crown, snow, *kit.fine(around(rib, 12)))


@prop("garden_pass", place="restaurant", spots={"stock": (0, 0, 0.72)})
def garden_pass(kit: Kit) -> Mesh:
    runner = lying(oblong(1.5, 0.54, CREAM), 0.724)
    bell = kit.ball(0.06, GOLD, 8, 0).at(0.82, -0.25, 0.72).made_of(Material.GLOSS)
    cup = tea_cup(kit, TEAL).at(-0.82, 0.25, 0.72)
    return join(panelled_counter(kit, 1.8, 0.7, 0.72), runner, *kit.fine(bell, cup))


@prop("maple", place="restaurant")
def maple(kit: Kit) -> Mesh:
    """Pruned into clouds, which flower in spring and drop their leaves in autumn."""
    bends = [(0, 0, -0.05), (0.03, 0, 0.14), (0.1, 0, 0.45), (-0.06, 0, 0.88), (0.04, 0, 1.3), (0, 0, 1.8)]
    parts = [tube(kit, bends, [0.24, 0.15, 0.12, 0.1, 0.08, 0.04], WOOD, 7).fade(DARK_WOOD, 1.6, 0)]
    snow = kit.ball(0.78, SNOW, 8, 0).at(z=0.62, s=(1, 1, 0.8)).made_of(Material.SNOWCAP)
    for x, y, z, size in MAPLE_CLOUDS:
        cloud = join(
            clump(kit, int(z * 85), round(size * 62), 0.25 / size),
            in_flower(kit, round(size * 30), 0.12 / size),
            snow,
        )
        parts.append(cloud.at(x, y, z, h=x * 90, s=(size, size, size * 0.66)))
        bough = [(0, 0, z - 0.62), (x * 0.7, y * 0.7, z - 0.4), (x, y, z)]
        parts.append(tube(kit, bough, (0.06, 0.045, 0.03), DARK_WOOD, 4))
    fallen = leaf(0.22).at(s=(1, 1, 0.3)).made_of(Material.LITTER)
    litter = [
        fallen.slot(n * 67 % 255).at(0.3 + n * 0.04, 0, 0.03, h=n * 50).at(h=n * 137) for n in range(14)
    ]
    return join(*parts, *kit.fine(*litter))


@prop("koi_pond", place="restaurant")
def koi_pond(kit: Kit) -> Mesh:
    rng = np.random.default_rng(2)
    water = lying(polygon(arc(1, 0, 360, 16)[:-1] * (0.98, 0.58), POND), 0.06).made_of(Material.WATER)
    rocks = [kit.ball(0.17, color, 6, -20).facet().snowy(0.7) for color in GRANITE]
    bank = [
        rocks[rng.integers(3)].at(x, y, 0.03, h=rng.uniform(0, 90), s=rng.uniform(0.8, 1.12, 3))
        for x, y in stations(arc(1, 0, 360, 32) * (0.95, 0.56), 18)[:-1]
    ]
    swimmers = ((-0.35, -0.05, 20, SALMON), (0.2, 0.17, 190, WHITE), (0.3, -0.15, -15, GOLD))
    koi = [lying(fish_picture(kit, 0.4, color), 0.066).at(x, y, h=h) for x, y, h, color in swimmers]
    pads = [lying(disc(kit, 0.11, MOSS, 10), 0.075).at(x, y) for x, y in ((-0.32, 0.27), (0.64, 0.04))]
    lotus = kit.lathe([(0.02, 0.075), (0.09, 0.15), (0, 0.12)], PINK, 10, star=0.4).at(-0.32, 0.27)
    return join(water, *bank, *koi, *pads, *kit.fine(lotus))
