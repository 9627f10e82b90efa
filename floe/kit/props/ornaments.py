"""The lamps, plants and keepsakes that furnish the restaurant."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, INK, NAVY, PINK, RED, SALMON, TEAL, WHITE
from floe.kit.props.forms import around, band, cutout, paired, tube
from floe.kit.props.house_style import (
    BAMBOO,
    DEEP_MOSS,
    GRANITE,
    HINOKI,
    INDIGO,
    LIT_PAPER,
    MOSS,
    PALE_INDIGO,
    PAPER,
    VERMILION,
    crest,
    panelled_counter,
    sake_cask,
)
from floe.kit.props.pictures import collage, disc, fish_picture, lying, oblong, polygon, waves
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

TANK_WATER, TANK_DEEP, GOLD_LEAF, SLATE = "62d4e0", "2a8fc4", "f7d680", "737c9e"
LEAF = [(0, 0), (0.12, -0.045), (0.36, 0), (0.12, 0.045)]


@prop("stone_lantern", place="restaurant", spots={"light": (0, 0, 0.8)})
def stone_lantern(kit: Kit) -> Mesh:
    """Six-sided, on arched legs, under a hood that turns up at its corners."""
    stride = [(0.27, 0, -0.02), (0.25, 0, 0.24), (0.12, 0, 0.48)]
    legs = around(tube(kit, stride if kit.high else stride[::2], 0.07, GRANITE[1], 5).facet(0.6), 3).at(h=-10)
    table = kit.lathe([(0.14, 0.42), (0.3, 0.5), (0.3, 0.58), (0, 0.58)], GRANITE[0], 6, star=0.001).facet()
    paper = kit.lathe([(0.2, 0.58), (0.2, 0.97)], LIT_PAPER, 6, star=0.001).facet(0.5).made_of(Material.GLOW)
    jambs = around(tube(kit, [(0.2, 0, 0.58), (0.2, 0, 0.97)], 0.028, GRANITE[1], 3), 6)
    transom = kit.lathe([(0.206, 0.83), (0.206, 0.855)], DARK_WOOD, 6)
    eaves = [(0.37, 0.91), (0.38, 0.97), (0.2, 1.04), (0.06, 1.18)]
    corners_up = np.outer([0.06, 0.07, 0, 0], np.arange(13) % 2 == 0).reshape(-1, 1) * (0, 0, 1)
    hood = kit.lathe(eaves, SLATE, 12, star=0.16).shifted(lambda _: corners_up).facet(0.8)
    jewel = kit.lathe([(0.05, 1.15), (0.095, 1.23), (0, 1.34)], GRANITE[2], 7)
    stone = join(legs.fade(MOSS, 0.2, -0.1), table, hood.fade(GRANITE[2], 0.95, 1.3), jewel)
    return join(stone, paper, kit.snow_cap(0.21, 0.45).at(z=1.1), *kit.fine(jambs, transom))


@prop("floor_lamp", place="restaurant", spots={"light": (0, 0, 0.8)})
def floor_lamp(kit: Kit) -> Mesh:
    paper = kit.box(0.38, 0.38, 0.72, PAPER, 0).fade(LIT_PAPER, 0.7, 0).at(z=0.42).made_of(Material.GLOW)
    leg = kit.box(0.055, 0.055, 1.2, DARK_WOOD, 0).at(0.195, -0.195)
    rails = [kit.box(0.36, 0.04, 0.045, DARK_WOOD, 0).at(0, -0.195, z) for z in (0.39, 1.12)]
    sun = disc(kit, 0.11, VERMILION, 12).at(0, -0.195, 0.79)
    return join(paper, around(join(leg, *rails, *kit.fine(sun)), 4), kit.box(0.5, 0.5, 0.07, VERMILION))


@prop("bonsai", place="restaurant")
def bonsai(kit: Kit) -> Mesh:
    stand = kit.box(0.7, 0.5, 0.14, DARK_WOOD)
    pot = kit.box(0.58, 0.4, 0.16, PALE_INDIGO, 0.05).at(z=0.14).made_of(Material.GLOSS)
    moss = kit.ball(0.24, MOSS, 8, 0).at(z=0.29, s=(1, 0.66, 0.25))
    bends = [(-0.05, 0, 0.28), (0.06, 0, 0.42), (0.05, 0, 0.53), (-0.06, 0, 0.64), (0, 0, 0.78)]
    trunk = tube(kit, bends, [0.075, 0.058, 0.05, 0.04, 0.03], DARK_WOOD)
    pads = ((0.27, -0.03, 0.56, 0.18), (-0.25, 0, 0.66, 0.17), (0.02, 0.02, 0.8, 0.21))
    boughs = [tube(kit, [(0, 0, z - 0.1), (x, y, z)], 0.025, DARK_WOOD, 4) for x, y, z, _ in pads[:2]]
    cloud = kit.ball(1, MOSS, 8).fade(DEEP_MOSS, 0.9, -0.2).facet(0.6)
    clouds = [cloud.at(x, y, z, s=(size, size * 0.85, size * 0.48)) for x, y, z, size in pads]
    return join(stand, pot, moss, trunk, *boughs, *clouds)


@prop("potted_bamboo", place="restaurant")
def potted_bamboo(kit: Kit) -> Mesh:
    glaze = kit.lathe([(0.19, 0), (0.3, 0.22), (0.26, 0.4), (0.29, 0.45), (0.23, 0.45)], INDIGO, 12)
    pot = join(glaze.made_of(Material.GLOSS), kit.lathe([(0.24, 0.44), (0, 0.45)], CREAM, 12))
    canes = [
        _cane(kit, length).at(0.1, 0, 0.42, r=5).at(h=heading)
        for heading, length in ((70, 1.35), (190, 1.05), (310, 0.75))
    ]
    return join(pot, *canes)


def _cane(kit: Kit, length: float) -> Mesh:
    stem = kit.lathe([(0.042, 0), (0.034, length), (0, length)], BAMBOO, 6)
    knots = [band(kit, 0.036, 0.035, HINOKI, 6).at(z=z) for z in np.arange(0.25, length, 0.3)]
    leaves = [lying(polygon(LEAF, color)) for color in (BAMBOO, DEEP_MOSS)]
    sprays = [
        leaves[leaf % 2].at(z=length - leaf * 0.045, h=leaf * 137, r=leaf * 5 - 25) for leaf in range(10)
    ]
    return join(stem, *sprays, *kit.fine(*knots))


@prop("sake_barrels", place="restaurant")
def sake_barrels(kit: Kit) -> Mesh:
    places = ((-0.35, 0.08, VERMILION), (0.35, 0.08, INDIGO), (0, 0.66, TEAL))
    casks = [sake_cask(kit, color, crest(kit, 0.125)).at(x, 0, z, h=-18, s=0.96) for x, z, color in places]
    return join(kit.box(1.4, 0.7, 0.08, DARK_WOOD), *casks)


@prop("lucky_cat", place="restaurant")
def lucky_cat(kit: Kit) -> Mesh:
    stand = join(kit.box(0.56, 0.56, 0.42, NAVY), kit.box(0.62, 0.62, 0.11, RED, 0.05).at(z=0.41))
    return join(stand, beckoning_cat(kit).at(z=0.52, h=-18))


def beckoning_cat(kit: Kit) -> Mesh:
    body = kit.ball(0.24, WHITE).at(z=0.21, s=(1, 0.9, 1.05))
    feet = paired(kit.ball(0.085, WHITE, 6).at(0.14, -0.18, 0.05))
    waving = kit.capsule(0.075, 0.085, 0.27, WHITE, 7).at(0.21, -0.08, 0.33, r=22, p=12)
    collar = kit.lathe([(0.21, 0.35), (0.19, 0.42)], RED, 10)
    coin = kit.ball(0.11, GOLD, 8).at(-0.04, -0.215, 0.2, r=-12, s=(0.85, 0.35, 1.25))
    cat = join(body, feet, waving, collar, coin, _cat_head(kit).at(0, -0.02, 0.57, p=-14))
    return cat.made_of(Material.GLOSS)


def _cat_head(kit: Kit) -> Mesh:
    skull = kit.ball(0.22, WHITE, 12).at(s=(1.12, 0.95, 0.9))
    ear = [(-0.08, 0), (0.08, 0), (0, 0.16)]
    lined = join(cutout(ear, 0.06, WHITE), polygon(ear, PINK).at(0, -0.035, 0.025, s=0.62))
    smile = [(0.05, -0.205, 0.02), (0.09, -0.195, 0.055), (0.13, -0.18, 0.02)]
    whiskers = [tube(kit, [(0.11, -0.19, -0.05), (0.23, -0.12, z)], 0.008, RED, 3) for z in (-0.03, -0.08)]
    half = paired(lined.at(0.13, 0, 0.13, r=22), tube(kit, smile, 0.014, INK, 4), *kit.fine(*whiskers))
    return join(skull, half, kit.ball(0.025, PINK, 5).at(0, -0.208, -0.025))


@prop("fish_tank", place="restaurant")
def fish_tank(kit: Kit) -> Mesh:
    water = kit.box(1.66, 0.48, 0.72, TANK_WATER, 0).fade(TANK_DEEP, 0.7, -0.1).made_of(Material.GLOW)
    sand = kit.box(1.67, 0.49, 0.09, HINOKI, 0)
    rim = [
        kit.box(1.74, 0.05, 0.06, NAVY, 0).at(0, 0.25, 0.7),
        kit.box(0.05, 0.5, 0.06, NAVY, 0).at(0.845, 0, 0.7),
    ]
    corners = paired(kit.box(0.045, 0.045, 0.7, NAVY, 0).at(0.84, 0.245))
    weed = polygon([(0, 0), (0.05, 0.15), (0.02, 0.4), (-0.04, 0.2)], DEEP_MOSS)
    weeds = [weed.at(x, 0, 0.08, r=lean) for x, lean in ((-0.7, -6), (-0.62, 14), (0.62, -12), (0.7, 4))]
    shoal = ((-0.36, 0.46, 0.42, SALMON), (0.08, 0.25, 0.32, GOLD), (0.42, 0.5, 0.34, PINK))
    fish = [fish_picture(kit, length, color).at(x, 0, z) for x, z, length, color in shoal]
    bubbles = [disc(kit, 0.025, WHITE, 8).at(x, 0, z) for x, z in ((-0.62, 0.56), (-0.66, 0.63), (0.17, 0.6))]
    scene = collage(join(*weeds), join(*fish, *kit.fine(*bubbles))).at(y=-0.25).made_of(Material.GLOW)
    tank = join(water, sand, around(join(*rim, corners, scene), 2))
    return join(panelled_counter(kit, 1.8, 0.6, 0.55), tank.at(z=0.55))


@prop("folding_screen", place="restaurant")
def folding_screen(kit: Kit) -> Mesh:
    """Four leaves of gold, painted with a sun and a mountain over the sea."""
    peak = collage(
        polygon([(-0.26, 0), (0.26, 0), (0.06, 0.62), (-0.06, 0.62)], PALE_INDIGO),
        polygon([(0, 0.38), (0.125, 0.42), (0.06, 0.62), (-0.06, 0.62), (-0.125, 0.42)], WHITE),
    )
    motifs = (
        fish_picture(kit, 0.42, VERMILION).at(z=0.85, r=40),
        peak.at(z=0.42),
        disc(kit, 0.2, VERMILION).at(z=1.1),
        fish_picture(kit, 0.36, INDIGO).at(z=0.8, r=-30),
    )
    frame = kit.box(0.58, 0.05, 1.5, DARK_WOOD, 0.015)
    gold = oblong(0.51, 1.38, GOLD_LEAF).at(z=0.76)
    swell, surf = waves(kit, 0.51, 0.38, PALE_INDIGO, 2), waves(kit, 0.51, 0.2, INDIGO, 3)
    leaves = [
        join(frame, collage(gold, motif, swell.at(z=0.07), surf.at(z=0.07)).at(y=-0.03)) for motif in motifs
    ]
    return join(*(leaf.at((at - 1.5) * 0.545, h=(20, -20)[at % 2]) for at, leaf in enumerate(leaves)))
