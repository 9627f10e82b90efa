"""Where a camera must stand to see all of something."""

import math
from enum import StrEnum, auto

import numpy as np

from floe.kit.mesh import Floats
from floe.render.stage import FIELD_OF_VIEW
from floe.view.camera import DISTANCE, HEADING, PITCH, Aim

_FILL = 0.82
_LEAST_DISTANCE_M = 1e-4
_TURNS = 12


class View(StrEnum):
    # From the game's side, but near enough to fill the picture.
    CLOSE = auto()
    FRONT = auto()
    SIDE = auto()
    TOP = auto()
    GAME = auto()


# Heading and pitch.
ANGLES = {
    View.CLOSE: (HEADING, 26),
    View.FRONT: (0, 0),
    View.SIDE: (90, 0),
    View.TOP: (0, 90),
    View.GAME: (HEADING, PITCH),
}


def axes(heading: float, pitch: float) -> Floats:
    """The camera's right, forward and up, as rows."""
    (cos_h, sin_h), (cos_p, sin_p) = ((math.cos(a), math.sin(a)) for a in map(math.radians, (heading, pitch)))
    return np.array(
        [(cos_h, sin_h, 0), (-sin_h * cos_p, cos_h * cos_p, -sin_p), (-sin_h * sin_p, cos_h * sin_p, cos_p)]
    )


def half_view(aspect: float) -> tuple[float, float]:
    """Half the width and half the height that the camera sees, one metre away."""
    half_height = math.tan(math.radians(FIELD_OF_VIEW / 2)) / min(aspect, 1)
    return half_height * aspect, half_height


def framed(points: Floats, heading: float, pitch: float, aspect: float) -> Aim:
    """As near as leaves the points within the picture, with a margin, looking at their middle."""
    turned = axes(heading, pitch)
    seen = points @ turned.T
    middle = (seen.min(axis=0) + seen.max(axis=0)) / 2
    across, away, up = (seen - middle).T
    half_width, half_height = half_view(aspect)
    # Buttons and messages lie along the top and the foot of the picture, but nothing at its sides.
    distance = (
        np.maximum(np.abs(across) / half_width / _FILL**0.3, np.abs(up) / half_height / _FILL) - away
    ).max()
    x, y, z = (middle @ turned).tolist()
    return Aim(x, y, z, heading, pitch, max(float(distance), _LEAST_DISTANCE_M))


def framed_all_round(points: Floats, pitch: float, aspect: float) -> Aim:
    """The same at any heading, for a turntable."""
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    turns = [axes(360 * turn / _TURNS, 0) for turn in range(_TURNS)]
    swept = np.concatenate([(points - middle) @ turn for turn in turns]) + middle
    aim = framed(swept, HEADING, pitch, aspect)
    # Slid along its line of sight until it looks at the axis.
    _, forward, _ = axes(HEADING, pitch)
    slide = float((middle - aim[:3])[:2] @ forward[:2] / max(forward[:2] @ forward[:2], 1e-6))
    x, y, z = (aim[:3] + forward * slide).tolist()
    return Aim(x, y, z, HEADING, pitch, aim.distance + slide)


def seen_from(view: View, points: Floats, aspect: float) -> Aim:
    aim = framed(points, *ANGLES[view], aspect)
    # A tall picture takes in more, so there the camera comes nearer, and things are as large as in the game.
    return aim._replace(distance=DISTANCE * min(aspect, 1)) if view is View.GAME else aim
