"""To the rules, diners share one line. In the picture they keep right, and step round one another."""

from collections.abc import Sequence

import numpy as np

from floe.sim.core.geometry import Point

_APART_M, _KEEPS_RIGHT_M, _MOST_ASIDE_M = 0.9, 0.25, 0.7
_ROUNDS = 3


def make_room(walkers: Sequence[tuple[Point, Point]], still: Sequence[Point]) -> list[Point]:
    """Each walker is where they are and where they will soon be. Gives how far each should step aside."""
    now, soon = (np.array([complex(*walker[when]) for walker in walkers]) for when in (0, 1))
    right = -1j * (soon - now) / np.maximum(np.abs(soon - now), 1e-6)
    # No two keep quite the same line, or one could never pass the other.
    aside = right * _KEEPS_RIGHT_M * (1 + 0.3 * np.sin(np.arange(len(now)) * 2.4))
    seated = np.array([complex(*at) for at in still], complex)
    # Two walkers each go half of the way.
    shares = np.repeat((0.5, 1), (len(now), len(seated)))
    for _ in range(_ROUNDS):
        places = soon + aside
        gaps = places[:, None] - np.concatenate((places, seated))
        metres = np.maximum(np.abs(gaps), 1e-6)
        aside += (gaps / metres * np.maximum(_APART_M - metres, 0)) @ shares
        aside *= _MOST_ASIDE_M / np.maximum(np.abs(aside), _MOST_ASIDE_M)
    return [(step.real, step.imag) for step in aside.tolist()]
