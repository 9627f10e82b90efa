"""Work that is done behind the loading screen, a slice of each frame."""

import time
from collections import deque
from collections.abc import Iterator

from floe.app.shell import LOADING_FRAME_S
from floe.app.slices import work_for

# A wait in play is let be for this long. Then the screen comes up out of the dark, so that it never flashes.
UNNOTICED_S, _FADE_S = 0.4, 0.5


class Loading:
    def __init__(self) -> None:
        self.share, self.doing = 0.0, ""
        self._steps: Iterator[float] | None = None
        self._lit_at = self._worked_at = 0.0

    @property
    def darkness(self) -> float:
        return max(0.0, self._lit_at - time.perf_counter()) / _FADE_S

    @property
    def is_busy(self) -> bool:
        return self._steps is not None

    def begin(self, steps: Iterator[float], doing: str, *, fades_in: bool = False) -> None:
        """Each step yields the share done. Work that yields nothing is over at once, with no screen."""
        share, self._worked_at = next(steps, None), time.perf_counter()
        self._lit_at = self._worked_at + _FADE_S * fades_in
        self._steps, self.share, self.doing = None if share is None else steps, share or 0, doing

    def work(self) -> None:
        if self._steps:
            # Where the screen itself is slow to draw, it must not take most of the wait.
            drawing_s = time.perf_counter() - self._worked_at
            share = work_for(min(max(LOADING_FRAME_S, 2 * drawing_s), UNNOTICED_S), self._steps)
            self._worked_at = time.perf_counter()
            self._steps, self.share = None if share is None else self._steps, max(self.share, share or 0)

    def finish(self) -> None:
        deque(self._steps or (), maxlen=0)
        self._steps = None
