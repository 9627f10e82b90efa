"""The rules let people walk through one another. In the picture, they make way."""

import numpy as np
from numpy.typing import NDArray

# Points and directions on the floor, as east + north * 1j.
Plane = NDArray[np.complex128]

# An aisle is a tile wide, so this is as far aside as anyone can go.
_ELBOW_ROOM_M, _MOST_ASIDE_M = 0.85, 0.38
# Two who are closing begin to make way this far apart, and have done so by the second.
_NOTICED_M, _MADE_WAY_M = 1.9, 0.9
# Those who meet head on each keep to their right.
_KEEPS_RIGHT_M = 0.12
_CLOSING_M_PER_S = 0.4


def step_aside(spots: Plane, velocities: Plane) -> Plane:
    """Two who pass go sideways to the line on which they close. Any others just keep apart."""
    is_near = np.abs(spots[:, None] - spots) < _NOTICED_M
    np.fill_diagonal(is_near, False)
    one, other = np.nonzero(is_near)
    apart, closing = spots[one] - spots[other], velocities[one] - velocities[other]
    gap, speed = np.abs(apart) + 1e-4, np.abs(closing) + 1e-4
    right = closing * (-1j / speed)
    across = (apart * right.conj()).real
    wanted = np.copysign(_ELBOW_ROOM_M, across + _KEEPS_RIGHT_M) - across
    urgency = np.minimum((_NOTICED_M - gap) / (_NOTICED_M - _MADE_WAY_M), 1) * (
        np.abs(across) < _ELBOW_ROOM_M
    )
    pushes = np.where(
        speed > _CLOSING_M_PER_S, right * (wanted * urgency), apart * np.maximum(_ELBOW_ROOM_M / gap - 1, 0)
    )
    steps = np.zeros_like(spots)
    np.add.at(steps, one, pushes / 2)
    return np.asarray(steps * (_MOST_ASIDE_M / np.maximum(np.abs(steps), _MOST_ASIDE_M)))
