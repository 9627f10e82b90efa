"""The colours and small things that the arena, the landing and the office share."""

from collections.abc import Iterable

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, CREAM, DARK_WOOD, GOLD, LOG, RED, TEAL, THEIRS, WOOD, Color
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.house_style import LIT_PAPER
from floe.kit.shapes import Kit, Point3, sagging

OLD_WOOD, TARRED_WOOD, MAHOGANY = "96684a", "5c4038", "8a4433"
ZINC, BRASS = "b4c0cf", "e8ae45"
BAIZE, ENAMEL, SLATE, VELVET = "2f8f62", "2fa56f", "2f4a4c", "b02f45"
# Deep enough to stay red when it glows.
LANTERN_RED = "d81e1e"
CHIP_COLORS = (RED, TEAL, GOLD, THEIRS)
_CHIP_M = 0.045


def plank(kit: Kit, width: float, depth: float, height: float, color: Color) -> Mesh:
    """A box with square edges, for things that come in numbers."""
    return kit.box(width, depth, height, color, 0)


def drum(kit: Kit, radius: float, height: float, color: Color, sides: int = 10) -> Mesh:
    """A cylinder with square rims and no underside."""
    return kit.lathe([(radius, 0), (radius, height), (radius, height), (0, height)], color, sides)


def chip_stack(kit: Kit, count: int, color: Color) -> Mesh:
    height = count * _CHIP_M
    face = kit.lathe([(0.065, height + 0.004), (0, height + 0.004)], CREAM, 8)
    edges = [
        kit.lathe([(0.113, z), (0.113, z + 0.014)], CREAM, 8)
        for z in np.arange(0.03, height - 0.02, 2 * _CHIP_M)
    ]
    return join(drum(kit, 0.11, height, color, 8), face, *kit.fine(*edges))


def chip_stacks(kit: Kit, counts: Iterable[int]) -> Mesh:
    """In a huddle that spirals out from the first."""
    return join(
        *(
            chip_stack(kit, count, CHIP_COLORS[place % 4])
            .at(0.155 * (place + 0.5) ** 0.5)
            .at(h=place * 137.5)
            for place, count in enumerate(counts)
        )
    )


def crate(kit: Kit, width: float, depth: float, height: float, color: Color = LOG) -> Mesh:
    body = plank(kit, width - 0.05, depth - 0.05, height - 0.02, color)
    post = plank(kit, 0.09, 0.09, height, OLD_WOOD).at(width / 2 - 0.045, depth / 2 - 0.045)
    seams = [plank(kit, width - 0.04, depth - 0.04, 0.02, DARK_WOOD).at(z=height * z) for z in (0.32, 0.64)]
    battens = paired(plank(kit, 0.09, depth, 0.04, WOOD).at(width / 2 - 0.16, 0, height - 0.02))
    return join(body, battens, *kit.fine(around(paired(post), 2), *seams))


def beer(kit: Kit, color: Color = "9a5a22") -> Mesh:
    glass = kit.lathe([(0.055, 0), (0.055, 0.17), (0.022, 0.25), (0.022, 0.32), (0, 0.32)], color, 6)
    label = kit.lathe([(0.058, 0.05), (0.058, 0.14)], CREAM, 6)
    return join(glass.made_of(Material.GLOSS), *kit.fine(label))


def chain(kit: Kit, start: Point3, end: Point3, sag: float) -> Mesh:
    """Its links are swellings of one tube."""
    steps = round(float(np.linalg.norm(np.subtract(end, start))) * 12) if kit.high else 3
    radii = np.resize([0.016, 0.042], steps + 1) if kit.high else 0.028
    return tube(kit, sagging(start, end, steps, sag), radii, ZINC, 4).made_of(Material.GLOSS)


def storm_lantern(kit: Kit) -> Mesh:
    """Standing on z = 0, with its flame 0.24 up."""
    glass = kit.lathe([(0.08, 0.1), (0.135, 0.22), (0.08, 0.38)], LIT_PAPER, 8).made_of(Material.GLOW)
    cap = kit.lathe([(0.12, 0.37), (0.05, 0.45), (0, 0.46)], RED, 8)
    handle = tube(
        kit,
        [(-0.13, 0, 0.08), (-0.15, 0, 0.42), (0, 0, 0.58), (0.15, 0, 0.42), (0.13, 0, 0.08)],
        0.014,
        RED,
        3,
    )
    return join(drum(kit, 0.13, 0.1, RED, 8), glass, cap, *kit.fine(handle))


def keg(kit: Kit, height: float = 0.85) -> Mesh:
    profile = [(0.33, 0), (0.41, 0.3), (0.41, 0.55), (0.34, 0.85), (0.3, 0.85), (0.3, 0.81)]
    lid = kit.lathe([(0.3, 0.82), (0, 0.82)], LOG, 12)
    hoops = [
        kit.lathe(ends, BLACK_IRON, 12)
        for ends in ([(0.385, 0.16), (0.405, 0.24)], [(0.405, 0.61), (0.385, 0.69)])
    ]
    return join(kit.lathe(profile, WOOD, 12).facet(0.8), lid, *hoops).at(s=height / 0.85)
