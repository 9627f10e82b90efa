"""The hall's hipped-and-gabled roof, with the upper walls that fade away together with it."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Material, Mesh, join, skin
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, SNOW
from floe.kit.props.dishes import nigiri
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.goods import painted_fish
from floe.kit.props.hall import DEPTH, WIDTH, shoji
from floe.kit.props.house_style import HINOKI, INDIGO, LIT_PAPER, VERMILION, crest, noren
from floe.kit.props.pictures import disc, oblong, polygon
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

COURSES, RIB, RIDGE = ("4a6199", "435990"), "5872ad", "33456f"
OVERHANG, EAVE_Z, RISE = 0.7, 3.6, 2.1
HALF_X, HALF_Y = WIDTH / 2 + OVERHANG, DEPTH / 2 + OVERHANG
# How far in from the eaves the hips end and the gables begin.
HIP_RUN = 3.3
GABLE_X = HALF_X - HIP_RUN
SILL_Z, LINTEL_Z, WALL_TOP = 0.85, 2.55, 3.62
BOARD, VENT = (0, -7.1, 3.95), (4.2, -2.4, 4.7)


@prop(
    "hall_roof",
    place="restaurant",
    signs=[Sign("restaurant_name", (0, BOARD[1] - 0.13, BOARD[2] + 0.6), size=0.85, width=4.2, color=CREAM)],
    spots={"smoke": (VENT[0], VENT[1], VENT[2] + 1.2)},
)
def hall_roof(kit: Kit) -> Mesh:
    long_side = join(_slope(kit, HALF_X, HALF_Y), _snow(kit, GABLE_X - 0.3, 4.3, HALF_Y)).at(y=-HALF_Y)
    short_side = join(_slope(kit, HALF_Y, HIP_RUN), _snow(kit, 3.9, 1.9, HIP_RUN)).at(y=-HALF_X)
    end = join(short_side, _gable(kit).at(y=0.12 - GABLE_X)).at(h=-90)
    tiling = around(join(long_side, end, paired(_hip(kit))), 2).shifted(_upturn)
    return join(tiling, _ridge(kit), _name_board(kit).at(*BOARD), _vent(kit).at(*VENT), _walls(kit))


def _height(run: ArrayLike) -> Floats:
    """The roof's height at a distance in from the eaves. It steepens as it climbs."""
    share = np.asarray(run) / HALF_Y
    return np.asarray(EAVE_Z + RISE * share * (0.5 + 0.5 * share))


def _upturn(points: Floats) -> Floats:
    cornered = np.abs(points[:, :1] / HALF_X * points[:, 1:2] / HALF_Y)
    return np.asarray(cornered**5 * (0, 0, 0.7))


def _slope(kit: Kit, half_width: float, run: float) -> Mesh:
    """Courses of tiles that climb towards +Y from an eave along the X axis."""

    def row(y: float, lift: float) -> Floats:
        xs = np.sin(np.linspace(-1.3, 1.3, 17 if kit.high else 11)) / np.sin(1.3)
        return np.stack(np.broadcast_arrays(xs * (half_width - min(y, HIP_RUN)), y, _height(y) + lift), -1)

    steps = np.arange(0, run + 0.01, 0.55 if kit.high else 1.1)
    courses = [
        skin(np.stack([row(low, 0.04 * kit.high), row(high, 0)]), COURSES[course % 2])
        for course, (low, high) in enumerate(pairwise(steps))
    ]
    risers = [skin(np.stack([row(y, 0), row(y, 0.04)]), RIDGE) for y in steps[:-1]]
    fascia = skin(np.stack([row(0, -0.1), row(0, 0.002)]), RIDGE)
    eave_board = skin(np.stack([row(0.12, -0.28), row(0.03, -0.09)]), VERMILION)
    pitch = 0.7 if kit.high else 1.05
    ribs = [
        _rib(kit, run if half_width - x > HIP_RUN else half_width - x).at(x)
        for x in np.arange(pitch / 2, half_width - 0.4, pitch)
    ]
    return join(*courses, *kit.fine(*risers), fascia, eave_board, paired(*ribs))


def _rib(kit: Kit, run: float) -> Mesh:
    ys = np.linspace(-0.02, run, 2 + int(run / (1.1 if kit.high else 2)))
    section = [(0.1, 0), (0.06, 0.12), (-0.06, 0.12), (-0.1, 0)]
    if not kit.high:
        section = [(0.12, 0), (0, 0.13), (-0.12, 0)]
    roll = skin(np.array([[(x, y, _height(y) + z) for y in ys] for x, z in section]), RIB)
    return join(roll, disc(kit, 0.105, HINOKI, 8).at(0, -0.03, EAVE_Z + 0.03))


def _snow(kit: Kit, half_width: float, foot: float, head: float) -> Mesh:
    """A blanket over the top of a slope, with a wavy hem."""
    xs = np.linspace(-half_width, half_width, 35 if kit.high else 17)
    taper = np.sqrt(np.clip((half_width - np.abs(xs)) / 0.5, 0, 1))
    hem = foot + 0.32 * np.sin(xs * 1.9) + 0.24 * np.sin(xs * 0.8 + 1) + 0.6 * (1 - taper)
    rows = []
    for share, depth in ((0, 0), (0.02, 0.15), (0.1, 0.22), (0.55, 0.21), (1, 0.18)):
        ys = hem + np.maximum(head - hem, 0.05) * share
        rows.append(np.stack([xs, ys, _height(ys) + depth * taper], -1))
    return skin(np.stack(rows), SNOW).made_of(Material.SNOWCAP)


def _hip(kit: Kit) -> Mesh:
    """The heavy roll that runs from the south-east corner to the ridge."""
    runs = np.linspace(0, HIP_RUN, 7)
    hip = np.stack([HALF_X - runs, runs - HALF_Y, _height(runs) + 0.1], -1)
    runs = np.linspace(HIP_RUN, HALF_Y, 6)
    verge = np.stack(np.broadcast_arrays(GABLE_X, runs - HALF_Y, _height(runs) + 0.1), -1)
    knobs = [kit.ball(0.23, GOLD, 8).at(*at).made_of(Material.GLOSS) for at in (hip[0], hip[-1])]
    return join(tube(kit, hip, 0.18, RIDGE), tube(kit, verge, 0.19, RIDGE), *knobs)


def _gable(kit: Kit) -> Mesh:
    xs = np.linspace(HALF_Y - HIP_RUN, HIP_RUN - HALF_Y, 11)
    edge = np.column_stack([xs, _height(HALF_Y - np.abs(xs))])
    wall = polygon(np.vstack([(0, float(_height(HIP_RUN)) - 0.05), edge]), CREAM)
    barge = skin(np.stack([np.insert(edge[::-1] - (0, drop), 1, -0.14, 1) for drop in (0.26, 0)]), VERMILION)
    struts = [
        oblong(0.1, 1, VERMILION).at(x, -0.02, float(_height(HALF_Y - x)) - 0.55) for x in (0.8, 1.6, 2.4)
    ]
    return join(wall, barge, paired(*struts), crest(kit, 0.38).at(0, -0.04, 4.98))


def _ridge(kit: Kit) -> Mesh:
    top = EAVE_Z + RISE
    beam = kit.box(2 * GABLE_X + 0.4, 0.42, 0.34, RIDGE, 0.08).at(z=top - 0.04)
    stripe = kit.box(2 * GABLE_X + 0.2, 0.45, 0.05, HINOKI, 0).at(z=top + 0.18)
    guardian = painted_fish(kit, GOLD).at(GABLE_X - 0.35, 0, top + 0.28, h=90, s=(1.7, 1.3, 0.85))
    return join(beam, stripe, paired(guardian))


def _name_board(kit: Kit) -> Mesh:
    frame = kit.box(4.9, 0.16, 1.2, VERMILION, 0.06)
    trim = kit.box(4.66, 0.19, 1, GOLD, 0).at(z=0.1)
    face = kit.box(4.56, 0.22, 0.9, INDIGO, 0).at(z=0.15)
    legs = paired(kit.box(0.16, 0.16, 0.5, DARK_WOOD).at(1.9, 0.05, -0.35))
    coping = kit.box(5.2, 0.5, 0.12, RIDGE, 0.05).at(z=1.18)
    piece = nigiri(kit)
    sushi = [piece.at(x, 0, 1.29, h=90 + x * 14, s=(4, 4.4, 5)) for x in (-0.8, 0.8)]
    snow = paired(kit.snow_cap(0.23, 0.5).at(2.05, 0, 1.31, s=(2, 1, 1)))
    return join(frame, trim, face, legs, coping, *sushi, snow)


def _vent(kit: Kit) -> Mesh:
    shaft = kit.box(0.9, 0.9, 0.62, CREAM)
    glow = kit.box(0.74, 0.74, 0.3, LIT_PAPER, 0).at(z=0.6).made_of(Material.GLOW)
    bars = around(
        join(*(kit.box(0.08, 0.08, 0.3, VERMILION, 0).at(x, -0.39, 0.6) for x in (-0.39, -0.13, 0.13))), 4
    )
    lid = kit.lathe([(0, 0), (0.95, 0), (0.95, 0.07), (0.4, 0.2), (0, 0.38)], RIB, 4).facet()
    return join(shaft, glow, bars, lid.at(z=0.88, h=45), kit.snow_cap(0.32, 0.5).at(z=1.11))


def _walls(kit: Kit) -> Mesh:
    south = join(paired(_bays(kit, 1.4, 9, 4)), _frieze(kit, WIDTH)).at(y=-DEPTH / 2)
    # Turned to face west, a wall's X runs southwards.
    curtain = noren(kit, 4, 1.96, 0.55).at(-4.6, -0.06, LINTEL_Z)
    west = join(_bays(kit, -7, -5.7, 1), _bays(kit, -3.5, 7, 5), _frieze(kit, DEPTH), curtain)
    far_posts = [_post(kit).at(x, y) for x, y in ((9, 7), (9, 0), (-3.5, 7))]
    north, east = _frieze(kit, WIDTH).at(y=DEPTH / 2), _frieze(kit, DEPTH).at(WIDTH / 2, h=90)
    return join(south, west.at(-WIDTH / 2, h=-90), north, east, *far_posts)


def _post(kit: Kit) -> Mesh:
    return kit.box(0.22, 0.22, WALL_TOP, VERMILION, 0.02)


def _bays(kit: Kit, start: float, end: float, count: int) -> Mesh:
    """Lit screens between posts, along X."""
    edges = np.linspace(start, end, count + 1)
    width = (end - start) / count
    screen = shoji(kit, width, LINTEL_Z - SILL_Z, 4 if kit.high else 2, 4).at(z=SILL_Z)
    return join(*(_post(kit).at(x) for x in edges), *(screen.at(x + width / 2) for x in edges[:-1]))


def _frieze(kit: Kit, length: float) -> Mesh:
    """The plaster between the screens and the eaves."""
    lintel = kit.box(length, 0.17, 0.16, NAVY, 0).at(z=LINTEL_Z + 0.01)
    return join(lintel, kit.box(length, 0.1, WALL_TOP - LINTEL_Z - 0.1, CREAM, 0).at(z=LINTEL_Z + 0.1))
