"""Gives the system back the memory that building has left spare."""

import contextlib
import ctypes
import sys

# A new scene builds in its first frames. Other work goes on behind play, and has no clear end.
_FIRST_FRAMES, _EVERY_S = 3, 30


class Heap:
    def __init__(self) -> None:
        self._first_frames_left, self._since_s = 0, 0.0

    def begin_a_scene(self) -> None:
        self._first_frames_left = _FIRST_FRAMES

    def update(self, dt: float) -> None:
        self._since_s += dt
        if self._first_frames_left or self._since_s > _EVERY_S:
            self._first_frames_left, self._since_s = max(self._first_frames_left - 1, 0), 0
            give_back_spare_memory()


def give_back_spare_memory() -> None:
    """glibc keeps the room of numpy's scratch arrays until it is asked for it."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
