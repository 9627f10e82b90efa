"""Notices that the player has been away: between two visits, or while the machine slept."""

import time
from collections.abc import Callable

# Anything shorter is a slow frame or a quick restart.
LEAST_ABSENCE_S = 60


class Absence:
    """Goes by the wall clock, the only one that runs through a sleep on every system."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self._last_seen = clock()

    def resume_from(self, saved_at: float) -> None:
        """A save with no time on it has not been left."""
        self._last_seen = saved_at or self.clock()

    def take(self) -> float:
        """Each absence is given once. A clock that is set back gives none, and is then believed."""
        now = self.clock()
        away_s, self._last_seen = now - self._last_seen, now
        return away_s if away_s >= LEAST_ABSENCE_S else 0
