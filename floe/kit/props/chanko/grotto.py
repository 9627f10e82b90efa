"""What grows wild in the grow room, and what it is tended with."""

from itertools import pairwise

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, PINK, RED, STEEL, TEAL, WOOD, Color
from floe.kit.props.chanko.ingredients import CAP, STALK, toadstool
from floe.kit.props.chanko.machines import GLOW_TEAL, GLOW_VIOLET
from floe.kit.props.chanko.parts import BARK, BRICK, CEDAR, REED, SOIL, lid, log, mound, slab, table, tub
from floe.kit.props.dock import WATER
from floe.kit.props.forms import around, paired, patch, tube
from floe.kit.props.house_style import BAMBOO, DEEP_MOSS, MOSS, pole
from floe.kit.props.rustic import boulder
from floe.kit.recipe import prop
from floe.kit.shapes import Kit


def _glowcap(kit: Kit, height: float, color: Color) -> Mesh:
    bend = [(0, 0, 0), (0.05, 0, 0.4), (0, 0, 0.8)]
    stalk = tube(kit, bend if kit.high else bend[::2], (0.11, 0.07, 0.06) if kit.high else 0.08, STALK)
    outline = [(0.34, 0.68), (0.37, 0.74), (0.26, 0.92), (0, 1)]
    cap = kit.lathe(outline if kit.high else outline[1:], color, 10).fade(CREAM, 0.8, 0.45)
    spots = around(lid(kit, 0.05, CREAM, 6).at(0.305, 0, 0.845, r=58), 5)
    return join(stalk, join(cap, *kit.fine(spots)).made_of(Material.GLOW)).at(s=height)


def _clump(kit: Kit, color: Color) -> Mesh:
    caps = ((0.05, 0.1, 1.15, 6), (-0.36, -0.1, 0.68, -14), (0.36, -0.2, 0.48, 16), (-0.05, -0.34, 0.3, 0))
    grown = [_glowcap(kit, height, color).at(x, y, r=lean) for x, y, height, lean in caps]
    stone = boulder(kit, np.random.default_rng(3), 0.4, 0.34, 0.24).at(0.42, 0.2)
    return join(mound(kit, 0.62, 0.12, DEEP_MOSS), *grown[:3], *kit.fine(grown[3], stone))


@prop("teal_glowcaps", place="cellar", spots={"light": (0, 0, 0.95)})
def teal_glowcaps(kit: Kit) -> Mesh:
    return _clump(kit, GLOW_TEAL)


@prop("violet_glowcaps", place="cellar", spots={"light": (0, 0, 0.95)})
def violet_glowcaps(kit: Kit) -> Mesh:
    return _clump(kit, GLOW_VIOLET)


@prop("moss_patch", place="cellar")
def moss_patch(kit: Kit) -> Mesh:
    """Cushions, low enough to walk through."""
    pads = [(0, 0, 0.42, 0.05), (0.46, -0.14, 0.28, 0.1), (-0.42, 0.16, 0.27, 0.11)]
    pads += [
        (-0.2, -0.2, 0.17, 0.1),
        (0.2, 0.18, 0.19, 0.12),
        (0.68, 0.06, 0.1, 0.06),
        (-0.62, -0.1, 0.09, 0.05),
    ]
    moss = [
        mound(kit, radius, height, DEEP_MOSS, 8).fade(BAMBOO, 0, 0.12).at(x, y, 0.005, s=(1, 0.8, 1))
        for x, y, radius, height in pads
    ]
    buttons = ((-0.1, 0.05, 0.62, GOLD), (0.1, -0.1, 0.44, PINK), (0.46, -0.1, 0.44, GOLD))
    wild = [toadstool(kit, color, CREAM).at(x, y, 0.04, s=size) for x, y, size, color in buttons]
    return join(*moss[:4], wild[0], *kit.fine(*moss[4:], *wild[1:]))


@prop("fern", place="cellar")
def fern(kit: Kit) -> Mesh:
    frond = _frond(9 if kit.high else 4)
    young = around(frond.at(r=-28, s=0.72).at(h=25), 4)
    return join(around(frond, 7 if kit.high else 6), *kit.fine(young))


def _frond(pairs: int) -> Mesh:
    """Arching along +X, with leaflets that shorten towards its tip."""
    along = np.linspace(0.1, 1, pairs + 1)
    rib = np.column_stack([0.6 * along**1.3, 0 * along, 0.44 * np.sin(along * 2.1)])
    leaflets = []
    for share, (start, end) in zip(along, pairwise(rib), strict=False):
        reach = 0.13 * np.sin(0.5 + share * 2.5)
        leaflets += [
            patch([start, np.add(end, (0.01, -reach, -0.01)), end], MOSS),
            patch([start, end, np.add(end, (0.01, reach, -0.01))], BAMBOO),
        ]
    return join(*leaflets).fade(DEEP_MOSS, 0.42, 0)


@prop("shiitake_logs", place="cellar")
def shiitake_logs(kit: Kit) -> Mesh:
    rail = join(
        paired(pole(kit, (0.8, 0.2, 0), (0.8, 0.2, 0.95), 0.04, DARK_WOOD)),
        pole(kit, (-0.88, 0.2, 0.86), (0.88, 0.2, 0.86), 0.035),
    )
    leaning = []
    for place, x in enumerate(np.linspace(-0.58, 0.58, 5 if kit.high else 3)):
        trunk = log(kit, 1.15, 0.1, (BARK, DARK_WOOD)[place % 2]).at(z=0.575, p=-90)
        heights = (0.3, 0.58, 0.85) if kit.high else (0.6,)
        caps = [
            toadstool(kit, "a8683e", CREAM)
            .at(0, -0.06, z + place % 2 * 0.1, p=55, s=0.5)
            .at(h=(place + z * 7) % 2 * 70 - 45)
            for z in heights
        ]
        leaning.append(join(trunk, *caps).at(x, -0.25, p=-21))
    return join(rail, *leaning)


def _watering_can(kit: Kit, color: Color) -> Mesh:
    body = kit.lathe([(0.15, 0), (0.13, 0.28), (0, 0.28)], color, 10)
    spout = pole(kit, (-0.12, 0, 0.07), (-0.36, 0, 0.3), 0.025, color)
    rose = kit.lathe([(0.02, 0), (0.065, 0.06), (0, 0.07)], GOLD, 7).at(-0.35, 0, 0.29, r=-48)
    handle = kit.ring(0.12, 0.018, color, 8).at(0.12, 0, 0.2, p=90)
    return join(body, spout, rose, *kit.fine(handle, lid(kit, 0.08, NAVY, 8).at(z=0.283))).made_of(
        Material.GLOSS
    )


@prop("water_butt", place="cellar")
def water_butt(kit: Kit) -> Mesh:
    dipper = join(kit.cone(0.07, 0.08, 0.09, REED, 8), pole(kit, (0, 0, 0.06), (0.45, 0.1, 0.1), 0.015))
    cans = (
        _watering_can(kit, TEAL).at(-0.3, -0.62, h=10),
        _watering_can(kit, RED).at(0.3, -0.6, h=150, s=0.8),
    )
    return join(tub(kit, 0.42, 0.82, WOOD, NAVY, WATER), *cans, *kit.fine(dipper.at(-0.1, 0, 0.76)))


@prop("potting_table", place="cellar")
def potting_table(kit: Kit) -> Mesh:
    pot = join(kit.lathe([(0.08, 0), (0.12, 0.17)], BRICK, 8), lid(kit, 0.12, SOIL, 8).at(z=0.165))
    seedlings = [
        join(pot, toadstool(kit, color, CREAM).at(z=0.16, s=size)).at(x, y)
        for x, y, color, size in ((-0.5, 0.1, CAP, 0.7), (-0.22, -0.08, GOLD, 0.5), (0.05, 0.12, PINK, 0.6))
    ]
    trowel = join(
        slab(kit, 0.16, 0.09, 0.015, STEEL, 0), pole(kit, (0.08, 0, 0.02), (0.24, 0, 0.03), 0.02, RED)
    )
    on_top = join(
        *seedlings, mound(kit, 0.17, 0.1, SOIL).at(0.45, 0.08), *kit.fine(trowel.at(0.25, -0.18, h=-15))
    )
    compost = tub(kit, 0.24, 0.32, CEDAR, NAVY, SOIL, 10).at(0.22, -0.08)
    return join(table(kit, 1.4, 0.62, 0.68, WOOD), on_top.at(z=0.68), *kit.fine(compost))


@prop("picking_baskets", place="cellar")
def picking_baskets(kit: Kit) -> Mesh:
    picked = around(toadstool(kit).at(0.1, 0, 0.2, r=22, s=0.62), 4 if kit.high else 2)
    handle = kit.ring(0.26, 0.02, CEDAR, 8, sweep=180).at(z=0.26, p=90, s=(1, 1.3, 1))
    basket = join(tub(kit, 0.27, 0.28, REED, CEDAR, BARK, 10), picked, *kit.fine(handle))
    return join(basket.at(-0.25, 0.05, h=20), basket.at(0.28, -0.1, h=-40, s=0.8))
