"""Does slow work on a thread of its own, for a frame loop that only ever looks at how it went."""

import logging
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Generic, TypeVar, cast

from floe.cloud.protocol import CloudError, Reason

log = logging.getLogger(__name__)

T = TypeVar("T")


class Reply(Generic[T]):
    """Once it `is_done`, it has either a `value` or an `error`."""

    def __init__(self) -> None:
        self.value: T | None = None
        self.error: CloudError | None = None
        self._done = threading.Event()

    @property
    def is_done(self) -> bool:
        return self._done.is_set()

    def wait(self, most_s: float) -> bool:
        return self._done.wait(most_s)

    def result(self) -> T:
        """Blocks, so it is not for the frame's thread."""
        self._done.wait()
        if self.error:
            raise self.error
        return cast(T, self.value)

    def fill(self, work: Callable[[], T]) -> None:
        try:
            self.value = work()
        except CloudError as error:
            self.error = error
        except OSError as error:
            self.error = CloudError(Reason.DISK, str(error))
        except Exception as error:
            log.exception("The cloud's work failed")
            self.error = CloudError(Reason.UNAVAILABLE, repr(error))
        self._done.set()


class Worker:
    """Its thread starts with the first job, and never keeps the program from ending."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._starting = threading.Lock()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def do(self, work: Callable[[], T]) -> Reply[T]:
        reply: Reply[T] = Reply()
        self._jobs.put(lambda: reply.fill(work))
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()
        return reply

    def finish(self, most_s: float) -> None:
        self._jobs.put(None)
        if self._thread.is_alive():
            self._thread.join(most_s)

    def _work(self) -> None:
        while job := self._jobs.get():
            job()
