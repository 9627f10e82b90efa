"""Stops a long recipe part way through, and takes it up again in a later frame."""

import sys
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future
from threading import Semaphore, Thread
from types import FrameType
from typing import TypeVar

_STINT_S = 0.002
# Other code may be holding a lock that the main thread needs.
_STOPS_IN = "floe.kit."

T = TypeVar("T")


def in_stints(work: Callable[[], T], stint_s: float = _STINT_S) -> Generator[None, None, T]:
    """Yields after each stint, and gives the result. The work must not call the engine.

    It has a thread only for the sake of a stack of its own. The two threads never run together, so the work
    needs no locks, and cannot take the interpreter from the middle of a frame.
    """
    go_on, stopped = Semaphore(0), Semaphore(0)
    result: Future[T] = Future()
    until, is_abandoned = 0.0, False

    def wait_for_a_turn() -> None:
        nonlocal until
        go_on.acquire()
        until = time.perf_counter() + stint_s

    def on_each_call(frame: FrameType, *_: object) -> None:
        is_due = time.perf_counter() > until and not is_abandoned
        if is_due and frame.f_globals.get("__name__", "").startswith(_STOPS_IN):
            stopped.release()
            wait_for_a_turn()

    def run() -> None:
        wait_for_a_turn()
        try:
            sys.settrace(on_each_call)
            try:
                value = work()
            finally:
                sys.settrace(None)
            result.set_result(value)
        except BaseException as error:
            result.set_exception(error)
        stopped.release()

    Thread(target=run, name="stints", daemon=True).start()
    try:
        while True:
            go_on.release()
            stopped.acquire()
            if result.done():
                return result.result()
            yield
    except GeneratorExit:
        is_abandoned = True
        if not sys.is_finalizing():
            go_on.release()
            stopped.acquire()
        raise
