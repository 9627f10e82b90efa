"""What dries the rice, cures the fish and grows the mushrooms. Each `item` spot holds one of the goods."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, CREAM, DARK_WOOD, GOLD, NAVY, RED, ROPE, STEEL, WOOD
from floe.kit.props.chanko.ingredients import toadstool
from floe.kit.props.chanko.parts import (
    BARK,
    BRICK,
    CEDAR,
    CLAY,
    COPPER,
    REED,
    SALT,
    SOIL,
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
_LEAF = "2f7a5a"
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
    kiln = slab(kit, 1.0, 0.98, _GRILL_Z - 0.03, BRICK, 0.03).fade(DARK_WOOD, 0.6, -0.5)
    brick = oblong(0.2, 0.09, CLAY)
    bricks = join(*(brick.at(x, -0.495, z) for x, z in ((-0.3, 0.52), (0.1, 0.42), (0.3, 0.55), (-0.2, 0.2))))
    coals = flat(0.84, 0.76, EMBER).at(0, -0.09, _GRILL_Z - 0.025).fade(GOLD, 0, 4).made_of(Material.GLOW)
    bars = [flat(0.112, 0.78, BLACK_IRON).at(x, -0.09, _GRILL_Z - 0.01) for x in np.linspace(-0.39, 0.39, 7)]
    kerb = slab(kit, 0.08, 0.98, 0.07, CLAY).at(0.47, 0, _GRILL_Z - 0.04)
    hut = slab(kit, 0.98, 0.17, 0.2, DARK_WOOD).at(0, 0.4, _GRILL_Z - 0.03)
    tiles = [
        slab(kit, 0.2, 0.26, 0.04, (INDIGO, PALE_INDIGO)[place % 2], 0.015).at(
            place * 0.205, 0.39, 0.86, p=24
        )
        for place in range(-2, 3)
    ]
    flue = kit.lathe([(0.07, 0.86), (0.07, 1.14), (0.13, 1.14), (0, 1.24)], COPPER, 8).at(0.32, 0.4)
    return join(kiln, coals, *bars, hut, *tiles, flue, *kit.fine(paired(kerb), bricks, bricks.at(h=-90)))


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
    tiers = []
    for (y, z), color in zip(_SHELF_TIERS, (GLOW_TEAL, GLOW_VIOLET, GLOW_TEAL), strict=True):
        strip = slab(kit, 1.66, 0.04, 0.07, color, 0).at(0, y - 0.19, z - 0.11).made_of(Material.GLOW)
        bedding = flat(1.66, 0.3, SOIL).at(0, y, z + 0.003)
        cheek = slab(kit, 0.09, 0.4, z + 0.07, WOOD).at(0.9, y)
        tiers += [slab(kit, 1.76, 0.38, z, "b4a4ee").at(y=y), strip, bedding, *kit.fine(paired(cheek))]
    finial = toadstool(kit, GLOW_VIOLET, CREAM).at(0.9, 0.4, 0.8, s=0.6).made_of(Material.GLOW)
    return join(*tiers, *kit.fine(paired(finial)))
