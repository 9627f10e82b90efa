"""What customers drive. Each points along +Y, and its paintwork takes the driver's colour."""

import numpy as np

from floe.kit.mesh import TINTED, Floats, Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, ICE, IRON, NAVY, PALE_WOOD, RED, STEEL, WHITE, WOOD
from floe.kit.props.forms import cutout, paired, tube
from floe.kit.props.pictures import lying, oblong, rounded_oblong
from floe.kit.props.plans import moulding
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

HEADLAMP, LEATHER = "fff0b8", "a8543c"
SEAT_HEIGHT = 0.58
CARGO_Y, CARGO_FLOOR = -0.79, 0.6
RIDER_SPOTS = {"driver": (0, -0.12, 0.26), "cargo": (0, CARGO_Y, CARGO_FLOOR)}
WHEEL_RADIUS = 0.25
_AXLES = (-0.66, 0.62)


def _painted(*panels: Mesh) -> Mesh:
    return join(*panels).made_of(Material.GLOSS).slot(TINTED)


def _headlamp(kit: Kit, radius: float) -> Mesh:
    shell = kit.lathe([(0, -1.3), *[(0.8, -0.8)] * kit.high, (1.15, 0), (1, 0.12)], STEEL, 10)
    lens = kit.lathe([(1, 0.1), *[(0.65, 0.42)] * kit.high, (0, 0.55)], HEADLAMP, 10)
    return join(shell.made_of(Material.GLOSS), lens.made_of(Material.GLOW)).at(p=-88, s=radius)


def _cargo_box(kit: Kit) -> Mesh:
    floor = kit.box(0.7, 0.48, 0.12, PALE_WOOD, 0).at(z=-0.12)
    courses = ((-0.1, 0.12), (0.05, 0.12)) if kit.high else ((-0.1, 0.27),)
    boards = [
        board
        for z, height in courses
        for board in (
            *(kit.box(0.76, 0.05, height, WOOD, 0).at(0, y, z) for y in (-0.24, 0.24)),
            paired(kit.box(0.05, 0.46, height, WOOD, 0).at(0.36, 0, z)),
        )
    ]
    stakes = paired(*(kit.box(0.08, 0.08, 0.31, PALE_WOOD, 0).at(0.36, y, -0.1) for y in (-0.24, 0.24)))
    tail_lamps = paired(oblong(0.14, 0.08, RED).at(0.22, -0.27, -0.04)).made_of(Material.GLOW)
    return join(floor, *boards, tail_lamps, *kit.fine(stakes)).at(0, CARGO_Y, CARGO_FLOOR)


@prop("car", place="road", spots=RIDER_SPOTS, travels=True)
def car(kit: Kit) -> Mesh:
    """A little open pick-up."""
    tub = kit.box(0.84, 1.5, 0.34, WHITE, 0.1).at(0, -0.28, 0.18)
    bonnet = _bonnet(kit).at(0, 0.36, 0.5)
    wings = paired(*(_wing(kit).at(0.47, y, WHEEL_RADIUS) for y in _AXLES))
    wheels = paired(*(_wheel(kit).at(0.47, y, WHEEL_RADIUS) for y in _AXLES))
    running_board = kit.box(1.14, 0.7, 0.04, DARK_WOOD, 0).at(0, -0.02, 0.22)
    seat = kit.box(0.66, 0.62, 0.1, LEATHER, 0.05).at(0, -0.18, SEAT_HEIGHT - 0.1)
    bends = [(-0.52, 1.0, 0.24), (-0.36, 1.1, 0.24), (0.36, 1.1, 0.24), (0.52, 1.0, 0.24)]
    bumper = tube(kit, bends, [0.03, 0.055, 0.055, 0.03], CREAM).made_of(Material.GLOSS)
    lamps = paired(_headlamp(kit, 0.11).at(0.36, 0.96, 0.62))
    trim = [running_board, seat, bumper, lamps, _grille(kit).at(0, 1.045, 0.5), _dashboard(kit)]
    return join(_painted(tub, bonnet, wings), wheels, *trim, _cargo_box(kit))


def _bonnet(kit: Kit) -> Mesh:
    """A barrel that tapers from the windscreen, at y = 0, to the grille."""
    shoulder = [(0.34, 0.5), (0.3, 0.63)] if kit.high else []
    barrel = kit.lathe([(0, 0), (0.42, 0), (0.42, 0), *shoulder, (0.24, 0.68), (0, 0.68)], WHITE, 14)
    return barrel.at(p=-90).at(s=(1, 1, 0.72))


def _grille(kit: Kit) -> Mesh:
    surround, mouth = rounded_oblong(kit, 0.42, 0.32, 0.13, CREAM), rounded_oblong(kit, 0.34, 0.24, 0.1, NAVY)
    bars = [oblong(0.025, 0.22, STEEL).at(x, -0.012) for x in (-0.08, 0, 0.08)]
    mascot = kit.ball(0.04, GOLD, 6).at(0, 0.08, 0.24).made_of(Material.GLOSS)
    return join(surround, mouth.at(y=-0.006), *kit.fine(*bars, mascot)).at(h=180)


def _wing(kit: Kit) -> Mesh:
    """A mudguard, arched over a wheel at the origin."""
    section = [(0.27, -0.15), (0.33, -0.12), (0.345, 0.04), (0.3, 0.135), (0.26, 0.14)]
    arch = kit.lathe(section if kit.high else section[::2], WHITE, 7, sweep=180)
    return arch.at(h=90).at(r=90)


def _wheel(kit: Kit) -> Mesh:
    """Its hubcap faces +X."""
    sides = 12 if kit.high else 14
    tyre = kit.lathe([(WHEEL_RADIUS, -0.1), (WHEEL_RADIUS, 0.07), (0.17, 0.12)], NAVY, sides)
    whitewall = kit.lathe([(0.175, 0.118), (0.09 * kit.high, 0.12)], CREAM, sides)
    hub = kit.lathe([(0.095, 0.118), (0, 0.16)], RED, sides).made_of(Material.GLOSS)
    return join(tyre, whitewall, *kit.fine(hub)).at(r=90)


def _dashboard(kit: Kit) -> Mesh:
    corners = [
        (-0.38, 0, 0),
        (-0.37, 0, 0.25),
        (-0.29, 0, 0.33),
        (0.29, 0, 0.33),
        (0.37, 0, 0.25),
        (0.38, 0, 0),
    ]
    frame = tube(kit, corners, 0.025, CREAM, 4)
    glass = kit.box(0.72, 0.015, 0.31, ICE, 0).made_of(Material.GLOSS)
    glint = oblong(0.06, 0.2, WHITE).at(0.16, -0.012, 0.2, r=25).at(h=180)
    screen = join(frame, glass, *kit.fine(glint)).at(0, 0.47, 0.66, p=18)
    wheel = kit.ring(0.17, 0.028, DARK_WOOD, 8).at(0, 0.26, 0.84, p=55)
    return join(screen, *kit.fine(wheel))


@prop("snowmobile", place="road", spots=RIDER_SPOTS, travels=True)
def snowmobile(kit: Kit) -> Mesh:
    chassis = kit.box(0.7, 1.4, 0.18, WHITE, 0.07).at(0, -0.3, 0.32)
    seat = kit.box(0.48, 0.78, 0.16, LEATHER, 0.07).at(0, -0.12, SEAT_HEIGHT - 0.16)
    footboards = kit.box(1, 0.7, 0.05, IRON, 0).at(0, 0, 0.28)
    lamps = paired(_headlamp(kit, 0.085).at(0.2, 1.02, 0.5))
    gear = [paired(_ski(kit).at(0.45)), _track(kit), _handlebars(kit), _pennant(kit).at(0.36, -1.03, 0.8)]
    return join(_painted(chassis), _cowl(kit), seat, footboards, lamps, *gear, _cargo_box(kit))


def _cowl(kit: Kit) -> Mesh:
    """A wedge that dips towards the snow, with racing stripes."""
    wedge = kit.box(0.86, 0.84, 0.42, WHITE, 0.16, steps=2)
    stripes = paired(lying(oblong(0.07, 0.56, CREAM), 0.425).at(0.07))
    bumper = kit.box(0.9, 0.3, 0.1, NAVY, 0.04).at(0, 0.3, -0.02)

    def tapered(points: Floats) -> Floats:
        return np.asarray(-points * (0.26, 0, 0.5) * np.clip(points[:, 1:2] / 0.84 + 0.5, 0, 1))

    return join(_painted(wedge), stripes, bumper).shifted(tapered).at(0, 0.62, 0.34, p=-4)


def _ski(kit: Kit) -> Mesh:
    curl = np.vstack([(0.1, 0.03), np.add(kit.arc(0.2, -90, 20, 4), (0.88, 0.23))])
    section = [(0.02, -0.1), (0.02, 0.1), (0.02, 0.1), (-0.025, 0.1), (-0.025, 0.1), (-0.025, -0.1)]
    runner = moulding(curl, [*section, section[-1], section[0]], GOLD).at(h=90).at(r=90)
    strut = tube(kit, [(0, 0.55, 0.04), (-0.17, 0.52, 0.42)], 0.04, IRON, 5)
    spring = tube(kit, [(-0.04, 0.543, 0.13), (-0.11, 0.53, 0.29)], 0.065, RED, 6)
    return join(runner, strut, *kit.fine(spring))


def _track(kit: Kit) -> Mesh:
    belt = kit.box(0.74, 1.2, 0.32, NAVY, 0.14, steps=2).at(y=-0.42)
    roller = kit.lathe([(0.115, 0.372), (0.05, 0.39), (0, 0.39)][:: 1 if kit.high else 2], STEEL, 8).at(r=90)
    cleats = [lying(oblong(0.5, 0.05, IRON), 0.165).at(0, -0.86, 0.16, p=lean) for lean in (50, 90, 130)]
    return join(belt, paired(*(roller.at(0, y, 0.16) for y in (-0.8, -0.43, -0.06))), *kit.fine(*cleats))


def _handlebars(kit: Kit) -> Mesh:
    bar = tube(kit, [(0, 0.42, 0.76), (0.1, 0.36, 0.89), (0.24, 0.33, 0.91)], 0.025, STEEL, 4)
    grip = kit.rod((0.22, 0.33, 0.91), (0.36, 0.31, 0.91), 0.03, NAVY, 5)
    pane = [(0.33, -0.1), (0.27, 0.26), (0.25, 0.28), (0.25, 0.26), (0.3, -0.1)]
    windscreen = kit.lathe(pane, ICE, 8, sweep=140).at(h=20).at(0, 0.36, 0.72, p=20, s=(1, 0.6, 1))
    return join(paired(bar, *kit.fine(grip)), windscreen.made_of(Material.GLOSS))


def _pennant(kit: Kit) -> Mesh:
    whip = tube(kit, [(0, 0, 0), (0, -0.04, 0.6)], 0.012, NAVY, 3)
    return join(whip, cutout([(0, 0.4), (0.28, 0.5), (0, 0.6)], 0.012, RED).at(0, -0.04, h=-100))
