"""Installs the game into `.venv` if need be, and plays. Arguments go to `floe`."""

import os
import subprocess
import sys

from _venv import PYTHON, prepare

if __name__ == "__main__":
    prepare(["GL", "EGL"])
    command = [str(PYTHON), "-m", "floe", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    # Become the game, so that a signal to stop reaches it and it can save.
    os.execv(PYTHON, command)
