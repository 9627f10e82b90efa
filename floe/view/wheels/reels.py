"""One pull of the lever as a function of time. A reel's place is the stop that is on the line."""

import math
from dataclasses import dataclass

from floe.view.motion import clamp, smooth, swing

Stops = tuple[int, int, int]

# The reels are let go when the lever reaches the bottom.
LET_GO_S = 0.3
_STOPS_S = (1.7, 2.3, 2.9)
_STOPS_A_SECOND, _SLOWING = 17, 0.3
_LEVER_DEGREES = 78


@dataclass(frozen=True)
class Pull:
    start: Stops
    stops: Stops
    # How many stops a reel has.
    length: int
    # The last reel runs on for this long, when the other two have matched.
    suspense_s: float = 0

    def stops_at(self, reel: int) -> float:
        return _STOPS_S[reel] + self.suspense_s * (reel == len(_STOPS_S) - 1)

    def place(self, reel: int, seconds: float) -> float:
        if seconds >= (ends := self.stops_at(reel)):
            return self.stops[reel] + 0.3 * swing(seconds - ends, 4, 0.1)
        gap = (self.stops[reel] - self.start[reel]) % self.length
        laps = max(1, round(((ends - LET_GO_S) * _STOPS_A_SECOND - gap) / self.length))
        share = clamp((seconds - LET_GO_S) / (ends - LET_GO_S))
        wound_back = 0.2 * math.sin(math.pi * clamp(seconds / LET_GO_S))
        gone = share + _SLOWING * share * share * (1 - share) * 2
        return self.start[reel] + (gap + laps * self.length) * gone - wound_back


def lever(seconds: float) -> float:
    """Degrees towards the player."""
    return _LEVER_DEGREES * (smooth(seconds / LET_GO_S) - smooth((seconds - LET_GO_S) / 0.45)) - 8
