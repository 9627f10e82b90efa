"""The foot of the ladder, and what gets left there."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    BLACK_IRON,
    BOARDS,
    CREAM,
    DARK_WOOD,
    GOLD,
    LOG,
    NAVY,
    OURS,
    PALE_WOOD,
    RED,
    ROPE,
    TEAL,
    THEIRS,
    WOOD,
    Color,
)
from floe.kit.props.arena.oddments import (
    OLD_WOOD,
    TARRED_WOOD,
    VELVET,
    ZINC,
    beer,
    crate,
    drum,
    keg,
    plank,
    storm_lantern,
)
from floe.kit.props.arena.scrawls import puffer_crest
from floe.kit.props.dock import pail
from floe.kit.props.forms import around, band, cutout, paired, tube
from floe.kit.props.pictures import collage, disc, line, lying, oblong, rounded_oblong
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_HATCH_Z, _DAYLIGHT = 3.7, "dff3ff"
# Each arm of the signpost: its line, height, paint, and the way that it points.
_ARMS = (("to_office", 1.7, THEIRS, -1), ("to_ring", 1.36, OURS, -1), ("to_kitchen", 1.02, TEAL, 1))


@prop(
    "ladder",
    place="cellar",
    spots={"hatch": (-0.15, -0.75, _HATCH_Z - 0.25), "light": (0, -0.5, _HATCH_Z - 0.3)},
)
def ladder(kit: Kit) -> Mesh:
    """Up to a scrap of the dock, cut away round its hatch."""
    rails = paired(kit.box(0.1, 0.11, _HATCH_Z + 0.35, LOG).at(0.36))
    rungs = [
        kit.rod((-0.42, -0.02, z), (0.42, -0.02, z), 0.042, PALE_WOOD, 6)
        for z in np.arange(0.3, _HATCH_Z + 0.2, 0.36)
    ]
    lashings = [paired(plank(kit, 0.125, 0.135, 0.12, ROPE).at(0.36, 0, z)) for z in (0.6, 1.68, 2.76)]
    climb = join(rails, *rungs, *kit.fine(*lashings)).at(y=-0.2, p=-4).fade(_DAYLIGHT, 1.2, 7)
    pile = kit.cone(0.17, 0.15, _HATCH_Z, DARK_WOOD, 8).fade("3f6a5c", 1.2, -0.3)
    turns = [band(kit, 0.16, 0.08, ROPE, 8).at(z=z) for z in (1.3, 1.38, 1.46)]
    braces = [
        kit.rod((0.85, 0.2, 2.7), (x, y, _HATCH_Z - 0.1), 0.06, OLD_WOOD, 5)
        for x, y in ((0.76, -0.8), (-0.6, 0.25))
    ]
    return join(
        climb, join(pile, *kit.fine(*turns)).at(0.85, 0.2), *braces, _hatchway(kit).at(0, -0.35, _HATCH_Z)
    )


def _hatchway(kit: Kit) -> Mesh:
    coaming = around(kit.box(1.3, 0.13, 0.16, WOOD).at(0, 0.585), 4)
    daylit = around(oblong(1.04, 0.3, _DAYLIGHT).at(0, 0.515), 4).made_of(Material.GLOW)
    deck = [
        plank(kit, length, 0.3, 0.07, BOARDS[row % 4]).at(side * (0.65 + length / 2), (row - 2) * 0.32, 0.02)
        for side, lengths in ((-1, (0.2, 0.45, 0.3, 0.5, 0.4)), (1, (0.3, 0.22, 0.5, 0.36, 0.45)))
        for row, length in enumerate(lengths)
    ]
    joists = paired(plank(kit, 0.16, 1.7, 0.16, TARRED_WOOD).at(0.76, 0, -0.14))
    return join(coaming, daylit, *deck, joists)


@prop(
    "cellar_signpost",
    place="cellar",
    signs=[Sign(text, (0.05 * way, -0.13, z), 0.21, 0.8, CREAM) for text, z, _, way in _ARMS],
    spots={"light": (0, 0, 2.15)},
)
def cellar_signpost(kit: Kit) -> Mesh:
    arrow = [(-0.45, -0.15), (0.48, -0.15), (0.66, 0), (0.48, 0.15), (-0.45, 0.15)]
    arms = [cutout(arrow, 0.05, color).at(0, -0.09, z, h=90 - 90 * way) for _, z, color, way in _ARMS]
    post = join(kit.box(0.13, 0.13, 1.9, DARK_WOOD), kit.box(0.42, 0.42, 0.2, "8b93ad", 0.06))
    return join(post, *arms, storm_lantern(kit).at(z=1.9))


@prop("contraband", place="cellar", signs=[Sign("contraband", (-0.42, -0.41, 0.36), 0.2, 0.66, VELVET)])
def contraband(kit: Kit) -> Mesh:
    """Crates that came in by night. One has been opened."""
    label = oblong(0.74, 0.3, CREAM).at(-0.42, -0.395, 0.36)
    stamped = join(crate(kit, 0.6, 0.56, 0.46, PALE_WOOD), puffer_crest(kit, 0.18, RED).at(0, -0.275, 0.23))
    straw = kit.lathe([(0.3, 0), (0.2, 0.08), (0, 0.1)], GOLD, 12, star=0.35).facet()
    bottles = [beer(kit, "3f9a5c").at(x, y, 0.02, r=x * 90) for x, y in ((-0.14, 0), (0, 0.1), (0.13, -0.05))]
    opened = join(crate(kit, 0.7, 0.66, 0.45, WOOD), join(straw, *bottles).at(z=0.45))
    return join(
        crate(kit, 0.95, 0.8, 0.68).at(-0.42),
        label,
        stamped.at(-0.4, 0.05, 0.7, h=-14),
        opened.at(0.5, -0.03, h=8),
    )


@prop("doormans_corner", place="cellar", spots={"light": (-0.3, 0.05, 1.08)})
def doormans_corner(kit: Kit) -> Mesh:
    """A keg for a table, with a game of patience left on it."""
    cards = [
        lying(oblong(0.11, 0.16, color), 0.83).at(x, -0.16, h=x * 60)
        for x, color in ((-0.08, CREAM), (0.08, RED))
    ]
    table = join(keg(kit), storm_lantern(kit).at(0, 0.08, 0.82), *cards)
    legs = around(kit.rod((0.2, 0, 0), (0.12, 0, 0.4), 0.035, DARK_WOOD, 5), 3)
    stool = join(legs, kit.cone(0.23, 0.23, 0.1, VELVET, 10).at(z=0.38))
    return join(table.at(-0.3), stool.at(0.45, -0.08), beer(kit).at(0.16, -0.36))


def _oar(kit: Kit, color: Color) -> Mesh:
    blade = join(kit.box(0.2, 0.04, 0.5, color, 0.02), plank(kit, 0.205, 0.045, 0.08, CREAM).at(z=0.28))
    return join(kit.rod((0, 0, 0), (0, 0, 1.2), 0.032, PALE_WOOD, 5), blade.at(z=1.15))


@prop("oar_tub", place="cellar")
def oar_tub(kit: Kit) -> Mesh:
    brolly = join(
        kit.lathe([(0.02, 0.2), (0.1, 0.95), (0, 0.9)], THEIRS, 8, star=0.3), drum(kit, 0.022, 1.2, GOLD, 5)
    )
    oars = (_oar(kit, RED).at(r=-10, p=-4, h=-20), _oar(kit, TEAL).at(r=8, p=-8, h=-20, s=0.92))
    return join(keg(kit, 0.62), *oars, brolly.at(0.05, -0.05, r=12, p=12))


@prop("mop_and_pail", place="cellar")
def mop_and_pail(kit: Kit) -> Mesh:
    head = kit.lathe([(0.2, 0), (0.12, 0.14), (0, 0.22)], CREAM, 12, star=0.35).facet(0.6)
    mop = join(head, kit.rod((0, 0, 0.1), (0.05, 0.28, 1.3), 0.025, RED, 5))
    return join(pail(kit, ZINC).at(-0.2), mop.at(0.24))


@prop("cellar_puddle", place="cellar")
def cellar_puddle(kit: Kit) -> Mesh:
    pools = [
        disc(kit, radius, "6f93bd", 14).at(x, 0, z, s=(1.3, 1, 1))
        for x, z, radius in ((0, 0, 0.3), (0.3, -0.17, 0.2), (-0.55, 0.2, 0.08))
    ]
    shine = line(kit.arc(0.2, 100, 170, 4), 0.03, _DAYLIGHT)
    return lying(collage(join(*pools), shine), 0.02).made_of(Material.GLOSS)


@prop("fugu_mat", place="cellar")
def fugu_mat(kit: Kit) -> Mesh:
    layers = (rounded_oblong(kit, 1.6, 1, 0.12, GOLD), rounded_oblong(kit, 1.48, 0.88, 0.08, VELVET))
    return lying(collage(*layers, puffer_crest(kit, 0.36, GOLD)), 0.02)


@prop("old_anchor", place="cellar")
def old_anchor(kit: Kit) -> Mesh:
    """Leaning on a wall to its north."""
    arms = tube(kit, np.insert(kit.arc(0.42, 195, 345, 8), 1, 0, axis=1), 0.06, BLACK_IRON).at(z=0.48)
    fluke = cutout([(-0.12, 0), (0.12, 0), (0, 0.26)], 0.08, BLACK_IRON).at(0.4, 0, 0.34, r=12)
    shank, stock = (
        kit.rod((0, 0, 0.05), (0, 0, 1.05), 0.06, NAVY),
        kit.rod((-0.3, 0, 0.88), (0.3, 0, 0.88), 0.05, WOOD),
    )
    eye = kit.ring(0.1, 0.03, BLACK_IRON, 10).at(z=1.13, p=90)
    return join(arms, paired(fluke), shank, stock, eye).fade("b5683c", 0.6, -0.3).at(p=-14)
