"""What goes into the stew, and the bowls that come out. Hundreds are drawn, so every triangle counts."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join, skin
from floe.kit.palette import CREAM, GOLD, WHITE, Color
from floe.kit.props.dishes import RED_LACQUER
from floe.kit.props.forms import around, cutout, patch, tube
from floe.kit.props.pictures import disc, lying, oblong
from floe.kit.props.relief import cushion, dot, posed, stroke, turned
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

WET, WET_DISH, DRY, DRY_DISH = "e6f3ff", "55b4d4", "fff3c4", "e0a22e"
TUNA, DEEP_TUNA, TUNA_FAT = "ee4660", "b82a4c", "ffb3bd"
CURED, DEEP_CURED = "dc9a52", "87482a"
CAP, CAP_RIM, STALK = "ee5a36", "f29a55", "fff0d2"
BROTH, LEEK, CARROT, DEEP_LACQUER = "f7b03e", "6fcf58", "ff6e30", "8f2434"
_DROP = "5cc2f5"


def _dish_of_rice(kit: Kit, grain: Color, dish: Color) -> Mesh:
    if not kit.high:
        return join(
            kit.lathe([(0.17, 0), (0.23, 0.075)], dish, 12), kit.lathe([(0.23, 0.06), (0, 0.16)], grain, 12)
        )
    sieve = kit.lathe([(0.16, 0), (0.225, 0.07), (0.185, 0.075)], dish, 10)
    mound = kit.lathe([(0.19, 0.065), (0.13, 0.135), (0, 0.165)], grain, 10).facet(0.35)
    kernel = patch([(-0.028, 0, 0), (0, -0.013, 0), (0.028, 0, 0), (0, 0.013, 0)], WHITE)
    return join(sieve, mound, around(kernel.at(h=50).at(0.075, 0, 0.156, r=13), 4))


@prop("wet_rice", place="goods")
def wet_rice(kit: Kit) -> Mesh:
    return _dish_of_rice(kit, WET, WET_DISH).made_of(Material.GLOSS)


@prop("dry_rice", place="goods")
def dry_rice(kit: Kit) -> Mesh:
    return _dish_of_rice(kit, DRY, DRY_DISH)


def _block(kit: Kit, flesh: Color, shade: Color) -> Mesh:
    if kit.high:
        return kit.box(0.48, 0.3, 0.108, flesh, 0.028).fade(shade, 0.09, 0)
    corners = [(-0.24, -0.15), (0.24, -0.15), (0.24, 0.15), (-0.24, 0.15), (-0.24, -0.15)]
    foot, top = (np.insert(corners, 2, z, axis=1) for z in (0, 0.108))
    return join(skin(np.stack([foot, top]), flesh).facet(), patch(top[:4], flesh)).fade(shade, 0.1, 0)


@prop("fillet", place="goods")
def fillet(kit: Kit) -> Mesh:
    sinew = patch([(-0.05, -0.125, 0), (-0.025, -0.125, 0), (0.05, 0.125, 0), (0.025, 0.125, 0)], TUNA_FAT)
    sinews = (sinew.at(x, z=0.112) for x in (-0.12, 0, 0.12))
    return join(_block(kit, TUNA, DEEP_TUNA), *sinews).made_of(Material.GLOSS)


@prop("salt_fish", place="goods")
def salt_fish(kit: Kit) -> Mesh:
    """Split, dried flat and crusted with salt. It is as thick as a fillet, so that they stack alike."""
    outline = [
        (0.13, -0.05),
        (0.13, 0.05),
        (-0.03, 0.15),
        (-0.17, 0.12),
        (-0.25, 0),
        (-0.17, -0.12),
        (-0.03, -0.15),
    ]
    body = cutout(outline if kit.high else [(0.16, 0), *outline[2::2]], 0.108, CURED)
    tail = cutout([(0.1, 0), (0.25, -0.13), (0.25, 0.13)], 0.09, CURED)
    fish = lying(join(body, tail), 0.054).fade(DEEP_CURED, 0.1, 0)
    crust = [oblong(0.035, length, WHITE).at(x, r=12) for x, length in ((-0.07, 0.2), (0, 0.18), (0.07, 0.1))]
    eye = oblong(0.04, 0.04, DEEP_CURED).at(-0.17, 0, 0.02, r=45)
    return join(fish, lying(join(*crust[:2], *kit.fine(crust[2], eye)), 0.112))


def toadstool(kit: Kit, color: Color = CAP, rim: Color = CAP_RIM) -> Mesh:
    """0.3 high and 0.38 across."""
    stalk = kit.lathe([(0.085, 0), (0.06, 0.17)], STALK, 6)
    if not kit.high:
        cap = kit.lathe([(0.2, 0.15), (0.13, 0.26), (0, 0.3)], color, 12)
        return join(stalk, cap.fade(rim, 0.2, 0))
    cap = kit.lathe([(0.17, 0.13), (0.19, 0.18), (0.125, 0.265), (0, 0.3)], color, 9).fade(rim, 0.22, 0.1)
    spot = lying(disc(kit, 0.03, STALK, 5))
    spots = around(spot.at(0.153, 0, 0.232, r=52), 4).at(h=20)
    return join(stalk, cap, spots, spot.at(0.05, 0.02, 0.292, r=15, s=1.2))


@prop("mushroom", place="goods")
def mushroom(kit: Kit) -> Mesh:
    return toadstool(kit)


@prop("bowl", place="goods")
def bowl(kit: Kit) -> Mesh:
    outline = [(0.1, 0), (0.18, 0.06), (0.21, 0.15)] if kit.high else [(0.12, 0), (0.22, 0.15)]
    sides = 10 if kit.high else 12
    lacquer = kit.lathe(outline, RED_LACQUER, sides).fade(DEEP_LACQUER, 0.14, -0.04)
    lip = kit.lathe([(0.21, 0.15), (0.175, 0.145)], CREAM, sides)
    broth = kit.lathe([(0.175 if kit.high else 0.22, 0.145), (0, 0.145)], BROTH, sides)
    bits = ((-0.07, 0.03, WHITE), (0.06, 0.06, LEEK), (0.03, -0.07, CARROT))
    morsel = [(0.06, 0.146), (0, 0.19)]
    morsels = (
        kit.lathe(morsel, color, 5).at(x, y) if kit.high else lying(oblong(0.09, 0.09, color), 0.152).at(x, y)
        for x, y, color in bits
    )
    return join(lacquer, *kit.fine(lip), broth, *morsels).made_of(Material.GLOSS)


def _rice_icon(kit: Kit, grain: Color, dish: Color, badge: Mesh) -> Mesh:
    sieve = kit.lathe([(0.28, 0), (0.44, 0.12), (0.5, 0.26), (0.44, 0.28)], dish, 20)
    mound = kit.ball(0.44, grain, 16, start=0).at(z=0.24, s=(1, 1, 0.85))
    kernel = kit.ball(0.04, WHITE, 5).at(s=(1.8, 1, 1))
    kernels = (
        kernel.at(r=index * 70).at(y=-0.42).at(h=index * 47 % 130 - 65, p=-15 - index * 6).at(z=0.22)
        for index in range(9)
    )
    return join(turned(sieve, mound, *kernels, h=0, p=20), badge.at(0.36, -0.5, 0.6))


@prop("icon_wet_rice", place="icons")
def wet_rice_icon(kit: Kit) -> Mesh:
    drop = kit.lathe([(0, -0.16), (0.1, -0.13), (0.15, -0.03), (0.11, 0.09), (0, 0.28)], _DROP, 12)
    return _rice_icon(kit, WET, WET_DISH, drop.made_of(Material.GLOSS))


@prop("icon_dry_rice", place="icons")
def dry_rice_icon(kit: Kit) -> Mesh:
    grain = stroke(kit, [(0.03, 0), (0.09, 0.08)], (0.035, 0.05), GOLD)
    ear = join(
        *(grain.at(z=z - 0.12, h=turn) for z in (0, 0.12) for turn in (0, 180)), grain.at(z=0.1, r=-45)
    )
    return _rice_icon(kit, DRY, DRY_DISH, ear.at(r=20, s=1.2))


@prop("icon_fillet", place="icons")
def fillet_icon(kit: Kit) -> Mesh:
    return turned(fillet(kit).at(s=(1, 1, 1.5)), h=24, p=42)


@prop("icon_salt_fish", place="icons")
def salt_fish_icon(kit: Kit) -> Mesh:
    body = cushion(kit, arc(1, 0, 360, 14)[:-1] * (0.32, 0.19), CURED).at(-0.1)
    tail = cushion(kit, [(-0.1, 0), (0.08, -0.17), (0.08, 0.17)], CURED, 0.05).at(0.36)
    crust = [
        stroke(kit, [(x, -half), (x + 0.05, half)], 0.028, WHITE)
        for x, half in ((-0.14, 0.13), (0, 0.11), (0.12, 0.06))
    ]
    eye = dot(kit, 0.045, DEEP_CURED).at(-0.31, 0, 0.04)
    return posed(join(body, tail).fade(DEEP_CURED, 0.1, -0.5), join(*crust, eye).at(y=-0.07)).at(r=24)


@prop("icon_mushroom", place="icons")
def mushroom_icon(kit: Kit) -> Mesh:
    stalk = kit.capsule(0.2, 0.14, 0.36, STALK, 14).at(z=0.16)
    cap = kit.ball(0.5, CAP, 20, start=-12).at(s=(1, 1, 0.85)).fade(CAP_RIM, 0.2, -0.25)
    spot = kit.ball(0.09, STALK, 8).at(y=-0.485, s=(1, 0.3, 1))
    spots = join(*(spot.at(h=turn, p=-up) for turn, up in ((-42, 20), (4, 48), (40, 18))))
    return turned(stalk, join(cap, spots.at(s=(1, 1, 0.85))).at(z=0.52), h=0, p=10).at(r=10)


@prop("icon_bowl", place="icons")
def bowl_icon(kit: Kit) -> Mesh:
    lacquer = kit.lathe([(0.22, 0), (0.22, 0.07), (0.42, 0.22), (0.5, 0.46)], RED_LACQUER, 20)
    lip = kit.ring(0.48, 0.03, CREAM, 20).at(z=0.46)
    broth = kit.lathe([(0.48, 0.43), (0, 0.43)], BROTH, 20)
    bits = ((-0.22, 0, CREAM), (0.02, 0.2, LEEK), (0, -0.16, CARROT), (0.24, 0, CURED))
    morsels = (kit.ball(0.125, color).at(x, y, 0.45) for x, y, color in bits)
    chopsticks = (tube(kit, [(0.1, y, 0.42), (0.58, y * 2, 0.78)], 0.028, DRY_DISH) for y in (0.08, 0.18))
    whole = join(lacquer.fade(DEEP_LACQUER, 0.4, -0.2), lip, broth, *morsels, *chopsticks)
    return turned(whole.made_of(Material.GLOSS), h=0, p=30)
