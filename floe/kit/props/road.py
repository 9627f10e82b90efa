"""What stands beside the road."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    IRON,
    NAVY,
    PALE_WOOD,
    RED,
    SNOW,
    STEEL,
    TEAL,
    WHITE,
    WINDOW,
    WOOD,
    Color,
)
from floe.kit.props.pictures import oblong, polygon
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit


def _striped_pole(kit: Kit, radius: float, height: float, color: Color, bands: int, sides: int) -> Mesh:
    band = height / bands
    stripes = [kit.lathe([(radius, 0), (radius, band)], paint, sides) for paint in (color, CREAM)]
    return join(*(stripes[place % 2].at(z=place * band) for place in range(bands)))


@prop("crossing_beacon", place="road")
def crossing_beacon(kit: Kit) -> Mesh:
    foot = kit.cone(0.19, 0.13, 0.2, NAVY)
    pole = _striped_pole(kit, 0.075, 1.54, NAVY, bands=6, sides=10).at(z=0.18)
    collar = kit.cone(0.09, 0.16, 0.12, NAVY).at(z=1.7)
    globe = kit.ball(0.22, WINDOW, 14).at(z=1.97).made_of(Material.GLOW)
    return join(foot, pole, collar, globe, kit.snow_cap(0.13, 0.45).at(z=2.15))


@prop("road_marker", place="road")
def road_marker(kit: Kit) -> Mesh:
    tip = kit.lathe([(0.055, 0), (0.04, 0.04), (0, 0.06)], RED, 7).at(z=1.04)
    return join(_striped_pole(kit, 0.055, 1.04, RED, bands=5, sides=7), tip)


@prop(
    "signpost",
    place="road",
    signs=[
        Sign("to_market", (-0.08, -0.17, 1.45), 0.28, 0.95, CREAM),
        Sign("to_town", (0.08, -0.17, 0.97), 0.28, 0.95, DARK_WOOD),
    ],
)
def signpost(kit: Kit) -> Mesh:
    post = kit.box(0.15, 0.15, 1.8, WOOD)
    to_market = _arrow_board(kit, TEAL).at(h=180).at(0, -0.11, 1.45)
    to_town = _arrow_board(kit, PALE_WOOD).at(0, -0.11, 0.97)
    snow = [kit.snow_cap(0.13).at(z=1.8), kit.snow_cap(0.28, 0.4).at(z=0.03)]
    return join(post, to_market, to_town, *snow)


def _arrow_board(kit: Kit, color: Color) -> Mesh:
    """Pointing along +X."""
    plank = kit.box(1.05, 0.08, 0.38, color, 0.02).at(z=-0.19)
    point = kit.box(0.29, 0.076, 0.29, color, 0.02).at(z=-0.145).at(0.51, r=45)
    snow = kit.box(0.9, 0.11, 0.08, SNOW, 0.04).at(z=0.17).made_of(Material.SNOWCAP)
    return join(plank, point, snow)


@prop("mailbox", place="road")
def mailbox(kit: Kit) -> Mesh:
    post = kit.box(0.13, 0.13, 0.75, WOOD)
    shelf = kit.box(0.46, 0.62, 0.06, DARK_WOOD).at(z=0.7)
    tin = join(
        kit.box(0.42, 0.58, 0.22, RED).at(z=0.76), kit.cone(0.21, 0.21, 0.58, RED, 16).at(0, 0.29, 0.96, p=90)
    )
    door = polygon([(-0.16, -0.16), (0.16, -0.16), *kit.arc(0.16, 0, 180, 8)], CREAM).at(0, -0.297, 0.96)
    slot = oblong(0.22, 0.045, NAVY).at(0, -0.303, 1)
    letter = kit.box(0.17, 0.16, 0.012, WHITE, 0).at(0, -0.34, 0.98, h=10, p=18)
    flag = join(kit.box(0.03, 0.04, 0.48, GOLD, 0), kit.box(0.03, 0.2, 0.14, GOLD, 0).at(0, 0.12, 0.34))
    snow = kit.snow_cap(0.17).at(z=1.14, s=(1, 1.6, 1))
    return join(
        post, shelf, tin.made_of(Material.GLOSS), door, slot, letter, flag.at(-0.225, -0.1, 0.9), snow
    )


@prop("grid_span", place="road")
def grid_span(kit: Kit) -> Mesh:
    """A metre of cattle grid: drivers cross it and walkers do not."""
    pit = kit.box(1, 0.66, 0.012, NAVY, 0)
    bar = kit.box(1, 0.08, 0.03, STEEL, 0).made_of(Material.GLOSS)
    bars = [bar.at(0, y, 0.004) for y in np.linspace(-0.31, 0.31, 5)]
    return join(pit, *bars, kit.box(0.06, 0.66, 0.022, IRON, 0))
