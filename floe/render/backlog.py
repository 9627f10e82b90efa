"""Meshes that a frame has asked for, and that are made over the next few rather than stalling it."""

import time
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from floe.render.stints import in_stints

# A slow machine gives a share of its long frames, or it would show empty chairs for a minute.
_LEAST_WORK_S, _SHARE_OF_A_FRAME, _MOST_WORK_S = 0.004, 0.25, 0.1
# What is in a scene's first frames is waited for, so that nothing is seen to be missing from it.
_FIRST_FRAMES = 2

T = TypeVar("T")


class Backlog:
    def __init__(self) -> None:
        # Only where frames keep time. A picture or a test has everything at once.
        self.is_live = False
        self._jobs: dict[Hashable, Iterator[None]] = {}
        self._first_frames_left, self._worked_at = 0, time.perf_counter()
        # Those ordered again in this frame, which the picture is waiting for.
        self._missed: set[Hashable] = set()

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def order(self, name: Hashable, make: Callable[[], T], take: Callable[[T], object]) -> None:
        """`make` must not call the engine; `take` may. A repeated order jumps the queue."""

        def job() -> Iterator[None]:
            take((yield from in_stints(make)))

        if not self.is_live or self._first_frames_left:
            take(make())
        elif name in self._jobs:
            self._missed.add(name)
        else:
            self._jobs[name] = job()

    def work(self) -> None:
        """Once a frame."""
        self._first_frames_left = max(self._first_frames_left - 1, 0)
        now = time.perf_counter()
        until = now + min(max(_LEAST_WORK_S, _SHARE_OF_A_FRAME * (now - self._worked_at)), _MOST_WORK_S)
        for name in sorted(self._jobs, key=lambda name: name not in self._missed):
            if any(time.perf_counter() > until for _ in self._jobs[name]):
                break
            del self._jobs[name]
        self._missed.clear()
        self._worked_at = time.perf_counter()

    def clear(self) -> None:
        """Whatever is still wanted will be ordered again."""
        self._jobs.clear()

    def begin_a_scene(self) -> None:
        self.clear()
        self._first_frames_left = _FIRST_FRAMES
