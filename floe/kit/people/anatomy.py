"""The joints, colours and measures that every piece shares. People face +Y."""

from dataclasses import dataclass
from enum import IntEnum, auto

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Mesh
from floe.kit.recipe import Recipe, Spot

FUR = "fff6e6"
# Multiplies a slot's colour, for hems, pockets and turn-ups.
SHADED = "d0c8d4"
SIDES = (-1, 1)
HEAD_Z, HEAD_RADIUS, HEAD_SHAPE = 1.05, 0.3, (1.08, 1, 0.95)
# A sitter's seat is this far above their pose's z, times their height.
SEAT_M = 0.27
# Every hat's rim is on one plane, tipped back so that no brim hides a face from above.
CROWN, CROWN_TILT = (0, -0.05, 1.2), 20
# What a piece is modelled to fit, on the right side. Everyone shares them, so no piece can move one.
ATTACHMENTS: dict[str, Spot] = {
    "crown": CROWN,
    "neck": (0, 0, 0.85),
    "shoulder": (0.215, 0, 0.7),
    "hand": (0.379, 0, 0.437),
    "hip": (0, 0, 0.36),
}


class Limb(IntEnum):
    """`shaders/people.vert` has the same list."""

    SKIRT = auto()
    LEG = auto()
    ARM = auto()
    HEAD = auto()
    EYE = auto()
    TEAR = auto()


class Slot(IntEnum):
    """A look's colours, in order. The mesh's own colour multiplies its slot's."""

    TOP = auto()
    KNIT = auto()
    SKIN = auto()
    HAIR = auto()
    TROUSERS = auto()
    SKIRT = auto()
    SHOES = auto()
    HAT = auto()
    TRIM = auto()
    BELT = auto()


@dataclass(frozen=True)
class Piece:
    recipe: Recipe
    # Small pieces skip the shadow pass.
    casts: bool = False
    high_only: bool = False


def round_head(round_by: ArrayLike, up_by: ArrayLike, out: ArrayLike) -> Floats:
    """Points by degrees from the nose, to the right as seen from the front, and metres from the middle."""
    across, up = np.broadcast_arrays(np.radians(round_by), np.radians(up_by))
    ways = np.stack([-np.sin(across) * np.cos(up), np.cos(across) * np.cos(up), np.sin(up)], -1)
    return np.asarray(np.add(ways * np.asarray(out)[..., None] * HEAD_SHAPE, (0, 0, HEAD_Z)))


def on_head(part: Mesh, round_by: float, up_by: float, out: float = HEAD_RADIUS) -> Mesh:
    """Stand a part where `round_head` says, with its +Y outwards."""
    return part.at(y=out).at(h=round_by, p=up_by).at(z=HEAD_Z, s=HEAD_SHAPE).limb(Limb.HEAD)


def on_crown(hat: Mesh) -> Mesh:
    return hat.at(*CROWN, p=CROWN_TILT, s=(1.05, 1, 0.9)).limb(Limb.HEAD)


def in_hand(part: Mesh, side: int) -> Mesh:
    """Hang a part from a shoulder, down its -Z."""
    x, y, z = ATTACHMENTS["shoulder"]
    return part.at(side * x, y, z, r=-side * 32).limb(Limb.ARM)
