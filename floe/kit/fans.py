"""The one body that every fan shares, and the looks that tell them apart.

Faces, hair and clothes are painted on by `shaders/fan.frag`, so a whole fan takes few triangles.
"""

from enum import IntEnum

import numpy as np

from floe.kit.mesh import Floats, Mesh, join
from floe.kit.palette import WHITE, Color
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit, arc
from floe.kit.wardrobe.appearance import SWATCHES

# A sitter's seat is this far above their feet's place, times their size.
SEAT_M = 0.25
LOOK_COLUMNS = 8

_HEAD_Z, _HEAD_SHAPE = 1.05, (0.32, 0.3, 0.29)
_SUITS = ("39405e", "4b4f66", "f2ead8", "7a2f45", "2f5560", "9aa0b4", "5a4034")
_TRACKSUITS = ("d8434a", "2fa66a", "22a3a8", "34497f", "f4d34a", "ef7fae", "e9edf5")
_HAIRS = ("black", "black", "black", "dark_brown", "dark_brown", "chestnut", "blonde", "grey")
_HEIGHTS, _GIRTHS = (0.92, 1.1), (0.9, 1.12)


class Part(IntEnum):
    """`shaders/fan.glsl` has this list and the next."""

    BODY = 0
    LEG = 1
    ARM = 2
    BOWL = 3
    HEAD = 4
    # A unit ball, which each hairdo stretches into a quiff, a peak or a brim.
    CREST = 5


class Hairdo(IntEnum):
    SLICK = 0
    SHAVED = 1
    QUIFF = 2
    TRILBY = 3
    CAP = 4
    MOHAWK = 5
    BUN = 6


_SUITED = (Hairdo.SLICK, Hairdo.SLICK, Hairdo.SHAVED, Hairdo.QUIFF, Hairdo.QUIFF, Hairdo.TRILBY, Hairdo.BUN)
_CASUAL = (Hairdo.CAP, Hairdo.CAP, Hairdo.CAP, Hairdo.SHAVED, Hairdo.MOHAWK, Hairdo.QUIFF, Hairdo.BUN)


def fan_mesh(kit: Kit, *, fine: bool) -> Mesh:
    """Facing +Y, with the joints of the game's other people. The arms hang straight down."""
    return join(*(mesh.limb(part) for part, mesh in (_fine() if fine else _coarse(kit.high)).items()))


def fan_looks(count: int, rng: np.random.Generator) -> Floats:
    """A row each: the colours of skin, hair and clothes, then hairdo; suited, shades, girth and height."""

    def colors(choices: tuple[Color, ...]) -> Floats:
        return rng.choice([float(int(color, 16)) for color in choices], count)

    is_suited = rng.random(count) < 0.5
    return np.column_stack(
        [
            colors(tuple(SWATCHES["skin"].values())),
            colors(tuple(SWATCHES["hair"][name] for name in _HAIRS)),
            np.where(is_suited, colors(_SUITS), colors(_TRACKSUITS)),
            np.where(is_suited, rng.choice(_SUITED, count), rng.choice(_CASUAL, count)),
            is_suited,
            rng.random(count) < np.where(is_suited, 0.5, 0.15),
            rng.uniform(*_GIRTHS, count),
            rng.uniform(*_HEIGHTS, count),
        ]
    )


def _coarse(is_high: bool) -> dict[Part, Mesh]:
    lathe = Kit(high=True).lathe
    skull = [(0.55, -0.92), (1.06, -0.25), (0.88, 0.62), (0, 1.05)]
    jacket = [(0.26, 0.3), (0.24, 0.7), (0.1, 0.84)] if is_high else [(0.28, 0.3), (0.19, 0.86)]
    arm = lathe([(0, -0.4), (0.11, -0.3), (0.09, 0.05) if is_high else (0, 0.2)], WHITE, 3)
    leg = lathe([(0.125, 0), (0.11, 0.38)], WHITE, 3).at(h=90)
    sole = lathe([(0, 0), (0.125, 0)], WHITE, 3).at(h=90)
    return {
        Part.BODY: lathe(jacket, WHITE, 6).at(s=(1, 0.85, 1)),
        Part.LEG: paired(join(leg, sole).at(0.115)),
        Part.ARM: paired(arm.at(0.24, 0, 0.7)),
        Part.BOWL: lathe([(0, -0.1), (0.19, 0.05), (0, 0.05)], WHITE, 3 + is_high),
        Part.HEAD: lathe(skull, WHITE, 7 + is_high).at(z=_HEAD_Z, s=_HEAD_SHAPE),
        Part.CREST: lathe([(0, -1), (1.15, 0), (0, 1.1)], WHITE, 4 + is_high).at(h=-90),
    }


def _fine() -> dict[Part, Mesh]:
    lathe = Kit(high=True).lathe
    jacket = [(0.15, 0.28), (0.25, 0.31), (0.245, 0.55), (0.21, 0.74), (0.09, 0.83)]
    sleeve = [(0, -0.39), (0.07, -0.35), (0.065, -0.28), (0.085, -0.25), (0.085, 0), (0, 0.07)]
    shoe = lathe([(0, 0), (1, 0), (0.8, 0.09), (0, 0.125)], WHITE, 6).at(0, 0.04, h=90, s=(0.15, 0.11, 1))
    leg = lathe([(0.08, 0.06), (0.105, 0.38)], WHITE, 6)
    return {
        Part.BODY: lathe(jacket, WHITE, 10).at(s=(1, 0.85, 1)),
        Part.LEG: paired(join(leg, shoe).at(0.115)),
        Part.ARM: paired(lathe(sleeve, WHITE, 6).at(0.24, 0, 0.7)),
        Part.BOWL: lathe([(0.08, -0.08), (0.17, 0.05), (0, 0.04)], WHITE, 8),
        Part.HEAD: lathe(arc(1, -70, 90, 7), WHITE, 13).at(z=_HEAD_Z, s=_HEAD_SHAPE),
        Part.CREST: lathe(arc(1, -90, 90, 4), WHITE, 9),
    }
