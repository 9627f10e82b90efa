"""The hearth room's workplaces: the big pot, its ledge and the bowl counter."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, CREAM, DARK_WOOD, NAVY, RED, STEEL, TEAL, WHITE, WOOD
from floe.kit.props.chanko.ingredients import BROTH, CAP, CARROT, CURED, DRY_DISH, LEEK
from floe.kit.props.chanko.parts import COPPER, SOOT, flame, flat, lid, log, mound, numbered, slab, table
from floe.kit.props.dock import EMBER
from floe.kit.props.forms import around, band, paired
from floe.kit.props.house_style import HINOKI, HINOKI_SHADE, INDIGO, VERMILION, noren, pole
from floe.kit.props.pictures import fish_picture
from floe.kit.props.rustic import dressed_stone
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

# The pot's inside is straight, so that the stew fits it at any level.
STEW_RADIUS = 0.71
_RIM_Z, _DREGS_Z, _STEP_Z = 1.2, 0.9, 0.56
_COOK = (-1.08, 0.72)
# The pot's fire and its tag are turned to the camera.
_FRONT = -28
_LEDGE_Z, _COUNTER_Z = 0.66, 0.68
_LEDGE_TRAYS = ((-0.62, DRY_DISH), (0, TEAL), (0.62, LEEK))


@prop(
    "chanko_pot",
    place="cellar",
    spots={
        "light": (-0.38, -0.72, 0.3),
        "dregs": (0, 0, _DREGS_Z),
        "brim": (0, 0, _RIM_Z - 0.04),
        "tag": (-0.43, -0.81, 0.87),
        "cook": (*_COOK, _STEP_Z),
    },
)
def chanko_pot(kit: Kit) -> Mesh:
    tag = join(
        kit.box(0.92, 0.05, 0.5, DARK_WOOD, 0.025).at(0, -0.865, 0.62),
        paired(pole(kit, (0.28, -0.87, 1.06), (0.26, -0.8, _RIM_Z), 0.018, RED)),
    )
    step = table(kit, 0.62, 0.62, _STEP_Z, WOOD, 0.08).at(*_COOK)
    return join(join(_hearth(kit), _cauldron(kit), tag).at(h=_FRONT), step)


def _cauldron(kit: Kit) -> Mesh:
    sides = 20 if kit.high else 24
    belly = kit.lathe([(0.3, 0.42), (0.66, 0.52), (0.83, 0.8), (0.78, 1.12)], BLACK_IRON, sides)
    lip = kit.lathe([(0.78, 1.1), (0.86, 1.15), (0.82, _RIM_Z), (STEW_RADIUS, _RIM_Z)], COPPER, sides)
    inside = kit.lathe([(STEW_RADIUS, _RIM_Z), (STEW_RADIUS, _DREGS_Z - 0.03)], "6a6588", sides)
    floor = lid(kit, STEW_RADIUS, "55506f", sides).at(z=_DREGS_Z - 0.03)
    handles = paired(kit.ring(0.15, 0.035, COPPER, 10).at(0.9, 0, 0.96, r=65))
    rivets = around(kit.ball(0.03, COPPER, 4).at(0.8, 0, 1.03), 14)
    iron = join(belly.fade("a8483a", 0.8, 0.4), lip, inside, floor, handles, *kit.fine(rivets))
    return iron.made_of(Material.GLOSS)


def _hearth(kit: Kit) -> Mesh:
    """A horseshoe of stones, open to the front."""
    rng = np.random.default_rng(4)
    courses = ((0, 0.27, range(-35, 216, 31)), (0.27, 0.25, range(-20, 201, 31)))
    stones = [
        dressed_stone(kit, rng, 0.3, 0.45, height).at(0.8 - z / 5, 0, z).at(h=turn)
        for z, height, turns in courses
        for turn in turns
    ]
    embers = mound(kit, 0.74, 0.16, EMBER, 12).made_of(Material.GLOW)
    logs = [log(kit, 0.6, 0.085).at(0, -0.66, 0.11, p=6).at(h=turn) for turn in (-26, 0, 24)]
    tongues = ((-0.42, -0.5, 0.5), (-0.15, -0.64, 0.46), (0.14, -0.62, 0.54), (0.42, -0.5, 0.44))
    flames = [flame(kit, height).at(x, y, 0.1) for x, y, height in tongues]
    return join(lid(kit, 1.0, SOOT, 16).at(z=0.012), *stones, embers, *logs, *flames)


@prop("stew", place="cellar")
def stew(kit: Kit) -> Mesh:
    """The surface alone, at z = 0."""
    broth = kit.lathe([(STEW_RADIUS + 0.01, 0), (0, 0.02)], BROTH, 20 if kit.high else 24)
    leek = kit.lathe([(0.075, 0), (0.07, 0.05), (0, 0.04)], LEEK, 7).fade(CREAM, 0.05, 0.02)
    morsels = [
        kit.box(0.15, 0.15, 0.07, WHITE, 0.02),
        leek,
        mound(kit, 0.095, 0.1, CURED, 7),
        kit.lathe([(0.11, 0.04), (0, 0.05)], CARROT, 10, star=0.3),
        mound(kit, 0.11, 0.08, CAP, 8),
    ]
    count = 20 if kit.high else 10
    afloat = [
        morsels[index % 5].at(0.6 * ((index + 0.6) / count) ** 0.5).at(h=index * 137.5)
        for index in range(count)
    ]
    return join(broth.fade("e8842c", 0.02, -0.01), *afloat).made_of(Material.GLOSS)


@prop("paddle", place="cellar")
def paddle(kit: Kit) -> Mesh:
    """From its blade at the origin, along +Y."""
    blade = kit.box(0.2, 0.36, 0.04, HINOKI_SHADE, 0.02).at(z=-0.02)
    return join(blade, kit.rod((0, 0.1, 0), (0, 1.15, 0), 0.035, HINOKI))


@prop("pot_ledge", place="cellar", spots=numbered("heap", ((x, 0, _LEDGE_Z + 0.05) for x, _ in _LEDGE_TRAYS)))
def pot_ledge(kit: Kit) -> Mesh:
    rng = np.random.default_rng(9)
    piers = [dressed_stone(kit, rng, 0.4, 0.9, 0.28).at(x, 0, z) for x in (-0.7, 0.7) for z in (0, 0.28)]
    top = slab(kit, 1.94, 1.1, 0.11, WOOD, 0.035).at(z=_LEDGE_Z - 0.11)
    trays = [
        join(slab(kit, 0.59, 0.96, 0.045, color), flat(0.51, 0.88, HINOKI).at(z=0.049)).at(x, 0, _LEDGE_Z)
        for x, color in _LEDGE_TRAYS
    ]
    stack = ((-0.3, 0.11), (-0.08, 0.11), (0.14, 0.11), (0.35, 0.11), (-0.19, 0.3), (0.03, 0.3), (0.25, 0.3))
    logs = [log(kit, 0.8, 0.11).at(x - 0.02, -0.06, z) for x, z in stack[: 7 if kit.high else 4]]
    return join(*piers, top, *trays, *logs)


@prop("bowl_counter", place="cellar", spots={"top": (0, 0, _COUNTER_Z)})
def bowl_counter(kit: Kit) -> Mesh:
    body = slab(kit, 1.16, 1.56, _COUNTER_Z - 0.08, WOOD).fade(DARK_WOOD, 0.6, 0)
    top = slab(kit, 1.3, 1.7, 0.09, HINOKI, 0.035).at(z=_COUNTER_Z - 0.096)
    cloth = join(
        flat(1.12, 1.52, INDIGO), flat(1.0, 1.4, CREAM).at(z=0.002), flat(0.95, 1.35, INDIGO).at(z=0.004)
    )
    curtains = [
        noren(kit, 4, 1.5, 0.4, VERMILION).at(-0.605, 0, 0.58, h=-90),
        noren(kit, 3, 1.12, 0.4, VERMILION).at(0, -0.805, 0.58),
    ]
    return join(body, top, cloth.at(z=_COUNTER_Z - 0.003), *kit.fine(curtains[1]), curtains[0])


@prop("oil_drum", place="cellar", spots={"mouth": (0, 0, 0.7)})
def oil_drum(kit: Kit) -> Mesh:
    drum = kit.lathe([(0.31, 0), (0.31, 0.82)], TEAL, 14).fade("a8623c", 0.3, -0.1)
    stripe = kit.lathe([(0.314, 0.3), (0.314, 0.56)], CREAM, 14)
    ribs = [band(kit, 0.305, 0.05, TEAL, 14).at(z=z) for z in (0.28, 0.58)]
    rim = kit.lathe([(0.33, 0.8), (0.31, 0.84), (0.28, 0.82)], STEEL, 14)
    inside = kit.lathe([(0.28, 0.82), (0.28, 0.62), (0, 0.62)], NAVY, 14)
    mark = fish_picture(kit, 0.26, RED).at(0, -0.32, 0.43).at(h=_FRONT)
    return join(join(drum, stripe, rim).made_of(Material.GLOSS), inside, *kit.fine(*ribs, mark))
