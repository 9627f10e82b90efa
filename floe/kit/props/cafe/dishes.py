"""The café's dishes. Each has a colour and a shape of its own, to be known by from across the room."""

from collections.abc import Callable

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, INK, NAVY, PINK, PURPLE, SALMON, STEEL, WHITE
from floe.kit.props.cafe.plating import (
    BRIM,
    WELL,
    bowl,
    lemon_slice,
    lump,
    plate,
    pool,
    ringed,
    round_of,
    sprig,
)
from floe.kit.props.cafe.style import (
    DARK_LEAF,
    HARBOUR_BLUE,
    LEAF,
    OAK,
    PALE_LEAF,
    PETROL,
    ROSE,
    SAGE,
    block,
    mat,
)
from floe.kit.props.foliage import leaf
from floe.kit.props.forms import cutout, paired, tube
from floe.kit.props.pictures import line, lying
from floe.kit.recipe import Prop, Recipe, prop
from floe.kit.shapes import Kit

_PLATE_RADIUS_M = 0.21
_TOMATO, _BERRY, _BLUEBERRY, _SHELL = "ee4430", "e02f55", "5a58c0", "f0492f"
_CRUST, _GOLDEN, _BUTTER, _EGG = "c47a34", "eaa648", "ffe592", "ffd23f"
_GRAVY, _RYE, _MUSSEL, _CHINA_BLUE = "b97a45", "6e452f", "353a66", "4a7fd0"


def _dish(name: str) -> Callable[[Recipe], Prop]:
    return lambda recipe: prop(f"dish_{name}", "cafe")(lambda kit: recipe(kit).at(s=_PLATE_RADIUS_M))


def _spiral(kit: Kit, radius: float, turns: float) -> Floats:
    """From the middle outwards, as (x, y)."""
    along = np.linspace(0.08, 1, round(turns * (7 if kit.high else 5)) + 1)
    angles = along * turns * 2 * np.pi
    return np.asarray(np.stack([np.cos(angles), np.sin(angles)], -1) * along[:, None] * radius)


@prop("cafe_empty_plate", place="cafe")
def empty_plate(kit: Kit) -> Mesh:
    crumbs = ringed([pool(kit, 0.07, _GOLDEN, 4)], 3, 0.35, WELL + 0.02)
    return join(plate(kit, _CHINA_BLUE), *kit.fine(crumbs)).at(s=_PLATE_RADIUS_M)


@_dish("soup")
def soup(kit: Kit) -> Mesh:
    swirl = lying(line(_spiral(kit, 0.42, 1.7), 0.1, CREAM), BRIM + 0.02)
    spoon = tube(kit, [(0.4, 0.3, BRIM), (0.9, 0.6, 1.0)], (0.05, 0.09), STEEL, 4)
    return join(
        bowl(kit, _CHINA_BLUE, "f2602e"), swirl, *kit.fine(spoon, sprig(kit, 0.26).at(-0.3, 0.3, BRIM + 0.03))
    )


@_dish("salad")
def salad(kit: Kit) -> Mesh:
    leaves = [leaf(0.75, color).at(r=-20) for color in (PALE_LEAF, LEAF)]
    heap = join(
        ringed(leaves, 8 if kit.high else 5, 0.52, BRIM + 0.12),
        lump(kit, 0.5, PALE_LEAF).at(z=BRIM, s=(1, 1, 0.7)),
    )
    cheese = ringed([block(0.18, 0.18, 0.16, WHITE)], 3, 0.3, BRIM + 0.3, 60)
    return join(
        bowl(kit, OAK, DARK_LEAF),
        heap,
        ringed([lump(kit, 0.19, _TOMATO)], 3, 0.42, BRIM + 0.26),
        *kit.fine(cheese),
    )


@_dish("pasta")
def pasta(kit: Kit) -> Mesh:
    coil = _spiral(kit, 0.66, 3)
    strand = tube(kit, np.column_stack([coil, 0.62 - 0.9 * (coil**2).sum(axis=1)]), 0.085, _BUTTER, 4)
    nest = lump(kit, 0.66, "f7c95c", 8).at(z=WELL, s=(1, 1, 0.65))
    sauce = lump(kit, 0.34, _TOMATO).at(z=0.52 if kit.high else 0.38, s=(1, 1, 0.75)).made_of(Material.GLOSS)
    return join(plate(kit, PETROL), nest, sauce, *kit.fine(strand, sprig(kit, 0.28).at(z=0.82)))


@_dish("toastie")
def toastie(kit: Kit) -> Mesh:
    corners = np.array([(-0.66, 0), (0.66, 0), (0, 0.72)])
    layers = ((_GOLDEN, 0.97, 0.06), (PINK, 1, 0.15), (_EGG, 1.05, 0.23), (_GOLDEN, 0.97, 0.33))
    slices = [
        lying(cutout(corners * size, 0.11, color), z)
        for color, size, z in (layers if kit.high else layers[2:])
    ]
    marks = [
        mat(0.07, length, _RYE).at(x, 0.06 + length / 2, 0.395)
        for x, length in ((-0.26, 0.3), (0, 0.52), (0.26, 0.3))
    ]
    half = join(*slices, *marks)
    return join(plate(kit, SAGE), half.at(0.1, 0.1, WELL + 0.12, p=12), half.at(-0.12, -0.66, WELL, h=8))


@_dish("fish_cakes")
def fish_cakes(kit: Kit) -> Mesh:
    cake = round_of(kit, 0.37, 0.26, _GOLDEN, _CRUST, 8)
    remoulade = lump(kit, 0.2, _BUTTER).at(z=WELL + 0.24)
    return join(
        plate(kit, _CHINA_BLUE),
        ringed([cake], 3, 0.42, WELL, 90),
        remoulade,
        sprig(kit, 0.26).at(z=0.56),
        *kit.fine(lemon_slice(kit).at(0.62, 0.36, 0.26)),
    )


@_dish("cinnamon_bun")
def cinnamon_bun(kit: Kit) -> Mesh:
    coil = _spiral(kit, 0.56, 2.5)
    dough = tube(kit, np.column_stack([coil, 0.55 - 0.5 * (coil**2).sum(axis=1)]), 0.1, _GOLDEN, 4)
    swirl = dough if kit.high else lying(line(coil, 0.12, _GOLDEN), 0.47)
    icing = lump(kit, 0.19, WHITE).at(z=0.58 if kit.high else 0.47, s=(1, 1, 0.6))
    return join(plate(kit, ROSE), round_of(kit, 0.7, 0.34, _GOLDEN, "7c3f22").at(z=WELL), swirl, icing)


@_dish("omelette")
def omelette(kit: Kit) -> Mesh:
    fold = (
        lump(kit, 0.5, _EGG, 10)
        .at(z=WELL, s=(1.65, 0.9, 0.7))
        .shifted(lambda at: at[:, :1] ** 2 * (0, -0.4, 0))
    )
    chives = [
        mat(0.06, 0.2, DARK_LEAF).at(x, 0.16, 0.53 - abs(x) * 0.2, h=x * 200) for x in (-0.3, -0.1, 0.12, 0.3)
    ]
    tomatoes = [lump(kit, 0.17, _TOMATO).at(x, -0.52, WELL) for x in (-0.16, 0.18)]
    return join(plate(kit, NAVY), fold.at(y=0.18), *tomatoes, *kit.fine(*chives))


@_dish("open_sandwich")
def open_sandwich(kit: Kit) -> Mesh:
    board = block(1.8, 1.3, WELL, OAK)
    lettuce = ringed([leaf(0.6, PALE_LEAF)], 6 if kit.high else 3, 0.36, 0.33).at(s=(1.3, 0.9, 1))
    egg = join(round_of(kit, 0.28, 0.1, WHITE, WHITE, 8), pool(kit, 0.15, GOLD).at(z=0.11))
    prawn = kit.ring(0.14, 0.085, "ff9c8a", 4, 240) if kit.high else lump(kit, 0.2, "ff9c8a")
    prawns = ringed([prawn], 3, 0.17, 0.52).at(0.28)
    return join(board, block(1.4, 0.95, 0.2, _RYE).at(z=WELL), lettuce, egg.at(-0.33, 0, 0.45), prawns)


@_dish("pancakes")
def pancakes(kit: Kit) -> Mesh:
    count = 4 if kit.high else 2
    cake = round_of(kit, 0.64, 0.68 / count, "f8d48a", _GOLDEN, 8)
    stack = [cake.at(0.04 * (-1) ** at, 0, WELL + 0.68 * at / count, h=20 * at) for at in range(count)]
    syrup = pool(kit, 0.4, "a8521f").at(z=0.8).made_of(Material.GLOSS)
    berries = ringed([lump(kit, 0.13, _BLUEBERRY, 5)], 3, 0.36, 0.79)
    return join(
        plate(kit, HARBOUR_BLUE),
        *stack,
        syrup,
        block(0.26, 0.26, 0.14, _BUTTER).at(z=0.8, h=25),
        *kit.fine(berries),
    )


@_dish("fish_and_chips")
def fish_and_chips(kit: Kit) -> Mesh:
    basket = join(block(1.7, 1.35, 0.2, _TOMATO), mat(1.35, 1.2, WHITE).at(z=0.215, h=12))
    tail = lying(cutout([(0, 0), (0.36, -0.22), (0.36, 0.22)], 0.1, _CRUST), 0.1).at(0.42)
    fish = join(lump(kit, 0.3, "dd9038", 8).at(s=(2, 1, 1)), tail).at(-0.08, -0.3, 0.22, h=6)
    chip = block(0.14, 0.66, 0.13, "ffdc5e")
    chips = [
        chip.at(0.2 * at - 0.5, 0.34, 0.36 + 0.07 * (at % 2), h=25 - 11 * at, p=24)
        for at in range(0, 6, 1 if kit.high else 2)
    ]
    return join(basket, fish, *chips, *kit.fine(lemon_slice(kit).at(-0.6, -0.5, 0.36)))


@_dish("meatballs")
def meatballs(kit: Kit) -> Mesh:
    ball = lump(kit, 0.26, "8d4c2c").made_of(Material.GLOSS)
    heap = join(pool(kit, 0.56, _GRAVY).at(z=0.02), ringed([ball], 4, 0.3, 0.02), ball.at(z=0.24)).at(
        -0.16, -0.14, WELL
    )
    mash, jam = lump(kit, 0.36, "fff0b8").at(0.3, 0.44, WELL), lump(kit, 0.2, _BERRY).at(0.6, -0.1, WELL)
    return join(plate(kit, GOLD), heap, mash, jam, *kit.fine(sprig(kit, 0.2).at(0.3, 0.44, 0.52)))


def _open_shell(kit: Kit, shell: str, flesh: str, width: float) -> Mesh:
    cup = round_of(kit, 0.3, 0.1, shell, shell, 6) if kit.high else pool(kit, 0.3, shell).at(z=0.08)
    return (
        join(cup, lump(kit, 0.17, flesh, 5).at(z=0.09, s=(1, 1, 0.6)))
        .at(s=(1.15, width, 1))
        .made_of(Material.GLOSS)
    )


@_dish("mussels")
def mussels(kit: Kit) -> Mesh:
    shell = _open_shell(kit, _MUSSEL, "ffa03c", 0.75).at(r=-22)
    heap = join(ringed([shell], 5 if kit.high else 4, 0.5, BRIM + 0.14), shell.at(z=BRIM + 0.22, h=40))
    return join(bowl(kit, "46507e", _BUTTER), heap, *kit.fine(sprig(kit, 0.22).at(-0.2, -0.2, BRIM + 0.34)))


@_dish("risotto")
def risotto(kit: Kit) -> Mesh:
    rice = lump(kit, 0.68, "fbeab4", 8).at(z=WELL, s=(1, 1, 0.5))
    cap = join(lump(kit, 0.2, "96603c").at(z=0.1, s=(1, 1, 0.7)), *kit.fine(block(0.1, 0.1, 0.14, CREAM)))
    peas = ringed([lump(kit, 0.085, LEAF, 4)], 6 if kit.high else 3, 0.54, 0.3 if kit.high else 0.22, 20)
    return join(
        plate(kit, PURPLE, "e4daf8"), rice, ringed([cap], 3, 0.26, 0.4 if kit.high else 0.3, 90), peas
    )


@_dish("berry_tart")
def berry_tart(kit: Kit) -> Mesh:
    fluted = [(0.62, 0), (0.78, 0.32), (0.6, 0.3)]
    case = kit.lathe(fluted, _GOLDEN, 16, star=0.08) if kit.high else kit.lathe(fluted[1:], _GOLDEN, 12)
    berries = ringed(
        [lump(kit, 0.19, color, 5) for color in (_BERRY, _BLUEBERRY)], 8 if kit.high else 4, 0.43, 0.3
    )
    tart = join(
        case,
        pool(kit, 0.64, "b82450").at(z=0.305),
        berries.made_of(Material.GLOSS),
        lump(kit, 0.22, WHITE).at(z=0.3, s=(1, 1, 1.8)),
    )
    return join(plate(kit, PINK), tart.at(z=WELL))


@_dish("salmon")
def salmon(kit: Kit) -> Mesh:
    streaks = [mat(0.05, 0.44, "ffe2cc").at(x, 0, 0.31, h=-20) for x in (-0.36, -0.12, 0.12, 0.36)]
    fillet = join(kit.box(1.2, 0.6, 0.3, SALMON, 0.08), *streaks).made_of(Material.GLOSS)
    spears = [
        tube(kit, [(-0.6, y, 0), (0.4, y, 0), (0.66, y, 0)], (0.07, 0.08, 0.02), LEAF, 4)
        for y in (-0.5, -0.34)
    ]
    greens = join(*spears).at(z=WELL + 0.08)
    return join(
        plate(kit, "3d4668", "56628c"),
        join(fillet.at(0, 0.12, WELL), greens).at(h=14),
        lemon_slice(kit).at(0.3, 0.3, 0.5),
    )


def _claw(kit: Kit, color: str) -> Mesh:
    """It points along +Y."""
    pincer = lump(kit, 0.17, color).at(s=(1, 1.7, 1))
    return join(pincer.at(0.05, h=8), *kit.fine(pincer.at(-0.14, 0.04, h=28, s=0.62)))


def _legs(kit: Kit, color: str, reach: float) -> Mesh:
    bent = tube(
        kit, [(0.1, 0, 0.1), (reach * 0.75, 0, 0.22), (reach, -0.08, 0.06)], (0.07, 0.06, 0.02), color, 3
    )
    leg = bent if kit.high else mat(reach, 0.1, color).at(reach / 2, 0, 0.1)
    return paired(*(leg.at(h=turn) for turn in (8, -16, -40)))


def _eyes(kit: Kit, apart: float) -> Mesh:
    return paired(lump(kit, 0.055, INK, 4).at(apart))


@_dish("crab")
def crab(kit: Kit) -> Mesh:
    orange = "ff7a38"
    shell = lump(kit, 0.42, orange, 8).at(z=0.08, s=(1.3, 0.95, 0.7))
    claws = paired(_claw(kit, orange).at(0.42, 0.56, 0.1, h=35, s=1.15))
    body = join(shell, claws, _legs(kit, "f0602c", 0.92), *kit.fine(_eyes(kit, 0.14).at(0, 0.32, 0.29)))
    return join(plate(kit, PETROL, "d4f0ec"), body.made_of(Material.GLOSS).at(0, 0.05, WELL, h=180))


@_dish("oysters")
def oysters(kit: Kit) -> Mesh:
    shells = ringed([_open_shell(kit, "8f93ab", "fff3dc", 0.95)], 5, 0.56, WELL + 0.08, 18)
    lemon = lump(kit, 0.2, "ffe14a").at(z=WELL)
    return join(plate(kit, STEEL, "bfeafa"), shells, lemon, *kit.fine(sprig(kit, 0.2).at(z=0.34)))


@_dish("lobster")
def lobster(kit: Kit) -> Mesh:
    chest = lump(kit, 0.26, _SHELL, 8).at(0, 0.1, s=(1, 1.6, 1.2))
    tail = [lump(kit, 0.23 - 0.025 * at, _SHELL).at(y=-0.3 - 0.18 * at) for at in range(3)]
    fan = lying(cutout([(0, 0), (-0.28, -0.34), (0.28, -0.34)], 0.06, "d43626"), 0.12).at(y=-0.68)
    claws = paired(_claw(kit, _SHELL).at(0.4, 0.68, 0.06, h=-10, s=1.3))
    body = join(
        chest,
        *tail,
        fan,
        claws,
        *kit.fine(_legs(kit, "d43626", 0.52).at(y=0.15), _eyes(kit, 0.09).at(0, 0.4, 0.22)),
    )
    garnish = [sprig(kit, 0.32).at(-0.5, 0.42, 0.18), lemon_slice(kit).at(0.5, -0.45, 0.22)]
    return join(plate(kit, GOLD).at(s=(1.15, 1, 1)), body.made_of(Material.GLOSS).at(z=WELL, h=115), *garnish)
