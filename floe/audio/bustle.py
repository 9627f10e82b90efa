"""Thins out the sounds of work as a place gets busier, so that a fast kitchen stays pleasant."""

import math
from typing import NamedTuple

from floe.audio.catalogue import CUES
from floe.audio.synth import amplitude

_MEMORY_S = 2.0
# Fainter than this, a sound is lost under the ambience and only takes another's turn.
_FAINTEST = amplitude(-45)


class Thinning(NamedTuple):
    """Up to so many sounds a second, all are heard. Each one more makes every cue wait this much longer."""

    calm_a_second: float = 4.0
    wait_s: float = 0.5


class Bustle:
    """Cues wait their turns apart, so a quick cleaver cannot drown out the rarer sounds."""

    def __init__(self, thinning: Thinning) -> None:
        self._thinning = thinning
        # Sounds a second of late, and when that was worked out.
        self._rate, self._since = 0.0, 0.0
        self._last_heard: dict[str, float] = {}

    def admits(self, cue: str, gain: float, count: int, now: float) -> bool:
        """Whether there is room for `count` sounds that begin with this cue."""
        self._rate, self._since = self._rate * math.exp((self._since - now) / _MEMORY_S), now
        excess = self._rate - self._thinning.calm_a_second
        wait_s = max(CUES[cue].least_gap_s, excess * self._thinning.wait_s)
        if (
            now - self._last_heard.get(cue, -math.inf) < wait_s
            or gain * amplitude(CUES[cue].level_db) < _FAINTEST
        ):
            return False
        self._last_heard[cue] = now
        self._rate += count / _MEMORY_S
        return True
