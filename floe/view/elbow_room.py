"""The rules let people walk through one another. In the picture they make way, and keep off the furniture."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from floe.kit.mesh import Floats
from floe.sim.core.geometry import Box, Circle

# Points and steps on the floor, as east + north * 1j.
Plane = NDArray[np.complex128]

# How often people look where they are going, and how far ahead.
LOOK_GAP_S, LOOK_AHEAD_S = 0.1, 0.4
_APART_M, _BODY_M, _MOST_ASIDE_M, _KEEPS_RIGHT_M = 0.9, 0.24, 0.75, 0.15
_ROUNDS = 3
# A step takes this share of the look ahead, so nothing that comes sooner can be helped.
_SOONEST = 0.25
# How much of a step is kept from one look to the next, so that whoever has picked a side stays on it.
_KEPT = 0.7
# No two keep quite the same line, or neither would know which way to step.
_OFF_LINE_M, _GOLDEN_ANGLE = 0.02, 2.39996
_CELL_M = 0.05
# Where a step would hit something, these shares of its east and its north are tried in turn.
_EASTS, _NORTHS = np.array(
    [(1, 1), (1, 0.5), (0.5, 1), (1, 0), (0, 1), (0.5, 0.5), (0.5, 0), (0, 0.5), (0, 0)]
).T
_ALONG = np.array([0.1, 0.4, 0.7])


class Obstacles:
    """Where a body would touch something, as a grid, so that any number of spots are looked up at once."""

    def __init__(self, within: Box, boxes: Sequence[Box], circles: Sequence[Circle] = ()) -> None:
        self._corner = complex(within.west, within.south)
        size = round((within.east - within.west) / _CELL_M), round((within.north - within.south) / _CELL_M)
        self._is_taken = np.zeros(size, bool)
        for box in boxes:
            self._is_taken[self._cells(box)] = True
        for circle in circles:
            cells = self._cells(Box.around(circle.centre, circle.radius * 2, circle.radius * 2))
            across, up = np.ogrid[cells]
            spots = self._corner + (across + 0.5 + (up + 0.5) * 1j) * _CELL_M
            self._is_taken[cells] |= np.abs(spots - complex(*circle.centre)) < circle.radius + _BODY_M

    def touched_at(self, spots: Plane) -> NDArray[np.bool_]:
        """Beyond the grid, all is as it is at the edge."""
        cells = (spots - self._corner) / _CELL_M
        index = np.ravel_multi_index(
            (cells.real.astype(int), cells.imag.astype(int)), self._is_taken.shape, mode="clip"
        )
        return np.asarray(self._is_taken.take(index))

    def _cells(self, box: Box) -> tuple[slice, slice]:
        (across, up), x, y = self._is_taken.shape, self._corner.real, self._corner.imag
        return _span(box.west - x, box.east - x, across), _span(box.south - y, box.north - y, up)


def _span(low: float, high: float, count: int) -> slice:
    return slice(
        max(round((low - _BODY_M) / _CELL_M), 0), min(max(round((high + _BODY_M) / _CELL_M), 0), count)
    )


def make_room(now: Plane, soon: Plane, asides: Plane, gives: Floats, obstacles: Obstacles) -> Plane:
    """How far each should step off the rules' line, which has them at `now`, and at `soon` a look ahead.

    `asides` is the last answer. `gives` is 1 for whoever may step aside, and 0 for the rest.
    """
    legs, count = soon - now, len(now)
    lengths = np.abs(legs)
    habits = legs * (-1j * _KEEPS_RIGHT_M / np.maximum(lengths, 0.3))
    asides = (habits + (asides - habits) * _KEPT) * gives
    lines = now + _OFF_LINE_M * np.exp(1j * _GOLDEN_ANGLE * np.arange(count))
    middles, reaches = now + legs / 2, (lengths + _APART_M + _MOST_ASIDE_M) / 2
    may_meet = (np.abs(middles[:, None] - middles) < reaches[:, None] + reaches) & (gives > 0)[:, None]
    np.fill_diagonal(may_meet, False)
    one, other = np.nonzero(may_meet)
    apart, closing = lines[one] - lines[other], legs[one] - legs[other]
    towards, shares = (
        -closing.conj() / (np.abs(closing) ** 2 + 1e-6),
        gives[one] / (gives[one] + gives[other]),
    )
    for _ in range(_ROUNDS):
        gaps = apart + asides[one] - asides[other]
        # Each two are parted where they would come nearest.
        gaps += closing * np.minimum(np.maximum((gaps * towards).real, _SOONEST), 1)
        np.add.at(asides, one, gaps * (shares * np.maximum(_APART_M / (np.abs(gaps) + 1e-6) - 1, 0)))
        asides *= _MOST_ASIDE_M / np.maximum(np.abs(asides), _MOST_ASIDE_M)
    return _kept_clear(now, legs, asides, obstacles)


def _kept_clear(now: Plane, legs: Plane, asides: Plane, obstacles: Obstacles) -> Plane:
    """The nearest to each step that touches nothing along the way. No step at all is always allowed."""
    tries = asides.real[:, None] * _EASTS + asides.imag[:, None] * (_NORTHS * 1j)
    ways = now + legs * _ALONG[:, None]
    is_barred = np.asarray(obstacles.touched_at(ways[..., None] + tries).any(axis=0))
    is_barred[:, -1] = False
    best = np.argmin(np.abs(tries - asides[:, None]) + is_barred * 9, axis=1)
    return np.asarray(tries[np.arange(len(now)), best])
