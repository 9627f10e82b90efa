"""Work that is done behind the loading screen, a slice of each frame."""

from collections import deque
from collections.abc import Iterator

from floe.app.shell import LOADING_FRAME_S
from floe.app.slices import work_for


class Loading:
    def __init__(self) -> None:
        self.share, self.doing = 0.0, ""
        self._steps: Iterator[float] | None = None

    @property
    def is_busy(self) -> bool:
        return self._steps is not None

    def begin(self, steps: Iterator[float], doing: str) -> None:
        """Each step yields the share done. Work that yields nothing is over at once, with no screen."""
        share = next(steps, None)
        self._steps, self.share, self.doing = None if share is None else steps, share or 0, doing

    def work(self) -> None:
        if self._steps:
            share = work_for(LOADING_FRAME_S, self._steps)
            self._steps, self.share = None if share is None else self._steps, max(self.share, share or 0)

    def finish(self) -> None:
        deque(self._steps or (), maxlen=0)
        self._steps = None
