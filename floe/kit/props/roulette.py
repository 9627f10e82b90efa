"""The roulette table. The wheel and the ball are props of their own, and the game letters the numbers."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, WHITE, Color
from floe.kit.props.forms import around, patch
from floe.kit.props.pictures import collage, disc, lying, oblong, polygon, rounded_oblong
from floe.kit.props.plans import floor, inset, moulding, rounded_plan
from floe.kit.props.tables.pieces import CHIP_COLORS
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc
from floe.sim.casino.roulette import WHEEL, color_of

PAINTS: dict[str, Color] = {"red": "dc2f3c", "black": "2b2740", "green": "1fae62"}
FELT_Z = 0.6
HUB = (-0.72, 0.0, FELT_Z)
POCKET_DEGREES = 360 / len(WHEEL)
# Each is a radius and a height over the hub: the ball's track, the two edges of the numbers, and the pockets.
TRACK, NUMBERS_OUT, NUMBERS_IN, POCKETS = (0.55, 0.092), (0.49, 0.066), (0.385, 0.04), (0.34, 0.014)
BALL_M = 0.029
# The middle of each bet's box on the felt, and its size.
BOXES = {
    "green": ((0.65, 0.27), (1.1, 0.3)),
    "red": ((0.37, -0.16), (0.54, 0.52)),
    "black": ((0.93, -0.16), (0.54, 0.52)),
}
# Where each box has its shape, on which chips go down.
SPOTS = {"red": (0.37, -0.08), "black": (0.93, -0.08), "green": (0.65, 0.27)}
RAKE_M = 0.9
BOARD, BOARD_TILT, BOARD_SIZE = (-0.52, 0.71, FELT_Z + 0.36), 58, (1.16, 0.3)

_FELT, _DEEP_FELT = "15805f", "0f6a50"
_MAHOGANY, _MAPLE, _LEATHER, _BRASS = "7a3626", "dba05f", "3d3560", "e0a030"
_POCKETS_IN = 0.295


@prop("roulette_table", place="yacht")
def roulette_table(kit: Kit) -> Mesh:
    plan = rounded_plan(kit, -1.4, 1.4, 0.7, (0.66, 0.26))
    apron = [(-0.14, FELT_Z - 0.2), (-0.04, FELT_Z - 0.16), (-0.03, FELT_Z - 0.02)]
    padding = np.add(kit.arc(0.05, -60, 180, 4), (-0.04, FELT_Z))
    foot = [(0.36, 0), (0.34, 0.05), (0.17, 0.1), (0.12, 0.2), (0.2, 0.33), (0.22, FELT_Z - 0.1)]
    leg = kit.lathe(foot, _MAHOGANY, 10)
    return join(
        *(leg.at(x) for x in (-0.75, 0.75)),
        moulding(plan, apron, _MAHOGANY),
        *kit.fine(moulding(plan, [(-0.033, FELT_Z - 0.13), (-0.02, FELT_Z - 0.1)], GOLD)),
        moulding(plan, padding, _LEATHER).made_of(Material.GLOSS),
        *kit.fine(moulding(plan, [(-0.085, FELT_Z + 0.022), (-0.105, FELT_Z - 0.008)], GOLD)),
        floor(inset(plan, 0.05), FELT_Z - 0.008, _FELT),
        _layout(kit),
        _bowl(kit).at(*HUB),
        _board(kit),
        _float(kit).at(0.66, 0.54, FELT_Z - 0.008),
    )


def _layout(kit: Kit) -> Mesh:
    """Each box has a shape of its own as well as a colour. The words go over them."""
    lines = rounded_oblong(kit, 1.14, 0.88, 0.03, CREAM).at(0.65)
    boxes = [
        oblong(width - 0.012, depth - 0.012, PAINTS[bet]).at(x, 0, y)
        for bet, ((x, y), (width, depth)) in BOXES.items()
    ]
    marks = [
        join(_mark(kit, bet, CREAM), _mark(kit, bet, PAINTS[bet]).at(y=-0.002, s=0.88)).at(x, 0, y)
        for bet, (x, y) in SPOTS.items()
    ]
    surround = rounded_oblong(kit, 1.22, 0.95, 0.06, _DEEP_FELT).at(0.65)
    return lying(collage(surround, lines, join(*boxes), join(*marks)).at(s=(1, 0.4, 1)), FELT_Z - 0.006)


def _mark(kit: Kit, bet: str, color: Color) -> Mesh:
    if bet == "red":
        return polygon([(-0.21, 0), (0, -0.14), (0.21, 0), (0, 0.14)], color)
    if bet == "black":
        return rounded_oblong(kit, 0.32, 0.24, 0.02, color)
    return disc(kit, 0.115, color, 40).at(s=(1.15, 1, 1))


def _bowl(kit: Kit) -> Mesh:
    rim = [(0.635, -0.01), (0.645, 0.11), (0.625, 0.14), (0.585, 0.135), (0.58, 0.1)]
    slope = [(0.58, 0.104), TRACK, (NUMBERS_OUT[0], NUMBERS_OUT[1] - 0.002)]
    stud = kit.lathe([(0.016, 0), (0, 0.016)], GOLD, 4).at(0.52, 0, 0.078, s=(0.9, 1.9, 1))
    return join(
        kit.lathe(rim, _MAHOGANY, 56).made_of(Material.GLOSS),
        kit.lathe(slope, _MAPLE, 56),
        *kit.fine(kit.lathe([(0.612, 0.1405), (0.6, 0.139)], GOLD, 56)),
        around(stud, 8),
    )


def _board(kit: Kit) -> Mesh:
    (x, y, z), (width, height) = BOARD, BOARD_SIZE
    frame = kit.box(width + 0.07, 0.05, height + 0.07, _BRASS, 0.02).at(y=0.035, z=-height / 2 - 0.035)
    bulb = kit.lathe([(0.016, 0), (0, 0.018)], "ffe9a8", 6).at(p=90).made_of(Material.BULB)
    bulbs = [
        bulb.slot(place % 3).at((place / 11 - 0.5) * width, 0.008, height / 2 + 0.017) for place in range(12)
    ]
    face = join(frame, oblong(width, height, "241a38").at(y=0.006), *bulbs)
    post = kit.cone(0.03, 0.025, z - FELT_Z + 0.1, _BRASS, 6).at(x + 0.3, y + 0.04, FELT_Z - 0.15)
    return join(post, post.at(-0.6, -0.02), face.at(x, y, z, p=BOARD_TILT - 90))


def _float(kit: Kit) -> Mesh:
    """The house's chips, lying in their rack."""
    roll = kit.lathe([(0, 0), (0.038, 0), (0.038, 0), (0.038, 0.13), (0.038, 0.13), (0, 0.13)], WHITE, 8)
    colors = [color for color in CHIP_COLORS[:5] for _ in range(2)]
    rolls = [
        roll.fade(color, -2, -1).at((place - 4.5) * 0.083, 0.065, 0.03, p=90)
        for place, color in enumerate(colors)
    ]
    return join(kit.box(0.88, 0.16, 0.03, _MAHOGANY, 0), *rolls)


@prop("roulette_wheel", place="yacht")
def roulette_wheel(kit: Kit) -> Mesh:
    """The zero is towards +Y, and the rest follow clockwise."""
    pockets = [_pocket(PAINTS[color_of(one)]).at(h=-POCKET_DEGREES * at) for at, one in enumerate(WHEEL)]
    fret = patch(_fret_corners(), GOLD).at(h=POCKET_DEGREES / 2)
    cone = kit.lathe([(_POCKETS_IN + 0.004, 0.034), (0.2, 0.062), (0.06, 0.085)], _MAPLE, 24)
    inlay = patch([(0, 0.08, 0.085), (0.024, 0.2, 0.066), (0, 0.28, 0.045), (-0.024, 0.2, 0.066)], _MAHOGANY)
    stem = [(0.08, 0.078), (0.06, 0.1), (0.025, 0.12), (0.022, 0.18), (0.04, 0.2), (0.03, 0.225), (0, 0.24)]
    arm = join(
        kit.rod((0, 0, 0.17), (0, 0.14, 0.17), 0.011, GOLD, 4), kit.ball(0.024, GOLD, 5).at(0, 0.15, 0.17)
    )
    brass = join(
        kit.lathe(stem, GOLD, 10),
        around(arm if kit.high else kit.box(0.024, 0.17, 0.024, GOLD).at(0, 0.085, 0.16), 4),
    )
    edge = kit.lathe([(NUMBERS_OUT[0] + 0.008, 0.07), (NUMBERS_OUT[0] - 0.004, 0.069)], GOLD, 37)
    return join(
        *pockets,
        around(fret, len(WHEEL)),
        cone,
        around(inlay, 8),
        brass.made_of(Material.GLOSS),
        *kit.fine(edge),
    )


def _fret_corners() -> list[tuple[float, float, float]]:
    inner, outer = (_POCKETS_IN, 0.036), (NUMBERS_IN[0] + 0.004, NUMBERS_IN[1] + 0.003)
    return [(-0.004, *inner), (0.004, *inner), (0.004, *outer), (-0.004, *outer)]


def _pocket(color: Color) -> Mesh:
    right, left = arc(1, 90 - POCKET_DEGREES / 2, 90 + POCKET_DEGREES / 2, 1)

    def between(inner: tuple[float, float], outer: tuple[float, float]) -> Mesh:
        corners = ((left, inner), (right, inner), (right, outer), (left, outer))
        return patch([(*(side * radius), z) for side, (radius, z) in corners], color)

    hollow = between((_POCKETS_IN - 0.01, POCKETS[1]), (NUMBERS_IN[0] + 0.03, POCKETS[1]))
    return join(between(NUMBERS_IN, NUMBERS_OUT), hollow.fade("1a1428", -0.1, 0.3))


@prop("roulette_ball", place="yacht")
def roulette_ball(kit: Kit) -> Mesh:
    return kit.ball(BALL_M, WHITE, 12).at(z=BALL_M).made_of(Material.GLOW)


@prop("roulette_rake", place="yacht")
def roulette_rake(kit: Kit) -> Mesh:
    """Its head is at the origin."""
    head = kit.box(0.2, 0.022, 0.05, GOLD, 0.008).made_of(Material.GLOSS)
    return join(head, kit.rod((0, 0, 0.03), (0, RAKE_M, 0.03), 0.011, _MAPLE, 6))
