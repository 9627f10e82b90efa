"""Icons for what the restaurant serves: its goods, and the dishes on its menu tags."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, GREEN, RED, SALMON, WHITE, Color
from floe.kit.props import dishes
from floe.kit.props.farm_buildings import LEAF, sack, sprig_picture
from floe.kit.props.forms import tube
from floe.kit.props.pictures import disc
from floe.kit.props.relief import dot, posed, stroke, turned
from floe.kit.props.symbols import AMBER, SKY, plump_star
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

# The rice is a little blue and the seaweed a little light, to show on cream and on navy.
RICE, RICE_SHADE, NORI = "fffdf5", "c3cde6", "37694f"
TUNA, EGG, ROE, BROTH = "e0364f", "ffd23f", "ff6a24", "e8a94e"


def _draped(mesh: Mesh) -> Mesh:
    return mesh.shifted(lambda points: points[:, :1] ** 2 * (0, 0, -0.55))


def _topping(kit: Kit, color: Color) -> Mesh:
    across = np.linspace(-0.36, 0.36, 6)
    return stroke(kit, np.stack([across, across * 0], -1), 0.15, color).at(s=(1, 1.9, 0.8))


def _streaks(kit: Kit, color: Color, slant: float = 0.08) -> Mesh:
    over = arc(1, 0, 200, 5) * (0.275, 0.115)
    streak = tube(kit, np.column_stack([over[:, 0] * slant / 0.275, over]), 0.024, color, 4)
    return join(*(streak.at(x) for x in (-0.24, 0, 0.24)))


def _nigiri(kit: Kit, *topping: Mesh) -> Mesh:
    rice = kit.box(0.84, 0.5, 0.36, RICE, 0.15).fade(RICE_SHADE, 0.25, -0.1)
    return join(rice, _draped(join(*topping)).at(z=0.41).made_of(Material.GLOSS))


def _salmon(kit: Kit) -> Mesh:
    return _nigiri(kit, _topping(kit, SALMON), _streaks(kit, "ffe3cf"))


def _served(kit: Kit, china: Color) -> Mesh:
    rim = kit.lathe([(0.4, -0.08), (0.72, 0.04), (0.7, 0.09), (0.52, 0.04)], china, 16)
    well = kit.lathe([(0.52, 0.04), (0, 0.04)], "dce9fb", 16)
    return turned(rim, well, _salmon(kit).at(z=0.04, s=1.05), h=14, p=30)


@prop("icon_plate", place="icons")
def plate(kit: Kit) -> Mesh:
    return _served(kit, SKY)


@prop("icon_specials", place="icons")
def specials(kit: Kit) -> Mesh:
    return join(_served(kit, RED), posed(plump_star(kit)).at(0.42, -0.9, 0.58, r=12, s=0.8))


@prop("icon_box", place="icons")
def box(kit: Kit) -> Mesh:
    return turned(dishes.box(kit).at(s=(2, 2.2, 3.2)), h=20, p=42)


@prop("icon_rice", place="icons")
def rice(kit: Kit) -> Mesh:
    """An open sack, heaped with it."""
    bag = kit.lathe([(0, 0), (0.36, 0.02), (0.45, 0.2), (0.42, 0.45), (0.37, 0.62)], "e3b873", 14)
    belt = kit.lathe([(0.455, 0.17), (0.44, 0.41)], dishes.SACK_BAND, 14)
    cuff = kit.lathe([(0.37, 0.52), (0.52, 0.68), (0.3, 0.64)], "f0cd96", 14, star=0.17).facet(0.6)
    heap = kit.lathe([(0.35, 0.62), (0.25, 0.82), (0.1, 0.94), (0, 0.96)], RICE, 12).fade(
        RICE_SHADE, 0.9, 0.4
    )
    grain = dot(kit, 0.09, WHITE, 8).at(0, -0.45, 0.29, r=30, s=(0.7, 1, 1.2))
    return turned(bag, belt, cuff, heap, grain, h=0, p=14)


@prop("icon_fertilizer", place="icons")
def fertilizer(kit: Kit) -> Mesh:
    return turned(sack(kit, "cf955e", sprig_picture(kit, 0.34, LEAF)).at(s=(1.6, 1.4, 1.35)), h=-10, p=8)


@prop("icon_dish_1", place="icons")
def salmon_nigiri(kit: Kit) -> Mesh:
    return turned(_salmon(kit), h=22, p=26)


@prop("icon_dish_2", place="icons")
def tuna_nigiri(kit: Kit) -> Mesh:
    return turned(_nigiri(kit, _topping(kit, TUNA), _streaks(kit, "f2637a")), h=22, p=26)


@prop("icon_dish_3", place="icons")
def maki(kit: Kit) -> Mesh:
    wrap, filling = kit.cone(0.45, 0.45, 0.5, NORI, 18), kit.cone(0.38, 0.38, 0.54, RICE, 18)
    fish, cucumber = kit.cone(0.16, 0.16, 0.58, SALMON), kit.cone(0.11, 0.11, 0.57, GREEN, 8)
    return turned(wrap, filling, fish.at(-0.06, -0.03), cucumber.at(0.12, 0.06), h=0, p=44)


@prop("icon_dish_4", place="icons")
def egg_nigiri(kit: Kit) -> Mesh:
    omelette = kit.box(1.02, 0.56, 0.24, EGG, 0.07, steps=2).at(z=-0.06).fade(AMBER, 0.1, -0.3)
    return turned(_nigiri(kit, omelette), kit.box(0.22, 0.59, 0.61, NORI, 0.06), h=22, p=26)


@prop("icon_dish_5", place="icons")
def prawn_nigiri(kit: Kit) -> Mesh:
    fin = stroke(kit, [(0, 0), (0.2, 0)], (0.05, 0.095), RED)
    tail = [fin.at(0.44, -0.05, 0.08, r=turn) for turn in (-75, -25)]
    return turned(_nigiri(kit, _topping(kit, "ffc9b3"), _streaks(kit, "ff5a3c", slant=0), *tail), h=14, p=26)


@prop("icon_dish_6", place="icons")
def hand_roll(kit: Kit) -> Mesh:
    cone = kit.lathe([(0, -0.62), (0.06, -0.58), (0.34, 0.2), (0.3, 0.2)], NORI, 14).fade("4f8f68", -0.4, 0.5)
    fillings = [(-0.2, 0.44, GREEN), (0.03, 0.52, SALMON), (0.22, 0.42, EGG)]
    sticks = [stroke(kit, [(x * 0.4, 0.2), (x, z)], 0.105, color).at(y=-0.08) for x, z, color in fillings]
    return turned(cone, kit.ball(0.31, RICE, start=0).at(z=0.18, s=(1, 1, 0.5)), *sticks, h=0, p=16).at(r=32)


@prop("icon_dish_7", place="icons")
def roe(kit: Kit) -> Mesh:
    boat = kit.cone(0.36, 0.36, 0.44, NORI, 14).at(s=(1.35, 1, 1))
    pearl = kit.ball(0.14, ROE, 7, start=-30).fade(GOLD, 0.02, 0.3).made_of(Material.GLOSS)
    pearls = [pearl.at(x, y, 0.48) for x, y in arc(1, 0, 360, 7)[:-1] * (0.32, 0.21)]
    return turned(boat, *pearls, pearl.at(-0.1, 0, 0.62), pearl.at(0.13, 0, 0.62), h=8, p=28)


@prop("icon_dish_8", place="icons")
def miso(kit: Kit) -> Mesh:
    profile = [(0.24, 0), (0.22, 0.08), (0.42, 0.22), (0.52, 0.5), (0.47, 0.51), (0.45, 0.42)]
    bowl = kit.lathe(profile, RED, 18).made_of(Material.GLOSS)
    broth = disc(kit, 0.46, BROTH).at(z=0.44, p=-90)
    tofu = [
        kit.box(0.17, 0.17, 0.08, CREAM, 0).at(x, y, 0.42, h=x * 200) for x, y in ((-0.2, 0), (0.12, 0.14))
    ]
    onions = [
        disc(kit, 0.07, LEAF, 8).at(x, y, 0.45, p=-90)
        for x, y in ((0.06, -0.16), (0.28, -0.04), (-0.1, 0.24))
    ]
    wisp = stroke(kit, [(0, 0), (0.04, 0.08), (-0.02, 0.17), (0.02, 0.25)], 0.04, RICE_SHADE)
    return turned(bowl, broth, *tofu, *onions, wisp.at(-0.13, 0.2, 0.66), wisp.at(0.13, 0.2, 0.7), h=0, p=30)
