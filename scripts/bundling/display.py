"""An X display of one's own, on which to run the real window."""

import contextlib
import shutil
import subprocess
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def own_display(size: str = "1280x720") -> Iterator[str]:
    """Gives the value for DISPLAY. The server picks a number that is free."""
    if not shutil.which("Xvfb"):
        sys.exit("This needs Xvfb, which `python scripts/check.py` installs.")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
