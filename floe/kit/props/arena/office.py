"""The rest of Mr. Fugu's office. What he takes with him is apart from what he leaves."""

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import (
    BLACK_IRON,
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    NAVY,
    PINK,
    RED,
    ROPE,
    TEAL,
    THEIRS,
    WHITE,
)
from floe.kit.props.arena.oddments import BRASS, MAHOGANY, TARRED_WOOD, VELVET, ZINC, chip_stacks, drum, plank
from floe.kit.props.arena.scrawls import puffer_crest
from floe.kit.props.forms import around, cutout, paired, tube
from floe.kit.props.house_style import HINOKI, LIT_PAPER, PAPER, bottle
from floe.kit.props.pictures import collage, disc, line, lying, oblong, polygon, star, waves
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

# How far a fish may go from the middle of the tank: along it, and up or down.
TANK_REACH_M, TANK_RISE_M = 0.72, 0.24
_SAFE_GREEN, _STRAW = "3f7a72", "f2d488"


@prop("coat_rack", place="cellar")
def coat_rack(kit: Kit) -> Mesh:
    pole = kit.lathe(
        [(0.28, 0), (0.24, 0.06), (0.05, 0.16), (0.04, 1.8), (0.08, 1.86), (0, 1.94)], MAHOGANY, 8
    )
    hook = tube(kit, [(0, 0, 1.5), (0.2, 0, 1.54), (0.3, 0, 1.72)], 0.022, BRASS, 4)
    return join(pole, around(join(hook, kit.ball(0.04, BRASS, 5).at(0.3, 0, 1.73)), 4).at(h=20))


@prop("boater_and_coat", place="cellar")
def boater_and_coat(kit: Kit) -> Mesh:
    """Placed where the rack is."""
    ribbon = kit.lathe([(0.208, 0.03), (0.208, 0.1)], RED, 16)
    boater = join(kit.cone(0.35, 0.35, 0.03, _STRAW, 16), kit.cone(0.2, 0.2, 0.17, _STRAW, 16), ribbon)
    return join(boater.at(-0.2, -0.22, 1.7, p=32, h=-35, s=0.85), _coat(kit).at(0.26, -0.06, 0.58, h=-20))


def _coat(kit: Kit) -> Mesh:
    """On a hanger, facing -Y, with its hem at z = 0."""
    cloth = kit.lathe([(0.3, 0), (0.22, 0.5), (0.25, 0.84), (0.08, 0.98)], THEIRS, 10).at(s=(1, 0.55, 1))
    shoulder = [(0.12, 0, 0.9), (0.26, -0.02, 0.8), (0.32, -0.05, 0.36)]
    sleeve = tube(kit, shoulder, (0.06, 0.08, 0.07), THEIRS).fade(NAVY, 0.8, -1.5)
    cuff = kit.ball(0.085, CREAM, 6).at(0.32, -0.05, 0.33)
    collar = tube(kit, [(0, 0.06, 0.98), (0.13, -0.05, 0.93), (0, -0.14, 0.66)], (0.06, 0.075, 0.03), CREAM)
    buttons = [
        disc(kit, 0.028, GOLD, 6).at(0, y, z) for y, z in ((-0.135, 0.54), (-0.14, 0.4), (-0.155, 0.26))
    ]
    return join(cloth, paired(sleeve, collar, *kit.fine(cuff)), *kit.fine(*buttons))


@prop("office_tank", place="cellar", spots={"water": (0, -0.05, 1.22), "light": (0, -0.2, 1.3)})
def office_tank(kit: Kit) -> Mesh:
    """Its water is painted on the far panes, so that the fish swim in front of it."""
    doors = paired(
        collage(
            oblong(0.85, 0.44, BRASS), oblong(0.79, 0.38, "a3563c"), disc(kit, 0.035, GOLD, 6).at(-0.3)
        ).at(0.48, -0.355, 0.35)
    )
    cabinet = join(kit.box(2.1, 0.7, 0.66, MAHOGANY), doors)
    panes = join(
        plank(kit, 2, 0.03, 1.1, "6fe0e0").at(y=0.29), plank(kit, 0.03, 0.6, 1.1, "58cfdc").at(0.985)
    )
    water = panes.fade("1f86c0", 1.1, 0).made_of(Material.GLOW)
    sand = plank(kit, 2, 0.6, 0.1, HINOKI).fade("8fd6c8", -1, 2)
    posts = around(paired(plank(kit, 0.04, 0.04, 1.12, BRASS).at(1, 0.3)), 2)
    rim = around(
        join(
            plank(kit, 2.04, 0.04, 0.04, BRASS).at(0, 0.3, 1.1),
            plank(kit, 0.04, 0.6, 0.04, BRASS).at(1, 0, 1.1),
        ),
        2,
    )
    fronds = (
        (-0.85, 0.7, GREEN),
        (-0.72, 0.5, "2f9a6a"),
        (0.15, 0.4, GREEN),
        (0.72, 0.8, "2f9a6a"),
        (0.85, 0.55, GREEN),
    )
    weeds = [_frond(kit, height, color).at(x, 0.2, 0.1) for x, height, color in fronds]
    coral = around(kit.capsule(0.035, 0.05, 0.2, PINK, 5).at(r=28), 3).at(0.5, 0.15, 0.1)
    chest = join(
        plank(kit, 0.26, 0.16, 0.13, RED),
        plank(kit, 0.22, 0.13, 0.16, GOLD),
        plank(kit, 0.26, 0.03, 0.15, RED).at(0, 0.08, 0.13),
    )
    glints = [
        line([(x, 0.75), (x + 0.16, 1)], width, WHITE).at(y=-0.3)
        for x, width in ((-0.9, 0.035), (-0.8, 0.015))
    ]
    tank = join(
        water,
        sand,
        posts,
        rim,
        *weeds,
        coral,
        chest.at(-0.35, 0.12, 0.1),
        join(*glints).made_of(Material.GLOW),
    )
    return join(cabinet, tank.at(z=0.66))


def _frond(kit: Kit, height: float, color: str) -> Mesh:
    share = np.linspace(0, 1, 7 if kit.high else 4)
    path = np.stack([0.06 * np.sin(share * 7 + height * 9), share * 0, share * height], -1)
    return tube(kit, path, 0.05 * np.sin(0.6 + share * 2.5), color, 4)


@prop("tank_fish", place="cellar", travels=True)
def tank_fish(kit: Kit) -> Mesh:
    body = kit.ball(0.085, WHITE, 8).at(s=(0.65, 1.35, 1))
    tail = cutout([(-0.08, 0), (-0.2, 0.085), (-0.17, 0), (-0.2, -0.085)], 0.02, WHITE).at(h=90)
    eyes = paired(kit.ball(0.02, INK, 5).at(0.045, 0.06, 0.02))
    return join(join(body, tail).slot(TINTED).made_of(Material.GLOW), eyes)


def _safe_door(kit: Kit) -> Mesh:
    """Hinged at the origin, and shut when it runs along -X."""
    face = collage(oblong(0.68, 0.88, GOLD), oblong(0.63, 0.83, _SAFE_GREEN)).at(0, -0.055, 0.5)
    wheel = join(
        kit.ring(0.16, 0.025, BRASS, 12), around(tube(kit, [(0, 0, 0), (0.23, 0, 0)], 0.022, BRASS, 4), 5)
    )
    dial = collage(disc(kit, 0.09, ZINC, 12), disc(kit, 0.045, NAVY, 8)).at(0, -0.07, 0.78)
    return join(kit.box(0.8, 0.1, 1, _SAFE_GREEN), face, wheel.at(0, -0.11, 0.42, p=90), dial).at(-0.4)


def _safe(kit: Kit, swing: float) -> Mesh:
    body = kit.box(1, 0.8, 1.2, "35645f", 0.07, 2).at(z=0.1).made_of(Material.GLOSS)
    feet = around(paired(drum(kit, 0.08, 0.12, BRASS, 6).at(0.38, 0.28)), 2)
    inside = collage(oblong(0.76, 0.94, INK), oblong(0.76, 0.04, BLACK_IRON)).at(0, -0.405, 0.7)
    return join(body, feet, inside, _safe_door(kit).at(0.4, -0.44, 0.2, h=swing))


@prop("full_safe", place="cellar")
def full_safe(kit: Kit) -> Mesh:
    ingot = kit.lathe([(0.17, 0), (0.13, 0.09), (0, 0.09)], GOLD, 4).at(h=45).at(s=(1.4, 0.7, 1)).facet()
    ingots = [ingot.at(0, y, z) for y, z in ((-0.09, 0), (0.09, 0), (0, 0.09))]
    return join(
        _safe(kit, 0),
        join(*ingots).made_of(Material.GLOSS).at(-0.2, -0.05, 1.3),
        chip_stacks(kit, (5, 3)).at(0.27, 0.05, 1.3),
    )


@prop("empty_safe", place="cellar")
def empty_safe(kit: Kit) -> Mesh:
    return _safe(kit, 105)


@prop("takings", place="cellar")
def takings(kit: Kit) -> Mesh:
    """More than the safe will hold."""
    bag = [(0.2, 0), (0.33, 0.14), (0.31, 0.38), (0.09, 0.58), (0.18, 0.72), (0, 0.66)]
    tie = kit.lathe([(0.115, 0.54), (0.115, 0.61)], RED, 8)
    sack = join(kit.lathe(bag, ROPE, 10), tie, puffer_crest(kit, 0.14, THEIRS).at(0, -0.33, 0.27))
    sacks = (sack.at(0.15, 0.25, h=-25), sack.at(0.25, -0.3, h=-35, r=8, s=0.75))
    return join(*sacks, chip_stacks(kit, (13, 9, 11, 5, 7, 3, 4)).at(-0.4, -0.2))


@prop("office_rug", place="cellar")
def office_rug(kit: Kit) -> Mesh:
    fields = (
        (4, 4.1, "7a2440"),
        (3.76, 3.86, BRASS),
        (3.66, 3.76, NAVY),
        (3.1, 3.2, BRASS),
        (3.02, 3.12, "9c2f45"),
    )
    lozenge = star(0.11, CREAM, 4, 0.55)
    along = np.linspace(-1.69, 1.69, 10)[:-1]
    border = around(lying(join(*(lozenge.at(x, 0, 1.72) for x in along)), 0.026), 4)
    fringe = around(
        join(*(lying(oblong(0.06, 0.16, ROPE), 0.01).at(x, 2.12) for x in np.linspace(-1.93, 1.93, 28))), 2
    )
    weave = [lying(oblong(*field), 0.01 + 0.003 * layer) for layer, field in enumerate(fields)]
    return join(*weave, border, *kit.fine(fringe))


@prop("fugu_portrait", place="cellar")
def fugu_portrait(kit: Kit) -> Mesh:
    """For a wall to its north, centred on the origin."""
    frame = kit.box(1.1, 0.08, 1.15, BRASS).at(z=-0.575).made_of(Material.GLOSS)
    sea = waves(kit, 0.92, 0.16, TEAL, 4).at(z=-0.485)
    bow_tie = paired(polygon([(0, 0), (0.15, -0.08), (0.15, 0.08)], RED)).at(0, -0.015, -0.3)
    return join(
        frame,
        collage(oblong(0.92, 0.97, NAVY), sea, puffer_crest(kit, 0.37, GOLD).at(z=0.05), bow_tie).at(
            y=-0.045
        ),
    )


@prop("portrait_gone", place="cellar")
def portrait_gone(kit: Kit) -> Mesh:
    """The unfaded patch of wall, and the nail."""
    return collage(oblong(1.1, 1.15, "7fb8a0"), disc(kit, 0.03, BLACK_IRON, 6).at(z=0.45))


@prop("gramophone", place="cellar")
def gramophone(kit: Kit) -> Mesh:
    stand = join(
        kit.box(0.62, 0.56, 0.62, MAHOGANY),
        collage(oblong(0.46, 0.42, BRASS), oblong(0.4, 0.36, TARRED_WOOD)).at(0, -0.285, 0.32),
    )
    record = join(drum(kit, 0.24, 0.03, INK, 14), drum(kit, 0.08, 0.035, RED, 8)).at(z=0.62)
    flare = [(0.04, 0), (0.08, 0.25), (0.18, 0.45), (0.36, 0.56)]
    horn = join(
        kit.lathe(flare, BRASS, 12), kit.lathe(flare[::-1], GOLD, 12).fade(MAHOGANY, 0.5, 0.05)
    ).facet(0.6)
    neck = tube(kit, [(0.05, 0, 0.68), (0.1, 0.22, 0.72), (0.1, 0.27, 0.92), (0.1, 0.2, 1.04)], 0.04, BRASS)
    return join(stand, record, join(neck, horn.at(0.1, 0.22, 1.02, p=55)).made_of(Material.GLOSS))


@prop("standard_lamp", place="cellar", spots={"light": (0, 0, 1.55)})
def standard_lamp(kit: Kit) -> Mesh:
    """Turned brass, under a pleated shade with a bobble fringe."""
    knop = [(0.03, 0.6), (0.075, 0.7), (0.03, 0.8)] if kit.high else []
    stem = kit.lathe([(0.24, 0), (0.2, 0.05), (0.035, 0.14), *knop, (0.03, 1.4)], BRASS, 8)
    bell = [(0.38, 1.33), *[(0.25, 1.53)] * kit.high, (0.18, 1.76), (0, 1.73)]
    shade = (
        kit.lathe(bell, PAPER, 16 if kit.high else 12, star=0.1 * kit.high)
        .facet(0.7)
        .fade(LIT_PAPER, 1.8, 1.3)
    )
    braid = kit.lathe([(0.385, 1.29), (0.38, 1.35)], VELVET, 16 if kit.high else 12)
    bobbles = around(kit.lathe([(0, 1.19), (0.035, 1.23), (0, 1.3)], VELVET, 4).at(0.38), 8)
    finial = kit.ball(0.05, BRASS, 6).at(z=1.78)
    return join(stem.made_of(Material.GLOSS), shade.made_of(Material.GLOW), braid, *kit.fine(bobbles, finial))


@prop("visitors_sofa", place="cellar")
def visitors_sofa(kit: Kit) -> Mesh:
    """With a table at its right hand."""
    leather = "2f7a5c"
    cushions = paired(
        kit.box(0.56, 0.55, 0.16, "3f9670", 0.07).at(0.28, -0.05, 0.28),
        kit.box(0.2, 0.68, 0.56, leather, 0.09).at(0.66, 0, 0.04),
    )
    sofa = join(
        kit.box(1.3, 0.66, 0.26, leather).at(z=0.04),
        kit.box(1.4, 0.2, 0.85, leather, 0.09).at(0, 0.27, 0.04),
        cushions,
    )
    pillow = kit.box(0.34, 0.12, 0.32, GOLD, 0.06).at(0.36, 0.06, 0.44, p=-18, h=-15)
    table = kit.lathe(
        [(0.18, 0), (0.04, 0.08), (0.04, 0.48), (0.27, 0.5), (0.27, 0.55), (0.27, 0.55), (0, 0.55)],
        DARK_WOOD,
        10,
    )
    drinks = join(
        bottle(kit, 0.38, "e08a2e", GOLD).at(0.05, 0.05), drum(kit, 0.05, 0.1, "bfe9f7", 6).at(-0.12, -0.1)
    )
    return join(sofa, pillow, join(table, drinks.at(z=0.55)).at(-1.08))
