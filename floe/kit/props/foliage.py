"""Broad leaves: the clumps that bushes, hedges and crowns are made of. They take the season's colours."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import WHITE, Color
from floe.kit.props.forms import patch
from floe.kit.shapes import Kit

_SHADE, _HEART = "b0b4c0", "ff6f9c"
_PINKS = ("ffc4d6", "ffe8ee", "ffb0c8", "ffd6e2")
_GOLDEN_ANGLE = 137.5


def studded(studs: list[Mesh], count: int, lowest: float = 85) -> Mesh:
    """Copies spread evenly over a ball of radius 1, down to `lowest` degrees from its top.

    Each stands on the ball with its +X downhill.
    """
    heights = np.linspace(0.96, np.cos(np.radians(lowest)), count)
    return join(
        *(
            studs[index % len(studs)].at(z=1).at(r=round(float(lean)), h=index * _GOLDEN_ANGLE % 360)
            for index, lean in enumerate(np.degrees(np.arccos(heights)))
        )
    )


def leaf(length: float, color: Color = WHITE) -> Mesh:
    """Folded along its rib, with its tip lifted towards +X."""
    stalk, tip = (-0.45, 0, -0.12), (0.6, 0, 0.16)
    halves = patch([stalk, (0.05, -0.34, -0.02), tip], color), patch([stalk, tip, (0.05, 0.34, -0.02)], color)
    return join(*halves).at(z=0.05, s=length)


def clump(kit: Kit, tone: int, leaves: int, leaf_length: float = 0.7, *, is_dome: bool = False) -> Mesh:
    """A ball of radius 1, shingled on High with lighter leaves. `tone` runs from dark (0) to light (255)."""
    outline = kit.arc(1, -10, 90, 2) if is_dome else kit.arc(1, -50, 90, 4)
    ball = kit.lathe(outline, WHITE, 8 if kit.high else 10 if is_dome else 12).facet(0.5)
    shingles = [leaf(leaf_length).slot(min(tone + lighter, 255)) for lighter in (50, 110, 80)]
    core = ball.slot(tone if kit.high else min(tone + 50, 255))
    leafy = join(core, *kit.fine(studded(shingles, leaves, 92)))
    return leafy.fade(_SHADE, 0.5, -0.7).made_of(Material.FOLIAGE)


def blossoms(kit: Kit, radius: float) -> list[Mesh]:
    """One of each of spring's pinks, facing up, and deeper towards its heart."""
    sides, notch, height = (10, 0.3, radius * 0.4) if kit.high else (5, 0, radius * 0.8)
    flowers = [kit.lathe([(radius, 0), (0, height)], pink, sides, star=notch) for pink in _PINKS]
    return [flower.fade(_HEART, 0, height * 1.3).made_of(Material.BLOSSOM) for flower in flowers]


def in_flower(kit: Kit, count: int, radius: float) -> Mesh:
    """Spring's blossom, for a clump."""
    flowers = [flower.at(z=0.12 * kit.high) for flower in blossoms(kit, radius)]
    return studded(flowers, count if kit.high else count // 3, 80).at(h=60)
