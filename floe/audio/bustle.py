"""Thins out sounds as a place gets busier, so that a fast kitchen stays pleasant."""

import math
from typing import NamedTuple

from floe.audio.catalogue import CUES
from floe.audio.synth import amplitude

_MEMORY_S = 1.5
# Fainter than this, a sound is lost under the ambience and only takes another's turn.
_FAINTEST = amplitude(-45)
# Each sound a second, past the calm, puts this much between the notes of a run, up to the most.
_RUN_SLOWS_S, _SLOWEST_RUN_S = 0.018, 0.22


class Thinning(NamedTuple):
    """Up to so many sounds a second, all are heard. Each one more makes every chore wait this much longer."""

    calm_a_second: float = 4.0
    wait_s: float = 0.5
    # Past the calm, no chore follows any sound sooner than this, or their turns would come in bunches.
    apart_s: float = 0


class _Pulse(NamedTuple):
    """Sounds a second of late, as of the last one."""

    rate: float = 0
    last: float = -math.inf

    def rate_at(self, now: float) -> float:
        return self.rate * math.exp((self.last - now) / _MEMORY_S)

    def after(self, count: int, now: float) -> "_Pulse":
        return _Pulse(self.rate_at(now) + count / _MEMORY_S, now)


class Bustle:
    """Cues wait their turns apart, so a quick cleaver cannot drown out the rarer sounds."""

    def __init__(self, thinning: Thinning) -> None:
        self._thinning, self._all = thinning, _Pulse()
        self._each: dict[str, _Pulse] = {}

    def count(self, cue: str, sounds: int, now: float) -> None:
        """So many sounds, beginning with this cue, were asked for. The mixer drops what comes too soon."""
        own = self._each.get(cue, _Pulse())
        if now - own.last >= CUES[cue].least_gap_s:
            self._all, self._each[cue] = self._all.after(sounds, now), own.after(sounds, now)

    def admits_a_chore(self, cue: str, gain: float, now: float) -> bool:
        calm_a_second, wait_s, apart_s = self._thinning
        excess = self._all.rate_at(now) - calm_a_second
        if excess > 0 and now - self._all.last < apart_s:
            return False
        return (
            self._has_waited(cue, excess * wait_s, now) and gain * amplitude(CUES[cue].level_db) >= _FAINTEST
        )

    def admits_a_note(self, cue: str, now: float) -> bool:
        """A run has its full speed when it is alone, and slows to make room for others."""
        calm, rate = self._thinning.calm_a_second, self._all.rate_at(now)
        company = min(1, (rate - self._each.get(cue, _Pulse()).rate_at(now)) / calm)
        wait_s = min(_SLOWEST_RUN_S, (rate - calm) * _RUN_SLOWS_S * company)
        return self._has_waited(cue, wait_s, now)

    def _has_waited(self, cue: str, wait_s: float, now: float) -> bool:
        return now - self._each.get(cue, _Pulse()).last >= max(wait_s, CUES[cue].least_gap_s)
