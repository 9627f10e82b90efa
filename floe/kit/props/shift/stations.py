"""What stands on the counter: several times life size, since the shadows are tuned for things that large."""

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, GREEN, ICE, NAVY, RED, STEEL, WHITE
from floe.kit.props.dishes import RED_LACQUER, RICE_WHITE
from floe.kit.props.forms import around, cutout, paired, tube
from floe.kit.props.house_style import BAMBOO, DEEP_MOSS, INDIGO, PALE_INDIGO
from floe.kit.props.pictures import disc, lying, oblong
from floe.kit.props.relief import dot, tile
from floe.kit.props.shift.dishes import garnish
from floe.kit.props.shift.ingredients import AVOCADO_SKIN, avocado, nori
from floe.kit.props.shift.parts import PLACE, basin, heap_of_rice, slab, spread, wood_grain
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_ENAMEL, _ENAMEL_SHADE, _TRIM = "e6e8ee", "b4b9cc", "7f88a6"
_RACK_WOOD, _RACK_SHADE = "d39a5c", "a86c3e"
_BOARD_WOOD, _BOARD_GRAIN = "e9b878", "d9a262"

COOKER_RIM_M, LID_RADIUS = 1.42, 1.12
RACK_SIZE = (3.6, 2.2, 0.86)
BAY_SIZE = (1.13, 2.05)
BOARD_SIZE = (5.2, 2.4, 0.46)
BLOCK_TOP_M = 0.34
SLAT_M = 0.1


@prop("shift_cooker", place=PLACE)
def cooker(kit: Kit) -> Mesh:
    """Open, and heaped with rice. Its lid is a prop of its own."""
    belly = [(0.9, 0.1), (1.08, 0.2), (1.19, 0.45), (1.22, 0.8), (1.19, 1.15), (1.13, 1.34)]
    body = kit.lathe(belly, _ENAMEL, 36).fade(_ENAMEL_SHADE, 0.8, -0.1)
    lip = [(1.13, 1.3), (1.18, 1.35), (1.14, COOKER_RIM_M), (1.0, COOKER_RIM_M), (0.96, 1.2)]
    feet = around(kit.cone(0.16, 0.2, 0.2, NAVY, 10).at(0.8), 4).at(h=45)
    ears = paired(slab(kit, 0.5, 0.7, 0.17, RED, 0.16).at(1.3, 0, 1.0))
    panel = join(
        tile(kit, 1.0, 0.56, NAVY, 0.1),
        tile(kit, 0.42, 0.26, "c8f5d0", 0.03).at(-0.17, -0.09).made_of(Material.GLOW),
        *(dot(kit, 0.04, DEEP_MOSS, 8).at(x, -0.12) for x in (-0.28, -0.17, -0.06)),
        dot(kit, 0.14, RED).at(0.26, -0.1),
    )
    shell = join(body, kit.lathe(lip, _TRIM, 36), feet, ears, panel.at(0, -1.17, 0.76, p=-6))
    bed = lying(disc(kit, 1.0, RICE_WHITE), 1.25)
    rice = heap_of_rice(kit, (0.6, 0.6, 0.17), 70).at(z=1.25, s=1.55).made_of(Material.GLOW)
    return join(shell.made_of(Material.GLOSS), bed, rice)


@prop("shift_cooker_lid", place=PLACE)
def cooker_lid(kit: Kit) -> Mesh:
    dome = kit.lathe(np.add(kit.arc(LID_RADIUS, 0, 90, 8) * (1, 0.36), (0, 0.06)), _ENAMEL, 36)
    lining = kit.lathe([(0, 0.2), (0.9, 0.1), (0.98, 0), (LID_RADIUS, 0), (LID_RADIUS, 0.06)], STEEL, 36)
    knob = kit.lathe([(0.12, 0.42), (0.12, 0.53), (0.26, 0.58), (0.24, 0.68), (0, 0.72)], RED, 20)
    vent = kit.cone(0.14, 0.12, 0.08, _TRIM, 12).at(0.56, 0.1, 0.37, r=12)
    return join(dome, lining, knob, vent).made_of(Material.GLOSS)


@prop("shift_nori_tray", place=PLACE)
def nori_tray(kit: Kit) -> Mesh:
    tray = basin(kit, 2.8, 1.9, 0.34, "2c7050", "b9dc9c").made_of(Material.GLOSS)
    # Paler where it lifts, so that one sheet stands out from the next.
    sheet = nori(kit).fade("5c9468", 0.07, 0.22)
    fanned = ((-0.56, 12), (-0.2, 5), (0.16, -3), (0.52, -11))
    sheets = [sheet.at(x, 0, 0.2 + 0.07 * up, h=turn, r=6, s=1.2) for up, (x, turn) in enumerate(fanned)]
    return join(tray, *sheets)


@prop("shift_avocado_tray", place=PLACE)
def avocado_tray(kit: Kit) -> Mesh:
    tray = basin(kit, 2.1, 1.8, 0.34, "f2c14e", CREAM).made_of(Material.GLOSS)
    pear = [(0, -0.42), (0.24, -0.35), (0.35, -0.12), (0.31, 0.12), (0.2, 0.36), (0.12, 0.5), (0, 0.54)]
    whole = join(kit.lathe(pear, AVOCADO_SKIN, 14).facet(0.35), kit.cone(0.04, 0.04, 0.6, DARK_WOOD, 5))
    lying_down = whole.at(0.3, 0.36, 0.5, h=170, r=90).made_of(Material.GLOSS)
    return join(tray, lying_down, avocado(kit).at(-0.15, -0.22, 0.2, h=-16, p=10, s=1.25))


@prop("shift_rack", place=PLACE)
def rack(kit: Kit) -> Mesh:
    """Three bays of crushed ice. The fish are laid on it as it is drawn."""
    width, depth, height = RACK_SIZE
    walls = [(0.16, 0), (0.16, height - 0.04), (0.13, height), (0.04, height), (0.02, height - 0.25)]
    crate = spread(kit, walls, width, depth, _RACK_WOOD).fade(_RACK_SHADE, height, 0)
    dividers = paired(kit.box(0.08, depth - 0.2, 0.3, _RACK_WOOD).at(width / 6, 0, height - 0.32))
    seams = [oblong(width - 0.3, 0.025, DARK_WOOD).at(0, -depth / 2 - 0.004, z) for z in (0.28, 0.56)]
    bracket = kit.box(0.24, 0.24, height + 0.03, INDIGO, 0.05).at(width / 2 - 0.1, 0.1 - depth / 2)
    dice = np.random.default_rng(4)
    cubes = [Kit(high=False).box(0.2, 0.2, 0.18, color) for color in (WHITE, ICE, "e2f6fd")]
    ice = [
        cubes[dice.integers(3)].at(x + dx, y + dy, height - 0.26, *dice.integers(-3, 4, 3) * 12)
        for x in np.linspace(-1.5, 1.5, 12)
        for y in np.linspace(-0.82, 0.82, 7)
        for dx, dy in [dice.uniform(-0.05, 0.05, 2)]
    ]
    bed = kit.box(width - 0.25, depth - 0.25, height - 0.2, "9fd8ee", 0)
    return join(crate, dividers, *seams, paired(bracket), join(bed, *ice).made_of(Material.GLOSS))


@prop("shift_block", place=PLACE)
def block(kit: Kit) -> Mesh:
    """The knife's station: a chopping block, with a cloth and a spring onion."""
    wood = slab(kit, 3.1, 1.5, BLOCK_TOP_M, "c98a52", 0.3).fade(DARK_WOOD, BLOCK_TOP_M, -0.2)
    face = slab(kit, 2.84, 1.24, 0.02, "dfaa6c", 0.2).at(z=BLOCK_TOP_M - 0.01)
    cloth = slab(kit, 0.62, 1.05, 0.1, WHITE, 0.08)
    stripes = [lying(oblong(0.06, 0.92, PALE_INDIGO), 0.104).at(x) for x in (-0.14, 0, 0.14)]
    stalk = tube(kit, [(0, 0, 0), (0, 0, 0.5), (0, 0, 1.2)], 0.07, CREAM, 8).fade(GREEN, 0.1, 0.9)
    rings = [
        kit.ring(0.07, 0.03, BAMBOO, 8).at(x, y, 0.04) for x, y in ((0.3, -0.4), (0.5, -0.3), (0.52, -0.5))
    ]
    on_top = join(
        wood_grain(2.5, 0.9, "cf9658", 5, 2).at(z=0.016),
        join(cloth, *stripes).at(1.02, 0.02, h=-7),
        stalk.at(0.1, -0.4, 0.08, r=-90, h=-3),
        *rings,
    )
    return join(wood, face, on_top.at(z=BLOCK_TOP_M))


@prop("shift_knife", place=PLACE)
def knife(kit: Kit) -> Mesh:
    """Upright on its edge, with its point towards -X."""
    outline = [(0.4, 0.1), (0.4, 0.46), (-0.7, 0.46), (-1.2, 0.4), (-0.95, 0.2), (-0.55, 0.1)]
    edge = (
        [(0.4, 0), (0.4, 0.1), (-0.55, 0.1), (-0.6, 0)],
        [(-0.6, 0), (-0.55, 0.1), (-0.95, 0.2), (-1.02, 0.13)],
    )
    tip = [(-1.02, 0.13), (-0.95, 0.2), (-1.2, 0.4)]
    blade = join(cutout(outline, 0.04, STEEL), *(cutout(one, 0.03, WHITE) for one in (*edge, tip)))
    collar = kit.rod((0.38, 0, 0.33), (0.52, 0, 0.33), 0.135, GOLD, 12)
    handle = kit.capsule(0.12, 0.135, 0.6, NAVY, 12).at(0.56, 0, 0.33, r=90)
    return join(blade, collar, handle).made_of(Material.GLOSS)


@prop("shift_board", place=PLACE)
def board(kit: Kit) -> Mesh:
    """Raised on two feet."""
    width, depth, height = BOARD_SIZE
    top = slab(kit, width, depth, 0.3, _BOARD_WOOD, 0.36).fade("b87a44", 0.29, -0.05)
    feet = paired(kit.box(0.4, depth - 0.1, 0.18, DARK_WOOD).at(width * 0.33))
    streaks = wood_grain(width - 0.5, depth - 0.5, _BOARD_GRAIN, 9, 7).at(z=height + 0.004)
    return join(top.at(z=height - 0.3), feet, streaks)


@prop("shift_mat_slat", place=PLACE)
def mat_slat(kit: Kit) -> Mesh:
    """One cane of the rolling mat, with its share of the threads. It takes the copy's tint."""
    radius = SLAT_M / 2
    cane = kit.rod((-2.25, 0, radius), (2.25, 0, radius), radius, WHITE, 10).slot(TINTED)
    knot = kit.rod((-0.02, 0, radius), (0.02, 0, radius), radius * 1.15, CREAM, 10)
    return join(cane, *(knot.at(x) for x in (-2.05, -1.95, 1.95, 2.05)))


@prop("shift_cruets", place=PLACE)
def cruets(kit: Kit) -> Mesh:
    flask = [(0.2, 0), (0.32, 0.1), (0.33, 0.32), (0.16, 0.72), (0.15, 0.82)]
    cap = kit.lathe([(0.19, 0.8), (0.21, 0.98), (0.15, 1.05), (0, 1.06)], RED_LACQUER, 20)
    spout = kit.rod((0, 0, 0.92), (-0.33, 0, 0.96), 0.045, RED_LACQUER)
    soy = join(kit.lathe(flask, "4a2a28", 20).fade("c9d8e0", 0.5, 0.75), cap, spout).at(0.05, 0.45)
    saucer = kit.lathe([(0.25, 0), (0.46, 0.14), (0.41, 0.14), (0.3, 0.06), (0, 0.06)], WHITE, 24)
    return join(join(soy, saucer.at(y=-0.45)).made_of(Material.GLOSS), garnish(kit).at(0, -0.47, 0.07, s=0.9))


@prop("shift_tea", place=PLACE)
def tea(kit: Kit) -> Mesh:
    """A cup, and chopsticks on their rest."""
    glaze = [(0.24, 0), (0.33, 0.1), (0.36, 0.7), (0.33, 0.73), (0.3, 0.6)]
    cup = kit.lathe(glaze, PALE_INDIGO, 24).fade(CREAM, 0.2, 0.72)
    drink = lying(disc(kit, 0.31, BAMBOO), 0.62)
    rest = kit.capsule(0.08, 0.08, 0.34, CREAM, 10).at(-0.2, -0.3, 0.08, r=90)
    sticks = [
        tube(kit, [(x, -1.2, 0.05), (x, -0.1, 0.21)], [0.048, 0.025], RED_LACQUER) for x in (-0.1, 0.05)
    ]
    return join(join(cup, drink).at(y=0.45), rest, *sticks).at(y=0.2).made_of(Material.GLOSS)
