"""Takes orders for sounds, and fills the most urgent first."""

import logging
from concurrent.futures import Future
from itertools import count
from queue import Empty, PriorityQueue
from threading import Thread
from typing import Protocol

from floe.audio.workshop.cache import Cache, fingerprint
from floe.audio.workshop.orders import Order, Urgency, Wav, make
from floe.audio.workshop.worker import Worker

log = logging.getLogger(__name__)

# With nothing to do for this long, the worker is let go.
_IDLE_S = 1.0
_CLOSING = -1


class Supplier(Protocol):
    def order(self, order: Order, urgency: Urgency) -> Future[Wav]: ...

    def close(self) -> None: ...


class Workshop:
    """Its thread only waits, on the disk and on the worker. It never calls Panda3D, which would crash."""

    def __init__(self, cache: Cache | None) -> None:
        self._cache, self._maker = cache, ""
        self._queue: PriorityQueue[tuple[int, int, Order, Future[Wav]]] = PriorityQueue()
        self._turns = count()
        self._worker: Worker | None = None
        self._can_delegate, self._is_open = True, True
        self._thread = Thread(target=self._work, name="workshop", daemon=True)

    def order(self, order: Order, urgency: Urgency) -> Future[Wav]:
        """Cancel what is no longer wanted. A sound whose recipe fails is logged, and never comes."""
        if self._is_open and self._thread.ident is None:
            self._thread.start()
        sound: Future[Wav] = Future()
        self._queue.put((urgency, next(self._turns), order, sound))
        return sound

    def close(self) -> None:
        self._is_open = False
        self._queue.put((_CLOSING, next(self._turns), Order(""), Future()))
        if worker := self._worker:
            worker.interrupt()
        if self._thread.is_alive():
            self._thread.join()

    def _work(self) -> None:
        self._maker = fingerprint()
        while self._is_open:
            try:
                self._fill(*self._queue.get(timeout=_IDLE_S if self._worker else None)[2:])
            except Empty:
                self._dismiss_the_worker()
        self._dismiss_the_worker()

    def _fill(self, order: Order, sound: Future[Wav]) -> None:
        if not self._is_open or not sound.set_running_or_notify_cancel():
            return
        try:
            if data := (self._cache and self._cache.get(self._maker, order)) or self._make(order):
                sound.set_result(data)
        except Exception:
            log.exception("The sound %s could not be made.", order.cue)

    def _make(self, order: Order) -> Wav | None:
        made = self._delegate(order) if self._can_delegate else None
        if not self._is_open:
            return None
        if made is None:
            made = self._maker, make(order)
            # The recipe is sound, so it is the worker that cannot run here.
            self._can_delegate = False
        if self._cache:
            self._cache.put(made[0], order, made[1])
        return made[1]

    def _delegate(self, order: Order) -> tuple[str, Wav] | None:
        try:
            self._worker = self._worker or Worker()
            return self._worker.make(order) if self._is_open else None
        except OSError:
            self._dismiss_the_worker()
            return None

    def _dismiss_the_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()
