"""Hands a plan's runs to workers a seed at a time, so that a sweep cut short still has whole pairs."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from typing import Any, NamedTuple

from floe.lab.presets import FRESH
from floe.lab.sweep import trial
from floe.lab.sweep.plan import Plan
from floe.lab.sweep.results import Results
from floe.lab.sweep.trial import Failure, Trial
from floe.lab.sweep.workers import Workers
from floe.save.format import AnyContents

# Windows notices Ctrl-C only between waits.
_WAIT_S = 0.25


class _Task(NamedTuple):
    work: Callable[..., object]
    arguments: tuple[object, ...]
    keep: Callable[[Any], None]


def sweep(plan: Plan, workers: Workers, on_progress: Callable[[Results], None] = lambda _: None) -> Results:
    """Gives what is finished even after Ctrl-C or the loss of the workers, with `stopped` saying which."""
    results = Results(plan)
    queue, running = _Queue(results), dict[Future[Any], _Task]()
    try:
        while True:
            while len(running) < workers.width and (task := queue.pop()):
                running[workers.submit(task.work, *task.arguments)] = task
            if not running:
                return results
            done, _ = wait(running, _WAIT_S, FIRST_COMPLETED)
            for future in sorted(done, key=_is_lost):
                running.pop(future).keep(future.result())
            if any(map(Future.cancelled, running)):
                raise ConnectionError("the scheduler dropped the runs")
            on_progress(results)
    except KeyboardInterrupt:
        results.stopped, results.was_interrupted = "Stopped by Ctrl-C", True
    except Exception as error:
        # A run's own error comes back as a Failure, so this one is the pool's or the cluster's.
        results.stopped = f"The workers were lost ({trial.failure(error).error})"
    return results


def _is_lost(future: Future[Any]) -> bool:
    return future.cancelled() or future.exception() is not None


class _Queue:
    def __init__(self, results: Results) -> None:
        self._results, self._plan = results, results.plan
        self._seeds = iter(self._plan.seeds)
        self._ready = deque[Iterator[_Task]]()

    def pop(self) -> _Task | None:
        """None if there is nothing to do until a running task is done."""
        plan = self._plan
        while self._ready:
            if task := next(self._ready[0], None):
                return task
            self._ready.popleft()
        if (seed := next(self._seeds, None)) is None:
            return None
        if plan.save is None and plan.start not in FRESH:
            return _Task(trial.reach, (plan.start, seed), partial(self._begin, seed))
        self._begin(seed, plan.save)
        return self.pop()

    def _begin(self, seed: int, save: AnyContents | Failure | None) -> None:
        if isinstance(save, Failure):
            for entrant in self._plan.order:
                self._results.add(entrant, seed, save)
        else:
            self._ready.append(self._tasks(seed, save))

    def _tasks(self, seed: int, save: AnyContents | None) -> Iterator[_Task]:
        plan, results = self._plan, self._results
        for index in plan.order:
            is_drawn = plan.is_drawn(index, seed)
            one = Trial(plan.entrants[index], seed, plan.start, save, plan.duration, plan.targets, is_drawn)
            yield _Task(trial.play, (one,), partial(results.add, index, seed))
        for index in plan.to_weigh(seed):
            one = Trial(plan.entrants[index], seed, plan.start, save, plan.weighed_for, {})
            yield _Task(trial.weigh, (one,), partial(results.add_worths, index, seed))
