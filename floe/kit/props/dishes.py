"""What the restaurant cooks and sells. These are drawn in dozens, so every triangle counts."""

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join, skin
from floe.kit.palette import CREAM, GOLD, SALMON, WHITE, Color
from floe.kit.props.forms import paired, patch
from floe.kit.props.goods import DEEP_SALMON, FAT
from floe.kit.props.pictures import disc, oblong
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

RICE_WHITE, WASABI = "fffdf5", "8fd14f"
RED_LACQUER, BLACK_LACQUER = "e23d34", "352a3d"
SACKING, SACK_SHADE, SACK_BAND = "fbeecb", "dcc391", "4fae5c"

# Sections across a piece of nigiri as (x, z), and along it as (y, width, drop).
RICE_SECTION = [(0.055, 0), (0.072, 0.04), (0, 0.09), (-0.072, 0.04), (-0.055, 0), (0.055, 0)]
FISH_SECTION = [(0.08, 0.07), (0.062, 0.12), (-0.062, 0.12), (-0.08, 0.07)]
FISH_STATIONS = [(-0.165, 0.7, 0.062), (-0.135, 0.95, 0.018), (-0.06, 1, 0)]
# Along a sack, as (x, half width, half height).
SACK_STATIONS = [(0.07, 0.17, 0.07), (0.19, 0.165, 0.058), (0.26, 0.165, 0)]


def nigiri(kit: Kit, topping: Color = SALMON, shade: Color = DEEP_SALMON) -> Mesh:
    """A slice draped over a finger of rice, 0.33 long on Y and 0.12 high."""
    if not kit.high:
        return join(kit.box(0.13, 0.26, 0.075, RICE_WHITE), kit.box(0.16, 0.31, 0.05, topping).at(z=0.07))
    ends = [(-0.145, 0), (-0.125, 1), (0.125, 1), (0.145, 0)]
    rice = [[(x * size, y, 0.04 + (z - 0.04) * size) for y, size in ends] for x, z in RICE_SECTION]
    stations = FISH_STATIONS + [(-y, width, drop) for y, width, drop in FISH_STATIONS[::-1]]
    fish = [[(x * width, y, max(z - drop, 0.055)) for y, width, drop in stations] for x, z in FISH_SECTION]
    streak = patch([(-0.06, -0.03, 0), (0.06, 0.012, 0), (0.06, 0.03, 0), (-0.06, -0.012, 0)], FAT)
    streaks = [streak.at(y=y, z=0.123 - abs(y) * 0.04) for y in (-0.07, 0, 0.07)]
    slice_ = skin(np.array(fish), topping).fade(shade, 0.12, 0.04)
    return join(skin(np.array(rice), RICE_WHITE), join(slice_, *streaks).made_of(Material.GLOSS))


@prop("empty_plate", place="goods")
def empty_plate(kit: Kit) -> Mesh:
    sides = 12 if kit.high else 16
    rim = [(0.21, 0), (0.25, 0.045), (0.175, 0.035)]
    colored = kit.lathe(rim if kit.high else rim[1:], WHITE, sides).slot(TINTED)
    well = kit.lathe([(0.175, 0.035), (0, 0.035)], CREAM, sides)
    return join(colored, well).made_of(Material.GLOSS)


@prop("plate", place="goods")
def plate(kit: Kit) -> Mesh:
    piece = nigiri(kit)
    wasabi = kit.lathe([(0.035, 0.035), (0, 0.085)], WASABI, 5).at(0.05, -0.175)
    pieces = [piece.at(x, 0, 0.035, h=-12) for x in (-0.088, 0.088)]
    return join(empty_plate(kit), *pieces, *kit.fine(wasabi))


@prop("box", place="goods")
def box(kit: Kit) -> Mesh:
    base = kit.box(0.48, 0.32, 0.055, BLACK_LACQUER, 0)
    lid = kit.box(0.5, 0.34, 0.048, RED_LACQUER, 0.016).at(z=0.052)
    wrapper = kit.box(0.13, 0.346, 0.103, CREAM, 0)
    seal = disc(kit, 0.048, GOLD, 8).at(z=0.105, p=-90)
    chopstick = oblong(0.02, 0.26, BLACK_LACQUER).at(z=0.102, p=-90)
    chopsticks = [chopstick.at(x) for x in (0.135, 0.175)]
    return join(join(base, lid).made_of(Material.GLOSS), wrapper, *kit.fine(seal, *chopsticks))


@prop("rice", place="goods")
def rice(kit: Kit) -> Mesh:
    middle = SACK_STATIONS[0]
    end = _sack_part(kit, SACK_STATIONS, SACKING).fade(SACK_SHADE, 0.09, -0.02)
    belt = _sack_part(kit, [(-middle[0], *middle[1:]), middle], SACK_BAND)
    grain = disc(kit, 0.04, CREAM, 8).at(z=0.142, p=-90, s=(1, 1, 1.7))
    return join(paired(end), belt, *kit.fine(grain))


def _sack_part(kit: Kit, stations: list[tuple[float, float, float]], color: Color) -> Mesh:
    shoulder = [(1, -0.35), (1, 0.35), (0.62, 1)] if kit.high else [(1, 0), (0.7, 1)]
    half = [(0.62, -1), *shoulder]
    section = [(-y, z) for y, z in half] + half[::-1] + [(-0.62, -1)]
    rows = [[(x, y * width, 0.07 + z * height) for x, width, height in stations] for y, z in section]
    return skin(np.array(rows), color)
