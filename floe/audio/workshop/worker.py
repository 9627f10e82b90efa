"""Synthesis in a process of its own, where it cannot hold the GIL, and gives its memory back when it ends."""

import contextlib
import json
import os
import struct
import subprocess
import sys
from io import BufferedReader
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO

import floe
from floe.audio.workshop.cache import fingerprint
from floe.audio.workshop.orders import Order, Wav, make
from floe.content.bundle import SOUND_WORKER_FLAG, is_bundled
from floe.save.pages import read_exactly

_LENGTH = struct.Struct("<I")
# It gives way to the game, but is not starved by one that draws on every core.
_NICENESS = 2


class Worker:
    """The game's end of the pipe. Raises OSError when the other end has gone."""

    def __init__(self) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        # It must find this copy of the game, wherever that was started from.
        paths = os.pathsep.join([str(Path(floe.__file__).parents[1]), *filter(None, sys.path)])
        self._process = subprocess.Popen(
            [sys.executable, *([SOUND_WORKER_FLAG] if is_bundled() else ["-P", "-m", __name__])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
            creationflags=flags,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._orders, self._sounds = self._process.stdin, self._process.stdout

    def make(self, order: Order) -> tuple[str, Wav]:
        """With the fingerprint of what made it, since a file may have been edited since the game began."""
        _send(self._orders, json.dumps(order).encode())
        return bytes(_receive(self._sounds)).decode(), _receive(self._sounds)

    def interrupt(self) -> None:
        """From any thread."""
        self._process.kill()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._orders, self._sounds):
            with contextlib.suppress(OSError):
                pipe.close()


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.writelines((_LENGTH.pack(len(message)), message))
    pipe.flush()


def _receive(pipe: IO[bytes]) -> Wav:
    assert isinstance(pipe, BufferedReader)
    return read_exactly(pipe, _LENGTH.unpack(read_exactly(pipe, _LENGTH.size))[0])


def _listen(pipe: IO[bytes], orders: SimpleQueue[Order]) -> None:
    """The pipe closes however the game ends. The worker then ends too, even in the middle of a sound."""
    try:
        while True:
            orders.put(Order(*json.loads(bytes(_receive(pipe)))))
    finally:
        os._exit(0)


def serve() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    maker, sounds = fingerprint().encode(), sys.stdout.buffer
    # A stray print in a recipe must not land among the samples.
    sys.stdout = sys.stderr
    # On Windows, loading a library can hang while a thread waits on the standard input, so that is moved.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    orders: SimpleQueue[Order] = SimpleQueue()
    Thread(target=_listen, args=(pipe, orders), daemon=True).start()
    with contextlib.suppress(OSError):
        while True:
            sound = make(orders.get())
            _send(sounds, maker)
            _send(sounds, sound)
            del sound


if __name__ == "__main__":
    serve()
