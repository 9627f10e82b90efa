"""The harbour's huts."""

from itertools import pairwise

import numpy as np

from floe.kit.mesh import COLOR, Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    IRON,
    NAVY,
    PALE_WOOD,
    RED,
    SNOW,
    TEAL,
    WINDOW,
    WOOD,
    Color,
)
from floe.kit.props.dock import lantern, life_ring
from floe.kit.props.forms import around, cutout, paired
from floe.kit.props.goods import FISH_RED, painted_fish
from floe.kit.props.pictures import lying, oblong, polygon
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

HUT_REDS, SHED_TEALS, CHIMNEY, RUST = ("d64d3d", "e05744"), (TEAL, "3bb5b0"), "8d8fa6", "c9503f"
PALE_STONE = "b4b6c8"
_WEATHERING = (1, 0.92, 1.06, 0.97, 1.1)


def _window(kit: Kit) -> Mesh:
    pane = kit.box(0.62, 0.13, 0.62, WINDOW, 0).at(z=0.09).made_of(Material.GLOW)
    bars = [kit.box(0.05, 0.17, 0.7, CREAM, 0).at(z=0.05), kit.box(0.7, 0.165, 0.05, CREAM, 0).at(z=0.38)]
    return join(kit.box(0.8, 0.1, 0.8, CREAM), pane, *bars)


def corner_boards(kit: Kit, width: float, depth: float, height: float) -> Mesh:
    board = kit.box(0.16, 0.16, height, CREAM)
    return paired(*(board.at(width / 2 - 0.03, side * (depth / 2 - 0.03)) for side in (-1, 1)))


def roof_slope(kit: Kit, length: float, depth: float, deck: Color, tiles: Color) -> Mesh:
    """Lying flat and centred, with its eave at +X."""
    rows = max(2, round(length / 0.36))
    pitch = (length - 0.1) / rows
    courses = [
        _shingles(kit, pitch * 1.25, depth, tiles, row).at((row - (rows - 1) / 2) * pitch, 0, 0.18, r=-7)
        for row in range(rows)
    ]
    snow = kit.box(length - 0.1, depth - 0.1, 0.3, SNOW, 0.15, 3).at(-0.04, 0, 0.06).made_of(Material.SNOWCAP)
    return join(kit.box(length, depth, 0.14, deck, 0.05), *courses, snow)


def _shingles(kit: Kit, length: float, depth: float, color: Color, row: int) -> Mesh:
    """One course along Y, rounded towards +X and shaded where the course above laps over it."""
    count = round(depth / 0.42) if kit.high else round(depth / 0.6)
    joints = np.unique(np.clip(np.arange(count + 2) - row % 2 / 2, 0, count)) * depth / count - depth / 2
    shingles = []
    for place, (near, far) in enumerate(pairwise(joints)):
        half = (far - near) / 2
        rounded = np.add(kit.arc(1, -90, 90, 5) * (0.12, half), (length / 2 - 0.1, 0))
        end = rounded if kit.high else [(length / 2, -half), (length / 2, half)]
        shingle = lying(polygon([(-length / 2, -half), *end, (-length / 2, half)], color))
        lightness = np.interp(shingle.points[:, :1], (-length / 2, length / 2), (0.72, 1.12))
        shingle.vertices[:, COLOR] *= lightness * _WEATHERING[(place * 2 + row * 3) % len(_WEATHERING)]
        shingles.append(shingle.at(y=near + half))
    return join(*shingles)


def _chimney(kit: Kit) -> Mesh:
    stack, cap = kit.box(0.46, 0.46, 1, CHIMNEY, 0.04), kit.box(0.58, 0.58, 0.12, PALE_STONE, 0.04).at(z=0.92)
    pot = kit.lathe([(0.15, 1.04), (0.13, 1.2), (0.09, 1.2), (0, 1.08)], RUST, 8).fade(DARK_WOOD, 1.2, 1)
    stones = join(
        *(
            oblong(0.2, 0.1, PALE_STONE).at(x, -0.235, z)
            for x, z in ((-0.08, 0.76), (0.09, 0.58), (-0.07, 0.4))
        )
    )
    return join(stack, cap.snowy(1), pot, *kit.fine(around(stones, 4)))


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
    chimney = _chimney(kit).at(-0.7, 0.5, 2.55)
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
