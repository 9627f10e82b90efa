"""Where a sweep is played: in this process, on a process to a core, or on a Dask cluster."""

import asyncio
import logging
import multiprocessing
import os
import re
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from multiprocessing.process import BaseProcess
from typing import Any

from floe.content.files import BadInputError

CONNECT_S = 10.0
# The most processes that Windows can wait for at once.
_MOST_JOBS = 61
_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[\da-fA-F:]+\]):(?P<port>\d{1,5})", re.ASCII)
_PORTS = range(1, 65_536)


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
    client = _connect(address)
    try:
        try:
            client.wait_for_workers(1, timeout=CONNECT_S)
        except TimeoutError as error:
            raise BadInputError(
                f"--scheduler {address}: it has no workers. Start some with `dask worker {address}`."
            ) from error
        yield Workers(client.get_executor(pure=False).submit, 2 * sum(client.nthreads().values()))
    finally:
        # A scheduler that has gone must not take the finished runs with it.
        with suppress(OSError):
            client.close()


def _connect(address: str) -> Any:
    try:
        dask = import_module("distributed")
    except ImportError as error:
        raise BadInputError(
            '--scheduler needs Dask. In Floe\'s folder, install it with: pip install ".[cluster]"'
        ) from error
    cure = "Give the address that `dask scheduler` printed, such as tcp://127.0.0.1:8786."
    if not ((parts := _ADDRESS.fullmatch(address)) and int(parts["port"]) in _PORTS):
        raise BadInputError(f"--scheduler {address}: this is not an address. {cure}")
    # The sweep says itself what went wrong, without Dask's tracebacks.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)

    async def greet() -> None:
        """A client would wait for ever on something that listens but is no scheduler."""
        security = dask.Security().get_connection_args("client")
        async with dask.rpc(address, connection_args=security) as scheduler:
            await scheduler.identity()

    try:
        asyncio.run(asyncio.wait_for(greet(), CONNECT_S))
        return dask.Client(address, timeout=CONNECT_S, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        cause = str(error) or f"no answer in {CONNECT_S:g} s"
        raise BadInputError(f"--scheduler {address}: it cannot be reached ({cause}). {cure}") from error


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
