"""Installs the game into `.venv` if need be, and opens the model viewer. Arguments go to `floe viewer`."""

import sys

from _venv import become_floe, prepare

if __name__ == "__main__":
    prepare(["GL", "EGL"])
    become_floe(["viewer", *sys.argv[1:]])
