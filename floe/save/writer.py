"""Does the disk's slow work on a thread of its own, so that no frame waits for it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="save")
        self._latest: dict[object, Future[None]] = {}
        self._unreported: deque[Future[None]] = deque()

    def submit(self, file: object, write: Callable[[], None]) -> None:
        """Replaces any write to the same file that has not begun, so a slow disk builds up no backlog."""
        if file in self._latest:
            self._latest[file].cancel()
        self._latest[file] = self._thread.submit(write)
        self._unreported.append(self._latest[file])

    def results(self) -> list[OSError | None]:
        """How each write has gone since the last call."""
        results: list[OSError | None] = []
        while self._unreported and self._unreported[0].done():
            write = self._unreported.popleft()
            if not write.cancelled():
                error = write.exception()
                if error is not None and not isinstance(error, OSError):
                    raise error
                results.append(error)
        return results

    def wait(self) -> None:
        self._thread.submit(lambda: None).result()

    def close(self) -> None:
        self._thread.shutdown()
