"""The casino yacht. The bow is at +X, and the origin is amidships at sea level."""

import math
from itertools import pairwise

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import GOLD, NAVY, PINK, TEAL, WHITE, WINDOW, WOOD
from floe.kit.props import yacht_roof
from floe.kit.props.dock import life_ring
from floe.kit.props.forms import paired, tube
from floe.kit.props.pictures import collage, heart, oblong, polygon, rounded_oblong
from floe.kit.props.plans import inset, moulding, rail, rounded_plan, siding, slab, stations
from floe.kit.props.quay import BURGUNDY, CARPET
from floe.kit.props.yacht_hull import BOW_STAFF_TOP, DECK, GATE_X, HALF_BEAM, STERN, hull
from floe.kit.props.yacht_roof import DARK_GLASS, ENSIGN_X, JACUZZI_X, JACUZZI_Y, MAST_TOP, WATER_LEVEL
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit, Point3, arc, sagging

LAMPLIGHT = "ffdf94"
GLINT = "4f86b8"
SALON_FLOOR, ROOF_DECK = 2.9, 5.05
SALON_AFT, SALON_FORE, SALON_HALF_WIDTH = -10.85, 3.5, 3.72
WALL_HEIGHT = ROOF_DECK - yacht_roof.THICKNESS - SALON_FLOOR + 0.05
DOOR_Y, DOOR_WIDTH = -1.6, 1.6
MARQUEE_X, MARQUEE_Y, MARQUEE_Z = -1.6, HALF_BEAM, 2.4
_BAY_M = 1.3

SIGNS = [
    Sign("yacht_name", (2.4, -HALF_BEAM - 0.03, 1.1), 0.74, 4, GOLD),
    Sign("yacht_name", (2.4, HALF_BEAM + 0.03, 1.1), 0.74, 4, GOLD, heading=180),
    Sign("yacht_name", (STERN - 0.03, 0, 1.1), 0.7, 4, GOLD, heading=-90),
    Sign("casino", (MARQUEE_X, -MARQUEE_Y - 0.09, MARQUEE_Z), 0.86, 3, LAMPLIGHT),
    Sign("casino", (MARQUEE_X, MARQUEE_Y + 0.09, MARQUEE_Z), 0.86, 3, LAMPLIGHT, heading=180),
]
_SOFA_X, _SOFA_Y = 6.0, 2.9
SOFA_SPOTS = {f"sofa_{seat}": (_SOFA_X + x, _SOFA_Y - 0.15, DECK + 0.1) for seat, x in ((1, -0.1), (2, 0.7))}
_LANTERNS = ((GATE_X + 1.05, -3.1), (_SOFA_X + 1.6, _SOFA_Y - 0.1), (9.3, -1.5))
_LANTERN_M = 1.15
LIGHT_SPOTS = {f"light_{number}": (*at, DECK + _LANTERN_M) for number, at in enumerate(_LANTERNS, 1)}
BATH_SPOTS = {
    "bather_1": (JACUZZI_X - 0.35, JACUZZI_Y + 0.42, WATER_LEVEL - 0.6),
    "bather_2": (JACUZZI_X + 0.52, JACUZZI_Y + 0.05, WATER_LEVEL - 0.6),
    "smoke": (JACUZZI_X, JACUZZI_Y, WATER_LEVEL),
}


@prop("yacht", place="harbour", signs=SIGNS, spots=SOFA_SPOTS | LIGHT_SPOTS)
def yacht(kit: Kit) -> Mesh:
    """All that stays while the player is in the salon."""
    around, far = wall_lines(kit)[0], wall_lines(kit)[2]
    sill = moulding(around, [(0.06, 0), (0.06, 0.3), (0, 0.36), (-0.16, 0.36), (-0.16, 0)], WHITE)
    walls = join(sill, rail(kit, inset(around, -0.05), 0.33, 0.035, GOLD), _bays(kit, far))
    return join(hull(kit), _lower_deck(kit), _deck_furniture(kit).at(z=DECK), walls.at(z=SALON_FLOOR))


@prop("yacht_windows", place="harbour")
def windows(kit: Kit) -> Mesh:
    """The salon's walls on the camera's side, and its door. Its floor is z = 0."""
    return join(_bays(kit, wall_lines(kit)[1]), _door(kit).at(SALON_FORE, DOOR_Y, h=90))


@prop("yacht_roof", place="harbour", spots=BATH_SPOTS)
def roof(kit: Kit) -> Mesh:
    """The hardtop, with everything that stands on it or hangs from it. Its deck is z = 0."""
    mast_top, bow = np.add(MAST_TOP, (0, 0, -0.1)), np.add(BOW_STAFF_TOP, (0, 0, -ROOF_DECK))
    strings = [
        _light_string(kit, mast_top, bow, 20),
        _light_string(kit, mast_top, (ENSIGN_X, 0, 1.88), 17),
        *(_light_string(kit, (2.9, y, 0.5), bow, 14) for y in (-3.2, 3.2)),
    ]
    return join(yacht_roof.roof(kit, salon_plan(kit)), *strings)


def salon_plan(kit: Kit) -> Floats:
    return rounded_plan(kit, SALON_AFT, SALON_FORE, SALON_HALF_WIDTH, (0.95, 1.0))


def wall_lines(kit: Kit) -> tuple[Floats, Floats, Floats]:
    """The salon's wall from one side of the door round to the other; its near part; and its far part."""
    plan = salon_plan(kit)[:-1]
    near_side, far_side = np.split(plan, 2)
    left, right = ((SALON_FORE, DOOR_Y + side * DOOR_WIDTH / 2) for side in (1, -1))
    bend = len(far_side) // 2
    far, near = np.vstack([left, far_side[: bend + 1]]), np.vstack([far_side[bend:], near_side, right])
    return np.vstack([far, near[1:]]), near, far


def _lower_deck(kit: Kit) -> Mesh:
    """The cabins under the salon, with its floor and the stairs up to it."""
    plan = salon_plan(kit)
    cabins = join(
        siding(plan, DECK, SALON_FLOOR - 0.1, WHITE, 0.04), siding(plan, 1.98, 2.52, DARK_GLASS, 0.055)
    )
    ledge = slab(kit, inset(plan, -0.17), SALON_FLOOR - 0.22, SALON_FLOOR - 0.02, WHITE)
    glint = oblong(0.16, 0.5, GLINT).shifted(lambda points: points[:, 2:] * (0.6, 0, 0))
    glints = [glint.at(x, -SALON_HALF_WIDTH - 0.062, 2.25) for x in (-9.2, -8.9, -6.4, -6.1, 2, 2.3)]
    marquee = _marquee(kit).at(0, -MARQUEE_Y, MARQUEE_Z)
    life_rings = [_life_ring(kit).at(x, -SALON_HALF_WIDTH - 0.15, 2.25) for x in (-7.7, -4.6, 1.4)]
    return join(
        join(cabins, ledge, *glints).made_of(Material.GLOSS),
        *(marquee.at(MARQUEE_X, h=heading) for heading in (0, 180)),
        *life_rings,
        _stairs(kit).at(SALON_FORE, DOOR_Y, DECK),
    )


def _deck_furniture(kit: Kit) -> Mesh:
    """It fills those parts of the foredeck where nobody can walk."""
    tub = join(kit.cone(0.2, 0.27, 0.36, WHITE), kit.cone(0.04, 0.04, 0.6, WOOD, 5))
    topiary = join(tub, kit.ball(0.33, "3f9e5c").at(z=0.82), kit.snow_cap(0.27).at(z=1))
    post = kit.lathe([(0.12, 0), (0.035, 0.08), (0.03, _LANTERN_M - 0.2), (0.1, _LANTERN_M - 0.13)], GOLD, 8)
    lantern = join(post, kit.ball(0.16, WINDOW).at(z=_LANTERN_M).made_of(Material.GLOW))
    return join(
        *(lantern.at(*at) for at in _LANTERNS),
        yacht_roof.sofa(kit).at(_SOFA_X, _SOFA_Y),
        yacht_roof.drinks_table(kit).at(4.6, 1.7),
        yacht_roof.lounger(kit, TEAL).at(4.3, 0.3, h=90, s=0.9),
        *(topiary.at(x, y) for x, y in ((5.3, -3.1), (4.3, -3.1), (8.4, -2.5), (8.4, 2.5))),
    )


def _bays(kit: Kit, line: Floats) -> Mesh:
    window, mullion = _window(kit, WALL_HEIGHT), kit.cone(0.075, 0.075, WALL_HEIGHT, WHITE, 8)
    posts = stations(line, round(np.linalg.norm(np.diff(line, axis=0), axis=1).sum() / _BAY_M))
    bays = [mullion.at(*post) for post in posts]
    for start, end in pairwise(posts):
        dx, dy = end - start
        stretched = window.at(h=math.degrees(math.atan2(dy, dx)), s=(math.hypot(dx, dy), 1, 1))
        bays.append(stretched.at(*(start + end) / 2))
    return join(*bays)


def _life_ring(kit: Kit) -> Mesh:
    ring = life_ring(kit)
    low, high = ring.bounds()
    return ring.at(*-(low + high) / 2)


def _window(kit: Kit, height: float) -> Mesh:
    """A curtained bay one metre wide."""
    pane = kit.box(1, 0.04, height, WINDOW, 0).fade(LAMPLIGHT, height, 0.3).made_of(Material.GLOW)
    drape = np.array([(0.5, height), (0.08, height), (0.2, 1.3), (0.39, 0.9), (0.34, 0.3), (0.5, 0.3)])
    mirror_image = np.roll(drape[::-1] * (-1, 1), 1, axis=0)
    curtains = join(polygon(drape, CARPET), polygon(mirror_image, CARPET))
    ties = join(*(oblong(0.13, 0.07, GOLD).at(x, 0, 0.9) for x in (-0.44, 0.44)))
    return join(pane, collage(curtains, *kit.fine(ties)).at(y=-0.03))


def _door(kit: Kit) -> Mesh:
    """Its leaves stand open, outwards."""
    jamb = kit.box(0.14, 0.24, WALL_HEIGHT, GOLD, 0.05).at(DOOR_WIDTH / 2)
    leaf = kit.box(0.07, 0.5, 1.66, BURGUNDY).at(DOOR_WIDTH / 2 + 0.02, -0.36)
    lintel = kit.box(DOOR_WIDTH, 0.24, 0.14, GOLD, 0.05).at(z=WALL_HEIGHT - 0.14)
    return join(paired(jamb, leaf), lintel)


def _stairs(kit: Kit) -> Mesh:
    """Coming down towards +X."""
    count, tread, landing = 7, 2 / 7, 0.4
    climb = SALON_FLOOR - DECK
    steps = []
    for step in range(count + 1):
        height, length = climb * min(1, (count + 0.5 - step) / count), landing + tread * step
        run = tread if step else length
        steps.append(kit.box(run, 1.7, height - 0.02, WHITE, 0).at(length - run / 2))
        steps.append(kit.box(run + 0.04, 1.2, 0.07, CARPET).at(length - run / 2 + 0.02, 0, height - 0.06))
    top, bottom = (landing + 0.1, climb), (landing + tread * (count - 0.5), climb / count)
    line = [
        (top[0], 0, top[1]),
        (top[0], 0, top[1] + 0.6),
        (bottom[0], 0, bottom[1] + 0.6),
        (bottom[0], 0, bottom[1]),
    ]
    knobs = [kit.ball(0.08, GOLD, 8).at(*corner) for corner in line[1:3]]
    banister = join(kit.cord(line, 0.04, GOLD, 6), *knobs).made_of(Material.GLOSS)
    return join(*steps, banister.at(y=-0.76), banister.at(y=0.76))


def _marquee(kit: Kit) -> Mesh:
    """The CASINO board, centred on the origin."""
    rim = rounded_plan(kit, -2.2, 2.2, 0.62, (0.45, 0.45))
    casing = slab(kit, inset(rim, -0.13), -0.24, 0.06, GOLD).at(p=90).made_of(Material.GLOSS)
    face = rounded_oblong(kit, 4.46, 1.3, 0.48, BURGUNDY).at(y=-0.068)
    hearts = [heart(kit, 0.36, PINK).at(x, -0.076).made_of(Material.GLOW) for x in (-1.76, 1.76)]
    bulb = _bulb(kit, 0.085)
    bulbs = [
        bulb.slot(place % 3).at(x, -0.09, z)
        for place, (x, z) in enumerate(stations(inset(rim, 0.06), 33)[1:])
    ]
    return join(casing, face, *hearts, *bulbs)


def _bulb(kit: Kit, radius: float) -> Mesh:
    ball = kit.ball(radius, LAMPLIGHT, 7) if kit.high else kit.lathe(arc(radius, -90, 90, 2), LAMPLIGHT, 5)
    return ball.made_of(Material.BULB)


def _light_string(kit: Kit, start: Point3, end: Point3, count: int) -> Mesh:
    line = sagging(start, end, count, sag=0.45)
    bulb = _bulb(kit, 0.095).at(z=-0.08)
    bulbs = [bulb.slot(place % 3).at(*point) for place, point in enumerate(line[1:-1])]
    return join(tube(kit, line, 0.016, NAVY, 3), *bulbs)
