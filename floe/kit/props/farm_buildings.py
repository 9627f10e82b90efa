"""The farmhouse, the mill, and the storehouse with its sacks."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, LOG, PALE_WOOD, ROPE, STONE, WHITE, WINDOW, WOOD, Color
from floe.kit.props.dock import lantern
from floe.kit.props.farm import PADDY
from floe.kit.props.forms import around, band, paired, tube
from floe.kit.props.nature import reeds
from floe.kit.props.pictures import collage, disc, fish_picture, oblong, polygon, star
from floe.kit.props.rustic import boulder, hanging_sheaf, sheaf, thatched_roof
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

PLASTER, NOREN, LEAF, PERSIMMON, DOORWAY = "f6e7cb", "3f9d5a", "4fae52", "ff8a2e", "5a3a30"
COMPOST_BROWN, MEAL_BLUE, MINERAL_VIOLET, STREAM = "a5703f", "4d9be0", "a680e6", "a5e3ee"
HOUSE_LAMP, SHED_LAMP, AXLE = (-0.98, -1.82, 1.3), (0.72, -0.92, 1.0), (0, -0.1, 1.05)


def _timbered_walls(kit: Kit, width: float, depth: float, height: float, bays: int) -> Mesh:
    plinth = kit.box(width + 0.16, depth + 0.16, 0.16, STONE, 0.04)
    wainscot = kit.box(width + 0.04, depth + 0.04, height * 0.3, WOOD, 0)
    rail = kit.box(width + 0.09, depth + 0.09, 0.07, DARK_WOOD, 0).at(z=height * 0.3)
    post = kit.box(0.14, 0.14, height, DARK_WOOD, 0)
    along = np.linspace(-width / 2, width / 2, bays + 1)
    posts = [post.at(x, side * depth / 2) for x in along for side in (-1, 1)]
    return join(plinth, kit.box(width, depth, height, PLASTER, 0), wainscot, rail, *posts)


def _paper_window(kit: Kit, width: float, height: float) -> Mesh:
    frame = kit.box(width + 0.12, 0.1, height + 0.12, DARK_WOOD, 0).at(z=-0.06)
    paper = kit.box(width, 0.12, height, WINDOW, 0).made_of(Material.GLOW)
    uprights = [oblong(0.035, height, DARK_WOOD).at(x * width, 0, height / 2) for x in (-0.25, 0, 0.25)]
    rungs = [oblong(width, 0.035, DARK_WOOD).at(z=share * height) for share in (0.33, 0.67)]
    return join(frame, paper, join(*uprights, *rungs).at(y=-0.07))


def _dormer(kit: Kit) -> Mesh:
    slope = kit.box(0.85, 1.15, 0.18, "e6bb68", 0.07).snowy(1)
    hood = join(slope.at(0.27, 0, 0.62, r=38), slope.at(-0.27, 0.01, 0.62, r=-38))
    gable = polygon([(-0.45, 0), (0.45, 0), (0.45, 0.5), (0, 0.85), (-0.45, 0.5)], PLASTER).at(y=-0.455)
    return join(
        kit.box(0.9, 0.9, 0.5, PLASTER, 0), gable, _paper_window(kit, 0.55, 0.36).at(0, -0.45, 0.17), hood
    )


@prop("farmhouse", place="farm", spots={"smoke": (1.1, 0, 4.35), "light": HOUSE_LAMP})
def farmhouse(kit: Kit) -> Mesh:
    walls = _timbered_walls(kit, 4.3, 3.1, 1.9, bays=3)
    roof = thatched_roof(kit, 5, 3.8, 2.15, courses=4).at(z=1.85)
    window = _paper_window(kit, 0.9, 0.62)
    windows = [
        window.at(-1.5, -1.55, 0.8, s=(0.8, 1, 1)),
        *(window.at(-2.15, y, 0.8, h=-90) for y in (-0.7, 0.7)),
    ]
    door = _paper_window(kit, 1, 1.2).at(0, -1.58, 0.24)
    step = kit.box(1.3, 0.36, 0.14, LOG).at(0, -1.75)
    pole = kit.rod((0.8, -1.7, 1.45), (2.1, -1.7, 1.45), 0.035, LOG, 4)
    drying = [hanging_sheaf(kit, 0.75).at(x, -1.7, 1.45) for x in np.linspace(1, 1.9, 4)]
    fruit = kit.ball(0.06, PERSIMMON, 5)
    persimmons = [fruit.at(-2.23, 0, z) for z in np.linspace(0.85, 1.5, 6)]
    return join(
        walls,
        roof,
        _dormer(kit).at(0, -1.2, 2.35),
        *windows,
        door,
        step,
        pole,
        *drying,
        sheaf(kit, 0.65).at(-1.85, -1.8),
        lantern(kit).at(*HOUSE_LAMP, s=0.85).at(z=0.08),
        *kit.fine(*persimmons),
    )


def sprig_picture(kit: Kit, height: float, color: Color) -> Mesh:
    leaf = disc(kit, 0.3, color, 10).at(z=0.3, s=(0.55, 1, 1))
    leaves = join(leaf.at(z=-0.1, r=42), leaf.at(0, -0.002, -0.1, r=-42))
    return join(leaves, oblong(0.1, 0.45, color).at(0, 0.002, -0.24)).at(s=(height, 1, height))


@prop("fertilizer_shed", place="farm", spots={"light": SHED_LAMP})
def fertilizer_shed(kit: Kit) -> Mesh:
    walls = _timbered_walls(kit, 1.75, 1.45, 1.6, bays=1)
    roof = thatched_roof(kit, 2.2, 1.9, 1.1, courses=3).at(z=1.6)
    doorway = join(kit.box(0.98, 0.1, 1.4, DARK_WOOD, 0), kit.box(0.84, 0.13, 1.33, DOORWAY, 0))
    panel = kit.box(0.29, 0.02, 0.62, NOREN, 0).at(z=-0.62)
    noren = join(
        *(panel.at(x) for x in (-0.31, 0, 0.31)), sprig_picture(kit, 0.34, WHITE).at(0, -0.02, -0.36)
    )
    rail = kit.rod((-0.55, 0, 0), (0.55, 0, 0), 0.025, PALE_WOOD, 4)
    entrance = join(doorway, join(noren, rail).at(0, -0.11, 1.32), kit.box(0.95, 0.26, 0.1, LOG).at(y=-0.12))
    bracket = kit.box(0.05, 0.26, 0.05, DARK_WOOD, 0).at(SHED_LAMP[0], -0.83, 1.3)
    return join(
        walls,
        roof,
        entrance.at(-0.1, -0.73),
        _paper_window(kit, 0.6, 0.42).at(-0.88, 0, 0.78, h=-90),
        bracket,
        lantern(kit).at(*SHED_LAMP, s=0.72),
    )


def sack(kit: Kit, color: Color, picture: Mesh) -> Mesh:
    body = kit.box(0.5, 0.36, 0.58, color, 0.11, steps=2)
    ruff = kit.lathe([(0.15, 0.55), (0.08, 0.63), (0.17, 0.74), (0, 0.7)], color, 10, star=0.25)
    label = collage(disc(kit, 0.175, CREAM), picture).at(0, -0.186, 0.3)
    return join(body, ruff.facet(0.5), band(kit, 0.085, 0.06, ROPE, 8).at(z=0.63), label)


@prop("sack_compost", place="farm")
def sack_compost(kit: Kit) -> Mesh:
    return sack(kit, COMPOST_BROWN, sprig_picture(kit, 0.3, LEAF))


@prop("sack_fish_meal", place="farm")
def sack_fish_meal(kit: Kit) -> Mesh:
    return sack(kit, MEAL_BLUE, fish_picture(kit, 0.3, "2f78c8"))


@prop("sack_minerals", place="farm")
def sack_minerals(kit: Kit) -> Mesh:
    gem = polygon([(0, -0.13), (0.13, 0.03), (0.07, 0.11), (-0.07, 0.11), (-0.13, 0.03)], "7d52d1")
    return sack(kit, MINERAL_VIOLET, collage(gem, star(0.06, WHITE, 4, 0.35).at(-0.02, 0, 0.03)))


@prop("mill_race", place="farm", spots={"axle": AXLE})
def mill_race(kit: Kit) -> Mesh:
    rng = np.random.default_rng(6)
    pond = disc(kit, 1, PADDY).at(z=0.12, p=-90, s=(1.3, 1, 0.72)).made_of(Material.WATER)
    bank = [
        boulder(kit, rng, 0.52, 0.34, rng.uniform(0.2, 0.3))
        .at(h=np.degrees(angle) + 90)
        .at(1.32 * np.cos(angle), 0.73 * np.sin(angle))
        for angle in np.linspace(0, 2 * np.pi, 16, endpoint=False)
    ]
    leg = kit.box(0.11, 0.11, 1.15, DARK_WOOD, 0.02).at(0.42, r=-19)
    trestle = join(
        paired(leg), kit.box(0.3, 0.16, 0.2, WOOD).at(z=0.97), kit.box(0.62, 0.07, 0.08, WOOD, 0).at(z=0.45)
    )
    shaft = kit.rod((0, -0.5, AXLE[2]), (0, 0.45, AXLE[2]), 0.06, DARK_WOOD)
    frame = join(trestle.at(y=-0.44), trestle.at(y=0.26), shaft)
    return join(pond, join(*bank).snowy(0.7), frame, _trough(kit), reeds(kit).at(-1.15, 0.45, 0.1, s=1.2))


def _trough(kit: Kit) -> Mesh:
    """It comes from behind, and pours on the wheel's +X side."""
    sides = paired(kit.box(0.05, 0.95, 0.2, WOOD, 0.015).at(0.16))
    flow = kit.box(0.28, 0.94, 0.06, STREAM, 0).at(z=0.06).made_of(Material.WATER)
    flume = join(kit.box(0.3, 0.95, 0.06, DARK_WOOD, 0), sides, flow).at(1.15, 0.42, 1.34, p=6)
    stilts = [kit.box(0.11, 0.11, 1.36, DARK_WOOD, 0.02).at(1.15, y) for y in (0.35, 0.72)]
    path = [(1.15, 0, 1.39), (1.13, -0.12, 1.3), (1.09, -0.17, 0.9), (1.06, -0.18, 0.1)]
    fall = tube(kit, path, [0.08, 0.08, 0.06, 0.05], STREAM).made_of(Material.GLOSS)
    foam = [kit.ball(0.11, WHITE, 6, start=0).at(x, y, 0.12) for x, y in ((1.06, -0.2), (0.92, -0.28))]
    return join(flume, *stilts, fall, *foam)


@prop("water_wheel", place="farm")
def water_wheel(kit: Kit) -> Mesh:
    """Its origin is its axle."""
    section = [
        (0.72, -0.03),
        (0.9, -0.03),
        (0.9, -0.03),
        (0.9, 0.03),
        (0.9, 0.03),
        (0.72, 0.03),
        (0.72, 0.03),
        (0.72, -0.03),
    ]
    rim = kit.lathe(section, WOOD, 16 if kit.high else 24)
    spokes = join(
        *(kit.box(1.5, 0.09, 0.04, LOG, 0).at(z=-0.02 + turn / 9000, h=turn) for turn in (0, 45, 90, 135))
    )
    paddles = around(kit.box(0.34, 0.05, 0.34, PALE_WOOD, 0).at(0.83, 0, -0.17), 12)
    hub = kit.cone(0.18, 0.18, 0.5, DARK_WOOD).at(z=-0.25)
    return join(*(join(rim, spokes).at(z=z) for z in (-0.19, 0.19)), paddles, hub).at(p=90)
