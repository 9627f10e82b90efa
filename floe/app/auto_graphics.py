"""Auto graphics: start on High, and drop to Low for the rest of the visit if that is too slow."""

LEAST_FPS = 45
SLOW_FOR_S, WARM_UP_S = 6.0, 3.0
# A frame this long is the window having been hidden or the machine asleep, and says nothing of its speed.
_A_BREAK_S = 4.0
_SAMPLE_S = 1.0


class FrameWatch:
    def __init__(self) -> None:
        self._watched_s, self._slow_s = 0.0, 0.0
        self._sample: list[float] = []

    def is_too_slow(self, dt: float) -> bool:
        """Judged a second at a time, so one quick frame does not clear a slow spell."""
        if dt > _A_BREAK_S:
            return False
        self._watched_s += dt
        if self._watched_s > WARM_UP_S:
            self._sample.append(dt)
        if (sampled_s := sum(self._sample)) >= _SAMPLE_S:
            self._slow_s = self._slow_s + sampled_s if len(self._sample) / sampled_s < LEAST_FPS else 0
            self._sample.clear()
        return self._slow_s >= SLOW_FOR_S
