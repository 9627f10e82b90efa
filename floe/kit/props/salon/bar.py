"""The bar across the stern. Its guests' side is -Y."""

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import GOLD, GREEN, PINK, RED, STEEL, TEAL, WINDOW
from floe.kit.props.pictures import oblong
from floe.kit.props.plans import inset, moulding, rail, rounded_plan, siding, slab, stations
from floe.kit.props.salon.glassware import bottle, coupe
from floe.kit.props.salon.style import BRASS, EBONY, IVORY, MAHOGANY, PLUSH, WINE, aglow, shiny
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

TOP_M, SEAT_M, _LOW_SEAT_M = 0.72, 0.46, 0.36
_HALF_LENGTH = 2.75
_SPIRITS = ("3fae7a", "f08a3c", "7fd0f0", "d8456a", "ffe08a", "9b7ede")
_BEHIND = 0.8


@prop(
    "salon_bar",
    place="salon",
    spots={
        "polisher": (-1.5, _BEHIND, 0.12),
        "shaker": (0.9, _BEHIND, 0.12),
        "glass": (0.82, 0.0, TOP_M),
        **{f"light_{n + 1}": (x, 0, TOP_M + 0.36) for n, x in enumerate((-2.45, 2.45))},
    },
)
def bar(kit: Kit) -> Mesh:
    plan = rounded_plan(kit, -_HALF_LENGTH, _HALF_LENGTH, 0.3, (0.28, 0.28))
    front = siding(plan, 0, TOP_M - 0.06, MAHOGANY)
    flute = kit.cone(0.025, 0.025, TOP_M - 0.1, BRASS, 4)
    flutes = [flute.at(x, y) for x, y in stations(plan, 36)[1:]]
    top = shiny(slab(kit, inset(plan, -0.1), TOP_M - 0.08, TOP_M, EBONY))
    trim = [rail(kit, inset(plan, -by), z, 0.028, BRASS) for by, z in ((0.1, TOP_M - 0.03), (0.03, 0.05))]
    underglow = aglow(moulding(plan, [(0.03, TOP_M - 0.16), (0.03, TOP_M - 0.08)], WINDOW))
    duckboard = kit.box(2 * _HALF_LENGTH - 0.4, 0.8, 0.12, "a8683f").at(y=_BEHIND)
    return join(front, top, shiny(*flutes, *trim), underglow, duckboard, _on_the_bar(kit).at(z=TOP_M))


def _on_the_bar(kit: Kit) -> Mesh:
    lamp = join(
        shiny(kit.cone(0.08, 0.02, 0.26, BRASS, 8)), aglow(kit.cone(0.17, 0.09, 0.2, WINDOW).at(z=0.26))
    )
    bucket = shiny(kit.cone(0.1, 0.14, 0.2, STEEL), bottle(kit, "2f7a52").at(z=0.08, r=16))
    limes = [
        kit.ball(0.05, color, 6).at(x, y, 0.09) for x, y, color in ((0.05, 0, GREEN), (-0.05, 0.02, GOLD))
    ]
    bowl = join(kit.cone(0.07, 0.14, 0.07, IVORY), *limes)
    glasses = [coupe(kit, drink).at(x, 0.2) for x, drink in ((1.45, PINK), (1.68, TEAL), (-0.85, GOLD))]
    return join(lamp.at(-2.45), lamp.at(2.45), bucket.at(-0.25, 0.14), bowl.at(0.25, 0.16), *glasses)


@prop("salon_back_bar", place="salon")
def back_bar(kit: Kit) -> Mesh:
    """Low, for it stands between the camera and the bartenders."""
    top = shiny(kit.box(4.9, 0.4, 0.05, EBONY).at(z=0.44))
    bottles = [
        bottle(kit, _SPIRITS[place * 5 % 6], 0.26 + 0.04 * (place % 3)).at(x + 0.06 * (place % 3), 0, 0.49)
        for place, x in enumerate(np.linspace(-2.25, 2.15, 14))
    ]
    return join(kit.box(4.8, 0.34, 0.44, MAHOGANY), top, *bottles)


@prop("salon_shelves", place="salon", signs=[Sign("cocktails", (0, -0.19, 1.76), 0.3, 1.6, GOLD)])
def shelves(kit: Kit) -> Mesh:
    case = join(kit.box(2, 0.1, 1.6, MAHOGANY).at(y=0.1), kit.box(2, 0.4, 0.5, MAHOGANY))
    mirror = aglow(oblong(1.8, 1.08, "b8603c").fade("7a2a34", -0.5, 0.5).at(0, 0.04, 1.04))
    boards = [kit.box(2.04, 0.36, 0.04, BRASS, 0).at(z=z) for z in (0.5, 1.02)]
    sides = [kit.box(0.09, 0.36, 1.6, BRASS).at(x) for x in (-0.98, 0.98)]
    bottles = [
        bottle(kit, _SPIRITS[(place + 2 * row) % 6], 0.32 + 0.04 * (place % 2)).at(x, -0.06, z)
        for row, z in enumerate((0.54, 1.06))
        for place, x in enumerate(np.linspace(-0.76, 0.76, 8))
    ]
    fascia = join(kit.box(2.14, 0.34, 0.4, WINE).at(z=1.56), shiny(kit.box(2.2, 0.4, 0.05, BRASS).at(z=1.96)))
    return join(case, mirror, shiny(*boards, *sides), *bottles, fascia)


@prop("salon_stool", place="salon", spots={"seat": (0, 0, SEAT_M)})
def stool(kit: Kit) -> Mesh:
    stem = kit.lathe([(0.19, 0), (0.04, 0.06), (0.035, SEAT_M - 0.14), (0.23, SEAT_M - 0.1)], BRASS, 10)
    cushion = kit.lathe([(0.22, -0.1), (0.25, -0.05), (0.2, 0), (0, 0.01)], RED, 12).fade(PLUSH, 0.1, -0.05)
    return join(shiny(stem), cushion.at(z=SEAT_M))


@prop("slot_stool", place="salon", spots={"seat": (0, 0, _LOW_SEAT_M)})
def slot_stool(kit: Kit) -> Mesh:
    return stool(kit).at(s=(1, 1, _LOW_SEAT_M / SEAT_M))
