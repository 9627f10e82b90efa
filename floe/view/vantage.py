"""Where the camera stands for a head-to-toe look, so that no scenery comes between it and the player."""

import math
from typing import NamedTuple

import numpy as np

from floe.kit.mesh import Floats
from floe.view.camera import CLOSE_UP_DISTANCE, CLOSE_UP_HEIGHT_M, CLOSE_UP_PITCH, RAISED_PITCH, TO_CAMERA
from floe.view.motion import Vector, ahead


class Vantage(NamedTuple):
    """In degrees: round from the camera's usual heading, and up from the ground."""

    turn: float
    pitch: float

    @property
    def facing(self) -> float:
        """The heading of someone who looks straight at it."""
        return TO_CAMERA + math.radians(self.turn)


# The best first. A face is lost from high up, so going round comes before that.
_VANTAGES = [
    Vantage(turn, pitch)
    for turns, pitches in (
        ((0,), (CLOSE_UP_PITCH, 21)),
        ((30, -30, 60, -60), (CLOSE_UP_PITCH, 21)),
        ((0, 30, -30, 60, -60), (30, RAISED_PITCH)),
    )
    for pitch in pitches
    for turn in turns
]
# The spots on a figure that must be seen: how far to the side, and how high.
_FIGURE = np.array([(side, height) for side in (-0.3, 0, 0.3) for height in (0.2, 0.5, 0.9, 1.4)])
# A panel beside the player slides the camera this far to its right, and one below them does not.
_SLIDES_M = (0, 1.2)
# What the player is all but touching cannot be got round.
_SHARE_OF_THE_WAY = 0.96


def best_vantage(feet: Vector, triangles: Floats) -> Vantage:
    """Of those that hide the least of a figure, the first."""
    about = triangles - feet
    lowest, highest = about.min(axis=1), about.max(axis=1)
    is_near = (np.maximum(lowest, -highest)[:, :2] < CLOSE_UP_DISTANCE).all(axis=1)
    about = about[is_near & (highest[:, 2] > _FIGURE[0, 1])]
    hidden: dict[Vantage, int] = {}
    for vantage in _VANTAGES:
        hidden[vantage] = _hidden_from(vantage, about)
        if not hidden[vantage]:
            break
    return min(hidden, key=hidden.__getitem__)


def _hidden_from(vantage: Vantage, triangles: Floats) -> int:
    back, right = (np.array((*ahead(vantage.facing + turn, 1), 0)) for turn in (0, math.pi / 2))
    up, pitch = np.array((0, 0, 1)), math.radians(vantage.pitch)
    eye = CLOSE_UP_DISTANCE * (back * math.cos(pitch) + up * math.sin(pitch)) + up * CLOSE_UP_HEIGHT_M
    spots = _FIGURE @ np.array((right, up))
    in_front = triangles[(triangles @ back).max(axis=1) > 0]
    return sum(_count_hidden(eye + right * slide, spots, in_front) for slide in _SLIDES_M)


def _count_hidden(eye: Floats, spots: Floats, triangles: Floats) -> int:
    """A line of sight meets a triangle if it is a sum of its corners, with no share below zero."""
    corners = triangles - eye
    sides = np.cross(corners, np.roll(corners, -1, axis=1))
    volumes = (corners[:, 0] * sides[:, 1]).sum(axis=1, keepdims=True)
    shares = (sides.reshape(-1, 3) @ (spots - eye).T).reshape(len(sides), 3, len(spots))
    shares *= np.sign(volumes)[:, None]
    meets = (shares >= 0).all(axis=1) & (shares.sum(axis=1) * _SHARE_OF_THE_WAY > np.abs(volumes))
    return int(meets.any(axis=0).sum())
