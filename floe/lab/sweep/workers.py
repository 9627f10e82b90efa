"""Where a sweep is played: in this process, on a process to a core, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from typing import Any

from floe.content.files import BadInputError

CONNECT_S = 10.0
# The most processes that Windows can wait for at once.
_MOST_JOBS = 61


@dataclass(frozen=True)
class Workers:
    submit: Callable[..., Future[Any]]
    # How many tasks to keep handed out: enough that no worker idles, and few enough to hold in memory.
    width: int


@contextmanager
def on_this_machine(jobs: int) -> Iterator[Workers]:
    """However it is left, no worker outlives it."""
    if jobs <= 1:
        yield Workers(_do_now, 1)
        return
    jobs, others = min(jobs, _MOST_JOBS), set(multiprocessing.active_children())
    # Spawned, as on Windows and macOS: a process with a progress bar's thread is not safe to fork.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_serve_the_sweep)

    def submit(task: Callable[..., Any], *arguments: object) -> Future[Any]:
        with _ctrl_c_put_off():
            return pool.submit(task, *arguments)

    try:
        yield Workers(submit, 2 * jobs)
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


@contextmanager
def on_a_cluster(address: str) -> Iterator[Workers]:
    """Leaving it withdraws the tasks that have not begun."""
    try:
        import distributed
    except ImportError as error:
        raise BadInputError(
            '--scheduler needs Dask. In Floe\'s folder, install it with: pip install ".[cluster]"'
        ) from error
    cure = "Give the address that `dask scheduler` printed, such as tcp://127.0.0.1:8786."
    if not address.strip():
        raise BadInputError(f"--scheduler: the address is empty. {cure}")
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=CONNECT_S, set_as_default=False)
    except (OSError, ValueError, TypeError, OverflowError, RuntimeError) as error:
        raise BadInputError(f"--scheduler {address}: it cannot be reached ({error}). {cure}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_S)
        except TimeoutError as error:
            raise BadInputError(
                f"--scheduler {address}: it has no workers. Start some with `dask worker {address}`."
            ) from error
        yield Workers(client.get_executor(pure=False).submit, 2 * sum(client.nthreads().values()))


def _do_now(task: Callable[..., Any], *arguments: object) -> Future[Any]:
    done = Future[Any]()
    done.set_result(task(*arguments))
    return done


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, and so is deaf to Ctrl-C from its first instant."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_the_sweep() -> None:
    """Ctrl-C is for the sweep to answer. If the sweep is killed outright, its workers follow."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with, args=[multiprocessing.parent_process()], daemon=True).start()


def _leave_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)
