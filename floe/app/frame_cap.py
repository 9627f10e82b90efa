"""Holds the frames to a rate."""

import time
from collections.abc import Callable


class FrameCap:
    def __init__(
        self, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        self._clock, self._sleep, self._due = clock, sleep, clock()

    def wait(self, frames_a_second: int) -> None:
        """With 0, not at all. Oversleeping is made up for by the next frame, but a slow frame is not."""
        if frames_a_second:
            now = self._clock()
            self._due = max(self._due + 1 / frames_a_second, now)
            self._sleep(self._due - now)
