"""The harbour's huts and its boat."""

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
    ROPE,
    SNOW,
    TEAL,
    WINDOW,
    WOOD,
    Color,
)
from floe.kit.props.dock import barrel, lantern, life_ring
from floe.kit.props.forms import cutout, paired
from floe.kit.props.goods import FISH_RED, painted_fish
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

HUT_REDS, SHED_TEALS, CHIMNEY, RUST = ("d64d3d", "e05744"), (TEAL, "3bb5b0"), "8d8fa6", "c9503f"
HULL_PROFILE = [(0.5, -0.3), (0.85, 0.1), (1, 0.62), (1, 0.62), (0.9, 0.62), (0.88, 0.35)]


def _window(kit: Kit) -> Mesh:
    pane = kit.box(0.62, 0.13, 0.62, WINDOW, 0).at(z=0.09).made_of(Material.GLOW)
    bars = [kit.box(0.05, 0.17, 0.7, CREAM, 0).at(z=0.05), kit.box(0.7, 0.165, 0.05, CREAM, 0).at(z=0.38)]
    return join(kit.box(0.8, 0.1, 0.8, CREAM), pane, *bars)


def corner_boards(kit: Kit, width: float, depth: float, height: float) -> Mesh:
    board = kit.box(0.16, 0.16, height, CREAM)
    return paired(*(board.at(width / 2 - 0.03, side * (depth / 2 - 0.03)) for side in (-1, 1)))


def roof_slope(kit: Kit, length: float, depth: float, deck: Color, tiles: Color) -> Mesh:
    """Lying flat and centred, with its eave at +X."""
    rows = round(length / 0.5)
    pitch = (length - 0.15) / rows
    course = kit.box(pitch + 0.06, depth + 0.05, 0.07, tiles)
    courses = [course.at((row - (rows - 1) / 2) * pitch, 0, 0.12, r=-5) for row in range(rows)]
    snow = kit.box(length - 0.1, depth - 0.1, 0.3, SNOW, 0.15, 3).at(-0.04, 0, 0.06).made_of(Material.SNOWCAP)
    return join(kit.box(length, depth, 0.14, deck, 0.05), *courses, snow)


def pitched(slope: Mesh) -> Mesh:
    """A slope and its twin, a hair apart so that their ends don't flicker where they cross."""
    return join(slope, slope.at(y=0.01, h=180))


def ridge_snow(kit: Kit, depth: float) -> Mesh:
    """Fills the gap where two slopes' blankets meet."""
    return kit.box(0.5, depth, 0.34, SNOW, 0.15, 3).made_of(Material.SNOWCAP)


@prop("hut", place="market", spots={"smoke": (-0.7, 0.5, 3.8), "light": (-1.2, -1.62, 1.4)})
def hut(kit: Kit) -> Mesh:
    boards = [kit.box(3, 2.6, 0.31, HUT_REDS[row % 2]).at(z=row * 0.3) for row in range(6)]
    gable = cutout([(-1.49, 1.78), (1.49, 1.78), (0, 3.12)], 2.54, HUT_REDS[1])
    roof = pitched(roof_slope(kit, 2.65, 3.15, NAVY, IRON).at(0.92, 0, 2.33, r=42))
    window = _window(kit)
    windows = [window.at(0.75, -1.3, 0.75), window.at(0, -1.3, 1.95, s=0.6)]
    windows += [window.at(-1.5, y, 0.65, h=90) for y in (-0.5, 0.55)]
    door = join(
        kit.box(0.95, 0.1, 1.6, CREAM),
        kit.box(0.75, 0.16, 1.5, TEAL),
        kit.ball(0.05, GOLD, 8).at(0.25, -0.12, 0.8),
    )
    step = kit.box(1.05, 0.36, 0.1, WOOD).at(-0.55, -1.48)
    chimney = join(kit.box(0.5, 0.5, 1.1, CHIMNEY, 0.06), kit.snow_cap(0.32).at(z=1.12)).at(-0.7, 0.5, 2.5)
    porch_light = join(kit.rod((0, 0.35, 0.36), (0, -0.06, 0.36), 0.03, DARK_WOOD), lantern(kit).at(s=0.8))
    trim = [corner_boards(kit, 3, 2.6, 1.8), door.at(-0.55, -1.3), step, porch_light.at(-1.2, -1.62, 1.4)]
    return join(*boards, gable, roof, ridge_snow(kit, 3).at(z=3.2), *windows, *trim, chimney)


@prop("shed", place="market", spots={"smoke": (-0.55, 0.4, 2.85)})
def shed(kit: Kit) -> Mesh:
    boards = [kit.box(2.3, 1.9, 0.31, SHED_TEALS[row % 2]).at(z=row * 0.3) for row in range(5)]
    gable = cutout([(-1.14, 1.48), (1.14, 1.48), (0, 2.2)], 1.84, SHED_TEALS[1])
    roof = pitched(roof_slope(kit, 1.7, 2.25, RUST, RED).at(0.68, 0, 1.76, r=32))
    ridge = ridge_snow(kit, 2.1).at(z=2.2)
    leaf = kit.box(0.58, 0.14, 1.2, WOOD).at(0.3)
    brace = kit.box(0.09, 0.17, 1.12, PALE_WOOD, 0).at(0.12, 0, 0.08, r=20)
    doors = join(
        kit.box(1.38, 0.1, 1.3, CREAM), paired(leaf, brace, kit.ball(0.045, NAVY, 6).at(0.09, -0.09, 0.68))
    )
    pipe = join(kit.cone(0.11, 0.11, 0.75, IRON), kit.cone(0.2, 0.03, 0.14, NAVY).at(z=0.75)).at(
        -0.55, 0.4, 1.9
    )
    emblem = painted_fish(kit, FISH_RED).at(-0.04, -1.02, 1.6, h=90)
    side = [
        _window(kit).at(-1.15, 0.38, 0.58, h=90, s=0.75),
        life_ring(kit).at(-1.22, -0.42, 0.42, h=90, s=0.85),
    ]
    return join(
        *boards, gable, roof, ridge, corner_boards(kit, 2.3, 1.9, 1.5), doors.at(y=-0.95), pipe, emblem, *side
    )


@prop("fishing_boat", place="market", spots={"light": (0, -0.2, 2.14)})
def fishing_boat(kit: Kit) -> Mesh:
    """Its bow points along +Y."""
    mast = kit.rod((0, 0.6, 0.3), (0, 0.6, 2.6), 0.05, WOOD)
    gaff = kit.rod((0, 0.6, 2.52), (0, -0.3, 2.48), 0.03, WOOD)
    forestay = kit.rod((0, 0.6, 2.5), (0, 2, 0.98), 0.012, ROPE, 4)
    cargo = barrel(kit).at(0, 1.1, 0.44, s=0.7)
    return join(
        _hull(kit),
        _wheelhouse(kit).at(0, -0.65, 0.35),
        mast,
        gaff,
        forestay,
        lantern(kit).at(0, -0.2, 2.14, s=0.8),
        cargo,
    )


def _hull(kit: Kit) -> Mesh:
    sides = 16 if kit.high else 24
    shell, gunwale = kit.lathe(HULL_PROFILE, RED, sides), kit.ring(0.97, 0.07, CREAM, sides).at(z=0.63)
    deck = kit.lathe([(0.89, 0.39), (0, 0.39)], PALE_WOOD, sides)
    tub = join(shell, gunwale, deck).at(s=(0.9, 2.1, 1))
    return tub.shifted(lambda points: np.maximum(points[:, 1:2], 0) ** 2 * (0, 0, 0.08))


def _wheelhouse(kit: Kit) -> Mesh:
    cabin, roof = kit.box(0.95, 1.1, 1.05, CREAM, 0.08, 2), kit.box(1.15, 1.35, 0.12, TEAL, 0.05).at(z=1.05)
    snow = kit.box(1.05, 1.25, 0.2, SNOW, 0.1, 2).at(z=1.11).made_of(Material.SNOWCAP)
    panes = [kit.box(width, depth, 0.36, WINDOW).at(z=0.55) for width, depth in ((1, 0.7), (0.6, 1.15))]
    funnel = kit.cone(0.14, 0.14, 0.55, GOLD).at(0, -0.25, 1.15)
    return join(cabin, roof, snow, join(*panes).made_of(Material.GLOW), funnel)
