"""What dries the rice, cures the fish and grows the mushrooms. Each `item` spot holds one of the goods."""

from itertools import pairwise

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, CREAM, DARK_WOOD, GOLD, NAVY, RED, ROPE, STEEL, WOOD, Color
from floe.kit.props.chanko.parts import (
    BARK,
    BRICK,
    CEDAR,
    CLAY,
    COPPER,
    REED,
    SALT,
    SOIL,
    SOOT,
    fire_mouth,
    flat,
    lashing,
    lid,
    log,
    mound,
    numbered,
    slab,
    tub,
)
from floe.kit.props.dock import EMBER
from floe.kit.props.forms import band, paired
from floe.kit.props.house_style import DEEP_MOSS, HINOKI, INDIGO, MOSS, PALE_INDIGO, pole
from floe.kit.props.pictures import oblong
from floe.kit.props.rustic import hanging_sheaf
from floe.kit.recipe import Spot, prop
from floe.kit.shapes import Kit, arc

GLOW_TEAL, GLOW_VIOLET = "5ff0d8", "c08cff"
_LEAF, _MORTAR, _LILAC = "2f7a5a", "e3c4a0", "b4a4ee"
_BRICKS = (BRICK, "d47a54", "a9533f")
_RACK_TIERS = ((-0.22, 0.48), (0.2, 0.76))
_SHELF_TIERS = ((-0.38, 0.26), (0, 0.5), (0.38, 0.74))
_STEAMER_Z, _SALT_Z, _GRILL_Z, _SOIL_Z = 0.78, 0.68, 0.68, 0.34


def _ring_of(count: int, radius: float, z: float) -> list[Spot]:
    return [(x, y, z) for x, y in arc(radius, -90, 270, count)[:-1].tolist()]


def _holding(items: list[Spot], tag: Spot, **others: Spot) -> dict[str, Spot]:
    """`tag` is where the sign floats that says how many are ready."""
    return numbered("item", items) | {"tag": tag} | others


@prop(
    "rice_rack",
    place="cellar",
    spots=_holding([(x, y, z) for y, z in _RACK_TIERS for x in (-0.31, 0, 0.31)], (0, -0.6, 0.24)),
)
def rice_rack(kit: Kit) -> Mesh:
    posts = [pole(kit, (0.49, y, 0), (0.49, y, top), 0.036) for y, top in ((-0.42, 0.56), (0.42, 1.42))]
    brace = pole(kit, (0.49, -0.42, 0.3), (0.49, 0.42, 0.86), 0.025)
    knots = [lashing(kit, 0.04).at(0.49, y, z) for y, z in ((-0.42, 0.45), (0.42, 1.32))]
    shelves = []
    for y, z in _RACK_TIERS:
        slats = [flat(0.98, 0.018, MOSS).at(0, y + step * 0.08, z + 0.002) for step in range(-2, 3)]
        edge = pole(kit, (-0.53, y - 0.2, z - 0.02), (0.53, y - 0.2, z - 0.02), 0.032, WOOD)
        shelves += [slab(kit, 0.98, 0.4, 0.035, _LEAF, 0).at(0, y, z - 0.035), *kit.fine(edge, *slats)]
    rail = pole(kit, (-0.54, 0.42, 1.32), (0.54, 0.42, 1.32), 0.03)
    sheaves = [hanging_sheaf(kit, 0.36).at(x, 0.42, 1.32) for x in (-0.3, 0, 0.3)]
    cloth = join(oblong(0.9, 0.24, INDIGO), oblong(0.9, 0.035, CREAM).at(0, -0.005, -0.07)).at(0, -0.43, 0.32)
    return join(paired(*posts, *kit.fine(brace, *knots)), *shelves, rail, cloth, *sheaves)


@prop(
    "steam_basket",
    place="cellar",
    spots=_holding(
        [*_ring_of(7, 0.36, _STEAMER_Z), *_ring_of(3, 0.135, _STEAMER_Z + 0.04)],
        (-0.42, -0.62, 0.3),
        vent=(0, 0.1, 0.95),
    ),
)
def steam_basket(kit: Kit) -> Mesh:
    stove = slab(kit, 1.02, 0.96, 0.42, PALE_INDIGO, 0.08).fade(NAVY, 0.4, -0.1)
    pan = kit.lathe([(0.46, 0.42), (0.54, 0.47), (0.5, 0.5)], COPPER, 16).made_of(Material.GLOSS)
    wall = kit.lathe([(0.51, 0.48), (0.52, 0.82)], REED, 16)
    rim = kit.lathe([(0.52, 0.82), (0.485, 0.82), *[(0.485, _STEAMER_Z)] * kit.high], HINOKI, 16)
    hoops = [band(kit, 0.515, 0.05, CEDAR, 16).at(z=z) for z in (0.53, 0.66, 0.79)]
    cover = join(
        kit.lathe([(0.42, -0.03), (0.42, 0.03), (0.36, 0.04)], CEDAR, 14),
        kit.lathe([(0.37, 0.035), (0, 0.1)], REED, 14, star=0.04 * kit.high).facet(),
        *kit.fine(kit.ring(0.07, 0.02, RED, 6, sweep=180).at(z=0.09, p=90)),
    )
    return join(
        stove,
        fire_mouth(kit, 0.5, 0.28).at(0, -0.485, 0.04),
        wall,
        rim,
        lid(kit, 0.5, _LEAF, 16).at(z=_STEAMER_Z),
        cover.at(0, 0.56, 1.02, p=80),
        *kit.fine(pan, *hoops),
    )


@prop(
    "salt_barrel",
    place="cellar",
    spots=_holding([(x, y, _SALT_Z) for y in (-0.22, 0, 0.22) for x in (-0.17, 0.17)], (-0.12, -0.86, 0.95)),
)
def salt_barrel(kit: Kit) -> Mesh:
    drift = mound(kit, 0.1, 0.07, SALT, 6)
    drifts = [drift.at(x, y, _SALT_Z) for x, y in ((-0.36, 0.1), (0.37, -0.08), (0, 0.37), (0.04, -0.37))]
    scoop = join(kit.box(0.1, 0.14, 0.05, STEEL, 0.02), kit.rod((0, 0.05, 0.03), (0, 0.22, 0.06), 0.018, RED))
    spill = mound(kit, 0.17, 0.07, SALT, 7).at(-0.4, 0.42)
    barrel = tub(kit, 0.52, _SALT_Z + 0.04 * kit.high, WOOD, NAVY, SALT, 16)
    return join(barrel, *kit.fine(*drifts, spill, scoop.at(0.3, 0.3, _SALT_Z + 0.02, h=-40, p=20)))


@prop(
    "smokehouse",
    place="cellar",
    spots=_holding(
        [(x, y, _GRILL_Z) for y in np.linspace(-0.38, 0.2, 5).tolist() for x in (-0.2, 0.2)],
        (-0.12, -0.86, 0.95),
        vent=(0.32, 0.38, 1.24),
    ),
)
def smokehouse(kit: Kit) -> Mesh:
    """Open at the top and low at the back, so that it shows its fish and hides nobody."""
    kiln = slab(kit, 0.98, 0.96, _GRILL_Z - 0.07, _MORTAR if kit.high else BRICK, 0)
    walls = join(_brickwork().at(y=-0.485), _brickwork().at(-0.495, h=-90))
    coping = (
        paired(slab(kit, 0.1, 1.0, 0.09, CLAY, 0.03).at(0.46)),
        slab(kit, 0.84, 0.07, 0.08, CLAY).at(y=-0.47),
    )
    ash = flat(0.84, 0.8, SOOT).at(0, -0.07, _GRILL_Z - 0.065)
    coal = kit.lathe([(0.08, 0), (0, 0.04)], EMBER, 5).fade(GOLD, 0, 0.05).made_of(Material.GLOW)
    coals = [coal.at(n * 0.29 % 0.7 - 0.35, n * 0.05 - 0.38, _GRILL_Z - 0.065, h=n * 40) for n in range(13)]
    bars = [flat(0.05, 0.8, BLACK_IRON).at(x, -0.07, _GRILL_Z - 0.01) for x in np.linspace(-0.35, 0.35, 7)]
    return join(
        kiln.fade(DARK_WOOD, 0.6, -0.5),
        fire_mouth(kit, 0.46, 0.34).at(0, -0.495, 0.03),
        join(*coping).at(z=_GRILL_Z - 0.08),
        ash,
        *coals[:: 1 if kit.high else 2],
        *bars,
        _smoke_hood(kit),
        *kit.fine(walls),
    )


def _brickwork() -> Mesh:
    """A metre of wall, facing -Y."""
    bricks = []
    for course in range(4):
        joints = (-0.49, -0.16, 0.16, 0.49) if course % 2 else (-0.49, -0.32, 0, 0.32, 0.49)
        for place, (left, right) in enumerate(pairwise(joints)):
            brick = oblong(right - left - 0.025, 0.125, _BRICKS[(course * 2 + place) % len(_BRICKS)])
            bricks.append(brick.at((left + right) / 2, 0, 0.08 + course * 0.148))
    return join(*bricks)


def _smoke_hood(kit: Kit) -> Mesh:
    """A copper canopy along the back, with the flue at one end."""
    back = slab(kit, 0.98, 0.16, 0.18, BRICK, 0).at(0, 0.41, _GRILL_Z - 0.08)
    canopy = kit.lathe([(0, -0.5), (0.14, -0.5), (0.14, -0.5), (0.14, 0.5), (0.14, 0.5), (0, 0.5)], COPPER, 8)
    straps = [kit.lathe([(0.147, z - 0.025), (0.147, z + 0.025)], NAVY, 8) for z in (-0.42, -0.05)]
    flue = kit.lathe([(0.085, 0.8), (0.07, 1.14)], NAVY, 8), kit.lathe([(0.14, 1.13), (0, 1.24)], COPPER, 8)
    metal = join(join(canopy, *kit.fine(*straps)).at(0, 0.37, 0.77, r=90), join(*flue).at(0.32, 0.38))
    return join(back, metal.made_of(Material.GLOSS))


@prop(
    "mushroom_bed",
    place="cellar",
    spots=_holding([(x, y, _SOIL_Z) for y in (-0.23, 0.23) for x in (-0.54, 0, 0.54)], (-0.84, -0.68, 0.5)),
)
def mushroom_bed(kit: Kit) -> Mesh:
    courses = ((0.1, BARK), (0.28, WOOD)) if kit.high else ((0.2, BARK),)
    girth = 0.1 if kit.high else 0.15
    ends = [log(kit, 1.24, girth, color).at(x, 0, z + 0.04) for z, color in courses for x in (-0.84, 0.84)]
    sides = [log(kit, 1.92, girth, color).at(0, y, z, h=-90) for z, color in courses for y in (-0.5, 0.5)]
    soil = slab(kit, 1.66, 0.98, _SOIL_Z, SOIL, 0)
    tufts = ((-0.78, -0.44, MOSS), (0.3, -0.48, DEEP_MOSS), (0.8, 0.42, MOSS), (-0.28, 0.46, MOSS))
    moss = [mound(kit, 0.17, 0.1, color, 7).at(x, y, 0.35, s=(1.3, 0.8, 1)) for x, y, color in tufts]
    straw = [
        flat(0.2, 0.02, ROPE).at(x, y, _SOIL_Z + 0.004, h=x * 200) for x in (-0.3, 0.26) for y in (-0.2, 0.1)
    ]
    return join(*ends, *sides, soil, *moss[:2], *kit.fine(*moss[2:], *straw))


@prop(
    "grow_shelf",
    place="cellar",
    spots=_holding([(x, y, z) for y, z in _SHELF_TIERS for x in (-0.54, 0, 0.54)], (-0.9, -0.68, 0.5)),
)
def grow_shelf(kit: Kit) -> Mesh:
    """Stepped troughs, lit by the crystals that grow at their ends."""
    tiers = []
    for (y, z), glow in zip(_SHELF_TIERS, (GLOW_TEAL, GLOW_VIOLET, GLOW_TEAL), strict=True):
        trough = slab(kit, 1.8, 0.36, 0.18, _LILAC).at(z=-0.18).fade(PALE_INDIGO, 0, -0.3)
        bedding = flat(1.66, 0.24, SOIL).at(z=0.003)
        strip = oblong(1.62, 0.075, glow).at(0, -0.185, -0.1).made_of(Material.GLOW)
        leg = slab(kit, 0.1, 0.3, z - 0.18, CEDAR, 0).at(0.78, 0, -z)
        moss = [mound(kit, 0.12, 0.06, MOSS, 6).at(x + y / 9, -0.12, s=(1.2, 0.7, 1)) for x in (-0.27, 0.27)]
        ends = paired(leg, _crystals(kit, glow).at(0.82))
        tiers.append(join(trough, bedding, strip, ends, *kit.fine(*moss)).at(0, y, z))
    return join(*tiers)


def _crystals(kit: Kit, color: Color) -> Mesh:
    outline = [(0.04, 0), (0.06, 0.15), (0, 0.24)] if kit.high else [(0.07, 0), (0, 0.24)]
    shard = kit.lathe(outline, color, 4).facet().fade(CREAM, 0.1, 0.5).made_of(Material.GLOW)
    return join(shard.at(r=8), *kit.fine(shard.at(0, -0.06, p=32, s=0.65), shard.at(0, 0.06, p=-28, s=0.75)))
