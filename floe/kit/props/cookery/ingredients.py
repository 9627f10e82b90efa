"""Icons of what goes into the stew."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, INK, PINK, SALMON, WHITE, Color
from floe.kit.props.relief import cushion, dot, posed, star_outline, stroke, turned
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

LEAF, DEEP_LEAF, PALE_LEAF = "6fcb55", "3c9c48", "dff3b4"
CARROT, PALE_CARROT = "ff8a2b", "ffc06b"
CAP, PRAWN_RED = "9a5c38", "f0543c"


def _round(kit: Kit, radius: float, color: Color) -> Mesh:
    """A thick slice, with its cut face at y = -0.1."""
    return kit.cone(radius, radius, 0.2, color, 20).at(y=0.1, p=90)


def _leaf(kit: Kit, color: Color) -> Mesh:
    """It grows up from the origin."""
    outline = arc(1, -90, 270, 14)[:-1] * (0.17, 0.36) * np.tile([1, 0.8], 7)[:, None]
    rib = stroke(kit, [(0, 0), (0, 0.45), (0, 0.85)], (0.05, 0.035, 0.012), PALE_LEAF)
    return join(cushion(kit, outline, color, 0.04).at(z=0.62), rib.at(y=-0.04))


@prop("icon_cook_daikon", place="icons")
def daikon(kit: Kit) -> Mesh:
    ray = stroke(kit, [(0, 0.1), (0, 0.3)], 0.016, "e3e6bd").at(y=-0.11)
    rays = [ray.at(r=turn) for turn in range(0, 360, 45)]
    return turned(_round(kit, 0.5, PALE_LEAF), _round(kit, 0.44, WHITE).at(y=-0.015), *rays, h=-20, p=14)


@prop("icon_cook_greens", place="icons")
def greens(kit: Kit) -> Mesh:
    fan = [(-42, DEEP_LEAF, 0.1), (42, DEEP_LEAF, 0.1), (-20, LEAF, 0), (20, LEAF, 0), (0, "8cdc62", -0.1)]
    return join(*(_leaf(kit, color).at(y=y, r=lean) for lean, color, y in fan))


@prop("icon_cook_carrot", place="icons")
def carrot(kit: Kit) -> Mesh:
    petal = dot(kit, 0.23, CARROT, 14).at(z=0.27)
    return posed(*(petal.at(r=turn) for turn in range(0, 360, 72)), dot(kit, 0.19, PALE_CARROT).at(y=-0.08))


@prop("icon_cook_leek", place="icons")
def leek(kit: Kit) -> Mesh:
    stalk = kit.cone(0.22, 0.22, 0.8, CREAM, 14).fade(LEAF, 0.15, 0.75)
    layers = [
        kit.cone(radius, radius, 0.02, color, 14).at(z=0.8 + 0.006 * layer)
        for layer, (radius, color) in enumerate([(0.18, PALE_LEAF), (0.12, LEAF), (0.07, CREAM)])
    ]
    return join(stalk, *layers).at(p=38).at(r=40).made_of(Material.GLOSS)


@prop("icon_cook_shiitake", place="icons")
def shiitake(kit: Kit) -> Mesh:
    score = stroke(kit, [(0, -0.28), (0, 0), (0, 0.28)], (0.02, 0.06, 0.02), CREAM).at(y=-0.235)
    cap = dot(kit, 0.5, CAP, 18).fade("6e3d2a", 0.3, -0.6)
    return posed(cap, *(score.at(r=turn) for turn in (10, 70, 130)))


@prop("icon_cook_tofu", place="icons")
def tofu(kit: Kit) -> Mesh:
    sear = kit.box(0.08, 0.5, 0.02, "d99a4e", 0.01).at(z=0.495, h=20)
    block = kit.box(0.7, 0.7, 0.5, CREAM, 0.07, steps=2)
    return turned(block, *(sear.at(x) for x in (-0.18, 0, 0.18)), h=-30, p=42)


@prop("icon_cook_prawn", place="icons")
def prawn(kit: Kit) -> Mesh:
    curl, sizes = arc(0.3, 40, 270, 6), np.linspace(0.21, 0.1, 7)
    shell = [
        dot(kit, size, "ffb08a" if index % 2 else SALMON).at(x, 0.015 * index, z)
        for index, ((x, z), size) in enumerate(zip(curl, sizes, strict=True))
    ]
    tail = [stroke(kit, [(0.05, -0.3), (0.26, -0.3 + z)], (0.04, 0.075), PRAWN_RED) for z in (-0.08, 0.08)]
    return posed(*shell, *tail, dot(kit, 0.035, INK, 8).at(0.3, -0.1, 0.22))


@prop("icon_cook_fishcake", place="icons")
def fishcake(kit: Kit) -> Mesh:
    spiral = arc(1, 0, 680, 22) * np.linspace(0.02, 0.29, 23)[:, None]
    frill = cushion(kit, star_outline(0.43, 0.37, 10), WHITE)
    return posed(frill, stroke(kit, spiral, 0.042, PINK).at(y=-0.06))
