"""The stores and clutter of the hearth room and the prep hall."""

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import (
    BLACK_IRON,
    CREAM,
    DARK_WOOD,
    GOLD,
    INK,
    NAVY,
    PALE_WOOD,
    PINK,
    RED,
    ROPE,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.brush import brushed
from floe.kit.props.chanko.ingredients import CARROT, LEEK, WET, bowl
from floe.kit.props.chanko.parts import (
    BARK,
    CEDAR,
    COPPER,
    REED,
    SALT,
    SUMI,
    jar,
    lid,
    log,
    mound,
    slab,
    table,
    tub,
)
from floe.kit.props.dishes import SACK_SHADE, SACKING
from floe.kit.props.dock import DRIED_FISH, WATER
from floe.kit.props.forms import band, cutout, paired, tube
from floe.kit.props.house_style import BAMBOO, DRY_BAMBOO, INDIGO, PAPER, bottle, paper_lantern, pole
from floe.kit.props.pictures import disc, fish_picture
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc, sagging

_GINGER, _CABBAGE = "f5a24a", "b4e07a"


@prop("firewood", place="cellar")
def firewood(kit: Kit) -> Mesh:
    rows = (5, 4, 3) if kit.high else (3, 2)
    girth = 0.55 / rows[0]
    logs = [
        log(kit, 0.56, girth, (BARK, WOOD, DARK_WOOD)[(row + place) % 3]).at(
            (2 * place + 1 - count) * girth, place % 2 * 0.05, girth * (1 + 1.72 * row)
        )
        for row, count in enumerate(rows)
        for place in range(count)
    ]
    return join(*logs, *kit.fine(paired(pole(kit, (0.58, 0, 0), (0.58, 0, 0.5), 0.03, DARK_WOOD))))


def _greens(kit: Kit, color: Color, radius: float, length: float) -> Mesh:
    """A root or a leek, standing on its tip."""
    root = kit.lathe([(0, 0), (radius, length * 0.7), (radius * 0.6, length)], color, 6)
    return join(
        root, kit.lathe([(radius * 0.5, length), (radius * 1.5, length * 1.4), (0, length * 1.5)], LEEK, 6)
    )


@prop("kitchen_dresser", place="cellar")
def kitchen_dresser(kit: Kit) -> Mesh:
    ends = paired(slab(kit, 0.07, 0.42, 1.4, DARK_WOOD).at(0.62))
    back = slab(kit, 1.2, 0.03, 1.36, INDIGO, 0).at(y=0.19)
    shelves = [slab(kit, 1.3, 0.44, 0.05, WOOD).at(z=z) for z in (0.1, 0.56, 1.0)]
    jars = [
        jar(kit, 0.34, glaze).at(x, -0.05, 0.15) for x, glaze in ((-0.38, BARK), (0, TEAL), (0.38, COPPER))
    ]
    bowls = [bowl(kit).at(x, -0.06, 0.61 + z, s=0.62) for x in (-0.38, -0.05) for z in (0, 0.07, 0.14)]
    bottles = [
        bottle(kit, height, color).at(x, -0.04, 1.05)
        for x, height, color in ((-0.4, 0.34, BAMBOO), (-0.16, 0.28, CREAM), (0.08, 0.36, BARK))
    ]
    crocks = [jar(kit, 0.28, CREAM, RED).at(0.36, -0.04, z) for z in (0.61, 1.05)]
    return join(
        ends, back, *shelves, *jars, *crocks, bottles[0], bowls[0], *kit.fine(*bowls[1:], *bottles[1:])
    )


@prop("chopping_table", place="cellar")
def chopping_table(kit: Kit) -> Mesh:
    board = slab(kit, 0.6, 0.4, 0.04, CREAM).at(-0.25, -0.03)
    cabbages = [
        kit.ball(0.14, _CABBAGE, 8).fade(WHITE, 0.1, -0.25).at(x, y, 0.13)
        for x, y in ((0.46, 0.1), (0.26, -0.1))
    ]
    radish = _greens(kit, WHITE, 0.06, 0.34).at(-0.2, 0.04, 0.1, r=-90)
    coins = [kit.cone(0.045, 0.045, 0.025, CARROT, 7).at(x, -0.13, 0.04) for x in (-0.45, -0.34, -0.24)]
    cleaver = join(
        slab(kit, 0.22, 0.015, 0.13, STEEL, 0), pole(kit, (0.1, 0, 0.1), (0.26, 0, 0.1), 0.022, RED)
    )
    on_top = join(board, *cabbages, radish, *kit.fine(*coins, cleaver.at(-0.1, -0.14, 0.03, h=-20, r=-12)))
    below = tub(kit, 0.22, 0.26, CEDAR, NAVY, CARROT, 10).at(-0.2, -0.05)
    return join(table(kit, 1.35, 0.62, 0.66, PALE_WOOD), on_top.at(z=0.66), *kit.fine(below))


@prop("vegetable_baskets", place="cellar")
def vegetable_baskets(kit: Kit) -> Mesh:
    def basket(color: Color, radius: float, length: float) -> Mesh:
        count = 5 if kit.high else 2
        root = _greens(kit, color, radius, length).at(0.09, 0, 0.16, r=16)
        return join(
            tub(kit, 0.26, 0.3, REED, CEDAR, BARK, 10),
            *(root.at(h=turn * 360 / count) for turn in range(count)),
        )

    return join(basket(WHITE, 0.06, 0.42).at(-0.28, 0.04), basket(CARROT, 0.055, 0.3).at(0.28, -0.04))


@prop("pickle_jars", place="cellar")
def pickle_jars(kit: Kit) -> Mesh:
    return join(
        jar(kit, 0.72, "9a5238").at(-0.12, 0.12),
        jar(kit, 0.48, INDIGO, CREAM).at(0.34, -0.08),
        jar(kit, 0.34, TEAL, RED).at(-0.12, -0.3),
    )


@prop("rice_bales", place="cellar")
def rice_bales(kit: Kit) -> Mesh:
    outline = [(0.2, -0.36), (0.25, -0.24), (0.25, 0.24), (0.2, 0.36), (0, 0.38)]
    ropes = [band(kit, 0.248, 0.045, BARK).at(z=z) for z in (-0.2, 0, 0.2)]
    straw = join(kit.lathe(outline, REED, 10).facet(0.4), *kit.fine(*ropes)).at(p=90)
    bale = join(straw, disc(kit, 0.13, CREAM, 10).at(y=-0.385), brushed("米", 0.17, SUMI).at(y=-0.391))
    return join(bale.at(-0.26, 0, 0.24), bale.at(0.26, 0.03, 0.24), bale.at(0, 0, 0.66))


@prop("salt_sacks", place="cellar")
def salt_sacks(kit: Kit) -> Mesh:
    body = kit.lathe([(0.22, 0), (0.29, 0.14), (0.26, 0.44)], SACKING, 10).fade(SACK_SHADE, 0.4, 0)
    stripe = kit.lathe([(0.29, 0.22), (0.28, 0.31)], TEAL, 10)
    neck = kit.lathe([(0.26, 0.44), (0.07, 0.6), (0.14, 0.72), (0, 0.69)], SACKING, 10)
    tied = join(body, stripe, neck, *kit.fine(band(kit, 0.075, 0.04, RED, 8).at(z=0.6)))
    opened = join(
        body,
        stripe,
        mound(kit, 0.26, 0.15, SALT).at(z=0.43),
        *kit.fine(kit.ring(0.26, 0.04, SACK_SHADE, 10).at(z=0.44)),
    )
    return join(tied.at(-0.26, 0.1), opened.at(0.28, -0.05), mound(kit, 0.2, 0.07, SALT).at(0, -0.32))


@prop("washing_tubs", place="cellar")
def washing_tubs(kit: Kit) -> Mesh:
    pipe = join(
        pole(kit, (-0.3, 0.42, 0), (-0.3, 0.42, 0.92), 0.055, BAMBOO),
        lid(kit, 0.055, DRY_BAMBOO, 5).at(-0.3, 0.42, 0.92),
        pole(kit, (-0.3, 0.42, 0.82), (-0.26, 0.1, 0.74), 0.035, BAMBOO),
        pole(kit, (-0.26, 0.1, 0.73), (-0.25, 0.05, 0.36), 0.018, WATER),
    )
    ripple = kit.ring(0.11, 0.008, WHITE, 10).at(-0.25, 0.05, 0.385)
    tubs = (
        tub(kit, 0.42, 0.42, CEDAR, NAVY, WATER).at(-0.25),
        tub(kit, 0.26, 0.28, WOOD, BAMBOO, WET, 10).at(0.46, -0.1),
    )
    return join(*tubs, pipe, *kit.fine(ripple))


@prop("hanging_stores", place="cellar", spots={"light": (0, 0, 1.5)})
def hanging_stores(kit: Kit) -> Mesh:
    """A line of dried fish, persimmons and chillies between two poles, with a lantern in its middle."""
    posts = paired(pole(kit, (1.3, 0, 0), (1.3, 0, 2.05), 0.045, DARK_WOOD))
    line = sagging((-1.3, 0, 1.98), (1.3, 0, 1.98), 8, 0.16)
    fish = fish_picture(kit, 0.48, DRIED_FISH).at(z=-0.27, r=-90)
    count = 4 if kit.high else 2
    fruit, chilli = kit.ball(0.065, CARROT, 6), kit.lathe([(0, -0.17), (0.04, -0.03), (0, 0)], RED, 5)
    string = pole(kit, (0, 0, 0), (0, 0, -0.5), 0.01, ROPE)
    persimmons = join(string, *(fruit.at(z=-0.52 * (n + 1) / count) for n in range(count)))
    chillies = join(
        string, *(chilli.at(z=-0.1 - 0.2 * n / count, r=n % 2 * 60 - 30) for n in range(2 * count))
    )
    things = (fish, persimmons, chillies, paper_lantern(kit, 0.16, PAPER).at(z=-0.32), fish, fish, persimmons)
    return join(
        posts,
        tube(kit, line, 0.014, ROPE, 4),
        *(one.at(*at) for one, at in zip(things, line[1:], strict=False)),
    )


@prop("kitchen_lantern", place="cellar", spots={"light": (0, -0.34, 1.5)})
def kitchen_lantern(kit: Kit) -> Mesh:
    post, foot = slab(kit, 0.1, 0.1, 1.95, DARK_WOOD), slab(kit, 0.2, 0.2, 0.16, BLACK_IRON)
    arm = pole(kit, (0, 0.08, 1.85), (0, -0.42, 1.85), 0.032, DARK_WOOD)
    return join(post, arm, paper_lantern(kit, 0.17, PAPER).at(0, -0.34, 1.5), *kit.fine(foot))


@prop("sleeping_cat", place="cellar")
def sleeping_cat(kit: Kit) -> Mesh:
    cushion = kit.box(0.72, 0.66, 0.1, TEAL, 0.05)
    body = kit.ball(0.25, _GINGER).at(0.04, 0.05, 0.2, s=(1.1, 0.9, 0.66))
    ear = join(
        kit.lathe([(0.055, 0), (0, 0.11)], _GINGER, 5),
        cutout([(-0.025, 0.02), (0.025, 0.02), (0, 0.08)], 0.004, PINK).at(y=-0.036, p=-20),
    )
    eye = tube(kit, np.insert(arc(0.028, 200, 340, 3), 1, 0, axis=1), 0.008, INK, 3).at(0.06, -0.128, 0.025)
    head = join(
        kit.ball(0.14, _GINGER).at(s=(1.15, 1, 0.9)).fade(CREAM, 0, -0.07),
        paired(ear.at(0.085, 0, 0.08, r=22), *kit.fine(eye)),
        *kit.fine(kit.ball(0.016, PINK, 4).at(0, -0.14, -0.01)),
    )
    tail = tube(
        kit, np.insert(arc(0.28, 10, -85, 5), 2, 0.14, axis=1), (0.05, 0.05, 0.05, 0.05, 0.045, 0), CREAM
    )
    bell = kit.ball(0.03, GOLD, 5).at(-0.06, -0.24, 0.13)
    return join(cushion, body, head.at(-0.14, -0.12, 0.23, h=-20, p=-18), tail, *kit.fine(bell))
