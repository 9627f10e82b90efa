"""Keeps a game that is being pressed at random inside a folder of its own."""

import contextlib
import errno
import os
import socket
import threading
import webbrowser
from unittest.mock import patch

_HOMES = ("HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")
_PASTED = "two\r\nlines\t{0} 寿🐟" * 400


@contextlib.contextmanager
def fenced(folder):
    """As on a machine with no network, browser or clipboard, whose every usual folder is this one."""

    def unreachable(*_, **__):
        raise OSError(errno.ENETUNREACH, "Network is unreachable")

    running = set(threading.enumerate())
    kept = {name: value for name, value in os.environ.items() if not name.startswith("FLOE_")}
    with (
        patch.dict(os.environ, kept | dict.fromkeys(_HOMES, str(folder)), clear=True),
        patch.object(socket.socket, "__init__", unreachable),
        patch.object(socket, "getaddrinfo", unreachable),
        patch.object(webbrowser, "open", lambda *_, **__: False),
        patch("floe.input.clipboard._read", lambda: _PASTED),
        contextlib.chdir(folder),
    ):
        try:
            yield
        finally:
            # Their work must end behind the fence too.
            for thread in set(threading.enumerate()) - running:
                if thread.name.startswith(("cloud", "clipboard")):
                    thread.join(10)
