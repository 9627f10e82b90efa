"""The back-alley ring: dirt packed inside rice bales, under one green lamp."""

from itertools import pairwise

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    BLACK_IRON,
    CREAM,
    DARK_WOOD,
    GOLD,
    LOG,
    OURS,
    PALE_WOOD,
    RED,
    ROPE,
    THEIRS,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.arena.oddments import ENAMEL, ZINC, chain, drum, plank
from floe.kit.props.arena.scrawls import CHALK, chalk_puffer, tally
from floe.kit.props.brush import brushed
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.house_style import LIT_PAPER
from floe.kit.props.pictures import disc, line, lying, oblong
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit, arc

HALF, TOP, CIRCLE = 3.3, 0.6, 2.6
_CORDON = 3.62
# High enough that, from the camera, it clears a wrestler at the far side.
_LAMP_Z = 5.0
_STRAWS = ("e6c172", "d9ae5e", "eccd86")
_DIRT, _TRODDEN, _SCUFF, _SPRAY = "b98558", "dcb07a", "cb9c68", "e8384f"
_LAMP_SHADE = "17614a"
_BALES_A_SIDE, _BALE_RADIUS = 7, 0.2


@prop(
    "ring",
    place="cellar",
    signs=[Sign("no_refunds", (1.81, -3.71, 0.52), 0.25, 1.24, RED)],
    spots={"middle": (0, 0, TOP), "lamp": (0, 0, _LAMP_Z), "light": (0, 0, _LAMP_Z - 0.1)},
)
def ring(kit: Kit) -> Mesh:
    steps = around(_steps(kit).at(HALF + 0.27), 2)
    return join(_bales(kit), _dirt(kit), _hawser(kit), _graffiti(kit), steps, _cordon(kit), _corners(kit))


def _bale(kit: Kit, length: float, color: Color) -> Mesh:
    """Lying along X."""
    end, girth = length / 2, _BALE_RADIUS
    half = (
        [(0, end), (girth * 0.7, end - 0.01), (girth, end - 0.11)]
        if kit.high
        else [(0, end), (girth, end - 0.07)]
    )
    straw = kit.lathe([*((radius, -z) for radius, z in half), *half[::-1]], color, 8).facet(0.35)
    ties = [kit.lathe([(girth + 0.012, z - 0.025), (girth + 0.012, z + 0.025)], WOOD, 8) for z in (-0.2, 0.2)]
    return join(straw, *kit.fine(*ties)).at(r=90).at(s=(1, 1.1, 0.86))


def _bales(kit: Kit) -> Mesh:
    """Two courses laid like bricks, each side running into the flank of the next."""
    length = (2 * HALF - 2 * _BALE_RADIUS) / _BALES_A_SIDE
    bales = [_bale(kit, length, color) for color in _STRAWS]

    def course(shift: float, inset: float, z: float) -> Mesh:
        places = (np.arange(_BALES_A_SIDE) - (_BALES_A_SIDE - 1) / 2) * length + shift
        return join(*(bales[index % 3].at(x, inset - HALF, z) for index, x in enumerate(places)))

    upper, lower = course(_BALE_RADIUS - 0.03, 0.25, 0.46), course(-_BALE_RADIUS, 0.17, 0.16)
    lashing = tube(kit, [(-HALF, 0.01 - HALF, 0.33), (HALF, 0.01 - HALF, 0.33)], 0.035, ROPE, 5)
    footing = around(lower, 4) if kit.high else join(lower, lower.at(h=-90))
    return join(around(join(upper, lashing), 4), footing).fade(DARK_WOOD, 0.3, -0.5)


def _dirt(kit: Kit) -> Mesh:
    rng = np.random.default_rng(4)
    packed = plank(kit, 2 * HALF - 0.5, 2 * HALF - 0.5, TOP - 0.012, _DIRT)
    trodden = lying(disc(kit, CIRCLE, _TRODDEN, 40), TOP - 0.006)
    sweeps = [
        line(arc(radius, start, start + rng.uniform(25, 70), 5), 0.05, _SCUFF)
        for radius, start in zip(np.linspace(1, 2.35, 16), rng.uniform(0, 360, 16), strict=True)
    ]
    marks = paired(oblong(0.1, 0.95, CHALK).at(0.55))
    grit = kit.lathe([(0.035, 0), (0, 0.02)], WHITE, 4)
    salt = [grit.at(x, y, TOP - 0.005) for x, y in rng.normal(0, 0.85, (36, 2)).clip(-1.7, 1.7)]
    return join(packed, trodden, lying(join(*sweeps, marks), TOP), *kit.fine(*salt))


def _hawser(kit: Kit) -> Mesh:
    """Two strands laid round each other, and whipped in red at the quarters."""
    whipping = kit.rod((CIRCLE, -0.11, TOP + 0.02), (CIRCLE, 0.11, TOP + 0.02), 0.115, RED)
    if not kit.high:
        return join(kit.ring(CIRCLE, 0.09, ROPE, 56).at(z=TOP + 0.02), around(whipping, 4))
    angles = np.linspace(0, 2 * np.pi, 145)
    strands = []
    for lag, color in ((0, ROPE), (np.pi, "c9a56c")):
        radius, rise = CIRCLE + 0.042 * np.cos(angles * 29 + lag), 0.042 * np.sin(angles * 29 + lag)
        path = np.stack([radius * np.cos(angles), radius * np.sin(angles), TOP + 0.02 + rise], -1)
        strands.append(tube(kit, path, 0.06, color, 4))
    return join(*strands, around(whipping, 4))


def _graffiti(kit: Kit) -> Mesh:
    scrawls = (
        lying(brushed("河豚", 0.66, _SPRAY, across=True)).at(-2.17, -2.17, h=-45, s=(0.92, 1, 1)),
        lying(chalk_puffer(kit, 0.27)).at(2.22, -2.32, h=12),
        lying(tally(8, 0.26)).at(-1.55, -2.8),
        lying(tally(13, 0.26)).at(-2.7, 1.85, h=40),
    )
    return join(*scrawls).at(z=TOP - 0.002)


def _steps(kit: Kit) -> Mesh:
    def pallet(depth: float, color: Color) -> Mesh:
        bearers = [plank(kit, depth, 0.12, 0.13, DARK_WOOD).at(y=y) for y in (-0.56, 0, 0.56)]
        slats = [
            plank(kit, 0.17, 1.3, 0.05, color).at(x, 0, 0.13)
            for x in np.arange(0.085 - depth / 2, depth / 2, 0.21)
        ]
        return join(*bearers, *slats)

    return join(pallet(0.6, LOG).at(0.03, h=2), pallet(0.39, PALE_WOOD).at(-0.1, 0, 0.18, h=-3))


def _cordon(kit: Kit) -> Mesh:
    """Open at the steps."""
    profile = [(0.13, 0), (0.04, 0.07), (0.04, 0.74), (0.075, 0.8), (0, 0.87)]
    post = kit.lathe(profile, ZINC, 6).fade(BLACK_IRON, 0.9, -0.1).made_of(Material.GLOSS)
    collar = kit.lathe([(0.046, 0.42), (0.046, 0.58)], GOLD, 6)
    run = [(_CORDON, 0.9), (_CORDON, _CORDON), (0.9, _CORDON)]
    run += [(-x, y) for x, y in run[::-1]]
    posts = [join(post, *kit.fine(collar)).at(x, y) for x, y in run]
    chains = [chain(kit, (*start, 0.74), (*end, 0.74), 0.24) for start, end in pairwise(run)]
    board = join(kit.box(1.5, 0.05, 0.46, RED, 0.02), oblong(1.4, 0.36, CREAM).at(0, -0.03, 0.23))
    return join(around(join(*posts, *chains), 2), board.at(1.81, -3.66, 0.29))


def _corners(kit: Kit) -> Mesh:
    """A tub of salt for each wrestler, in his colour."""
    heap = kit.lathe([(0.2, 0.2), (0.1, 0.3), (0, 0.33)], WHITE, 8)
    tubs = [
        join(drum(kit, 0.23, 0.22, color), heap).at(x, y, TOP - 0.02)
        for x, y, color in ((2.65, 2.65, OURS), (-2.65, 2.65, THEIRS))
    ]
    return join(*tubs)


@prop("ring_lamp", place="cellar")
def ring_lamp(kit: Kit) -> Mesh:
    """Apart from the ring, since a lamp must throw no shadow on what it lights."""
    dish = kit.lathe([(0.72, 0), (0.6, 0.15), (0.2, 0.33), (0.12, 0.52), (0, 0.54)], ENAMEL, 20)
    lip = kit.lathe([(0, 0.05), (0.72, -0.04), (0.745, 0), (0.71, 0.02)], LIT_PAPER, 20).made_of(
        Material.GLOW
    )
    flex = tube(kit, [(0, 0, 0.5), (0, 0, 5)], 0.02, BLACK_IRON, 4)
    return join(dish.fade(_LAMP_SHADE, -0.4, 0.6), lip, flex)
