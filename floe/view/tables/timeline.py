"""The rules decide a round at once. A timeline plays it out, one script after another.

A script is a generator that yields the seconds to wait before it goes on. It starts only when its turn
comes, so hand it what it needs from the event: by then the rules may have moved on.
"""

import math
from collections import deque
from collections.abc import Iterator

from floe.view.motion import Vector, clamp, mix, smooth

Script = Iterator[float]
_HURRY = 12


class Timeline:
    def __init__(self) -> None:
        # In seconds. Whatever moves by this clock hurries with it.
        self.now = 0.0
        self.is_hurrying = False
        self._scripts: deque[Script] = deque()
        self._wakes = 0.0

    @property
    def is_playing(self) -> bool:
        return bool(self._scripts)

    def play(self, script: Script) -> None:
        if not self._scripts:
            self._wakes = self.now
        self._scripts.append(script)

    def advance(self, dt: float) -> None:
        self._run_until(until := self.now + dt * (_HURRY if self.is_hurrying and self._scripts else 1))
        self.now = until

    def finish(self) -> None:
        self._run_until(math.inf)

    def _run_until(self, until: float) -> None:
        while self._scripts and self._wakes <= until:
            self.now = self._wakes
            if (seconds := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
            else:
                self._wakes += seconds


class Glide:
    """Three numbers, such as a place, that ease to wherever they were last sent."""

    def __init__(self, timeline: Timeline, value: Vector) -> None:
        self._timeline, self._start, self.goal = timeline, value, value
        self._began, self._seconds = 0.0, 0.0

    @property
    def share(self) -> float:
        """Of the way there, in time."""
        return clamp((self._timeline.now - self._began) / self._seconds) if self._seconds else 1

    @property
    def value(self) -> Vector:
        return self.goal if (share := self.share) == 1 else mix(self._start, self.goal, smooth(share))

    def to(self, goal: Vector, seconds: float = 0) -> float:
        """Gives the seconds back, for a script to yield."""
        self._start, self.goal, self._began, self._seconds = self.value, goal, self._timeline.now, seconds
        return seconds
