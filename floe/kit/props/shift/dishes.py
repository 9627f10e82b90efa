"""The four finished dishes, each of a shape of its own, and the roll that they are cut from."""

from functools import cache, partial

from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, SALMON, TEAL, WHITE, Color
from floe.kit.props.dishes import BLACK_LACQUER, RED_LACQUER, RICE_WHITE, WASABI
from floe.kit.props.forms import around
from floe.kit.props.house_style import INDIGO
from floe.kit.props.shift.ingredients import (
    AVOCADO,
    AVOCADO_HEART,
    SALMON_FAT,
    SEAWEED,
    SEAWEED_SHEEN,
    TUNA,
    TUNA_SINEW,
    fillet,
    shrimp_joint,
    shrimp_tail,
)
from floe.kit.props.shift.parts import PLACE, RICE_SHADE, basin, grain, heap_of_rice
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

ROLL_RADIUS, CUT_M = 0.3, 0.5
_PLATE_M, _ON_PLATE_M = 3.1, 0.1
_ROE = "ff6a2a"


@cache
def _maki(kit: Kit, height: float) -> Mesh:
    """Standing on end, with its filling left out."""
    wrap = kit.lathe([(0.38, 0), (0.41, 0.06), (0.41, height - 0.04), (0.37, height)], SEAWEED, 20)
    rice = kit.lathe([(0.37, height - 0.01), (0.3, height + 0.03), (0, height + 0.04)], RICE_SHADE, 20)
    outer = around(grain(kit).at(0.3, 0, height + 0.03, h=65), 13)
    inner = around(grain(kit).at(0.215, 0, height + 0.04, h=110), 9)
    shaded = wrap.fade(SEAWEED_SHEEN, 0, height * 1.6).made_of(Material.GLOSS)
    return join(shaded, rice.fade(RICE_WHITE, height - 0.02, height + 0.06), outer, *kit.fine(inner))


def garnish(kit: Kit) -> Mesh:
    """A swirl of wasabi beside a rose of ginger."""
    swirl = kit.lathe([(0.17, 0), (0.17, 0.07), (0.08, 0.19), (0, 0.27)], WASABI, 12, star=0.22)
    petal = kit.ball(1, "ffb3b0", 6).at(0.07, 0, 0.09, r=-35, s=(0.12, 0.11, 0.04))
    return join(swirl.at(-0.15), around(petal, 4).at(0.17, 0.05))


def _served(kit: Kit, food: Mesh, rim: Color, well: Color) -> Mesh:
    plate = basin(kit, _PLATE_M, 1.7, 2 * _ON_PLATE_M, rim, well).made_of(Material.GLOSS)
    return join(plate, join(food, garnish(kit).at(1.02, -0.46)).at(z=_ON_PLATE_M))


def _salmon_maki(kit: Kit) -> Mesh:
    heart = fillet(Kit(high=False), (0.36, 0.34, 0.14), SALMON, SALMON_FAT, 2)
    piece = join(_maki(kit, 0.46), heart.at(z=0.44))
    return join(
        piece.at(-0.44, -0.24, h=20), piece.at(0.44, -0.24, h=-30), piece.at(0, 0.42, h=60, s=(1, 1, 1.3))
    )


def _tuna_nigiri(kit: Kit) -> Mesh:
    slice_ = fillet(kit, (1.42, 0.62, 0.17), TUNA, TUNA_SINEW, 4)
    draped = slice_.shifted(lambda points: (points**2 @ (0.5, 0.7, 0))[:, None] * (0, 0, -1))
    piece = join(heap_of_rice(kit, (0.58, 0.29, 0.34), 44), draped.at(z=0.44))
    return join(piece.at(-0.42, 0.12, h=32), piece.at(0.46, -0.08, h=32))


def _avocado_roll(kit: Kit) -> Mesh:
    """Inside out, and scaled with slices like a caterpillar."""
    rice = kit.lathe(
        [(0, -0.21), (0.3, -0.2), (0.36, -0.13), (0.36, 0.13), (0.3, 0.2), (0, 0.21)], RICE_WHITE, 16
    )
    core = join(kit.cone(0.21, 0.21, 0.44, SEAWEED, 12), kit.cone(0.15, 0.15, 0.46, AVOCADO, 12)).at(z=-0.22)
    scale = kit.lathe([(0.35, -0.11), (0.43, -0.08), (0.42, 0.03), (0.37, 0.12)], "4f9a34", 12, sweep=170)
    scales = [
        scale.fade(AVOCADO_HEART, -0.1, 0.15).at(z=z, h=95).made_of(Material.GLOSS) for z in (-0.1, 0.1)
    ]
    grains = around(grain(kit).at(0.28, 0, 0.2, h=70), 11)
    roe = around(kit.ball(0.055, _ROE, 5).at(0.055, 0, 0.8), 3).made_of(Material.GLOSS)
    piece = join(rice, core, *scales).at(z=0.36, r=90)
    row = [join(piece, *kit.fine(roe)).at((place - 1.5) * 0.48) for place in range(4)]
    return join(*row, grains.at(0.72, 0, 0.36, r=90)).at(h=-24)


def _shrimp_roll(kit: Kit) -> Mesh:
    """Tall, with the tails standing out."""
    joints = [
        shrimp_joint(kit, 0.19 - 0.03 * up).at(0.025 * up**2, 0, 0.17 * up, r=12 * up) for up in range(3)
    ]
    tail = shrimp_tail(kit).at(p=90).at(0.14, 0, 0.42, r=-55, s=1.25)
    piece = join(_maki(kit, 0.62), join(*joints, tail).at(z=0.7))
    return join(piece.at(-0.46, 0.1, h=170), piece.at(0.44, -0.05))


# Each dish's food alone, and its plate's rim and well.
DISHES = {
    "salmon_roll": (_salmon_maki, INDIGO, CREAM),
    "tuna_nigiri": (_tuna_nigiri, GOLD, BLACK_LACQUER),
    "avocado_roll": (_avocado_roll, RED_LACQUER, BLACK_LACQUER),
    "shrimp_roll": (_shrimp_roll, TEAL, CREAM),
}


def _dish(name: str, kit: Kit) -> Mesh:
    food, rim, well = DISHES[name]
    return _served(kit, food(kit).at(-0.2, 0.06), rim, well)


SERIES = [prop(f"shift_{name}", place=PLACE)(partial(_dish, name)) for name in DISHES]


@prop("shift_cut", place=PLACE)
def cut(kit: Kit) -> Mesh:
    """One length of a roll that lies along X. Its wrapping takes the copy's tint."""
    half = CUT_M / 2
    wrap = kit.lathe([(ROLL_RADIUS, -half), (ROLL_RADIUS, half)], WHITE, 20).slot(TINTED)
    ends = [(0, -half - 0.02), (ROLL_RADIUS - 0.01, -half), (ROLL_RADIUS - 0.01, half), (0, half + 0.02)]
    return join(wrap.made_of(Material.GLOSS), kit.lathe(ends, RICE_WHITE, 20)).at(z=ROLL_RADIUS, r=90)
