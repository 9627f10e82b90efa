"""What lies about on the dock."""

import math

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    ICE,
    IRON,
    LANTERN,
    LOG,
    NAVY,
    PALE_WOOD,
    RED,
    ROPE,
    STEEL,
    TEAL,
    WOOD,
    Color,
)
from floe.kit.props.forms import around, band, cutout, netting, paired, tube
from floe.kit.props.goods import FISH_BLUE, FISH_RED, lying_fish, painted_fish
from floe.kit.props.pictures import collage, disc, line, lying, oblong
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, Point3, sagging

WET_WOOD, NET_SHADE, WATER, BULB_LIGHT = "4d4a50", "23707f", "58b6f0", "ffc070"
EMBER, COAL, DRIED_FISH, ICE_CHIP = "ff6a30", "6b4550", "d99a4e", "eafaff"

BARREL_PROFILE = [(0.28, 0), (0.35, 0.25), (0.35, 0.5), (0.29, 0.76), (0.25, 0.76), (0.25, 0.7)]
BUCKET_PROFILE = [(0.15, 0), (0.2, 0.32), (0.2, 0.32), (0.175, 0.32), (0.17, 0.24)]
HEAP_PROFILE = [(0.5, 0), (0.47, 0.13), (0.38, 0.25), (0.24, 0.34), (0.06, 0.38)]
FLAG_SPACING = 0.68


@prop("barrel", place="dock")
def barrel(kit: Kit) -> Mesh:
    staves = [kit.lathe(BARREL_PROFILE, wood, 1, sweep=30 if kit.high else 45) for wood in (WOOD, LOG)]
    count = 6 if kit.high else 4
    sides = around(join(staves[0], staves[1].at(h=180 / count)), count).facet(0.6).fade(DARK_WOOD, 0.4, -0.5)
    hoops = [
        kit.lathe(hoop, IRON, 12 if kit.high else 16).made_of(Material.GLOSS)
        for hoop in ([(0.322, 0.11), (0.348, 0.2)], [(0.35, 0.55), (0.328, 0.64)])
    ]
    head = kit.lathe([(0.26, 0.71), (0, 0.71)], PALE_WOOD, 12 if kit.high else 16)
    seams = [lying(oblong(0.012, 0.47, WOOD), 0.714).at(x) for x in (-0.085, 0.085)]
    bung = kit.lathe([(0.04, 0.71), (0.045, 0.745), (0, 0.745)], DARK_WOOD, 6).at(0, -0.13)
    return join(sides, *hoops, head, kit.snow_cap(0.27).at(z=0.74), *kit.fine(*seams, bung))


def ice_chips(kit: Kit, count: int, width: float, depth: float) -> Mesh:
    """Crushed ice scattered over a rectangle at z = 0."""
    rng = np.random.default_rng(count)
    chip = kit.box(0.1, 0.09, 0.08, ICE_CHIP, 0).at(z=-0.04).made_of(Material.GLOSS)
    places = rng.uniform(-0.5, 0.5, (count, 2)) * (width, depth)
    return join(*(chip.at(x, y, 0, *rng.uniform(0, 90, 3)) for x, y in places))


def _iced_crate(kit: Kit, color: Color) -> Mesh:
    slats = [kit.box(0.7, 0.06, 0.17, color, 0).at(0, 0.37, z) for z in (0.04, 0.25)]
    post = kit.box(0.11, 0.11, 0.48, PALE_WOOD, 0.02).at(0.36, 0.36)
    return join(around(join(*slats, post), 4), kit.box(0.68, 0.68, 0.36, ICE, 0))


def _crate_of_fish(kit: Kit, color: Color) -> Mesh:
    blue, red = lying_fish(kit, FISH_BLUE), lying_fish(kit, FISH_RED)
    catch = [(blue if row else red).at(row * 0.2, 0, 0.39, h=180 + row * 12, p=8) for row in (-1, 0, 1)]
    return join(_iced_crate(kit, color), *catch)


@prop("fish_crate", place="dock")
def fish_crate(kit: Kit) -> Mesh:
    return _crate_of_fish(kit, WOOD)


@prop("crate_stack", place="dock")
def crate_stack(kit: Kit) -> Mesh:
    wooden, teal = _crate_of_fish(kit, WOOD), _crate_of_fish(kit, TEAL)
    return join(teal.at(-0.45, h=5), wooden.at(0.46, h=-4), wooden.at(0.06, 0.03, 0.48, h=16))


@prop("lantern", place="dock")
def lantern(kit: Kit) -> Mesh:
    globe = kit.ball(0.19, LANTERN).at(s=(1, 1, 1.15)).made_of(Material.GLOW)
    foot, hood = kit.cone(0.09, 0.1, 0.05, NAVY).at(z=-0.24), kit.cone(0.13, 0.04, 0.1, NAVY).at(z=0.17)
    return join(globe, foot, hood, tube(kit, [(0, 0, 0.25), (0, 0, 0.45)], 0.012, NAVY, 4))


@prop("lamp_post", place="dock", spots={"light": (0, -0.5, 1.85)})
def lamp_post(kit: Kit) -> Mesh:
    post = kit.box(0.15, 0.15, 2.62, DARK_WOOD).at(z=-0.1)
    foot = kit.box(0.24, 0.24, 0.32, WOOD).at(z=-0.1)
    arm = kit.rod((0, 0.14, 2.3), (0, -0.62, 2.3), 0.05, DARK_WOOD)
    brace = kit.rod((0, 0, 1.95), (0, -0.3, 2.3), 0.03, DARK_WOOD)
    return join(post, foot, arm, brace, kit.snow_cap(0.12).at(z=2.53), lantern(kit).at(0, -0.5, 1.85))


@prop("piling", place="dock")
def piling(kit: Kit) -> Mesh:
    post = kit.cone(0.2, 0.18, 2, WOOD).fade(WET_WOOD, 1, 0.4).at(z=-1.45)
    turn = kit.ring(0.2, 0.035, ROPE, 10)
    rope = [turn.at(z=0.23), turn.at(z=0.3)] if kit.high else [band(kit, 0.18, 0.13, ROPE).at(z=0.26)]
    return join(post, *rope, kit.snow_cap(0.2).at(z=0.56))


@prop("life_ring", place="dock")
def life_ring(kit: Kit) -> Mesh:
    red, cream = (kit.ring(0.26, 0.085, color, 3 if kit.high else 1, sweep=45) for color in (RED, CREAM))
    return around(join(red, cream.at(h=45)), 4).at(z=0.5, p=90)


@prop("rope_coil", place="dock")
def rope_coil(kit: Kit) -> Mesh:
    share = np.linspace(0, 1, 43 if kit.high else 22)
    angles, radii = share * 7 * np.pi + np.pi, 0.28 - 0.1 * share
    coil = np.stack([radii * np.cos(angles), radii * np.sin(angles), 0.04 + 0.2 * share], -1)
    loose_end = [(-0.3, 0.42, 0.04), (-0.3, 0.41, 0.04), (-0.24, 0.22, 0.04)]
    path = np.vstack([loose_end, coil, (0.08, 0.06, 0.14)])
    thickness = np.where(np.arange(len(path)) == 0, 0, 0.042)
    return tube(kit, path, thickness, ROPE).fade(LOG, 0.2, -0.15).at(h=110)


def glass_float(kit: Kit, color: Color) -> Mesh:
    """Centred on the origin."""
    strap = band(kit, 0.113, 0.03, ROPE)
    return join(kit.ball(0.12, color, 8).made_of(Material.GLOSS), *kit.fine(strap.at(p=70), strap.at(r=70)))


@prop("net_heap", place="dock")
def net_heap(kit: Kit) -> Mesh:
    bulk = kit.lathe([*HEAP_PROFILE, (0, 0.38)], TEAL, 14).fade(NET_SHADE, 0.35, 0)
    mound = join(bulk, netting(kit, HEAP_PROFILE, 9 if kit.high else 5, 0.016, ROPE))
    mounds = [mound.at(-0.12, 0.05, s=(1, 0.8, 1)), mound.at(0.32, -0.08, h=40, s=0.62)]
    floats = [(GOLD, -0.44, -0.3, 0.12), (RED, 0.05, -0.36, 0.12), (GREEN, 0.14, 0.02, 0.38)]
    return join(*mounds, *(glass_float(kit, color).at(x, y, z) for color, x, y, z in floats))


@prop("drying_rack", place="dock")
def drying_rack(kit: Kit) -> Mesh:
    legs = [kit.rod((0.8, y, 0), (0.8, -y * 0.35, 1.42), 0.042, WOOD, 6) for y in (-0.22, 0.22)]
    pole = kit.rod((-0.9, 0, 1.27), (0.9, 0, 1.27), 0.045, LOG).snowy()
    catch = []
    for place, color in enumerate((FISH_BLUE, DRIED_FISH, FISH_RED, DRIED_FISH, FISH_BLUE)):
        x, drop = place * 0.29 - 0.58, place % 2 * 0.09
        string = tube(kit, [(x, 0, 1.27), (x, 0, 1 - drop)], 0.014, ROPE, 4)
        catch += [string, painted_fish(kit, color).at(x, 0, 0.8 - drop, h=62, p=-90, s=0.8)]
    return join(paired(*legs), pole, *catch)


@prop("brazier", place="dock", spots={"smoke": (0, 0, 0.85), "light": (0, 0, 1.0)})
def brazier(kit: Kit) -> Mesh:
    legs = around(tube(kit, [(0.28, 0, 0), (0.23, 0, 0.16), (0.13, 0, 0.3)], 0.035, NAVY), 3)
    pan = kit.cone(0.17, 0.25, 0.1, NAVY).at(z=0.26)
    bars = around(tube(kit, [(0.22, 0, 0.33), (0.3, 0, 0.48), (0.32, 0, 0.66)], 0.025, IRON, 4), 10)
    rim = kit.ring(0.315, 0.035, IRON).at(z=0.66)
    embers = kit.lathe([(0.19, 0.35), (0.28, 0.58), (0, 0.68)], EMBER).made_of(Material.GLOW)
    coals = around(kit.ball(0.075, COAL, 5).facet().at(0.19, 0, 0.63, p=30), 5)
    flame = kit.lathe([(0.06, 0), (0.11, 0.09), (0.06, 0.2), (0, 0.34)], GOLD, 6).fade(EMBER, 0.05, 0.5)
    flames = join(flame.at(z=0.62), *kit.fine(around(flame.at(0.09, 0.06, 0.62, r=18, s=0.6), 3)))
    return join(legs, pan, bars, rim, embers, coals, flames.made_of(Material.GLOW))


@prop("bench", place="dock")
def bench(kit: Kit) -> Mesh:
    seat = [kit.box(1.3, 0.125, 0.06, CREAM, 0.02).at(0, y, 0.31) for y in (-0.19, -0.055, 0.08)]
    rail = kit.box(1.3, 0.05, 0.09, CREAM, 0.02).at(z=0.08)
    back = join(rail, _fish_board(kit).at(z=0.36)).at(0, 0.16, 0.35, p=-8)
    front_leg = kit.box(0.09, 0.09, 0.52, TEAL, 0.02).at(0.64, -0.19)
    back_leg = kit.box(0.09, 0.09, 0.8, TEAL, 0.02).at(0.64, 0.16, p=-5)
    arm = kit.box(0.13, 0.48, 0.05, RED, 0.02).at(0.64, -0.02, 0.51).snowy()
    apron = kit.box(1.24, 0.36, 0.08, TEAL, 0).at(0, -0.03, 0.23)
    snow = kit.snow_cap(0.15, 0.4).at(0.35, -0.04, 0.38, s=(1.5, 1.1, 1))
    return join(*seat, back, paired(front_leg, back_leg, arm), apron, snow)


def _fish_board(kit: Kit) -> Mesh:
    """A bench's back, sawn into the shape of a fish."""
    body = cutout(kit.arc(1, 0, 360, 16)[:-1] * (0.52, 0.17), 0.06, TEAL).at(-0.14)
    tail = cutout([(0.56, 0), (0.66, 0.16), (0.28, 0), (0.66, -0.16)], 0.05, TEAL)
    eye = collage(disc(kit, 0.045, CREAM, 10), disc(kit, 0.024, NAVY, 8)).at(-0.47, -0.035, 0.03)
    scales = [line(np.add(kit.arc(0.13, -50, 50, 4), (x, 0)), 0.025, CREAM) for x in (-0.42, -0.24, -0.06)]
    return join(join(body, tail).snowy(), eye, *kit.fine(join(*scales).at(y=-0.035)))


def pail(kit: Kit, color: Color) -> Mesh:
    """A bucket of water, in any paint."""
    water = kit.lathe([(0.175, 0.25), (0, 0.25)], WATER).made_of(Material.GLOSS)
    handle = kit.ring(0.2, 0.014, NAVY, 8, sweep=180).at(z=0.29, p=55)
    stripe = band(kit, 0.192, 0.04, CREAM, 12).at(z=0.3)
    return join(kit.lathe(BUCKET_PROFILE, color), water, handle, *kit.fine(stripe))


@prop("bucket", place="dock")
def bucket(kit: Kit) -> Mesh:
    return join(pail(kit, STEEL), painted_fish(kit, FISH_RED).at(0.02, -0.03, 0.26, h=70, p=-72, s=0.6))


def _lobster_pot(kit: Kit, color: Color) -> Mesh:
    """A netted half barrel, lying along Y."""
    floor = kit.box(0.48, 0.76, 0.06, WOOD, 0.02)
    net = kit.lathe(
        [(0, -0.33), (0.2, -0.33), (0.2, -0.33), (0.2, 0.33), (0.2, 0.33), (0, 0.33)], color, 8, 180
    )
    hoop = kit.ring(0.205, 0.026, PALE_WOOD, 6, sweep=180)
    lath = tube(kit, [(0.205, 0, -0.33), (0.205, 0, 0.33)], 0.014, ROPE, 4)
    mouth = join(kit.lathe([(0.07, 0), (0, 0)], NAVY, 8), band(kit, 0.06, 0.04, ROPE, 8)).at(0, 0.09, 0.335)
    laths = kit.fine(*(lath.at(h=angle) for angle in range(30, 180, 30)))
    cage = join(net, mouth, *laths, *(hoop.at(z=z) for z in (-0.33, 0, 0.33)))
    return join(floor, cage.at(p=90).at(z=0.06, s=(1, 1, 1.35)))


@prop("lobster_pots", place="dock")
def lobster_pots(kit: Kit) -> Mesh:
    lower = paired(_lobster_pot(kit, TEAL).at(0.255))
    upper = _lobster_pot(kit, RED).at(0, 0.02, 0.33, h=14)
    return join(lower, upper, kit.snow_cap(0.13, 0.45).at(-0.03, 0.14, 0.66, h=14, s=(1, 1.4, 1)))


@prop("snow_drift", place="dock")
def snow_drift(kit: Kit) -> Mesh:
    lumps = [(-0.17, 0, 0.3), (0.3, -0.06, 0.21), (0.12, 0.12, 0.17)]
    return join(*(kit.snow_cap(radius, 0.4).at(x, y, s=(1.45, 1, 1)) for x, y, radius in lumps))


def bunting(kit: Kit, start: Point3, end: Point3) -> Mesh:
    """A sagging line of flags, with a bulb between each two."""
    dx, dy, _ = np.subtract(end, start).tolist()
    length, heading = math.hypot(dx, dy), math.degrees(math.atan2(dy, dx))
    line = sagging(start, end, 2 * max(1, round(length / FLAG_SPACING)), sag=min(0.55, length * 0.09))
    flags = [_flag(color).at(h=heading) for color in (RED, GOLD, CREAM)]
    bulb = kit.ball(0.06, BULB_LIGHT, 6).at(z=-0.06).made_of(Material.GLOW)
    hung = [flags[place % len(flags)].at(*point) for place, point in enumerate(line[1::2])]
    return join(tube(kit, line, 0.014, NAVY, 4), *hung, *(bulb.at(*point) for point in line[2:-1:2]))


def _flag(color: Color) -> Mesh:
    cloth = cutout([(-0.17, 0), (0, -0.34), (0.17, 0)], 0.016, color)
    return cloth.made_of(Material.FLAG).slot((cloth.points[:, 2] < -0.1) * 255)
