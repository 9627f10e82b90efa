"""Tidies the memory after a loading screen."""

import contextlib
import ctypes
import gc
import sys


def settle() -> None:
    # What was loaded lasts as long as the visit, so the collector need not walk it in the middle of a frame.
    gc.freeze()
    # glibc keeps the room of numpy's scratch arrays until it is asked for it.
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
