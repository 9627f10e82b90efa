"""Meshes that a frame has asked for, and that are made over the next few rather than stalling it."""

import time
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from floe.render.stints import in_stints

_WORK_A_FRAME_S = 0.004
# What is in a scene's first frames is waited for, so that nothing is seen to be missing from it.
_FIRST_FRAMES = 2

T = TypeVar("T")


class Backlog:
    def __init__(self) -> None:
        # Only where frames keep time. A picture or a test has everything at once.
        self.is_live = False
        self._jobs: dict[Hashable, Iterator[None]] = {}
        self._first_frames_left = 0

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def order(self, name: Hashable, make: Callable[[], T], take: Callable[[T], object]) -> None:
        """`make` must not call the engine; `take` may. An order that is already waiting is left to wait."""

        def job() -> Iterator[None]:
            take((yield from in_stints(make)))

        if not self.is_live or self._first_frames_left:
            take(make())
        elif name not in self._jobs:
            self._jobs[name] = job()

    def work(self) -> None:
        """Once a frame."""
        self._first_frames_left = max(self._first_frames_left - 1, 0)
        until = time.perf_counter() + _WORK_A_FRAME_S
        for name, job in list(self._jobs.items()):
            if any(time.perf_counter() > until for _ in job):
                return
            del self._jobs[name]

    def clear(self) -> None:
        """Whatever is still wanted will be ordered again."""
        self._jobs.clear()

    def begin_a_scene(self) -> None:
        self.clear()
        self._first_frames_left = _FIRST_FRAMES
