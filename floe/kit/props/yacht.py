"""The casino yacht. The bow is at +X, and the origin is amidships at sea level."""

import math
from itertools import pairwise

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import GOLD, NAVY, PINK, WHITE, WINDOW
from floe.kit.props import yacht_roof
from floe.kit.props.dock import life_ring
from floe.kit.props.pictures import collage, heart, oblong, polygon, rounded_oblong
from floe.kit.props.plans import floor, inset, moulding, rail, rounded_plan, siding, slab, stations
from floe.kit.props.quay import BURGUNDY, CARPET
from floe.kit.props.yacht_hull import BOW_STAFF_TOP, DECK, HALF_BEAM, STERN, hull
from floe.kit.props.yacht_roof import DARK_GLASS, JACUZZI_X, JACUZZI_Y, MAST_TOP, WATER_LEVEL
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit, Point3, sagging

LAMPLIGHT = "ffdf94"
GLINT = "4f86b8"
SALON_FLOOR, ROOF_DECK = 2.9, 5.05
SALON_AFT, SALON_FORE, SALON_HALF_WIDTH = -8.25, 2.5, 2.72
DOOR_Y = -0.7
MARQUEE_X, MARQUEE_Z = -2.9, 2.5
BATH_WATER_Z = ROOF_DECK + WATER_LEVEL

SIGNS = [
    Sign("yacht_name", (0.55, -HALF_BEAM - 0.03, 1.15), 0.68, 3.6, GOLD),
    Sign("yacht_name", (0.55, HALF_BEAM + 0.03, 1.15), 0.68, 3.6, GOLD, heading=180),
    Sign("yacht_name", (STERN - 0.03, 0, 1.1), 0.6, 3.2, GOLD, heading=-90),
    Sign("casino", (MARQUEE_X, -3.09, MARQUEE_Z), 0.86, 3, LAMPLIGHT),
    Sign("casino", (MARQUEE_X, 3.09, MARQUEE_Z), 0.86, 3, LAMPLIGHT, heading=180),
]
SPOTS = {
    "bather_1": (JACUZZI_X - 0.35, JACUZZI_Y + 0.42, BATH_WATER_Z - 0.6),
    "bather_2": (JACUZZI_X + 0.52, JACUZZI_Y + 0.05, BATH_WATER_Z - 0.6),
    "smoke": (JACUZZI_X, JACUZZI_Y, BATH_WATER_Z),
}


@prop("yacht", place="harbour", signs=SIGNS, spots=SPOTS)
def yacht(kit: Kit) -> Mesh:
    return join(hull(kit), lower_deck(kit), salon_walls(kit), roof(kit))


def lower_deck(kit: Kit) -> Mesh:
    """The cabins under the salon, with its floor and the stairs up to it."""
    plan = _salon_plan(kit)
    cabins = join(
        siding(plan, DECK, SALON_FLOOR - 0.1, WHITE, 0.04), siding(plan, 1.98, 2.52, DARK_GLASS, 0.055)
    )
    ledge = slab(kit, inset(plan, -0.17), SALON_FLOOR - 0.2, SALON_FLOOR - 0.01, WHITE)
    glint = oblong(0.16, 0.5, GLINT).shifted(lambda points: points[:, 2:] * (0.6, 0, 0))
    glints = [glint.at(x, -SALON_HALF_WIDTH - 0.062, 2.25) for x in (-6.9, -6.6, 0.5, 0.8)]
    marquee = _marquee(kit).at(0, -3, MARQUEE_Z)
    life_rings = [_life_ring(kit).at(x, -2.87, 2.25) for x in (-5.9, 0)]
    return join(
        join(cabins, ledge, *glints).made_of(Material.GLOSS),
        floor(plan, SALON_FLOOR, BURGUNDY),
        *(marquee.at(MARQUEE_X, h=heading) for heading in (0, 180)),
        *life_rings,
        _stairs(kit).at(SALON_FORE, DOOR_Y, DECK),
    )


def salon_walls(kit: Kit) -> Mesh:
    plan = _salon_plan(kit)
    height = ROOF_DECK - yacht_roof.THICKNESS - SALON_FLOOR + 0.05
    sill = moulding(plan, [(0.06, 0), (0.06, 0.3), (0, 0.36), (-0.2, 0.36), (-0.2, 0)], WHITE)
    window, mullion = _window(kit, height), kit.cone(0.075, 0.075, height, WHITE, 8)
    bays = []
    for start, end in pairwise(stations(plan, 24)):
        dx, dy = end - start
        stretched = window.at(h=math.degrees(math.atan2(dy, dx)), s=(math.hypot(dx, dy), 1, 1))
        bays += [stretched.at(*(start + end) / 2), mullion.at(*start)]
    door = _door(kit).at(SALON_FORE + 0.04, DOOR_Y, h=90)
    return join(sill, rail(kit, inset(plan, -0.05), 0.33, 0.035, GOLD), *bays, door).at(z=SALON_FLOOR)


def roof(kit: Kit) -> Mesh:
    """The hardtop, with everything that stands on it or hangs from it."""
    mast_top = np.add(MAST_TOP, (0, 0, ROOF_DECK - 0.1))
    rail_height = ROOF_DECK + 0.5
    strings = [
        _light_string(kit, mast_top, BOW_STAFF_TOP, 19),
        _light_string(kit, mast_top, (-8.1, 0, ROOF_DECK + 1.88), 15),
        *(_light_string(kit, (1.8, y, rail_height), BOW_STAFF_TOP, 14) for y in (-2.2, 2.2)),
    ]
    return join(yacht_roof.roof(kit, _salon_plan(kit)).at(z=ROOF_DECK), *strings)


def _salon_plan(kit: Kit) -> Floats:
    return rounded_plan(kit, SALON_AFT, SALON_FORE, SALON_HALF_WIDTH, (0.95, 1.4))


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
    frame = kit.box(1.35, 0.2, 1.8, GOLD, 0.05)
    leaves = [kit.box(0.55, 0.24, 1.66, BURGUNDY).at(x) for x in (-0.285, 0.285)]
    lights = [heart(kit, 0.34, LAMPLIGHT).at(x, -0.128, 1.15).made_of(Material.GLOW) for x in (-0.285, 0.285)]
    return join(frame, *leaves, *lights)


def _stairs(kit: Kit) -> Mesh:
    """Coming down towards +X."""
    count, tread, landing = 6, 0.27, 0.55
    climb = SALON_FLOOR - DECK
    steps = []
    for step in range(count):
        height, length = climb * (count - step) / count, landing + tread * (step + 1)
        run = tread if step else length
        steps.append(kit.box(run, 1.4, height, WHITE, 0).at(length - run / 2))
        steps.append(kit.box(run + 0.04, 1.46, 0.07, CARPET).at(length - run / 2 + 0.02, 0, height - 0.06))
    top, bottom = (landing + 0.1, climb), (landing + tread * (count - 0.5), climb / count)
    line = [
        (top[0], 0, top[1]),
        (top[0], 0, top[1] + 0.6),
        (bottom[0], 0, bottom[1] + 0.6),
        (bottom[0], 0, bottom[1]),
    ]
    knobs = [kit.ball(0.08, GOLD, 8).at(*corner) for corner in line[1:3]]
    banister = join(kit.cord(line, 0.04, GOLD, 6), *knobs).made_of(Material.GLOSS)
    return join(*steps, banister.at(y=-0.6), banister.at(y=0.6))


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
    return kit.ball(radius, LAMPLIGHT, 7).made_of(Material.BULB)


def _light_string(kit: Kit, start: Point3, end: Point3, count: int) -> Mesh:
    line = sagging(start, end, count, sag=0.45)
    bulb = _bulb(kit, 0.095).at(z=-0.08)
    bulbs = [bulb.slot(place % 3).at(*point) for place, point in enumerate(line[1:-1])]
    return join(kit.cord(line, 0.016, NAVY, 3), *bulbs)
