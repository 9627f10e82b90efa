"""The rice terraces, and what grows and stands about on them."""

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join, skin
from floe.kit.palette import (
    BOARDS,
    CREAM,
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    LOG,
    NAVY,
    PINK,
    RED,
    ROPE,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.nature import DARK_STRAW, STRAW
from floe.kit.props.pictures import lying, oblong
from floe.kit.props.rustic import (
    CREVICE,
    MOSS,
    boulder,
    dressed_stone,
    hanging_sheaf,
    joints,
    sheaf,
    stone_facing,
)
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

WIDTH, LENGTH, RIM, RIM_HEIGHT, WALL_DEPTH = 4.2, 8.4, 0.3, 0.12, 1.0
PALLET_TOP = 0.16
MUD, FURROW, PADDY, EARTH, TRODDEN = "a37e5c", "8f6b4e", "6fb3b8", "b08a64", "c29c74"
STALK_SHADE, BLADE = "a2a6a8", "dfe2df"


@prop("terrace", place="farm")
def terrace(kit: Kit) -> Mesh:
    rng = np.random.default_rng(1)
    relief = 0.06
    core = kit.box(WIDTH - 2 * relief, LENGTH - 2 * relief, WALL_DEPTH - 0.02, CREVICE, 0).at(z=-WALL_DEPTH)
    walls = []
    for heading in (0, 90, 180, 270):
        along, across = (LENGTH, WIDTH) if heading % 180 else (WIDTH, LENGTH)
        facing = stone_facing(kit, rng, along - relief, WALL_DEPTH - 0.04, relief)
        # Each run of coping stops short of one corner, which the next run turns.
        coping = [
            dressed_stone(kit, rng, width - 0.025, RIM, RIM_HEIGHT + rng.uniform(0, 0.04)).at(x)
            for x, width in joints(rng, along - RIM, 0.52 if kit.high else 0.8)
        ]
        rim = join(*coping).at(RIM / 2, (RIM - across) / 2, -0.04).snowy(0.62)
        walls.append(join(facing.at(0, relief - across / 2, -WALL_DEPTH), rim).at(h=heading))
    floor = lying(oblong(WIDTH - RIM, LENGTH - RIM, MUD), 0)
    furrows = [lying(oblong(0.2, LENGTH - 1, FURROW), 0.006).at(x) for x in np.linspace(-1.45, 1.45, 6)]
    return join(core, join(floor, *furrows).snowy(0.5), *walls)


@prop("paddy_water", place="farm")
def paddy_water(kit: Kit) -> Mesh:
    return lying(oblong(WIDTH - RIM, LENGTH - RIM, PADDY), 0.03).made_of(Material.WATER)


def weed(kit: Kit, color: Color) -> Mesh:
    blade = tube(kit, [(0.02, 0, 0), (0.13, 0, 0.27)], [0.055, 0], color, 3)
    return around(blade, 5 if kit.high else 3)


@prop("fallow", place="farm")
def fallow(kit: Kit) -> Mesh:
    rng = np.random.default_rng(2)
    grid = np.array([(x, y) for x in np.linspace(-1.35, 1.35, 4) for y in np.linspace(-3.4, 3.4, 9)])
    # The middle is left clear for the tile that buys it.
    grid = grid[np.abs(grid[:, 1]) > 1.2]
    places = rng.permutation(grid + rng.uniform(-0.3, 0.3, grid.shape))
    tufts = (weed(kit, MOSS), weed(kit, "9cbb5e"), weed(kit, DARK_STRAW))
    weeds = [
        tufts[index % 3].at(x, y, h=index * 50, s=rng.uniform(0.8, 1.3))
        for index, (x, y) in enumerate(places[6:])
    ]
    stones = [boulder(kit, rng, 0.36, 0.28, 0.15).at(x, y, h=y * 90).snowy(0.8) for x, y in places[:6]]
    stake = join(kit.box(0.07, 0.07, 0.45, LOG, 0), kit.box(0.09, 0.09, 0.08, RED, 0).at(z=0.3))
    stakes = [stake.at(x, y, r=y, p=x * 3) for x in (-1.6, 1.6) for y in (-3.7, 3.7)]
    return join(*weeds, *stones, *stakes)


@prop("rice_clump", place="farm")
def rice_clump(kit: Kit) -> Mesh:
    tuft = kit.lathe([(0.13, 0), (0.32, 0.42), (0, 0.6)], BLADE, 10 if kit.high else 6, star=0.45).facet(0.5)
    blade = tube(kit, [(0.03, 0, 0.3), (0.17, 0, 0.7)], [0.07, 0], BLADE, 3)
    droop = [(0.08, 0, 0.36), (0.21, 0, 0.6), (0.32, 0, 0.55), (0.375, 0, 0.34)]
    if kit.high:
        ears = around(tube(kit, droop, [0.02, 0.055, 0.085, 0], WHITE, 3), 7)
    else:
        ears = around(tube(kit, [droop[0], (0.27, 0, 0.58), droop[3]], [0, 0.08, 0], WHITE, 3), 5)
    return (
        join(tuft, around(blade, 5 if kit.high else 3).at(h=30), ears).fade(STALK_SHADE, 0.42, 0).slot(TINTED)
    )


@prop("farm_path", place="farm")
def farm_path(kit: Kit) -> Mesh:
    """Its stones stand a little proud of z = 0, so that they show."""
    rng = np.random.default_rng(3)
    bed = kit.box(2.4, 14, 0.2, EARTH, 0.04).at(z=-0.2)
    along = np.linspace(-6.9, 6.9, 24)
    verges = [
        (side * (0.75 + 0.12 * np.sin(along * 2.1 + side)), along, along * 0 + 0.005) for side in (-1, 1)
    ]
    trodden = skin(np.transpose(verges, (2, 0, 1)), TRODDEN)
    stones = [
        boulder(kit, rng, rng.uniform(0.68, 0.85), 0.58, 0.1).at(
            (-1) ** step * 0.2, y, -0.07, h=step * 17 % 40
        )
        for step, y in enumerate(np.linspace(-6.5, 6.5, 19))
    ]
    tuft = weed(kit, MOSS)
    tufts = [
        tuft.at((-1) ** step * 1.07, y, h=y * 70, s=0.7) for step, y in enumerate(rng.uniform(-6.8, 6.8, 16))
    ]
    return join(bed, trodden, *stones, *kit.fine(*tufts)).snowy(0.45)


def _pallet(kit: Kit, width: float, depth: float) -> Mesh:
    count = round(depth / 0.26)
    pitch = depth / count
    slats = [
        kit.box(width, pitch - 0.035, 0.06, BOARDS[row % 4], 0.015).at(
            0, (row + 0.5) * pitch - depth / 2, 0.1
        )
        for row in range(count)
    ]
    bearers = [kit.box(0.14, depth - 0.04, 0.1, DARK_WOOD, 0).at(x * width) for x in (-0.42, 0, 0.42)]
    return join(*slats, *bearers)


@prop("rice_pallet", place="farm", spots={"top": (0, 0, PALLET_TOP)})
def rice_pallet(kit: Kit) -> Mesh:
    return _pallet(kit, 1.3, 1.7)


@prop("sack_pallet", place="farm", spots={"top": (0, 0, PALLET_TOP)})
def sack_pallet(kit: Kit) -> Mesh:
    return _pallet(kit, 1.7, 0.7)


@prop("shed_deck", place="farm")
def shed_deck(kit: Kit) -> Mesh:
    rng = np.random.default_rng(4)
    planks = [
        kit.box(length - 0.02, 0.32, 0.08, BOARDS[rng.integers(4)], 0.022).at(x, y, -0.08)
        for row, y in enumerate(np.linspace(-1.53, 1.53, 10))
        for x, length in joints(rng, 5.4, 1.8 + row % 2 * 0.9)
    ]
    return join(*planks, kit.box(5.34, 3.34, 0.25, DARK_WOOD, 0).at(z=-0.3)).snowy(0.45)


@prop("stone_span", place="farm")
def stone_span(kit: Kit) -> Mesh:
    rng = np.random.default_rng(8)
    footing = [(-0.29, 0.42), (0.06, 0.28), (0.35, 0.3)]
    lower = [dressed_stone(kit, rng, width - 0.025, 0.42, 0.25).at(x) for x, width in footing]
    upper = [
        dressed_stone(kit, rng, width - 0.02, 0.33, height).at(x, 0, 0.22)
        for x, width, height in ((-0.36, 0.28, 0.2), (-0.03, 0.38, 0.23), (0.33, 0.34, 0.19))
    ]
    return join(*lower, join(*upper).snowy(0.75))


@prop("sheaves", place="farm")
def sheaves(kit: Kit) -> Mesh:
    """A drying rack, and two stooks that wait their turn."""
    trestle = join(*(kit.rod((0.95, y, 0), (0.95, -y * 0.3, 1.3), 0.04, WOOD, 5) for y in (-0.38, 0.38)))
    pole = kit.rod((-1.12, 0, 1.06), (1.12, 0, 1.06), 0.045, LOG, 6)
    bundle = hanging_sheaf(kit, 0.75)
    hung = [bundle.at(x, -0.03, 1.08, p=-12, h=x * 12) for x in np.linspace(-0.7, 0.7, 6)]
    stooks = [sheaf(kit, 0.8).at(0.62, -0.62), sheaf(kit, 0.62).at(0.18, -0.7, r=6)]
    return join(paired(trestle), pole, *hung, *stooks).snowy(0.5)


@prop("scarecrow", place="farm")
def scarecrow(kit: Kit) -> Mesh:
    pole = kit.cone(0.05, 0.05, 0.7, WOOD, 6)
    coat = kit.cone(0.32, 0.19, 0.6, IRON).at(z=0.55, s=(1, 0.7, 1))
    skirt = kit.lathe([(0.33, 0.36), (0.24, 0.6)], STRAW, 12, star=0.4).facet().at(s=(1, 0.7, 1))
    sleeve = kit.cone(0.11, 0.15, 0.44, IRON, 8).at(0.12, 0, 1.02, r=90)
    hand = kit.lathe([(0.05, 0), (0.14, 0.2), (0, 0.13)], STRAW, 8, star=0.5).facet().at(0.54, 0, 1.02, r=90)
    darn = kit.box(0.14, 0.03, 0.14, GOLD, 0).at(0.08, -0.2, 0.63, p=-8, r=12)
    scarf = kit.ring(0.16, 0.06, RED, 10).at(z=1.16)
    eye, cheek = kit.ball(0.036, INK, 6).at(0.1, -0.245, 0.02), kit.ball(0.05, PINK, 6).at(0.16, -0.18, -0.07)
    smile = tube(kit, [(-0.07, -0.25, -0.07), (0, -0.25, -0.11), (0.07, -0.25, -0.07)], 0.013, INK, 3)
    hat = join(straw_hat(kit, 0.44), kit.snow_cap(0.17).at(z=0.15)).at(0, 0.05, 0.16, p=-16)
    head = join(kit.ball(0.27, CREAM), paired(eye, *kit.fine(cheek)), smile, hat).at(z=1.42, p=-14, r=6)
    return join(pole, coat, skirt, paired(sleeve, hand), darn, scarf, head, _crow(kit).at(-0.47, 0, 1.15))


def straw_hat(kit: Kit, radius: float) -> Mesh:
    cone = kit.lathe([(0, 0.1), (1, 0), (1, 0.06), (0.5, 0.33), (0, 0.56)], STRAW, 14).fade(ROPE, 0.1, 0.9)
    return join(cone, kit.lathe([(0.62, 0.28), (0.46, 0.365)], RED, 14)).at(s=radius)


def _crow(kit: Kit) -> Mesh:
    body = kit.ball(0.1, NAVY, 6).at(z=0.08, s=(1.3, 0.9, 1))
    beak, tail = kit.cone(0.03, 0, 0.1, GOLD, 4), kit.box(0.16, 0.07, 0.03, NAVY, 0)
    return join(
        body,
        kit.ball(0.07, NAVY, 6).at(-0.07, 0, 0.2),
        beak.at(-0.12, 0, 0.2, r=-90),
        tail.at(0.16, 0, 0.1, r=-25),
    )
