"""The salon's carpet and its far walls. They share the yacht's plan, and their floor is z = 0."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import GOLD, WINDOW
from floe.kit.props.forms import paired
from floe.kit.props.pictures import collage, disc, lying, oblong, polygon, rounded_oblong, star
from floe.kit.props.plans import floor, inset, moulding, rail, stations
from floe.kit.props.quay import BURGUNDY, CARPET
from floe.kit.props.salon.style import (
    BRASS,
    EBONY,
    IVORY,
    MAHOGANY,
    OLD_GOLD,
    PLUSH,
    WINE,
    aglow,
    lozenge,
    shiny,
    suits,
)
from floe.kit.props.yacht import (
    DOOR_Y,
    LAMPLIGHT,
    SALON_FORE,
    SALON_HALF_WIDTH,
    WALL_HEIGHT,
    salon_plan,
    wall_lines,
)
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

# The marble round the bar ends here.
_BAR_EDGE_X = -7.5
_LINING_M, _DADO_M = 0.27, 0.62
_BACK_WALL_Y = SALON_HALF_WIDTH - _LINING_M - 0.01
_PILASTERS_X = np.linspace(-7.5, 2.4, 7)
_SCONCE_Z = 1.38
_MEDALLION_X = -3.5


@prop("salon_carpet", place="salon")
def carpet(kit: Kit) -> Mesh:
    plan = salon_plan(kit)
    ground = [
        floor(inset(plan, by), 0, color) for by, color in ((0.1, WINE), (0.4, OLD_GOLD), (0.46, BURGUNDY))
    ]
    layers = [*ground, _pattern(kit), _marble(), *_runner(kit)]
    return join(*(layer.at(z=0.003 * height - 0.012) for height, layer in enumerate(layers)))


def _pattern(kit: Kit) -> Mesh:
    """Wine lozenges, with a gold spark wherever four of them meet."""
    step = 0.8
    wine, spark = lozenge(step, step, "7e1f3e"), star(0.1, OLD_GOLD, points=4, waist=0.36)
    spark = spark if kit.high else lozenge(0.14, 0.14, OLD_GOLD)
    columns, rows = np.arange(_BAR_EDGE_X + step / 2, 2.6, step), np.arange(-3.5, 4) * step
    lozenges = [wine.at(x, 0, y) for x in columns for y in rows]
    sparks = [spark.at(x + step / 2, 0, y + step / 2) for x in columns[:-1] for y in rows[:-1]]
    return lying(join(*lozenges, *sparks))


def _marble() -> Mesh:
    side = 0.55
    tiles = [
        oblong(side, side, (IVORY, "c9a08c")[(column + row) % 2]).at(
            _BAR_EDGE_X - (column + 0.5) * side, 0, (row - 5.5) * side
        )
        for column in range(5)
        for row in range(12)
    ]
    return lying(join(*tiles, oblong(0.08, 12 * side, BRASS).at(_BAR_EDGE_X + 0.04)))


def _runner(kit: Kit) -> list[Mesh]:
    """From the door to the bar, by way of a medallion: a layer at a time."""
    length, middle = SALON_FORE - _BAR_EDGE_X - 0.08, (SALON_FORE + _BAR_EDGE_X + 0.08) / 2
    layers = [
        join(oblong(length, width, color).at(middle), disc(kit, width * 0.92, color, 32).at(_MEDALLION_X))
        for width, color in ((1.32, BRASS), (1.2, CARPET))
    ]
    emblems = [
        suit.at(_MEDALLION_X + x, 0, y)
        for suit, (x, y) in zip(
            suits(kit, 0.36, BRASS), [(-0.55, -0.55), (0.55, -0.55), (0.55, 0.55), (-0.55, 0.55)], strict=True
        )
    ]
    layers.append(join(*emblems, star(0.8, BRASS, points=4, waist=0.26).at(_MEDALLION_X)))
    return [lying(layer).at(y=DOOR_Y) for layer in layers]


@prop(
    "salon_walls",
    place="salon",
    spots={f"light_{n + 1}": (x, _BACK_WALL_Y - 0.2, _SCONCE_Z) for n, x in enumerate(_PILASTERS_X[::2])},
)
def walls(kit: Kit) -> Mesh:
    # A moulding faces to the right of its path, so the room's side needs the path backwards.
    line = wall_lines(kit)[2][::-1]
    top = WALL_HEIGHT + 0.02
    dado = moulding(line, [(_LINING_M + 0.03, 0), (_LINING_M + 0.03, _DADO_M)], MAHOGANY)
    silk = moulding(line, [(_LINING_M, _DADO_M), (_LINING_M, top)], WINE).fade(PLUSH, 0.2, 3)
    coping = moulding(line, [(_LINING_M + 0.05, top), (_LINING_M, top + 0.05), (-0.1, top + 0.05)], IVORY)
    rails = [rail(kit, inset(line, -_LINING_M - 0.03), z, 0.035, BRASS) for z in (0.05, _DADO_M, top - 0.03)]
    bulb = kit.ball(0.07, LAMPLIGHT, 6).made_of(Material.BULB)
    bulbs = [
        bulb.slot(place % 3).at(x, y, top + 0.1)
        for place, (x, y) in enumerate(stations(inset(line, -0.2), 44))
    ]
    ends = [kit.box(0.34, 0.34, top + 0.1, IVORY).at(x, y) for x, y in inset(line, -0.06)[[0, -1]]]
    return join(dado, silk, coping, shiny(*rails), *bulbs, *ends, _back_wall(kit).at(y=_BACK_WALL_Y))


def _back_wall(kit: Kit) -> Mesh:
    pilaster = join(
        kit.box(0.24, 0.14, WALL_HEIGHT - 0.05, IVORY),
        shiny(*(kit.box(0.3, 0.2, 0.08, BRASS, 0).at(z=z) for z in (0, _DADO_M - 0.04, WALL_HEIGHT - 0.14))),
    )
    sconce = join(
        shiny(kit.ball(0.06, BRASS, 6).at(z=-0.14)), aglow(kit.cone(0.07, 0.15, 0.22, WINDOW, 8).at(z=-0.1))
    ).at(0, -0.16, _SCONCE_Z)
    heart, spade, diamond, club = (_framed(kit, suit) for suit in suits(kit, 0.56, "f0a040"))
    bays = [spade, heart, _draped_window(kit), club, diamond, _draped_window(kit)]
    middles = (_PILASTERS_X[:-1] + _PILASTERS_X[1:]) / 2
    panel = collage(oblong(1.1, 0.34, OLD_GOLD), oblong(1.04, 0.28, MAHOGANY)).at(0, -0.03, 0.33)
    return join(
        *(pilaster.at(x) for x in _PILASTERS_X),
        *(sconce.at(x) for x in _PILASTERS_X[::2]),
        *(join(bay.at(z=1.25), panel).at(x) for bay, x in zip(bays, middles, strict=True)),
    )


def _framed(kit: Kit, suit: Mesh) -> Mesh:
    frame = [
        rounded_oblong(kit, 1.1 - by, 0.92 - by, 0.2, color) for by, color in ((0, BRASS), (0.08, EBONY))
    ]
    return collage(*frame, aglow(suit))


def _draped_window(kit: Kit) -> Mesh:
    glass = oblong(1.2, 1.04, "9fdcf5").fade("3f9bd8", 0.2, -0.5)
    bars = join(oblong(0.04, 1.04, IVORY), oblong(1.2, 0.04, IVORY).at(z=0.12))
    drape = polygon(
        [(0.68, 0.54), (0.06, 0.54), (0.26, 0.1), (0.5, -0.15), (0.44, -0.58), (0.68, -0.58)], CARPET
    )
    tie = oblong(0.22, 0.07, GOLD).at(0.58, 0, -0.15)
    return collage(glass, bars, paired(drape), paired(tie))
