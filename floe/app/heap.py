"""Tidies the memory after a loading screen."""

import contextlib
import ctypes
import sys


def give_back_spare_memory() -> None:
    """glibc keeps the room of numpy's scratch arrays until it is asked for it."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
