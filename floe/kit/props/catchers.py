"""The three ways to catch a fish: rod, harpoon and net."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join, skin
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
from floe.kit.props.dock import NET_SHADE, pail
from floe.kit.props.forms import around, band, cutout, netting, paired, tube
from floe.kit.props.goods import FISH_BLUE, FISH_RED, painted_fish
from floe.kit.props.works import cog
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

BRASS = "f2b23e"
ROD_LENGTH, HARPOON_PIVOT, MUZZLE = 1.7, 0.85, 0.8
CRANE_TIP, BOOM_FOOT, BOOM_END, FRAME_TOP = (0, 2.3, 2.4), (0, 0.36, 0.2), (0, 2.3, 2.62), (0, 0.12, 2.05)
BAG_PROFILE = [(0.06, -1.29), (0.32, -1.21), (0.48, -1), (0.48, -0.76), (0.34, -0.5), (0.07, -0.18)]


def _rope_drum(kit: Kit, radius: float, width: float, color: Color = RED) -> Mesh:
    """Centred on the origin, with its axle along X."""
    turns = 4 if kit.high else 2
    places = (np.arange(turns) + 0.5) / turns * width - width / 2
    rope = [band(kit, radius * 0.8 - width / turns / 2, width / turns, ROPE).at(z=z) for z in places]
    flange = kit.cone(radius, radius, 0.04, color, 12).at(z=width / 2)
    return join(*rope, flange, flange.at(p=180)).at(r=90)


@prop("rod", place="market", spots={"tip": (0, ROD_LENGTH, 0)})
def rod(kit: Kit) -> Mesh:
    cane = kit.lathe([(0.028, 0.3), (0.016, ROD_LENGTH - 0.02)], DARK_WOOD, 6)
    grip = kit.capsule(0.04, 0.036, 0.32, PALE_WOOD).at(z=0.04)
    bindings = [band(kit, 0.022, 0.04, RED, 6).at(z=z) for z in (0.75, 1.1, 1.4)]
    tip = kit.ball(0.028, RED, 6).at(z=ROD_LENGTH - 0.028)
    reel = _rope_drum(kit, 0.085, 0.06).at(0, 0.44, -0.085)
    crank = kit.cord([(-0.06, 0.44, -0.085), (-0.13, 0.48, -0.05)], 0.016, GOLD)
    return join(join(cane, grip, tip, *kit.fine(*bindings)).at(p=-90), reel, *kit.fine(crank))


@prop("rod_stand", place="market", spots={"holder": (0, 0.15, 0.45)})
def rod_stand(kit: Kit) -> Mesh:
    foot = kit.box(0.2, 0.2, 0.06, DARK_WOOD, 0.02).at(y=0.15)
    socket = join(kit.cone(0.055, 0.06, 0.52, WOOD, 8), band(kit, 0.058, 0.06, GOLD, 8).at(z=0.49)).at(y=0.15)
    worm = tube(
        kit,
        [(0, 0, 0.24), (0, -0.08, 0.36), (0, -0.19, 0.37), (0, -0.23, 0.26)],
        [0.03, 0.03, 0.03, 0.012],
        PINK,
    )
    bait = join(pail(kit, GOLD), *kit.fine(worm.at(h=-30), worm.at(h=50, s=0.95))).at(-0.23, -0.07, s=0.8)
    case, lid = kit.box(0.36, 0.24, 0.15, RED), kit.box(0.38, 0.26, 0.08, CREAM).at(z=0.14)
    handle = kit.ring(0.07, 0.016, NAVY, 6, sweep=180).at(z=0.21, p=90)
    clasp = kit.box(0.06, 0.02, 0.08, GOLD, 0).at(0, -0.135, 0.1)
    return join(foot, socket, bait, join(case, lid, handle, clasp).at(0.2, -0.1, h=8))


@prop("bobber", place="market")
def bobber(kit: Kit) -> Mesh:
    top, bottom = (kit.ball(0.11, color, 8, start=0) for color in (RED, CREAM))
    quill = kit.cone(0.018, 0.018, 0.11, CREAM, 5).at(z=0.1)
    return join(top, bottom.at(p=180), quill).at(z=0.04).made_of(Material.GLOSS)


@prop("line", place="market")
def line(kit: Kit) -> Mesh:
    normals = np.array([[(1, 0, 0), (0, 0, -1), (-1, 0, 0), (0, 0, 1), (1, 0, 0)]] * 2)
    return skin(normals * 0.012 + [[(0, 0, 0)], [(0, 1, 0)]], CREAM, normals)


@prop("harpoon_base", place="market", spots={"pivot": (0, 0, HARPOON_PIVOT)})
def harpoon_base(kit: Kit) -> Mesh:
    deck = kit.cone(0.45, 0.43, 0.1, DARK_WOOD, 16)
    column = kit.lathe([(0.33, 0.1), (0.3, 0.17), (0.18, 0.28), (0.14, 0.6)], TEAL, 14)
    turntable = kit.cone(0.2, 0.22, 0.09, BRASS, 14).at(z=0.57)
    ball_joint = kit.ball(0.13, NAVY).at(z=0.72)
    bolts = around(kit.ball(0.035, BRASS, 6, start=0).at(0.38, 0, 0.1), 8)
    metal = join(column, turntable, ball_joint, band(kit, 0.17, 0.06, CREAM, 14).at(z=0.32), *kit.fine(bolts))
    return join(deck, metal.made_of(Material.GLOSS))


@prop("harpoon_gun", place="market", spots={"muzzle": (0, MUZZLE, 0)}, travels=True)
def harpoon_gun(kit: Kit) -> Mesh:
    breech = kit.capsule(0.17, 0.15, 0.42, RED, 12).at(z=-0.2)
    barrel = kit.lathe([(0.11, 0.3), (0.095, 0.66), (0.15, 0.76), (0.15, MUZZLE), (0.09, MUZZLE)], BRASS, 12)
    bore = kit.lathe([(0.09, MUZZLE), (0, MUZZLE - 0.04)], NAVY, 12)
    hoops = [band(kit, radius, 0.06, BRASS, 12).at(z=z) for radius, z in ((0.165, -0.16), (0.15, 0.2))]
    metal = join(breech, barrel, bore, *hoops).at(p=-90).made_of(Material.GLOSS)
    stock = kit.box(0.2, 0.8, 0.1, WOOD).at(0, 0.05, -0.2)
    handle = tube(kit, [(0.1, -0.22, -0.05), (0.2, -0.42, 0), (0.2, -0.5, 0.02)], 0.026, IRON)
    grip = kit.capsule(0.042, 0.042, 0.14, WOOD).at(0.2, -0.51, -0.04)
    sight = kit.ring(0.055, 0.014, NAVY, 10).at(0, 0.58, 0.155, p=90)
    drum = _rope_drum(kit, 0.17, 0.22, WOOD).at(0, -0.04, 0.29)
    return join(metal, stock, paired(handle, grip), drum, *kit.fine(sight))


@prop("harpoon_bolt", place="market", spots={"tip": (0, 0.9, 0)})
def harpoon_bolt(kit: Kit) -> Mesh:
    """Its origin is at the tail, where the line is tied."""
    shaft = kit.cone(0.035, 0.035, 0.66, WOOD, 6)
    head = kit.lathe([(0, 0.66), (0.12, 0.58), (0, 0.9)], STEEL, 4).facet().made_of(Material.GLOSS)
    vane = cutout([(0.03, 0.04), (0.09, 0), (0.09, 0.1), (0.03, 0.2)], 0.014, RED)
    return join(shaft, head, band(kit, 0.035, 0.06, RED, 6).at(z=0.53), around(vane, 3)).at(p=-90)


@prop("net_crane", place="market", spots={"tip": CRANE_TIP})
def net_crane(kit: Kit) -> Mesh:
    planks = [kit.box(1.4, 0.32, 0.14, (DARK_WOOD, WOOD)[row % 2]).at(y=row * 0.34) for row in (-1, 0, 1)]
    leg = kit.rod((0.58, 0.28, 0.1), FRAME_TOP, 0.075, RED, 8)
    shoe = kit.box(0.22, 0.22, 0.14, NAVY).at(0.57, 0.28, 0.13)
    backstay = tube(kit, [(0.6, -0.42, 0.12), FRAME_TOP], 0.02, ROPE)
    tie = kit.rod((-0.3, 0.2, 1.1), (0.3, 0.2, 1.1), 0.05, CREAM)
    head = join(kit.ball(0.15, GOLD), kit.snow_cap(0.125).at(z=0.1)).at(*FRAME_TOP)
    hawser = kit.cord([(0, -0.2, 0.66), FRAME_TOP, BOOM_END], 0.024, ROPE, 5)
    return join(
        *planks, paired(leg, shoe, backstay), tie, head, hawser, _boom(kit), _winch(kit).at(0, -0.2, 0.14)
    )


def _boom(kit: Kit) -> Mesh:
    spar = kit.rod(BOOM_FOOT, BOOM_END, 0.08, LOG, 8).snowy()
    marks = np.linspace(BOOM_FOOT, BOOM_END, 21)
    collars = [kit.rod(marks[mark], marks[mark + 1], 0.1, TEAL, 8) for mark in (0, 10, 17)]
    pulley = _rope_drum(kit, 0.16, 0.1).at(0, CRANE_TIP[1], CRANE_TIP[2] + 0.16)
    return join(spar, *collars, pulley)


def _winch(kit: Kit) -> Mesh:
    cheek = cutout([(-0.24, 0), (0.24, 0), (0.09, 0.48), (-0.09, 0.48)], 0.07, TEAL).at(0.34, h=90)
    crank = kit.cord([(-0.44, 0, 0.38), (-0.5, -0.16, 0.56)], 0.024, NAVY)
    grip = kit.rod((-0.48, -0.16, 0.56), (-0.66, -0.16, 0.56), 0.038, RED)
    return join(
        paired(cheek, cog(kit, 0.24, GOLD).at(0.42, z=0.38)),
        _rope_drum(kit, 0.26, 0.52).at(z=0.38),
        crank,
        grip,
    )


@prop("net_bag", place="market")
def net_bag(kit: Kit) -> Mesh:
    net = netting(kit, BAG_PROFILE, 8 if kit.high else 5, 0.016, ROPE)
    knot = join(kit.ball(0.09, ROPE, 6).at(z=-0.17), tube(kit, [(0, 0, -0.12), (0, 0, 0)], 0.026, ROPE))
    cork = kit.ball(0.075, GOLD, 5).at(0.35, 0, -0.5).made_of(Material.GLOSS)
    escaping = painted_fish(kit, FISH_RED).at(-0.25, -0.14, -0.55, h=110, p=42, s=0.9)
    return join(_haul(kit), net, knot, around(cork, 4), escaping)


def _haul(kit: Kit) -> Mesh:
    """A ball of fish. Behind the net, Low's coarse ones pass on High too."""
    blue, red = (painted_fish(Kit(high=False), color) for color in (FISH_BLUE, FISH_RED))
    core = kit.ball(0.36, NET_SHADE, 8).at(z=-0.9)
    poses = [(blue, -0.82, 40), (red, -0.88, -50), *([(blue, -0.82, 55)] if kit.high else [])]
    spacing = 180 / len(poses)
    ring = [
        fish.at(0.35, 0, z, p=pitch, r=-20).at(h=place * spacing)
        for place, (fish, z, pitch) in enumerate(poses)
    ]
    return join(core, around(join(*ring), 2), blue.at(0.05, 0.08, -0.56, h=-50, p=-25, s=0.9))
