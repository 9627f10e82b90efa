"""How rice and fish come down from the restaurant: by dumbwaiter and chute, into a store by the wall."""

import math

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, DARK_WOOD, GOLD, ICE, LOG, ROPE, TEAL, WINDOW, WOOD, Color
from floe.kit.props.chanko.ingredients import WET, fillet, wet_rice
from floe.kit.props.chanko.parts import CEDAR, SALT, flat, lashing, mound, name_board, slab, table, tub
from floe.kit.props.dock import ice_chips
from floe.kit.props.forms import around, paired
from floe.kit.props.house_style import BAMBOO, HINOKI, HINOKI_SHADE, INDIGO, VERMILION, noren, pole
from floe.kit.props.pictures import oblong
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

# A store's origin is on the wall, with its tray on the hall's side and its bulk behind.
_BULK_X, _BULK_Z, _TRAY_X, _TRAY_Z = 0.82, 1.18, -0.42, 0.62
_STORE_SPOTS = {"tray": (_TRAY_X, 0, _TRAY_Z + 0.05), "top": (_BULK_X, 0, _BULK_Z + 0.1)}
_HATCH, _CHUTE_FOOT = (0, -0.42, 1.85), (0, -2.3, 1.36)


def _tray_and_board(kit: Kit, character: str) -> Mesh:
    stand = table(kit, 0.5, 1.16, _TRAY_Z, HINOKI, 0.07)
    lips = join(
        slab(kit, 0.035, 1.16, 0.07, HINOKI_SHADE, 0).at(0.235),
        slab(kit, 0.5, 0.035, 0.07, HINOKI_SHADE, 0).at(y=0.565),
    )
    floor = flat(0.44, 1.1, HINOKI).at(z=0.045)
    tray = join(stand, join(floor, lips, lips.at(h=180)).at(z=_TRAY_Z)).at(_TRAY_X)
    spout = join(
        slab(kit, 0.62, 0.4, 0.03, HINOKI_SHADE, 0),
        *(pole(kit, (-0.32, y, 0.04), (0.32, y, 0.04), 0.03) for y in (-0.2, 0.2)),
    )
    post = pole(kit, (0, 0.05, 0), (0, 0.05, 2.0), 0.04, DARK_WOOD)
    board = join(post, name_board(kit, character, 0.68).at(z=1.78)).at(0.42, 0.78, h=-34)
    return join(tray, spout.at(0.06, 0, 1.08, r=-14), board)


@prop("rice_store", place="cellar", spots=_STORE_SPOTS)
def rice_store(kit: Kit) -> Mesh:
    rice = mound(kit, 0.52, 0.2, WET, 12).facet(0.4).at(z=_BULK_Z - 0.05)
    dishes = [
        wet_rice(kit).at(x, y, _BULK_Z + 0.07, p=y * -50, s=0.75) for x, y in ((-0.1, -0.25), (-0.1, 0.25))
    ]
    bulk = join(tub(kit, 0.6, _BULK_Z, CEDAR, BAMBOO, WET, 16), rice, *kit.fine(*dishes))
    return join(bulk.at(_BULK_X), _tray_and_board(kit, "米"))


@prop("fish_store", place="cellar", spots=_STORE_SPOTS)
def fish_store(kit: Kit) -> Mesh:
    heights = (0.2, 0.46, 0.72, 0.98) if kit.high else (0.66, 0.98)
    slats = [kit.box(1.04, 0.05, 0.18, (TEAL, LOG)[z < 0.9], 0).at(0, 0.52, z) for z in heights]
    crate = around(join(*slats, kit.box(0.11, 0.11, _BULK_Z + 0.04, WOOD, 0.02).at(0.51, 0.51)), 4)
    ice = slab(kit, 0.98, 0.98, _BULK_Z - 0.06, ICE, 0)
    blocks = ((-0.2, -0.24, 10), (0.18, 0.22, -14), (-0.18, 0.18, 70), (0.24, -0.2, 100))
    catch = [fillet(kit).at(x, y, _BULK_Z - 0.03, h=turn, s=0.8) for x, y, turn in blocks]
    chips = ice_chips(kit, 18, 0.86, 0.86).at(z=_BULK_Z - 0.05)
    salt = mound(kit, 0.3, 0.16, SALT).at(0.1, -0.66)
    return join(join(crate, ice, *catch, *kit.fine(chips, salt)).at(_BULK_X), _tray_and_board(kit, "魚"))


def _dumbwaiter(kit: Kit, color: Color) -> Mesh:
    shaft = slab(kit, 0.96, 0.8, 2.8, WOOD).fade(DARK_WOOD, 2.2, -0.4)
    posts = paired(*(slab(kit, 0.13, 0.13, 3.5, DARK_WOOD).at(0.48, y) for y in (-0.38, 0.38)))
    rails = [slab(kit, 1.04, 0.88, 0.11, DARK_WOOD).at(z=z) for z in (0.1, 1.66, 2.72)]
    seams = [oblong(0.015, 1.45, DARK_WOOD).at(x, -0.403, 0.93) for x in (-0.22, 0, 0.22)]
    hatch = oblong(0.76, 0.72, WINDOW).at(0, -0.405, 2.16).fade("b8552f", 1.8, 2.6).made_of(Material.GLOW)
    wheel = join(
        kit.ring(0.28, 0.045, BLACK_IRON, 14),
        *kit.fine(around(pole(kit, (0, 0, 0), (0.28, 0, 0), 0.025, GOLD), 6)),
    )
    beam = slab(kit, 1.2, 0.14, 0.13, DARK_WOOD).at(0, -0.3, 3.14)
    ropes = paired(pole(kit, (0.29, -0.42, 2.8), (0.29, -0.42, 3.2), 0.022, ROPE))
    bell = kit.lathe([(0.1, 0), (0.07, 0.1), (0, 0.17)], GOLD, 8).at(0.6, -0.5, 2.3).made_of(Material.GLOSS)
    bracket = pole(kit, (0.48, -0.4, 2.5), (0.62, -0.52, 2.47), 0.018, BLACK_IRON)
    curtain = noren(kit, 3, 0.84, 0.32, color).at(0, -0.46, 2.7)
    works = join(wheel.at(0, -0.42, 3.2, p=90), beam, ropes)
    return join(shaft, posts, *rails, hatch, curtain, works, _chute(kit), *kit.fine(*seams, bell, bracket))


def _chute(kit: Kit) -> Mesh:
    run, drop = _HATCH[1] - _CHUTE_FOOT[1], _HATCH[2] - _CHUTE_FOOT[2]
    length, count = math.hypot(run, drop), 7 if kit.high else 3
    middles = (np.arange(count) + 0.5) * length / count
    planks = [
        slab(kit, 0.56, length / count - 0.015, 0.04, (WOOD, DARK_WOOD)[row % 2], 0).at(0, -y, -0.04)
        for row, y in enumerate(middles)
    ]
    rail = pole(kit, (0.3, 0, 0.04), (0.3, -length - 0.05, 0.04), 0.045, BAMBOO)
    knots = [lashing(kit, 0.05).at(0.3, -y, 0.04, p=90) for y in middles[::2]]
    slide = join(*planks, paired(rail, *kit.fine(*knots))).at(*_HATCH, p=math.degrees(math.atan2(drop, run)))
    legs = paired(pole(kit, (0.42, -1.5, 0), (0.28, -1.5, 1.56), 0.045, BAMBOO))
    braces = paired(pole(kit, (0.38, -1.5, 0.3), (-0.31, -1.5, 1.3), 0.025))
    return join(slide, legs, *kit.fine(braces))


_LIFT_SPOTS = {"hatch": _HATCH, "foot": _CHUTE_FOOT, "light": (0, -0.5, 2.15)}


@prop("rice_lift", place="cellar", spots=_LIFT_SPOTS)
def rice_lift(kit: Kit) -> Mesh:
    return _dumbwaiter(kit, INDIGO)


@prop("fish_lift", place="cellar", spots=_LIFT_SPOTS)
def fish_lift(kit: Kit) -> Mesh:
    return _dumbwaiter(kit, VERMILION)
