"""Posing a thousand fans takes a quarter of a frame, so they are posed now and then and glide between."""

import numpy as np

from floe.kit.mesh import Floats
from floe.render.throng import Column

POSE_S = 1 / 12
_ANGLES, _SWITCHES = [Column.HEADING, Column.STEP], [Column.BOWL, Column.TEAM]


class Tween:
    """Of rows for `Throng`. It reaches each pose as the next falls due."""

    def __init__(self, rows: Floats) -> None:
        self._goal, self.age_s = rows.copy(), 0.0
        self.aim(rows)

    def aim(self, rows: Floats) -> None:
        start, self._goal = self._goal, rows.copy()
        # Whoever comes in grows in their doorway.
        is_away = start[:, Column.SIZE] == 0
        start[is_away, : Column.SIZE], start[:, _SWITCHES] = rows[is_away, : Column.SIZE], rows[:, _SWITCHES]
        change = rows - start
        change[:, _ANGLES] = (change[:, _ANGLES] + np.pi) % (2 * np.pi) - np.pi
        is_there = ~is_away | (rows[:, Column.SIZE] > 0)
        self._all, self._there = (start, change), (start[is_there], change[is_there])
        self.age_s %= POSE_S

    def rows(self) -> Floats:
        """Of those who are in the arena."""
        start, change = self._there
        return np.asarray(start + change * (self.age_s / POSE_S))

    def row(self, fan: int) -> Floats:
        start, change = self._all
        return np.asarray(start[fan] + change[fan] * (self.age_s / POSE_S))
