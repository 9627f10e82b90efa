"""The harbour's animals."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, INK, NAVY, PINK, RED, STEEL, WHITE, Color
from floe.kit.props.forms import paired, tube
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

BEAK, GINGER, DARK_GINGER, FOX_RED = "ff9f2e", "ffa64d", "e07a2c", "f5762e"
SEAL_GREY, SEAL_BELLY, SEAL_FLIPPER = "93a5c7", "dde5f3", "7486ad"


def _dot(kit: Kit, radius: float, color: Color = INK) -> Mesh:
    return kit.ball(radius, color, 6 if kit.high else 4)


def _ear(kit: Kit, radius: float, height: float, fur: Color, lining: Color) -> Mesh:
    """Open towards -Y."""
    ear, inside = (
        kit.lathe([(radius, 0), (radius * 0.7, height / 2), (0, height)], color, 6) for color in (fur, lining)
    )
    return join(ear, *kit.fine(inside.at(y=-radius * 0.5, p=-6, s=0.7))).at(s=(1, 0.6, 1))


@prop("penguin", place="nature", travels=True)
def penguin(kit: Kit) -> Mesh:
    coat = kit.capsule(0.22, 0.17, 0.28, NAVY, 12).at(z=0.2)
    bib = kit.capsule(0.18, 0.125, 0.27, WHITE, 12).at(0, 0.062, 0.21)
    beak = kit.cone(0.045, 0, 0.11, BEAK, 6).at(0, 0.17, 0.47, p=-90)
    flipper = kit.ball(0.16, NAVY, 6).at(0.22, 0, 0.28, r=-30, s=(0.3, 0.6, 1))
    foot = kit.ball(0.07, BEAK, 6).at(0.09, 0.14, 0.02, s=(1, 1.3, 0.4))
    cheek = _dot(kit, 0.024, PINK).at(0.085, 0.148, 0.47)
    return join(
        coat, bib, beak, paired(flipper, foot, _dot(kit, 0.024).at(0.058, 0.168, 0.52), *kit.fine(cheek))
    )


@prop("seal", place="nature", travels=True)
def seal(kit: Kit) -> Mesh:
    spine = [
        (0, -0.6, 0.16),
        (0, -0.46, 0.13),
        (0, -0.22, 0.18),
        (0, 0.05, 0.22),
        (0, 0.25, 0.27),
        (0, 0.37, 0.38),
    ]
    body = tube(kit, spine, [0.03, 0.11, 0.21, 0.255, 0.23, 0.15], SEAL_GREY, 12).fade(
        SEAL_BELLY, 0.24, -0.05
    )
    head = kit.ball(0.2, SEAL_GREY, 12).at(0, 0.38, 0.42)
    paddle = kit.ball(0.16, SEAL_FLIPPER, 6).at(s=(0.55, 1, 0.25))
    flippers = [paddle.at(0.3, 0.18, 0.05, h=55, p=15), paddle.at(0.08, -0.67, 0.2, h=35, p=-25)]
    muzzle, eye = kit.ball(0.058, CREAM, 8).at(0.042, 0.555, 0.39), _dot(kit, 0.032).at(0.09, 0.535, 0.49)
    whiskers = [tube(kit, [(0.08, 0.58, 0.39), (0.19, 0.58, z)], 0.006, WHITE, 3) for z in (0.36, 0.41)]
    nose = _dot(kit, 0.032).at(0, 0.595, 0.435)
    return join(
        join(body, head).made_of(Material.GLOSS), nose, paired(*flippers, muzzle, eye, *kit.fine(*whiskers))
    )


@prop("fox", place="nature")
def fox(kit: Kit) -> Mesh:
    body = kit.capsule(0.17, 0.11, 0.2, FOX_RED, 10).at(0, 0.04, 0.15, p=12)
    bib = kit.ball(0.1, CREAM, 8).at(0, -0.065, 0.3, s=(0.9, 0.7, 1.3))
    leg = tube(kit, [(0.065, -0.12, 0), (0.07, -0.07, 0.26)], [0.033, 0.042], FOX_RED).fade(
        DARK_WOOD, 0.26, 0.05
    )
    paw = kit.ball(0.045, DARK_WOOD, 6).at(0.065, -0.135, 0.025)
    haunch = kit.ball(0.1, FOX_RED, 8).at(0.12, 0.02, 0.09)
    curl = [
        (0, 0.16, 0.07),
        (-0.17, 0.2, 0.09),
        (-0.3, 0.13, 0.14),
        (-0.35, 0.04, 0.22),
        (-0.36, 0, 0.29),
        (-0.34, -0.03, 0.39),
    ]
    brush = tube(kit, curl, [0.04, 0.08, 0.11, 0.1, 0.075, 0], FOX_RED, 8).fade(CREAM, 0.24, 0.28)
    return join(body, bib, paired(leg, paw, haunch), brush, _fox_head(kit).at(0, -0.04, 0.52, p=-12))


def _fox_head(kit: Kit) -> Mesh:
    skull = kit.ball(0.15, FOX_RED, 12).at(s=(1.15, 1, 0.9))
    snout = kit.lathe([(0.085, 0), (0.025, 0.14), (0, 0.145)], FOX_RED, 8).at(0, -0.09, -0.03, p=92)
    ruff = kit.lathe([(0.07, 0), (0, 0.12)], CREAM, 6).at(0.11, -0.04, -0.04, r=105)
    ear = _ear(kit, 0.07, 0.17, FOX_RED, CREAM).fade(DARK_WOOD, 0.09, 0.17).at(0.09, 0, 0.08, r=16)
    eye, nose = _dot(kit, 0.023).at(0.072, -0.128, 0.035), _dot(kit, 0.028).at(0, -0.235, -0.03)
    return join(join(skull, snout).fade(CREAM, 0, -0.05), nose, paired(ruff, ear, eye))


@prop("cat", place="dock")
def cat(kit: Kit) -> Mesh:
    back = join(
        kit.ball(0.19, GINGER, 14, start=-35), *kit.fine(*(_stripe(kit, x) for x in (-0.04, 0.03, 0.1)))
    )
    angles = np.radians(np.linspace(20, -100, 7))
    curl = np.stack([0.03 + 0.21 * np.cos(angles), 0.02 + 0.21 * np.sin(angles), np.full(7, 0.045)], -1)
    tail = join(tube(kit, curl, 0.042, DARK_GINGER), kit.ball(0.048, CREAM, 6).at(*curl[-1]))
    paws = [kit.ball(0.04, CREAM, 6).at(x, y, 0.03) for x, y in ((-0.21, -0.11), (-0.12, -0.16))]
    head = _cat_head(kit).at(-0.13, -0.09, 0.135, h=-22, p=-20, r=-8)
    return join(back.at(0.04, 0.03, 0.09, s=(1.1, 0.95, 0.85)), tail, *paws, head)


def _stripe(kit: Kit, x: float) -> Mesh:
    """An arc over the cat's back."""
    radius = (0.19**2 - x**2) ** 0.5
    arc = np.insert(kit.arc(radius - 0.008, 25, 155, 6), 0, x, axis=1)
    taper = np.sin(np.linspace(0, np.pi, len(arc)))
    return tube(kit, arc, 0.005 + 0.016 * taper, DARK_GINGER, 4)


def _cat_head(kit: Kit) -> Mesh:
    skull = kit.ball(0.115, GINGER, 12).at(s=(1.12, 1, 0.9))
    ear = _ear(kit, 0.05, 0.09, GINGER, PINK).at(0.07, 0, 0.065, r=22)
    shut_eye = tube(
        kit, [(0.028, -0.11, 0.02), (0.054, -0.106, 0.004), (0.08, -0.089, 0.02)], 0.007, DARK_WOOD, 4
    )
    muzzle = kit.ball(0.03, CREAM, 6).at(0.022, -0.096, -0.035)
    return join(skull, paired(ear, shut_eye, muzzle), _dot(kit, 0.014, PINK).at(0, -0.118, -0.012))


@prop("gull", place="dock", travels=True)
def gull(kit: Kit) -> Mesh:
    body = kit.lathe(
        [(0, -0.26), (0.06, -0.15), (0.115, -0.02), (0.11, 0.08), (0.06, 0.15), (0, 0.17)], WHITE, 10
    )
    head = kit.capsule(0.07, 0.08, 0.08, WHITE, 10).at(0, 0.09, 0.3, p=-10)
    beak = (
        kit.lathe([(0.03, 0), (0.022, 0.06), (0, 0.11)], GOLD, 6)
        .fade(RED, 0.06, 0.16)
        .at(0, 0.17, 0.375, p=-95)
    )
    wing = kit.lathe([(0, -0.23), (0.045, -0.12), (0.08, 0), (0.055, 0.08), (0, 0.11)], STEEL, 8).fade(
        NAVY, -0.08, -0.18
    )
    leg = tube(kit, [(0.04, 0, 0), (0.04, 0, 0.14)], 0.012, BEAK, 4)
    foot = kit.lathe([(0.045, 0), (0, 0.025)], BEAK, 3).at(0.045, 0.025, h=30)
    eye = _dot(kit, 0.016).at(0.055, 0.152, 0.405)
    sides = paired(wing.at(0.095, -0.03, 0.245, h=-12, p=-90, s=(0.5, 1, 1)), leg, foot, eye)
    return join(body.at(z=0.22, p=-82), head, beak, sides)
