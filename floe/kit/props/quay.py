"""The harbour quay, and what stands on it."""

import math
from itertools import pairwise

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    BOARDS,
    CREAM,
    DARK_WOOD,
    GOLD,
    NAVY,
    PALE_WOOD,
    ROPE,
    SNOW,
    STONE,
    TEAL,
    WHITE,
    WINDOW,
    WOOD,
    Color,
)
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.pictures import collage, heart, oblong, polygon, rounded_oblong
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit, sagging

BURGUNDY, CARPET = "8e2444", "d23a4e"
BLOCKS = (STONE, "9aa1ba", "7f88a5", "a3a5bb")
COPING = ("bcc0d2", "b0b5ca", "c6c8d6")
WET_STONE, RUBBER = "456a80", "3a3f58"

LENGTH, WIDTH, DEPTH = 16, 3, 1.3
COPING_WIDTH, COPING_THICKNESS = 0.36, 0.2
GANGWAY_RUN, GANGWAY_RISE = 1.6, 0.7


@prop("quay", place="harbour")
def quay(kit: Kit) -> Mesh:
    rng = np.random.default_rng(11)
    core = kit.box(LENGTH - 0.16, WIDTH - 0.16, DEPTH - 0.12, WET_STONE, 0).at(z=-DEPTH)
    walls = [_wall(kit, rng, LENGTH).at(y=-WIDTH / 2), _wall(kit, rng, WIDTH - 0.02).at(-LENGTH / 2, h=-90)]
    edge = (WIDTH - COPING_WIDTH) / 2
    copings = [_coping(kit, rng, LENGTH).at(y=y) for y in (-edge, edge)]
    end_coping = _coping(kit, rng, WIDTH - 2 * COPING_WIDTH).at((COPING_WIDTH - LENGTH) / 2, h=90)
    fenders = [_fender(kit).at(x, -WIDTH / 2) for x in (-6.6, -1.6, 1.4, 6.2)]
    end_fender = _fender(kit).at(-LENGTH / 2, h=-90)
    ways_down = join(_ladder(kit).at(3.8), _steps(kit).at(-3)).at(y=-WIDTH / 2)
    return join(core, *walls, *copings, end_coping, _planks(kit, rng), *fenders, end_fender, ways_down)


def _staggered(start: float, end: float, length: float, offset: float) -> list[tuple[float, float]]:
    """The middle and the length of each piece in a row whose first joint is `offset` along."""
    joints = [start, *np.arange(start + offset, end - length / 4, length).tolist(), end]
    return [((a + b) / 2, b - a) for a, b in pairwise(joints)]


def _wall(kit: Kit, rng: np.random.Generator, length: float) -> Mesh:
    course = (DEPTH - COPING_THICKNESS + 0.04) / 3
    blocks = [
        kit.box(size - 0.03, 0.2, course - 0.025, rng.choice(BLOCKS), 0.045).at(x, 0.13, row * course - DEPTH)
        for row in range(3)
        for x, size in _staggered(-length / 2 + 0.02, length / 2, 1, 0.5 + row % 2 * 0.5)
    ]
    return join(*blocks).fade(WET_STONE, -0.5, -1.2)


def _coping(kit: Kit, rng: np.random.Generator, length: float) -> Mesh:
    stones = [
        kit.box(size - 0.025, COPING_WIDTH, COPING_THICKNESS, rng.choice(COPING), 0.045).at(x)
        for x, size in _staggered(-length / 2, length / 2, 0.8, 0.8)
    ]
    return join(*stones).at(z=0.035 - COPING_THICKNESS).snowy(0.42)


def _planks(kit: Kit, rng: np.random.Generator) -> Mesh:
    rows, span = 6, WIDTH - 2 * COPING_WIDTH
    width = span / rows
    nail = kit.lathe([(0.018, 0), (0, 0.006)], DARK_WOOD, 4)
    planks = [kit.box(LENGTH - 0.4, span, 0.04, DARK_WOOD, 0).at(0.19, z=-0.1)]
    for row in range(rows):
        y = (row + 0.5) * width - span / 2
        for x, size in _staggered(COPING_WIDTH - LENGTH / 2, LENGTH / 2, 3.3, 1.1 + row % 3 * 1.1):
            plank = kit.box(size - 0.02, width - 0.015, 0.14, rng.choice(BOARDS), 0.022).at(z=-0.14)
            nails = paired(nail.at(size / 2 - 0.1, -0.09), nail.at(size / 2 - 0.1, 0.09))
            planks.append(join(plank, *kit.fine(nails)).at(x, y))
    return join(*planks)


def _fender(kit: Kit) -> Mesh:
    tyre = kit.ring(0.2, 0.09, RUBBER, 12).at(0, -0.08, -0.48, p=90)
    lashing = tube(
        kit, [(0, 0.2, 0.02), (0, -0.02, 0.02), (0, -0.19, -0.26), (0, -0.12, -0.38)], 0.026, ROPE, 4
    )
    return join(tyre, lashing)


def _ladder(kit: Kit) -> Mesh:
    stile = kit.box(0.07, 0.14, DEPTH + 0.04, GOLD, 0.02).at(0.27, -0.07, -DEPTH)
    rungs = [kit.box(0.5, 0.06, 0.05, GOLD, 0).at(0, -0.09, z) for z in (-0.14, -0.38, -0.62, -0.86)]
    return join(paired(stile), *rungs)


def _steps(kit: Kit) -> Mesh:
    """Down the face of the wall, towards -X."""
    steps = [
        kit.box(0.42, 0.6, DEPTH - 0.17 * (step + 1), COPING[step % 3], 0.04).at(-0.4 * step, -0.26, -DEPTH)
        for step in range(5)
    ]
    return join(*steps).fade(WET_STONE, -0.4, -1.3)


@prop("bollard", place="harbour")
def bollard(kit: Kit) -> Mesh:
    profile = [
        (0.22, 0),
        (0.21, 0.06),
        (0.14, 0.09),
        (0.13, 0.32),
        (0.21, 0.37),
        (0.21, 0.44),
        (0.12, 0.5),
        (0, 0.51),
    ]
    turns = [kit.ring(0.15, 0.035, ROPE, 10).at(z=z) for z in (0.15, 0.22)]
    return join(kit.lathe(profile, NAVY).made_of(Material.GLOSS), *turns, kit.snow_cap(0.16, 0.5).at(z=0.49))


@prop("quay_lamp", place="harbour", spots={"light": (0, 0, 2.1)})
def quay_lamp(kit: Kit) -> Mesh:
    profile = [
        (0.2, 0),
        (0.2, 0.1),
        (0.12, 0.17),
        (0.1, 0.55),
        (0.06, 0.63),
        (0.05, 1.74),
        (0.17, 1.86),
        (0, 1.87),
    ]
    collars = [kit.ring(radius, 0.03, GOLD, 10).at(z=z) for radius, z in ((0.1, 0.56), (0.06, 1.66))]
    glass = kit.lathe([(0.17, 1.86), (0.27, 2.28)], WINDOW, 4).facet().made_of(Material.GLOW)
    bars = around(kit.rod((0.17, 0, 1.85), (0.27, 0, 2.29), 0.022, NAVY, 4), 4)
    hood = kit.lathe([(0, 2.27), (0.35, 2.27), (0.35, 2.31), (0.07, 2.5), (0, 2.5)], NAVY, 4).facet()
    finial = kit.ball(0.06, GOLD, 7).at(z=2.54)
    snow = kit.lathe([(0.25, 2.37), (0.23, 2.43), (0.09, 2.52), (0, 2.53)], SNOW, 4).made_of(Material.SNOWCAP)
    head = join(glass, bars, hood, finial, snow).at(h=45)
    return join(kit.lathe(profile, NAVY, 10), *collars, head)


@prop("ticket_booth", place="harbour", signs=[Sign("tickets", (0, -0.51, 0.44), 0.27, 0.8, GOLD)])
def ticket_booth(kit: Kit) -> Mesh:
    plinth = kit.box(1.14, 1.04, 0.12, GOLD)
    cabin = kit.box(1.06, 0.98, 1.8, BURGUNDY).at(z=0.1)
    columns = paired(*(kit.cone(0.05, 0.05, 1.8, GOLD, 8).at(0.52, y, 0.1) for y in (-0.48, 0.48)))
    counter = kit.box(1.1, 0.2, 0.07, CREAM).at(0, -0.5, 0.72)
    tickets = kit.box(0.2, 0.12, 0.05, TEAL, 0).at(0.26, -0.54, 0.79, h=12)
    pane = rounded_oblong(kit, 0.7, 0.74, 0.16, WINDOW).made_of(Material.GLOW)
    bars = join(oblong(0.05, 0.46, BURGUNDY).at(z=0.15), oblong(0.72, 0.05, BURGUNDY).at(z=-0.08))
    window = collage(rounded_oblong(kit, 0.8, 0.84, 0.2, CREAM), pane, bars)
    emblem = heart(kit, 0.36, GOLD).at(-0.536, 0, 0.45, h=-90)
    windows = [window.at(0, -0.496, 1.22), window.at(-0.536, 0, 1.22, h=-90)]
    return join(plinth, cabin, columns, counter, tickets, *windows, emblem, _striped_roof(kit).at(z=1.88))


def _striped_roof(kit: Kit) -> Mesh:
    """A square big top with a scalloped hem."""
    stripes, half, peak = 5, 0.65, 0.62
    width = 2 * half / stripes
    slope, rise = math.degrees(math.atan2(half, peak)), math.hypot(half, peak)
    side = []
    for stripe in range(stripes):
        color, left = (CARPET, CREAM)[stripe % 2], stripe * width - half
        gore = polygon([(left, 0), (left + width, 0), (0, rise)], color).at(y=-half, p=-slope)
        scallop = polygon([*kit.arc(width / 2, 180, 360, 6), (width / 2, 0.08), (-width / 2, 0.08)], color)
        side += [gore, scallop.at(left + width / 2, -half, -0.08)]
    piping = kit.rod((-half, -half, 0), (half, -half, 0), 0.028, GOLD, 5)
    canvas = around(join(*side, piping), 4).at(s=(1, 0.92, 1))
    return join(canvas, kit.ball(0.1, GOLD).at(z=peak + 0.04).made_of(Material.GLOSS))


@prop("cargo_crates", place="harbour")
def cargo_crates(kit: Kit) -> Mesh:
    large, small = (
        packing_case(kit, 0.72, WOOD).at(-0.27, 0.06, h=3),
        packing_case(kit, 0.5, TEAL).at(0.38, -0.15, h=-8),
    )
    upper = packing_case(kit, 0.46, BURGUNDY).at(-0.24, 0.08, 0.72, h=22)
    snow = [kit.snow_cap(0.22, 0.4).at(-0.24, 0.08, 1.19), kit.snow_cap(0.2, 0.4).at(0.4, -0.13, 0.51)]
    return join(large, small, upper, *snow)


def packing_case(kit: Kit, size: float, color: Color) -> Mesh:
    batten = size / 8
    reach = (size - batten) / 2
    rails = [
        kit.box(size - batten, batten - 0.01, batten, PALE_WOOD, 0).at(0, -reach, z)
        for z in (0, size - batten - 0.005)
    ]
    post = kit.box(batten, batten, size, PALE_WOOD, 0.02).at(reach, -reach)
    diagonal = (size - batten) * math.sqrt(2) - 0.04
    brace = (
        kit.box(batten, batten * 0.7, diagonal, PALE_WOOD, 0)
        .at(z=-diagonal / 2)
        .at(0, -reach, size / 2, r=45)
    )
    return join(
        kit.box(size - batten * 0.6, size - batten * 0.6, size - 0.02, color, 0),
        around(join(*rails, post, brace), 4),
    )


@prop("gangway", place="harbour")
def gangway(kit: Kit) -> Mesh:
    length = math.hypot(GANGWAY_RUN, GANGWAY_RISE)
    boards = kit.box(1.6, length, 0.08, WHITE).at(0, length / 2, -0.08)
    carpet = kit.box(1.2, length, 0.02, CARPET, 0).at(y=length / 2)
    rods = [kit.box(1.24, 0.03, 0.035, GOLD, 0).at(y=y) for y in np.linspace(0.2, length - 0.2, 5)]
    ramp = join(boards, carpet, *rods).at(p=math.degrees(math.atan2(GANGWAY_RISE, GANGWAY_RUN)))
    feet = [np.array([0.74, y, y * GANGWAY_RISE / GANGWAY_RUN]) for y in (0.06, 0.8, 1.52)]
    stanchion = join(kit.cone(0.045, 0.03, 0.8, GOLD, 8), kit.ball(0.07, GOLD, 8).at(z=0.84)).made_of(
        Material.GLOSS
    )
    ropes = [tube(kit, sagging(low, high, 5, 0.1), 0.028, ROPE).at(z=0.73) for low, high in pairwise(feet)]
    return join(ramp, paired(*(stanchion.at(*foot) for foot in feet), *ropes))
