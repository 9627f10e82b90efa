"""The casino yacht's hardtop and the sky lounge on it: all that lifts off the salon. Its deck is z = 0."""

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, NAVY, PINK, RED, SNOW, STEEL, TEAL, WHITE, WOOD, Color
from floe.kit.props.pictures import disc, polygon
from floe.kit.props.plans import decking, inset, moulding, rail, rounded_plan, slab, stations
from floe.kit.props.quay import BURGUNDY, CARPET
from floe.kit.props.yacht_hull import HULL_NAVY
from floe.kit.shapes import Kit

DARK_GLASS = "27507f"
BATH_WATER = "4fdbe6"
THICKNESS = 0.3
JACUZZI_X, JACUZZI_Y, WATER_LEVEL = -8.4, 0.5, 0.62
LOUNGE_TOP, ENSIGN_X = 1.3, -10.7
MAST_TOP = (-0.25, 0.6, 3.1)


def roof(kit: Kit, salon: Floats) -> Mesh:
    hardtop = slab(kit, inset(salon, -0.25), -THICKNESS, -0.02, WHITE).made_of(Material.GLOSS)
    trim = rail(kit, inset(salon, -0.24), -0.17, 0.04, GOLD)
    edge = inset(salon, 0.16)
    towels = ((-6.1, TEAL), (-5.05, PINK), (-4.0, GOLD), (-2.95, TEAL))
    loungers = [lounger(kit, towel).at(x, -2.2) for x, towel in towels]
    return join(
        hardtop,
        trim,
        decking(edge, 0),
        _railing(kit, edge),
        _jacuzzi(kit).at(JACUZZI_X, JACUZZI_Y),
        *loungers,
        sofa(kit).at(-4.6, 2.6),
        drinks_table(kit).at(-4.6, 1.4),
        _sky_lounge(kit).at(y=MAST_TOP[1]),
        _mast(kit),
        _dice(kit).at(0.6, -2.5),
        _ensign(kit).at(ENSIGN_X, 0),
    )


def _railing(kit: Kit, edge: Floats) -> Mesh:
    post = kit.lathe([(0.03, 0), (0.03, 0.5)], WHITE, 6)
    posts = [post.at(x, y) for x, y in stations(edge, 36)[1:]]
    handrail = rail(kit, edge, 0.5, 0.045, GOLD).made_of(Material.GLOSS)
    return join(
        *posts, handrail, rail(kit, edge, 0.01, 0.07, WHITE), *kit.fine(rail(kit, edge, 0.27, 0.018, WHITE))
    )


def _jacuzzi(kit: Kit) -> Mesh:
    staves = kit.lathe([(1.22, 0), (1.22, 0.64)], WOOD, 28).facet().fade(BURGUNDY, 0.5, -1)
    hoop = kit.lathe([(1.235, 0.2), (1.235, 0.28)], GOLD, 28)
    rim = kit.ring(1.16, 0.14, WHITE, 28).at(z=0.64)
    water = disc(kit, 1.1, BATH_WATER, 28).at(z=WATER_LEVEL, p=-90)
    rng = np.random.default_rng(3)
    bubble = kit.ball(1, WHITE, 7, start=0)
    froth = [
        bubble.at(rng.uniform(0.75, 0.98), 0, WATER_LEVEL, s=rng.uniform(0.05, 0.12)).at(h=heading)
        for heading in rng.uniform(0, 360, 26 if kit.high else 9)
    ]
    steps = [kit.box(0.8, 0.5, height, WHITE, 0.05).at(0, y) for y, height in ((-1.62, 0.2), (-1.34, 0.41))]
    duck = _duck(kit).at(-0.3, -0.55, WATER_LEVEL)
    return join(staves, hoop, join(rim, water).made_of(Material.GLOSS), *froth, *steps, duck)


def _duck(kit: Kit) -> Mesh:
    body = kit.ball(0.13, GOLD, 8).at(z=0.04, s=(1.3, 1, 0.8))
    beak = kit.cone(0.04, 0.015, 0.08, RED, 5).at(-0.15, 0, 0.19, r=-90)
    return join(body, kit.ball(0.085, GOLD, 8).at(-0.08, 0, 0.19), beak)


def lounger(kit: Kit, towel: Color) -> Mesh:
    def section(length: float) -> Mesh:
        cushion = kit.box(0.66, length, 0.12, towel, 0.05).at(z=0.05)
        stripe = kit.box(0.2, length + 0.01, 0.125, CREAM, 0.05).at(z=0.055)
        return join(kit.box(0.76, length, 0.07, WHITE), cushion, stripe).at(y=length / 2)

    legs = [kit.box(0.66, 0.09, 0.17, WHITE, 0).at(0, y) for y in (-0.7, 0.2)]
    pillow = kit.box(0.46, 0.22, 0.12, WHITE, 0.06).at(0, 0.52, 0.15)
    return join(*legs, section(1.15).at(0, -0.85, 0.15), join(section(0.7), pillow).at(0, 0.3, 0.13, p=38))


def sofa(kit: Kit) -> Mesh:
    base = kit.box(2.5, 0.85, 0.24, WHITE, 0.08)
    seat = kit.box(0.72, 0.7, 0.18, CARPET, 0.08, 2).at(0, -0.05, 0.2)
    back = kit.box(0.72, 0.24, 0.5, CARPET, 0.11, 2).at(0, 0.28, 0.3, p=-10)
    arms = [kit.box(0.22, 0.86, 0.56, WHITE, 0.1, 2).at(x) for x in (-1.2, 1.2)]
    cushions = [
        kit.box(0.34, 0.13, 0.32, GOLD, 0.06).at(x, 0.08, 0.37, h=-20 * x, p=-20) for x in (-0.8, 0.8)
    ]
    return join(base, *(join(seat, back).at(x) for x in (-0.73, 0, 0.73)), *arms, *kit.fine(*cushions))


def drinks_table(kit: Kit) -> Mesh:
    table = join(kit.cone(0.2, 0.07, 0.34, GOLD), kit.cone(0.45, 0.45, 0.07, WHITE, 18).at(z=0.32))
    bucket = kit.cone(0.1, 0.14, 0.18, STEEL).at(z=0.39)
    bottle = kit.lathe([(0.06, 0), (0.06, 0.22), (0.025, 0.3), (0.025, 0.4), (0, 0.4)], TEAL, 8).at(
        z=0.42, r=14
    )
    flutes = [kit.cone(0.02, 0.05, 0.18, GOLD, 6).at(x, -0.14, 0.39) for x in (-0.26, 0.24)]
    return join(table, bucket, bottle, *kit.fine(*flutes))


def _sky_lounge(kit: Kit) -> Mesh:
    plan = rounded_plan(kit, -1.7, 2.5, 1.9, (0.6, 1.6))
    wall = moulding(plan, [(0.04, 0), (0, 0.45), (-0.15, LOUNGE_TOP - 0.1)], WHITE)
    glass = moulding(plan, [(0.015, 0.45), (-0.1, 1.05)], DARK_GLASS)
    stripe = moulding(plan, [(0.03, 0.26), (0.022, 0.35)], GOLD)
    pillars = [
        kit.rod((*foot, 0.44), (*head, 1.08), 0.04, WHITE, 5)
        for foot, head in zip(stations(plan, 12)[1:], stations(inset(plan, 0.115), 12)[1:], strict=True)
    ]
    lid = slab(kit, plan, LOUNGE_TOP - 0.2, LOUNGE_TOP, WHITE)
    crown = slab(kit, inset(plan, 0.22), LOUNGE_TOP - 0.1, LOUNGE_TOP + 0.08, HULL_NAVY)
    drifts = [(0.55, -0.7, 0.3), (-0.8, 0.8, 0.28)]
    snow = [kit.snow_cap(radius, 0.3).at(x, y, LOUNGE_TOP + 0.09) for x, y, radius in drifts]
    return join(join(wall, glass, stripe, lid, crown).made_of(Material.GLOSS), *pillars, *snow)


def _mast(kit: Kit) -> Mesh:
    x, y, top = MAST_TOP
    height = top - LOUNGE_TOP
    fin = kit.cone(0.34, 0.17, 0.95, WHITE, 14).at(s=(1.3, 0.8, 1))
    pole = kit.cone(0.07, 0.045, height, WHITE, 8)
    yard = kit.box(0.4, 1.7, 0.09, WHITE, 0.04).at(z=0.55)
    domes = [kit.capsule(0.19, 0.22, 0.12, SNOW, 12).at(0, side, 0.78) for side in (-0.68, 0.68)]
    radar = kit.box(1.15, 0.16, 0.14, RED, 0.06).at(z=1.15, h=-20)
    beacon = kit.ball(0.12, RED).at(z=height + 0.06).made_of(Material.GLOW)
    collar = kit.cone(0.17, 0.12, 0.22, GOLD).at(z=0.94)
    return join(fin, pole, yard, *domes, collar, radar, beacon).at(x, y, LOUNGE_TOP)


def _dice(kit: Kit) -> Mesh:
    """A pair of footstools."""
    return join(_die(kit, RED, WHITE).at(-0.45, h=12), _die(kit, WHITE, NAVY).at(0.3, 0.05, h=-8, s=0.9))


def _die(kit: Kit, color: Color, pip_color: Color) -> Mesh:
    pip = disc(kit, 0.055, pip_color, 12).at(y=-0.286)
    three = join(*(pip.at(offset, 0, offset) for offset in (-0.13, 0, 0.13)))
    two = join(pip.at(-0.13, 0, 0.13), pip.at(0.13, 0, -0.13))
    pips = join(three, pip.at(h=-90), join(three, two).at(p=-90)).at(z=0.28)
    return join(kit.box(0.56, 0.56, 0.56, color, 0.08, 2), pips).made_of(Material.GLOSS)


def _ensign(kit: Kit) -> Mesh:
    staff = join(kit.cone(0.035, 0.03, 1.9, WHITE, 6), kit.ball(0.07, GOLD, 8).at(z=1.93))
    front = polygon([(0, -0.3), (0, 0.3), (-0.95, 0)], CARPET)
    back = polygon([(0, 0.3), (0, -0.3), (0.95, 0)], CARPET).at(h=180)
    cloth = join(front, back)
    return join(staff, cloth.made_of(Material.FLAG).slot(np.abs(cloth.points[:, 0]) / 0.95 * 255).at(z=1.55))
