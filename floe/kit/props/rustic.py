"""What the countryside is built of: rough stone, thatch and straw."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from floe.kit.mesh import COLOR, Floats, Material, Mesh, join, skin
from floe.kit.palette import DARK_WOOD, PALE_WOOD, RED, SNOW, Color
from floe.kit.props.forms import patch
from floe.kit.props.nature import DARK_STRAW, STRAW
from floe.kit.props.plans import rounded_plan, stations
from floe.kit.shapes import Kit

STONES = ("9aa0b6", "8b93ad", "aeb0bf", "a59f9f", "7f89a6", "b5aea8")
CREVICE, MOSS, THATCH = "565b78", "79a85a", "dfb266"
RIDGE_SHARE = 0.62


def any_stone(rng: Generator) -> Color:
    return STONES[rng.integers(len(STONES))]


def mottled(mesh: Mesh, rng: Generator, amount: float) -> Mesh:
    """Each pair of triangles a little lighter or darker than the next."""
    patchy = mesh.facet(0.4)
    light = np.repeat(1 - amount * rng.random(len(mesh.triangles)), 6)
    patchy.vertices[:, COLOR] *= light[: len(patchy.vertices), None]
    return patchy


def boulder(kit: Kit, rng: Generator, width: float, depth: float, height: float) -> Mesh:
    profile = [(0.47, 0), (0.52, 0.5), (0.34, 0.92), (0, 1)] if kit.high else [(0.55, 0), (0.38, 0.9), (0, 1)]
    lump = kit.lathe(profile, any_stone(rng), 6).at(h=rng.uniform(0, 60))
    return lump.at(s=(width, depth, height)).facet(0.85)


def dressed_stone(kit: Kit, rng: Generator, width: float, depth: float, height: float) -> Mesh:
    """A roughly square block on z = 0, with no underside."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, depth / 2)
    chamfer = min(0.06, height * 0.7)
    crown = corners - np.sign(corners) * chamfer * rng.uniform(0.5, 1.5, (4, 2))
    levels = [(corners, 0.0), (crown, height)]
    if kit.high and height > 0.1:
        levels.insert(1, (corners, height - chamfer))
    rings = np.array([np.insert(outline, 2, z, axis=1) for outline, z in levels])
    color = any_stone(rng)
    return join(skin(np.hstack([rings, rings[:, :1]]), color).facet(), patch(rings[-1], color))


def joints(rng: Generator, length: float, stone: float) -> list[tuple[float, float]]:
    """The middle and the width of each stone in an uneven row that is centred on zero."""
    count = round(length / stone)
    edges = np.linspace(-length / 2, length / 2, count + 1)
    edges[1:-1] += rng.uniform(-0.22, 0.22, count - 1) * stone
    return [((left + right) / 2, right - left) for left, right in pairwise(edges)]


def stone_facing(kit: Kit, rng: Generator, length: float, height: float, relief: float) -> Mesh:
    """Courses of dry stone that stand `relief` proud of y = 0, towards -Y."""
    courses, stone = (4, 0.48) if kit.high else (3, 0.95)
    rise = height / courses
    return join(
        *(
            dressed_stone(kit, rng, width - 0.02, rise - 0.02, relief).at(x, 0, (row + 0.5) * rise, p=90)
            for row in range(courses)
            for x, width in joints(rng, length, stone * (1 + row % 2 * 0.2))
        )
    )


def sheaf(kit: Kit, height: float) -> Mesh:
    """Standing on its stalks, tied at the waist, with its ears on top."""
    profile = [(0.27, 0), (0.11, 0.5), (0.25, 0.82), (0.2, 0.95), (0, 1)]
    straw = kit.lathe(profile, STRAW, 10 if kit.high else 6, star=0.25).facet(0.6).fade(DARK_STRAW, 0.6, -0.3)
    tie = kit.lathe([(0.135, 0.44), (0.135, 0.54)], RED, 6)
    return join(straw, tie).at(s=height)


def hanging_sheaf(kit: Kit, length: float) -> Mesh:
    """Ears down, from its knot at the origin."""
    profile = [(0.2, -1), (0.26, -0.75), (0.08, -0.05), (0.12, 0.14), (0, 0.12)]
    straw = kit.lathe(profile if kit.high else profile[1::3], STRAW, 8 if kit.high else 6, star=0.25)
    return straw.facet(0.6).fade(DARK_STRAW, -0.6, 0.3).at(s=length)


def thatched_roof(kit: Kit, width: float, depth: float, rise: float, courses: int) -> Mesh:
    """Hipped and steep, with its eaves at z = 0 and its ridge along X."""
    rng = np.random.default_rng(courses)
    eaves = rounded_plan(kit, -width / 2, width / 2, depth / 2, (depth / 7, depth / 7))
    eaves = stations(eaves, round((width + depth) * (8 if kit.high else 5)))
    thick = rise / 11

    def contour(share: float, outset: float, lift: float | Floats = 0) -> Floats:
        scale = 1 - share * np.array([1 - RIDGE_SHARE, 0.93]) + 2 * outset / np.array([width, depth])
        return np.asarray(np.insert(eaves * scale, 2, share * rise + lift, axis=1))

    layers = []
    for low, high in pairwise(np.linspace(0, 1, courses + 1)):
        ragged = np.resize(rng.uniform(-0.3, 0.3, len(eaves) - 1), len(eaves)) * thick
        lip = contour(low, 0, thick * 0.7 + ragged)
        cut_ends = skin(np.stack([contour(low, -thick, -0.1 * thick), lip]), DARK_STRAW)
        slope = skin(np.stack([lip, contour(high, -thick * 0.45 * (high < 1), thick * 0.3)]), THATCH)
        layers += [cut_ends, mottled(slope.fade(STRAW, high * rise, low * rise), rng, 0.13)]
    drip = np.resize(np.sin(np.arange(len(eaves) - 1) * 1.1), len(eaves)) * thick * 0.3
    blanket = [
        contour(0.24, -thick * 0.3, drip),
        contour(0.24, thick * 0.55, thick * 0.7 + drip),
        contour(0.32, thick * 0.5, thick * 1.3),
        contour(1, thick * 0.45, thick * 0.9),
        contour(1.07, -thick * 0.1, -0.2 * thick),
    ]
    snow = skin(np.stack(blanket), SNOW).made_of(Material.SNOWCAP)
    return join(*layers, snow, _ridge(kit, width * RIDGE_SHARE + 0.25, depth / 8).at(z=rise))


def _ridge(kit: Kit, length: float, girth: float) -> Mesh:
    cap = kit.box(length, girth * 1.25, girth * 0.8, DARK_WOOD, girth / 4).at(z=-girth * 0.1)
    stick = kit.box(girth / 5, girth / 6, girth * 1.7, PALE_WOOD, 0).at(z=-girth * 1.15)
    cross = join(stick.at(p=42), stick.at(0.01, p=-42)).at(z=girth * 0.95)
    crosses = [cross.at(x) for x in np.linspace(-0.4, 0.4, round(length * 1.5)) * length]
    return join(cap.snowy(0.9), *crosses)
