"""The hot spring above the terraces, and its bather."""

import numpy as np
from numpy.random import Generator

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, INK, LOG, PALE_WOOD, WHITE
from floe.kit.props.farm import weed
from floe.kit.props.forms import paired, tube
from floe.kit.props.ornaments import stone_lantern
from floe.kit.props.pictures import disc
from floe.kit.props.rustic import CREVICE, MOSS, boulder
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

WATER_LEVEL = 0.9
MILKY, RIPPLE, BAMBOO, BAMBOO_NODE = "7fdcd6", "d2f7f0", "a3c459", "6f9a42"
FUR, FACE = "cdb9a4", "f4837d"
LANTERN_FOOT = (1.2, 0.85, 0.88)


@prop("hot_spring", place="farm", spots={"smoke": (0.35, 0.1, WATER_LEVEL), "light": (1.2, 0.85, 1.68)})
def hot_spring(kit: Kit) -> Mesh:
    rng = np.random.default_rng(7)
    mound = kit.lathe([(1.85, 0), (1.55, WATER_LEVEL - 0.02)], CREVICE, 20).at(s=(1, 0.78, 1))
    pool = disc(kit, 1, MILKY, 24).at(z=WATER_LEVEL, p=-90, s=(1.56, 1, 1.2)).made_of(Material.WATER)
    foot = _rocks(kit, rng, (1.72, 1.32), 14, (0.95, 0.62, 0.68))
    rim = _rocks(kit, rng, (1.56, 1.2), 17, (0.68, 0.48, 0.54)).at(z=0.5)
    tufts = [
        weed(kit, MOSS).at(x, y, s=1.3) for x, y in ((-1.5, -1.2), (0.5, -1.58), (1.6, -1.1), (-1.98, 0.4))
    ]
    yuzu = [
        kit.ball(0.085, GOLD, 7).at(x, y, WATER_LEVEL + 0.02)
        for x, y in ((0.6, -0.35), (0.82, -0.15), (0.3, 0.5))
    ]
    return join(
        mound,
        pool,
        join(foot, rim).snowy(0.6),
        _monkey(kit).at(-0.25, -0.1, WATER_LEVEL, h=-18, s=1.15),
        _spout(kit).at(-0.95, 0.98, WATER_LEVEL, h=30),
        stone_lantern(kit).at(*LANTERN_FOOT),
        *yuzu,
        *kit.fine(*tufts, _pail(kit).at(1.15, -0.8, 1.02)),
    )


def _rocks(kit: Kit, rng: Generator, radii: tuple[float, float], count: int, size: tuple[float, ...]) -> Mesh:
    rocks = []
    for angle in np.linspace(0, 2 * np.pi, count, endpoint=False):
        rock = boulder(kit, rng, *np.multiply(size, rng.uniform(0.88, 1.12, 3)))
        rocks.append(rock.at(radii[0] * np.cos(angle), radii[1] * np.sin(angle), h=np.degrees(angle) + 90))
    return join(*rocks)


def _monkey(kit: Kit) -> Mesh:
    """In up to its shoulders, with its eyes shut and a towel on its head."""
    shoulders = kit.ball(0.36, FUR, 10, start=0).at(s=(1.1, 0.85, 0.65))
    face = kit.ball(0.2, FACE, 10).at(0, -0.17, 0, s=(1.05, 0.65, 0.92))
    muzzle = kit.ball(0.09, "fbb0a2", 7).at(0, -0.27, -0.07, s=(1.15, 0.7, 0.75))
    eyelid = tube(kit, [(0.04, -0.298, 0.05), (0.085, -0.295, 0.025), (0.13, -0.272, 0.05)], 0.015, INK, 3)
    ear = kit.ball(0.075, FACE, 6).at(0.29, -0.03, 0.02, s=(1, 0.6, 1))
    towel = kit.box(0.3, 0.22, 0.09, WHITE, 0.035).at(0, 0.04, 0.24, h=12)
    head = join(kit.ball(0.28, FUR, 12).at(s=(1.08, 1, 1)), face, muzzle, paired(eyelid, ear), towel)
    paws = paired(kit.ball(0.09, FUR, 6).at(0.2, -0.34, 0.01))
    ripple = kit.lathe([(0.58, 0.012), (0.53, 0.012)], RIPPLE, 20).at(y=-0.05)
    return join(shoulders, head.at(z=0.36, p=-16), paws, ripple)


def _spout(kit: Kit) -> Mesh:
    post = kit.cone(0.1, 0.1, 0.9, BAMBOO, 8)
    nodes = [kit.lathe([(0.112, z), (0.112, z + 0.04)], BAMBOO_NODE, 8) for z in (0.3, 0.55)]
    pipe = kit.rod((0, 0.2, 0.76), (0, -0.6, 0.62), 0.07, BAMBOO)
    stream = tube(kit, [(0, -0.58, 0.62), (0, -0.7, 0.52), (0, -0.76, 0.28), (0, -0.78, 0)], 0.04, RIPPLE)
    splash = kit.ring(0.13, 0.035, WHITE, 8).at(y=-0.78)
    return join(post, *nodes, pipe, stream.made_of(Material.GLOSS), splash)


def _pail(kit: Kit) -> Mesh:
    staves = kit.lathe([(0.15, 0), (0.19, 0.2), (0.16, 0.2)], PALE_WOOD, 10).facet(0.6)
    inside = kit.lathe([(0.16, 0.2), (0.14, 0.08), (0, 0.08)], LOG, 10)
    hoop = kit.lathe([(0.172, 0.07), (0.18, 0.11)], DARK_WOOD, 10)
    return join(staves, inside, hoop, kit.box(0.14, 0.14, 0.05, CREAM, 0).at(0, -0.14, 0.19))
