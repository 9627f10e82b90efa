"""The dining room's furniture. A room may hold hundreds of these, so every triangle counts."""

from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, INK, LANTERN, PINK, PURPLE, RED, WHITE, Color
from floe.kit.props.cafe.measures import CHAIR_SEAT_M, TABLE_TOP_M, TILE_M
from floe.kit.props.cafe.style import (
    BRASS,
    BRICK,
    DARK_LEAF,
    HARBOUR_BLUE,
    LEAF,
    PALE_LEAF,
    PETROL,
    TERRACOTTA,
    WALNUT,
    block,
    bud,
    flame,
    gem,
    mat,
    posy,
    stick,
)
from floe.kit.props.dishes import BLACK_LACQUER, RED_LACQUER
from floe.kit.props.foliage import leaf, studded
from floe.kit.props.forms import around, paired, patch, tube
from floe.kit.props.pictures import collage, disc, heart, line, oblong, polygon
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_TOP_M, _HEM_M = 0.92, 0.1
_LINEN, _CHECK, _DEEP_CHECK = "fffaf0", "a9d2ee", "6fa9dc"
_SOIL = "6b4634"
# A chair is drawn up to its table.
_DRAWN_UP_M = 0.16
_TABLE_SPOTS = {"top": (0, 0, TABLE_TOP_M)}
_CHAIR_SPOTS = {"seat": (0, -_DRAWN_UP_M, CHAIR_SEAT_M)}


def _four(leg: Mesh, apart: float) -> Mesh:
    return around(leg.at(apart / 2, apart / 2), 4)


def _candle(kit: Kit, holder: Color) -> Mesh:
    wax = stick(0.028, 0.028, 0.13, WHITE, 5 if kit.high else 3)
    return join(wax, flame(0.085).at(z=0.12), *kit.fine(stick(0.07, 0.028, 0.04, holder, 6))).at(
        z=TABLE_TOP_M
    )


def _tablecloth(width: float) -> Mesh:
    """White, with two blue bands each way, so that it runs on from table to table."""
    cloth = block(width, _TOP_M, _HEM_M, _LINEN).at(z=-_HEM_M)
    bands = [mat(width, 0.09, _CHECK).at(y=y, z=0.003) for y in (-0.33, 0.33)]
    return join(cloth, *bands).at(z=TABLE_TOP_M - 0.007)


@prop("cafe_table", place="cafe", spots=_TABLE_SPOTS)
def table(kit: Kit) -> Mesh:
    leg = stick(0.035, 0.06, TABLE_TOP_M - _HEM_M, WALNUT, 4 if kit.high else 3)
    bands = paired(mat(0.09, _TOP_M, _CHECK).at(0.33, z=TABLE_TOP_M - 0.004))
    crossings = _four(mat(0.09, 0.09, _DEEP_CHECK).at(z=TABLE_TOP_M), 0.66)
    scallop = polygon(kit.arc(_TOP_M / 8, 180, 360, 3), _LINEN).at(s=(1, 1, 0.6))
    frill = join(*(scallop.at((place - 1.5) * _TOP_M / 4) for place in range(4)))
    hems = around(frill.at(0, -_TOP_M / 2, TABLE_TOP_M - _HEM_M - 0.005), 4)
    return join(_four(leg, 0.68), _tablecloth(_TOP_M), bands, _candle(kit, BRASS), *kit.fine(crossings, hems))


@prop("cafe_table_leaf", place="cafe")
def table_leaf(kit: Kit) -> Mesh:
    """It lies between two tables that are side by side along X."""
    return _tablecloth(TILE_M - _TOP_M)


@prop("cafe_chair", place="cafe", spots=_CHAIR_SPOTS)
def chair(kit: Kit) -> Mesh:
    sides, under = 4 if kit.high else 3, CHAIR_SEAT_M - 0.1
    front_leg, back_leg = (stick(0.03, 0.04, height, WHITE, sides) for height in (under, 0.72))
    rail = kit.box(0.54, 0.07, 0.22, WHITE, 0.03) if kit.high else block(0.54, 0.07, 0.22, WHITE)
    frame = join(
        paired(front_leg.at(0.19, -0.19), back_leg.at(0.2, 0.23)),
        block(0.5, 0.5, 0.07, WHITE).at(z=under),
        rail.at(0, 0.23, 0.63),
        *kit.fine(block(0.4, 0.03, 0.06, WHITE).at(0, 0.23, 0.48)),
    )
    pad = (
        kit.lathe([(0.21, -0.03), (0.18, 0.005), (0, 0.015)], CREAM, 8)
        if kit.high
        else mat(0.36, 0.36, CREAM)
    )
    love = heart(Kit(high=False), 0.15, CREAM).at(y=-0.038)
    hearts = join(love, love.at(h=180)).at(0, 0.23, 0.745)
    painted = frame.fade("b9b0b8", 0.45, -0.2).slot(TINTED)
    return join(painted, pad.at(0, -0.02, CHAIR_SEAT_M - 0.015), *kit.fine(hearts)).at(y=-_DRAWN_UP_M)


@prop("cafe_lacquer_table", place="cafe", spots=_TABLE_SPOTS)
def lacquer_table(kit: Kit) -> Mesh:
    sides = 12 if kit.high else 16
    rings = ((0.52, 0.47, GOLD), (0.47, 0.2, RED_LACQUER), (0.2, 0.17, GOLD), (0.17, 0, BLACK_LACQUER))
    inlay = rings if kit.high else (rings[0], (0.47, 0, RED_LACQUER))
    top = [
        kit.lathe([(outer, 0), (inner, 0)], color, sides).at(z=TABLE_TOP_M) for outer, inner, color in inlay
    ]
    apron = kit.lathe([(0.47, -0.12), (0.52, 0)], BLACK_LACQUER, sides).at(z=TABLE_TOP_M)
    foot = kit.lathe([(0.33, 0), (0.1, 0.14), (0.14, TABLE_TOP_M - 0.1)], BLACK_LACQUER, 6).fade(
        RED_LACQUER, 0.14, 0
    )
    return join(join(*top, apron, foot).made_of(Material.GLOSS), _candle(kit, GOLD))


@prop("cafe_lacquer_chair", place="cafe", spots=_CHAIR_SPOTS)
def lacquer_chair(kit: Kit) -> Mesh:
    """Its back is a shrine's gate."""
    sides, under = 4 if kit.high else 3, CHAIR_SEAT_M - 0.12
    legs = paired(
        stick(0.035, 0.045, under, BLACK_LACQUER, sides).fade(GOLD, 0.28, -0.1).at(0.19, -0.19),
        stick(0.045, 0.04, 0.92, RED_LACQUER, sides).at(0.2, 0.23),
    )
    lintel = (
        paired(block(0.36, 0.1, 0.07, BLACK_LACQUER).at(0.17, r=-8))
        if kit.high
        else block(0.68, 0.1, 0.07, BLACK_LACQUER)
    )
    crest = disc(kit, 0.085, GOLD, 8).at(y=-0.032)
    back = join(
        lintel.at(z=0.88),
        block(0.56, 0.05, 0.07, RED_LACQUER).at(z=0.68),
        join(crest, crest.at(h=180)).at(z=0.79),
    )
    cushion = kit.box(0.44, 0.42, 0.07, GOLD, 0.03).at(z=-0.07) if kit.high else mat(0.4, 0.4, GOLD)
    seat = join(block(0.52, 0.52, 0.08, BLACK_LACQUER).at(z=under), cushion.at(0, -0.03, CHAIR_SEAT_M))
    return join(legs, back.at(y=0.23), seat).made_of(Material.GLOSS).at(y=-_DRAWN_UP_M)


def _pot(kit: Kit, radius: float, height: float, color: Color, rim: Color) -> Mesh:
    body = kit.lathe([(radius * 0.7, 0), (radius, height)], color, 8)
    lip = kit.lathe(
        [(radius * 1.08, height - 0.08), (radius * 1.08, height + 0.01), (radius * 0.85, height + 0.01)],
        rim,
        8,
    )
    return join(body, kit.lathe([(radius, height), (0, height)], _SOIL, 8), *kit.fine(lip))


@prop("cafe_planter", place="cafe")
def planter(kit: Kit) -> Mesh:
    """A lemon tree."""
    ball = kit.lathe(kit.arc(1, -70, 90, 4), LEAF, 7).fade(DARK_LEAF, 0.7, -0.7).facet(0.6)
    shingles = studded([leaf(0.7, color) for color in (PALE_LEAF, LEAF)], 20, 105)
    lemon = gem(0.17, "ffdf3d", 4).at(z=-0.02) if kit.high else bud(0.24, "ffdf3d", 3).at(z=-0.1)
    crown = join(ball, studded([lemon], 7 if kit.high else 5, 100).at(h=50), *kit.fine(shingles))
    return join(
        _pot(kit, 0.26, 0.38, TERRACOTTA, "e88d60"),
        stick(0.04, 0.03, 0.8, WALNUT, 3),
        crown.at(z=1.0, s=0.37),
    )


@prop("cafe_planter_2", place="cafe")
def fern(kit: Kit) -> Mesh:
    fronds = []
    for index in range(11 if kit.high else 7):
        reach, rise = (0.52, 0.3) if index % 2 else (0.36, 0.62)
        stalk, bend, tip = (0, 0, 0), (reach * 0.55, 0, rise), (reach, 0, rise * 0.8)
        halves = [(reach * 0.5, side * 0.14, rise * 0.82) for side in (-1, 1)]
        color = (LEAF, PALE_LEAF, "43a85e")[index % 3]
        frond = join(patch([bend, stalk, halves[0], tip], color), patch([bend, tip, halves[1], stalk], color))
        fronds.append(frond.fade(DARK_LEAF, rise * 0.8, 0).at(z=0.42, h=137.5 * index))
    return join(_pot(kit, 0.27, 0.45, HARBOUR_BLUE, WHITE).made_of(Material.GLOSS), *fronds)


@prop("cafe_planter_3", place="cafe")
def flower_box(kit: Kit) -> Mesh:
    box = join(block(0.62, 0.62, 0.42, PETROL), block(0.7, 0.7, 0.06, CREAM).at(z=0.4))
    posts = _four(block(0.08, 0.08, 0.4, CREAM), 0.58)
    return join(
        box, posy(kit, 0.38, (PINK, WHITE, PURPLE, RED), 11).at(z=0.45, s=(1, 1, 1.15)), *kit.fine(posts)
    )


@prop("cafe_fugu_lantern", place="cafe", spots={"light": (0, -0.05, 1.15)})
def fugu_lantern(kit: Kit) -> Mesh:
    plinth = join(stick(0.4, 0.33, 0.14, BLACK_LACQUER).facet(), mat(0.47, 0.47, GOLD).at(z=0.14))
    crook = tube(
        kit,
        [(0, 0.24, 0.1), (0, 0.4, 1.1), (0, 0.28, 1.65), (0, -0.05, 1.7), (0, -0.05, 1.45)],
        0.035,
        RED_LACQUER,
        5,
    )
    paper = kit.ball(0.33, LANTERN, 10).fade("ffe6a8", 0.15, -0.2).made_of(Material.GLOW)
    spines = studded([bud(0.13, CREAM, 3).at(z=-0.04, s=(0.8, 0.8, 2.2))], 18 if kit.high else 7, 75).at(
        s=0.33
    )
    eye = collage(disc(kit, 0.085, WHITE, 8), disc(kit, 0.05, INK, 8)).at(y=-0.335).at(p=-20, h=28)
    lips = kit.ring(0.05, 0.025, BRICK, 6).at(p=90) if kit.high else disc(kit, 0.06, BRICK, 6)
    fin = line([(0.3, 0), (0.5, 0.06)], (0.06, 0.26), RED_LACQUER)
    fins = paired(fin, fin.at(h=180))
    tassel = oblong(0.05, 0.22, GOLD).at(z=-0.42)
    fish = join(paper, spines, paired(eye), lips.at(0, -0.335, -0.02), fins, tassel)
    return join(join(plinth, crook).made_of(Material.GLOSS), fish.at(0, -0.05, 1.15, h=-15))
