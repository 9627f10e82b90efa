"""The conveyor bar, the kitchen line that feeds it, and the till."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join, skin
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, GREEN, ICE, NAVY, PINK, RED, STEEL, TEAL, WHITE, WOOD
from floe.kit.props.dishes import RICE_WHITE, WASABI
from floe.kit.props.dock import ice_chips
from floe.kit.props.forms import around, cutout, paired, tube
from floe.kit.props.house_style import (
    BELT_RADIUS,
    BELT_REACH,
    DEEP_VERMILION,
    DRY_BAMBOO,
    HINOKI,
    HINOKI_SHADE,
    INDIGO,
    VERMILION,
    belt_plan,
    bottle,
    lights,
    panelled_counter,
    paper_lantern,
    plate_stack,
    tea_cup,
)
from floe.kit.props.pictures import lying, oblong
from floe.kit.props.plans import inset, moulding, outward, siding, stations
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

BELT_BED, SLAT, SOY, SCREEN = "3b4770", "66759f", "5a2f2a", "8ff0c8"
BELT_TOP, COUNTER_TOP, BOARD_TOP, KITCHEN_TOP = 0.72, 0.66, 0.62, 0.75
CHEF_XS, COOKER_X = (-2.8, 0, 2.8), 0.5
# Along each straight, half way between the diners' places.
CRUET_XS = np.linspace(-3.675, 3.675, 8)
BEND_CRUETS = (45, 135)


@prop("sushi_bar", place="restaurant")
def sushi_bar(kit: Kit) -> Mesh:
    tables = [_board_table(kit).at(x, -0.35) for x in CHEF_XS]
    plates = [plate_stack(kit, colors) for colors in ((RED, GOLD, TEAL), (TEAL, PINK, GOLD))]
    stands = [_side_table(kit, top).at(x, -0.35) for x, top in zip((-1.4, 1.4), plates, strict=True)]
    tubs = paired(_rice_tub(kit).at(4.3))
    return join(_counter(kit), _cruets(kit), *tables, *stands, tubs)


def _counter(kit: Kit) -> Mesh:
    """Each profile is measured outwards from the belt's centre line."""
    plan, low, high = belt_plan(kit), COUNTER_TOP, BELT_TOP
    edge = [(0.55, low - 0.1), (0.69, low - 0.09), (0.69, low - 0.025), (0.665, low), (0.64, low)]
    top = moulding(plan, [*edge, (0.34, low)], HINOKI)
    kerb = moulding(plan, [(0.35, low), (0.345, high - 0.02), (0.325, high), (0.28, high)], VERMILION)
    bed = moulding(plan, [(0.28, high), (-0.28, high)], BELT_BED)
    lip = moulding(plan, [(-0.28, high), (-0.31, high), (-0.32, high - 0.08)], VERMILION)
    lining = moulding(plan, [(-0.31, high - 0.06), (-0.31, 0)], HINOKI_SHADE).fade(WOOD, 0.6, 0)
    front = join(siding(plan, 0.1, low - 0.09, INDIGO, 0.55), siding(plan, 0, 0.1, DARK_WOOD, 0.56))
    posts = stations(inset(plan, -0.56), 84)
    batten = kit.box(0.07, 0.05, low - 0.19, HINOKI_SHADE, 0).at(z=0.1)
    headings = np.degrees(np.arctan2(*outward(posts).T[::-1])) + 90
    battens = [batten.at(x, y, h=heading) for (x, y), heading in zip(posts[:-1], headings[:-1], strict=True)]
    return join(top, kerb, bed, lip, lining, front, *kit.fine(*battens))


def _cruets(kit: Kit) -> Mesh:
    soy = bottle(kit, 0.17, SOY)
    sets = [join(soy.at(-0.07), *kit.fine(tea_cup(kit, color).at(0.07))) for color in (TEAL, CREAM)]
    reach = BELT_RADIUS + 0.47
    straight = [sets[place % 2].at(x, -reach) for place, x in enumerate(CRUET_XS)]
    bend = [sets[0].at(y=-reach).at(BELT_REACH, h=heading) for heading in BEND_CRUETS]
    return around(join(*straight, *bend), 2).at(z=COUNTER_TOP)


def _board_table(kit: Kit) -> Mesh:
    body = kit.box(1.16, 0.46, 0.5, WOOD).fade(DARK_WOOD, 0.5, 0)
    top = kit.box(1.26, 0.54, 0.07, INDIGO).at(z=0.49)
    board = kit.box(0.8, 0.44, 0.07, CREAM, 0.02).at(z=BOARD_TOP - 0.07)
    garnish = [
        join(kit.cone(0.06, 0.085, 0.05, WHITE, 8), kit.ball(0.06, color, 6, 0).at(z=0.045)).at(x, y, 0.56)
        for x, y, color in ((-0.51, 0.1, WASABI), (-0.51, -0.1, PINK), (0.51, 0.05, GOLD))
    ]
    return join(body, top, board, *kit.fine(*garnish))


def _side_table(kit: Kit, load: Mesh) -> Mesh:
    return join(kit.box(0.5, 0.46, 0.46, WOOD).fade(DARK_WOOD, 0.5, 0), load.at(z=0.46))


def _rice_tub(kit: Kit) -> Mesh:
    staves = kit.lathe([(0.34, 0), (0.4, 0.5), (0.38, 0.52), (0.34, 0.5), (0.34, 0.44)], HINOKI_SHADE, 14)
    hoops = [
        kit.lathe([(0.35 + z * 0.12, z), (0.357 + z * 0.12, z + 0.05)], DARK_WOOD, 14) for z in (0.12, 0.36)
    ]
    heap = kit.ball(0.35, RICE_WHITE, 10, 0).at(z=0.44, s=(1, 1, 0.4))
    paddle = kit.box(0.09, 0.025, 0.3, WOOD, 0.012).at(0.1, 0.05, 0.48, p=-35, r=20)
    return join(staves, *hoops, heap, *kit.fine(paddle))


@prop("belt_slat", place="restaurant")
def belt_slat(kit: Kit) -> Mesh:
    xs = np.linspace(-0.26, 0.26, 7 if kit.high else 5)
    bulge = 0.1 * (1 - (xs / 0.26) ** 2)
    back, front = (np.stack(np.broadcast_arrays(xs, y + bulge, 0.015), -1) for y in (-0.4, 0.3))
    edge = skin(np.stack([back * (1, 1, 0), back]), BELT_BED)
    return join(skin(np.stack([back, front]), SLAT), *kit.fine(edge))


@prop("knife", place="restaurant")
def knife(kit: Kit) -> Mesh:
    outline = [(0.1, 0.025), (0.1, -0.065), (0.31, -0.055), (0.44, 0.025)]
    blade = cutout(outline, 0.018, STEEL).at(h=90).fade(WHITE, 0, -0.06).made_of(Material.GLOSS)
    handle = kit.box(0.04, 0.14, 0.05, DARK_WOOD, 0).at(0, 0.01, -0.025)
    return join(blade, handle, *kit.fine(kit.box(0.046, 0.03, 0.058, GOLD, 0).at(0, 0.09, -0.029)))


@prop("stool", place="restaurant")
def stool(kit: Kit) -> Mesh:
    leg = tube(kit, [(0.2, 0, 0), (0.14, 0, 0.29)], (0.032, 0.042), WOOD, 5).fade(DARK_WOOD, 0.3, -0.1)
    rung = tube(kit, [(0.18, 0, 0.11), (0, 0.18, 0.11)], 0.018, HINOKI_SHADE, 3)
    seat = kit.lathe(
        [(0.235, 0.27), (0.25, 0.33), *[(0.2, 0.335)] * kit.high], HINOKI, 12 if kit.high else 14
    )
    padding = (
        [(0.215, 0.33), (0.222, 0.375), (0.16, 0.42), (0, 0.41)]
        if kit.high
        else [(0.25, 0.33), (0.17, 0.42), (0, 0.42)]
    )
    cushion = kit.lathe(padding, RED, 12 if kit.high else 14).fade(DEEP_VERMILION, 0.41, 0.28)
    button = kit.lathe([(0.04, 0.412), (0, 0.43)], GOLD, 6)
    return join(around(join(leg, *kit.fine(rung)), 4).at(h=45), seat, cushion, *kit.fine(button))


@prop("register", place="restaurant")
def register(kit: Kit) -> Mesh:
    drawer = kit.box(0.58, 0.48, 0.14, NAVY)
    keyboard = kit.box(0.52, 0.4, 0.14, CREAM).at(z=0.13, p=18)
    key_colors = (RED, GOLD, TEAL)
    keys = [
        kit.box(0.09, 0.07, 0.03, key_colors[row], 0).at(column * 0.13 - 0.13, row * 0.1 - 0.12, 0.14)
        for column, row in np.ndindex(3, 3)
    ]
    display = kit.box(0.4, 0.1, 0.36, NAVY).at(0, 0.19, 0.14)
    screen = oblong(0.31, 0.11, SCREEN).at(0, 0.135, 0.41).made_of(Material.GLOW)
    till = join(drawer, keyboard, join(*keys).at(z=0.13, p=18), display, screen).at(-0.3, 0.04, 0.72)
    tray = join(kit.box(0.34, 0.26, 0.04, VERMILION, 0.015), kit.box(0.22, 0.13, 0.06, GREEN, 0))
    bell = join(kit.ball(0.09, GOLD, 8, 0), kit.ball(0.025, RED, 5).at(z=0.1)).made_of(Material.GLOSS)
    return join(
        panelled_counter(kit, 1.5, 0.8, 0.72), till, tray.at(0.32, -0.12, 0.72), bell.at(0.55, 0.2, 0.72)
    )


@prop(
    "kitchen_line",
    place="restaurant",
    spots={
        "rice": (-2, 0, KITCHEN_TOP),
        "fish": (2, 0, KITCHEN_TOP),
        "smoke": (-COOKER_X, 0, 1.3),
        "smoke_2": (COOKER_X, 0, 1.3),
    },
)
def kitchen_line(kit: Kit) -> Mesh:
    top = KITCHEN_TOP - 0.04
    mat = kit.box(1.94, 0.92, 0.04, DRY_BAMBOO, 0.015).at(-2, 0, top)
    weave = [
        lying(oblong(0.025, 0.88, WOOD), KITCHEN_TOP + 0.003).at(x) for x in np.linspace(-2.85, -1.15, 11)
    ]
    tray = kit.box(2.02, 0.97, 0.03, STEEL, 0.012).at(2, 0, top)
    ice = kit.box(1.9, 0.88, 0.04, ICE, 0.015).at(2, 0, top).made_of(Material.GLOSS)
    chips = around(ice_chips(kit, 22, 1.85, 0.01).at(y=0.44), 2).at(2, 0, top + 0.01)
    cookers = [_rice_cooker(kit).at(x, 0, top) for x in (-COOKER_X, COOKER_X)]
    crockery = plate_stack(kit, (TEAL, RED, GOLD, PINK)).at(3.24, -0.27, top)
    bottles = [bottle(kit, 0.32, color).at(-3.2, y, top) for y, color in ((-0.28, SOY), (0.26, GREEN))]
    counter = panelled_counter(kit, 7, 1, top)
    return join(counter, mat, tray, ice, *cookers, *kit.fine(*weave, chips, crockery, *bottles))


def _rice_cooker(kit: Kit) -> Mesh:
    base = kit.cone(0.31, 0.34, 0.08, NAVY, 14)
    pot = kit.lathe([(0.33, 0.07), (0.375, 0.16), (0.38, 0.34)], CREAM, 14)
    lid = kit.lathe([(0.38, 0.33), (0.4, 0.36), (0.36, 0.44), (0.2, 0.51), (0, 0.53)], VERMILION, 14)
    knob = kit.cone(0.05, 0.08, 0.08, NAVY, 8).at(z=0.51)
    panel = kit.box(0.22, 0.06, 0.13, NAVY, 0).at(0, -0.36, 0.15)
    lamp = oblong(0.13, 0.05, SCREEN).at(0, -0.395, 0.215).made_of(Material.GLOW)
    handles = paired(kit.box(0.1, 0.18, 0.05, NAVY, 0).at(0.4, 0, 0.26))
    return join(base, join(pot, lid).made_of(Material.GLOSS), knob, panel, lamp, *kit.fine(handles))


@prop("menu_rack", place="restaurant", spots={"tags": (0, 0, 3.4)} | lights((x, 0, 3) for x in (-3.75, 3.75)))
def menu_rack(kit: Kit) -> Mesh:
    post = kit.box(0.09, 0.09, 3.42, VERMILION, 0.02).at(3.4)
    tip = kit.box(0.1, 0.13, 0.13, GOLD, 0.02).at(3.88, 0, 3.385)
    beam = kit.box(7.7, 0.1, 0.1, VERMILION, 0.02).at(z=3.4)
    return join(paired(post, tip, paper_lantern(kit, 0.21).at(3.75, 0, 3)), beam)


@prop("menu_tag", place="restaurant")
def menu_tag(kit: Kit) -> Mesh:
    outline = [(-0.18, -0.5), (0.18, -0.5), (0.18, -0.12), (0.1, -0.06), (-0.1, -0.06), (-0.18, -0.12)]
    return join(cutout(outline, 0.04, HINOKI), kit.box(0.04, 0.05, 0.1, RED, 0).at(z=-0.1))
