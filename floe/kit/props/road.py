"""The road, and what travels along it."""

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    ICE,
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
from floe.kit.props.forms import paired, tube
from floe.kit.props.pictures import oblong, polygon
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

HEADLAMP = "fff0b8"
SEAT_HEIGHT = 0.58
CARGO_Y, CARGO_FLOOR = -0.79, 0.6
RIDER_SPOTS = {"driver": (0, -0.12, 0.26), "cargo": (0, CARGO_Y, CARGO_FLOOR)}
WHEEL_RADIUS = 0.25


@prop("snowmobile", place="road", spots=RIDER_SPOTS)
def snowmobile(kit: Kit) -> Mesh:
    return join(_body(kit), paired(_ski(kit).at(0.45)), _track(kit))


@prop("car", place="road", spots=RIDER_SPOTS)
def car(kit: Kit) -> Mesh:
    wheels = [_wheel(kit).at(0.47, y, WHEEL_RADIUS) for y in (-0.66, 0.6)]
    sump = kit.box(0.76, 1.5, 0.14, NAVY, 0).at(0, -0.04, 0.17)
    return join(_body(kit), paired(*wheels), sump)


def _body(kit: Kit) -> Mesh:
    chassis = kit.box(0.72, 1.5, 0.2, WHITE, 0.08).at(0, -0.24, 0.3)
    bonnet = kit.box(0.84, 0.72, 0.5, WHITE, 0.22, steps=3).at(0, 0.6, 0.27, p=-10)
    paintwork = join(chassis, bonnet).made_of(Material.GLOSS).slot(TINTED)
    seat = kit.box(0.48, 0.78, 0.16, DARK_WOOD, 0.07).at(0, -0.12, SEAT_HEIGHT - 0.16)
    footboards = kit.box(1, 0.7, 0.05, IRON, 0).at(0, 0, 0.28)
    fender = np.add(kit.arc(1, -10, 190, 8) * (0.42, 0.4), (0, 0.62))
    bumper = tube(kit, np.insert(fender, 2, 0.36, axis=1), 0.055, CREAM)
    cargo_box = _cargo_box(kit).at(0, CARGO_Y, CARGO_FLOOR)
    return join(paintwork, bumper, seat, footboards, _controls(kit), _headlamp(kit), cargo_box)


def _wheel(kit: Kit) -> Mesh:
    """Its hubcap faces +X."""
    tread = [(0, -0.11), (WHEEL_RADIUS, -0.1), (WHEEL_RADIUS, 0.07), (0.19, 0.12), (0.12, 0.1)]
    sides = 12 if kit.high else 16
    return join(kit.lathe(tread, NAVY, sides), kit.lathe([(0.13, 0.1), (0, 0.14)], CREAM, sides)).at(r=90)


def _ski(kit: Kit) -> Mesh:
    runner = kit.box(0.2, 0.75, 0.06, GOLD).at(y=0.5)
    tip = kit.box(0.2, 0.28, 0.06, GOLD).at(0, 0.95, 0.065, p=35)
    strut = kit.rod((0, 0.55, 0.04), (-0.17, 0.52, 0.42), 0.05, IRON, 6)
    return join(runner, tip, strut)


def _track(kit: Kit) -> Mesh:
    belt = kit.box(0.62, 1.2, 0.32, NAVY, 0.14, steps=2).at(y=-0.42)
    axle = kit.lathe([(0, -0.34), (0.1, -0.32), (0.1, 0.32), (0, 0.34)], STEEL, 8).at(r=90)
    return join(belt, *(axle.at(0, y, 0.15) for y in (-0.78, -0.43, -0.08)))


def _controls(kit: Kit) -> Mesh:
    column = kit.rod((0, 0.46, 0.7), (0, 0.33, 0.91), 0.03, IRON, 5)
    handlebar = kit.rod((-0.34, 0.33, 0.91), (0.34, 0.33, 0.91), 0.03, NAVY, 6)
    pane = [(0.35, -0.06), (0.3, 0.36), (0.27, 0.38), (0.27, 0.36), (0.32, -0.06)]
    windscreen = kit.lathe(pane, ICE, 8, sweep=140).at(h=20).at(0, 0.44, 0.66, p=12, s=(1, 0.75, 1))
    return join(column, handlebar, windscreen.made_of(Material.GLOSS))


def _headlamp(kit: Kit) -> Mesh:
    bezel = kit.cone(0.15, 0.15, 0.14, STEEL)
    lens = kit.ball(0.125, HEADLAMP, 8, start=0).at(z=0.14, s=(1, 1, 0.6)).made_of(Material.GLOW)
    return join(bezel, lens).at(0, 0.87, 0.53, p=-85)


def _cargo_box(kit: Kit) -> Mesh:
    floor = kit.box(0.7, 0.48, 0.12, PALE_WOOD, 0).at(z=-0.12)
    ends = [kit.box(0.8, 0.06, 0.28, WOOD, 0.02).at(0, y, -0.1) for y in (-0.24, 0.24)]
    sides = [kit.box(0.06, 0.46, 0.26, WOOD, 0.02).at(x, 0, -0.1) for x in (-0.36, 0.36)]
    tail_lamp = kit.box(0.3, 0.05, 0.08, RED, 0).at(0, -0.26, -0.04).made_of(Material.GLOW)
    return join(floor, *ends, *sides, tail_lamp)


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
