"""The dock's fittings, and the gear that its upgrades leave standing about."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    IRON,
    LOG,
    NAVY,
    PALE_WOOD,
    PINK,
    RED,
    ROPE,
    STEEL,
    TEAL,
    WOOD,
    Color,
)
from floe.kit.props.forms import band, cutout, paired, tube
from floe.kit.props.goods import slice_
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

WICKER, DARK_WICKER, TRAY_BLUE = "e8b86d", "c98f4a", "7fb6d6"
BIN_RADIUS, BIN_HEIGHT = 0.275, 0.75


@prop("bin", place="dock", spots={"hinge": (0, BIN_RADIUS, BIN_HEIGHT)})
def bin_(kit: Kit) -> Mesh:
    drum = kit.lathe([(0.245, 0.05), (BIN_RADIUS, BIN_HEIGHT), (0.24, BIN_HEIGHT)], STEEL, 16).fade(
        IRON, 0.5, -0.9
    )
    inside = kit.lathe([(0.24, BIN_HEIGHT), (0.22, 0.5), (0, 0.5)], NAVY, 16)
    foot = kit.cone(0.27, 0.26, 0.09, IRON, 16)
    pedal = kit.box(0.17, 0.16, 0.04, RED, 0.018).at(0, -0.31, 0.04, p=-12)
    emblem = _fish_bone_badge(kit).at(0, -0.26, 0.42, p=2).at(h=-20)
    return join(drum.made_of(Material.GLOSS), inside, foot, pedal, emblem)


def _fish_bone_badge(kit: Kit) -> Mesh:
    plate = kit.cone(0.17, 0.17, 0.06, TEAL, 16).at(y=0.045, p=90)
    head = cutout([(-0.145, 0), (-0.06, -0.07), (-0.06, 0.07)], 0.01, CREAM)
    tail = cutout([(0.07, 0), (0.135, -0.06), (0.135, 0.06)], 0.01, CREAM)
    spine = kit.box(0.16, 0.01, 0.02, CREAM, 0).at(0.01, z=-0.01)
    ribs = [
        kit.box(0.02, 0.01, 2 * reach, CREAM, 0).at(x, z=-reach)
        for x, reach in ((-0.02, 0.06), (0.03, 0.045))
    ]
    return join(plate, join(head, tail, spine, *ribs).at(y=-0.02))


@prop("bin_lid", place="dock")
def bin_lid(kit: Kit) -> Mesh:
    dome = kit.lathe([(0, 0), (0.285, 0), (0.285, 0.04), (0.2, 0.09), (0, 0.115)], STEEL, 16)
    handle = kit.ring(0.065, 0.02, RED, 6, sweep=180).at(z=0.1, p=90)
    hinge = kit.rod((-0.09, 0, 0.01), (0.09, 0, 0.01), 0.028, IRON)
    return join(join(dome.made_of(Material.GLOSS), handle).at(y=-BIN_RADIUS), hinge)


@prop("hatch", place="dock")
def hatch(kit: Kit) -> Mesh:
    frame = kit.box(1.3, 1.3, 0.035, DARK_WOOD, 0.015)
    planks = [kit.box(0.22, 1.14, 0.05, (WOOD, LOG)[row % 2], 0.016).at(row * 0.23) for row in range(-2, 3)]
    strap = kit.box(0.12, 1.16, 0.062, IRON, 0.01).at(0.35, 0.03)
    hinge = kit.rod((0.23, 0.6, 0.045), (0.47, 0.6, 0.045), 0.035, NAVY)
    rivet = kit.lathe([(0.028, 0.062), (0, 0.08)], STEEL, 6)
    rivets = kit.fine(*(rivet.at(0.35, y) for y in (-0.45, -0.15, 0.15, 0.45)))
    ring = kit.ring(0.115, 0.022, GOLD).at(0, -0.33, 0.06).made_of(Material.GLOSS)
    return join(
        frame, *planks, paired(strap, hinge, *rivets), ring, kit.box(0.1, 0.1, 0.08, NAVY, 0.015).at(y=-0.21)
    )


def _basket(kit: Kit, cloth: Color) -> Mesh:
    courses = [
        band(kit, 0.175 + row * 0.018, 0.085, (WICKER, DARK_WICKER)[row % 2], 12).at(z=0.04 + row * 0.07)
        for row in range(4)
    ]
    lining = kit.lathe([(0.26, 0.26), (0.265, 0.31), (0.22, 0.32), (0.17, 0.2), (0, 0.2)], cloth)
    handle = kit.ring(0.24, 0.026, WICKER, 10, sweep=180).at(z=0.3, p=90, s=(1, 1.2, 1))
    return join(*courses, lining, handle)


@prop("basket_stand", place="dock")
def basket_stand(kit: Kit) -> Mesh:
    shelves = [kit.box(1.1, 0.6, 0.05, WOOD, 0.02).at(z=z) for z in (0.06, 0.46)]
    legs = paired(*(kit.box(0.07, 0.07, 0.47, DARK_WOOD, 0.02).at(0.49, y) for y in (-0.24, 0.24)))
    colors = (TRAY_BLUE, CREAM, TEAL, GOLD)
    trays = [
        kit.box(0.46, 0.4, 0.055, colors[level % 4], 0.02).at(z=level * 0.06, h=level % 3 * 6 - 6)
        for level in range(6)
    ]
    on_top = join(*trays, slice_(kit).at(z=0.355, h=10, s=0.65)).at(0.3, 0, 0.51)
    below = [
        _basket(kit, TEAL).at(-0.2, -0.1, 0.11, s=(0.8, 0.8, 0.6)),
        join(*trays[:3]).at(0.22, -0.06, 0.11, s=0.85),
    ]
    return join(*shelves, legs, _basket(kit, RED).at(-0.25, 0, 0.51, h=-20, s=1.12), on_top, *below)


def _boots(kit: Kit, color: Color) -> Mesh:
    sole = kit.box(0.13, 0.24, 0.03, DARK_WOOD, 0).at(y=-0.04)
    toe = kit.box(0.13, 0.24, 0.11, color, 0.045).at(0, -0.04, 0.02)
    shaft = kit.lathe([(0.06, 0.08), (0.068, 0.27)], color, 8).at(y=0.015)
    cuff = kit.lathe([(0.06, 0.22), (0.088, 0.25), (0.085, 0.3), (0.05, 0.31)], CREAM, 8).at(y=0.015)
    opening = kit.lathe([(0.052, 0.308), (0, 0.29)], DARK_WOOD, 8).at(y=0.015)
    return paired(join(sole, toe, shaft, cuff, opening).at(0.08, h=5))


def _snowshoe(kit: Kit) -> Mesh:
    """Upright and centred on the origin."""
    frame = kit.ring(0.12, 0.02, PALE_WOOD, 12).at(p=90, s=(1, 2.1, 1))
    cross = [tube(kit, [(-x, 0, z), (x, 0, z)], 0.01, ROPE, 4) for x, z in ((0.1, -0.13), (0.1, 0.13))]
    long = paired(tube(kit, [(0.04, 0, -0.23), (0.04, 0, 0.23)], 0.01, ROPE, 4))
    return join(frame, *cross, long, kit.box(0.22, 0.04, 0.08, RED, 0).at(z=-0.04))


@prop("boot_rack", place="dock")
def boot_rack(kit: Kit) -> Mesh:
    shelf = kit.box(1.1, 0.45, 0.06, WOOD, 0.02).at(z=0.1)
    ends = paired(
        kit.box(0.08, 0.4, 0.1, DARK_WOOD, 0).at(0.48),
        kit.box(0.08, 0.07, 0.86, DARK_WOOD, 0.02).at(0.48, 0.185),
    )
    back = [kit.box(1.1, 0.04, 0.17, TEAL, 0.015).at(0, 0.18, z) for z in (0.46, 0.65)]
    boots = [_boots(kit, color).at(x, -0.05, 0.16) for x, color in ((-0.36, RED), (0, GOLD), (0.36, PINK))]
    return join(shelf, ends, *back, *boots, paired(_snowshoe(kit).at(0.17, 0.13, 0.76, r=18)))


@prop("runner_sled", place="dock")
def runner_sled(kit: Kit) -> Mesh:
    curve = [(-0.5, 0.025), (0.3, 0.025), (0.42, 0.06), (0.48, 0.15), (0.44, 0.24), (0.37, 0.25)]
    runner = tube(kit, [(0.22, y, z) for y, z in curve], 0.026, RED)
    upright = kit.rod((0.22, -0.08, 0.03), (0.22, -0.22, 0.8), 0.028, WOOD)
    leg = kit.rod((0.22, 0.26, 0.03), (0.22, 0.24, 0.3), 0.028, WOOD)
    seat = [kit.box(0.5, 0.135, 0.04, PALE_WOOD, 0.015).at(0, y, 0.29) for y in (-0.06, 0.09, 0.24)]
    backrest = kit.box(0.46, 0.03, 0.11, PALE_WOOD, 0.012).at(0, -0.17, 0.53, p=10)
    handlebar = kit.rod((-0.275, -0.22, 0.8), (0.275, -0.22, 0.8), 0.035, RED)
    folds = [kit.box(0.26, 0.36, 0.06, TEAL, 0.028).at(0.1, 0.1, z) for z in (0.33, 0.385)]
    stripes = [kit.box(0.27, 0.045, 0.122, CREAM, 0.02).at(0.1, y, 0.33) for y in (0.02, 0.18)]
    thermos = join(kit.cone(0.07, 0.07, 0.22, GOLD), kit.cone(0.066, 0.052, 0.09, RED).at(z=0.22))
    load = join(*folds, *kit.fine(*stripes), thermos.made_of(Material.GLOSS).at(-0.14, 0.17, 0.33))
    return join(paired(runner, upright, leg), *seat, backrest, handlebar, load)
