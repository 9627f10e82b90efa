"""Icons for the restaurant and its farm: furniture, staff and landmarks."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import GOLD, GREEN, LOG, PALE_WOOD, PINK, RED, WHITE, WOOD
from floe.kit.props.dishes import SACK_BAND, SACKING
from floe.kit.props.farm import straw_hat
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.icons import BRIGHT_STEEL, DEEP_RED, FUR, PALE_GOLD, TWINE
from floe.kit.props.landmarks import golden_scooter
from floe.kit.props.relief import cushion, dot, posed, stroke, tile, turned
from floe.kit.props.symbols import AMBER, PALE_SLATE, SKY, SLATE
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc


@prop("icon_sprout", place="icons")
def sprout(kit: Kit) -> Mesh:
    def step(radius: float) -> Mesh:
        water = kit.lathe([(radius - 0.07, 0.185), (0, 0.185)], SKY, 14)
        return join(kit.cone(radius + 0.02, radius, 0.18, LOG, 14), water)

    leaf = stroke(kit, [(0, 0), (0.07, 0.22), (0.2, 0.38), (0.32, 0.42)], (0.04, 0.085, 0.09, 0.03), GREEN)
    shoot = stroke(kit, [(0, 0), (0, 0.4), (0, 0.64)], (0.04, 0.095, 0.025), "8fe86a")
    return turned(
        step(0.55), join(step(0.36), join(paired(leaf), shoot).at(z=0.18)).at(0, 0.1, 0.18), h=0, p=24
    )


@prop("icon_seat", place="icons")
def seat(kit: Kit) -> Mesh:
    pad = kit.lathe([(0, 0), (0.38, 0), (0.44, 0.09), (0.38, 0.19), (0, 0.23)], RED, 18).at(z=0.68)
    legs = around(tube(kit, [(0.28, 0.28, 0), (0.18, 0.18, 0.66)], 0.07, LOG), 4)
    rung = kit.ring(0.33, 0.04, WOOD, 12).at(z=0.26)
    return turned(
        pad.made_of(Material.GLOSS), kit.cone(0.36, 0.38, 0.1, PALE_WOOD).at(z=0.6), legs, rung, h=-14, p=20
    )


@prop("icon_chef", place="icons")
def chef(kit: Kit) -> Mesh:
    puffs = [dot(kit, 0.23, WHITE, 12).at(x, -z / 4, z) for x, z in ((-0.24, 0.18), (0.24, 0.18), (0, 0.32))]
    toque = join(*puffs, tile(kit, 0.54, 0.5, WHITE).at(z=-0.05)).fade(PALE_SLATE, 0.55, -0.5)
    ribbon = tile(kit, 0.58, 0.13, RED).at(0, -0.03, -0.16)
    blade = cushion(kit, [(-0.2, -0.11), (0.15, -0.09), (0.42, 0.07), (-0.2, 0.07)], SLATE, 0.03).fade(
        FUR, 0.08, -0.25
    )
    knife = join(blade, stroke(kit, [(-0.48, 0.03), (-0.25, 0.03)], 0.07, WOOD))
    return posed(toque, ribbon, knife.at(0.06, -0.2, -0.36, r=-14))


@prop("icon_farmer", place="icons")
def farmer(kit: Kit) -> Mesh:
    hat = straw_hat(kit, 0.56).at(s=(1, 1, 1.4)).at(p=20).at(-0.04, 0, 0.05, r=-12)
    blade = stroke(
        kit, arc(0.24, -10, 170, 7), (0.05, 0.07, 0.08, 0.08, 0.07, 0.06, 0.04, 0.015), BRIGHT_STEEL
    )
    sickle = join(blade, stroke(kit, [(0.24, -0.06), (0.24, -0.4)], 0.065, WOOD))
    return join(hat, posed(sickle).at(0.16, -0.7, -0.2, r=40))


@prop("icon_porter", place="icons")
def porter(kit: Kit) -> Mesh:
    weave = [
        kit.lathe(
            [(0.33 + row * 0.04, 0), (0.39 + row * 0.04, 0.08), (0.37 + row * 0.04, 0.16)], color, 12
        ).at(z=row * 0.15)
        for row, color in enumerate((WOOD, TWINE, WOOD))
    ]
    profile = [(0.2, 0), (0.25, 0.2), (0.19, 0.36), (0.07, 0.44), (0.14, 0.55), (0, 0.53)]
    bag = join(kit.lathe(profile, SACKING, 10), kit.lathe([(0.257, 0.16), (0.23, 0.29)], SACK_BAND, 10))
    bags = [bag.at(-0.17, 0.04, 0.4, r=-14), bag.at(0.19, -0.04, 0.36, r=16)]
    return turned(*weave, kit.ring(0.45, 0.055, LOG, 12).at(z=0.46), *bags, h=0, p=14)


@prop("icon_parasol", place="icons")
def parasol(kit: Kit) -> Mesh:
    outer = kit.lathe([(0.62, 0), (0.62, 0.04), (0.42, 0.2)], RED, 16)
    stripe = kit.lathe([(0.42, 0.2), (0.3, 0.27)], PALE_GOLD, 16)
    crown = kit.lathe([(0.3, 0.27), (0, 0.39)], RED, 16)
    pole = stroke(kit, [(0, -0.62), (0, 0.44)], 0.05, LOG)
    return turned(join(outer, stripe, crown).facet(), pole, h=0, p=16).at(r=20)


@prop("icon_lantern", place="icons")
def lantern(kit: Kit) -> Mesh:
    paper = kit.lathe(kit.arc(1, -62, 62, 6) * (0.42, 0.4), RED, 16).fade("ff8a45", -0.3, 0.6)
    ribs = [
        kit.lathe([(radius, z - 0.012), (radius, z + 0.012)], DEEP_RED, 16)
        for radius, z in ((0.385, -0.18), (0.425, 0), (0.385, 0.18))
    ]
    caps = [kit.cone(0.22, 0.22, 0.11, GOLD).at(z=z) for z in (-0.44, 0.33)]
    loop = tube(kit, np.insert(arc(0.09, 0, 180, 4), 1, 0, axis=1), 0.03, AMBER).at(z=0.46)
    tassel = kit.lathe([(0, -0.64), (0.09, -0.62), (0.03, -0.42)], AMBER, 8)
    return turned(paper, *ribs, *caps, loop, tassel, dot(kit, 0.15, PALE_GOLD).at(y=-0.41), h=0, p=8)


@prop("icon_torii", place="icons")
def torii(kit: Kit) -> Mesh:
    across = np.linspace(-0.5, 0.5, 7)
    sweep = np.stack([across, 0.36 + across**2 * 0.3], -1)
    lintel, roof = (
        stroke(kit, sweep * (0.9, 1), 0.065, RED),
        stroke(kit, sweep, 0.06, SLATE).at(0, -0.03, 0.09),
    )
    pillar = stroke(kit, [(0.31, -0.42), (0.26, 0.32)], 0.075, RED)
    foot = tile(kit, 0.2, 0.15, SLATE).at(0.31, -0.05, -0.44)
    beam, tablet = tile(kit, 0.9, 0.11, RED).at(z=0.1), tile(kit, 0.14, 0.22, GOLD).at(0, -0.06, 0.23)
    return posed(paired(pillar, foot), lintel, roof, beam, tablet)


@prop("icon_scooter", place="icons")
def scooter(kit: Kit) -> Mesh:
    gold = golden_scooter(Kit(high=False), stout=1.7)
    tyres = [kit.ring(0.15, 0.075, AMBER, 14).at(x, 0, 0.18, p=90) for x in (-0.48, 0.5)]
    return turned(gold, *tyres, h=-14, p=10)


@prop("icon_broken_heart", place="icons")
def broken_heart(kit: Kit) -> Mesh:
    lobe = arc(0.22, -40, 150, 7) + np.array([0.24, 0.17])
    crack = np.array([(0.06, 0.16), (-0.04, 0.02), (0.06, -0.14)])
    halves = []
    for side in (1, -1):
        outline = np.vstack([(0, -0.42), lobe, crack * (side, 1)]) - (0.24, 0.03)
        half = cushion(kit, (outline * (side, 1))[::side], "ff5c78", 0.06)
        halves.append(half.at(side * 0.24, 0, 0.45).at(side * 0.07, r=side * 9))
    return posed(*halves).fade(PINK, 0.4, 1.3)
