"""Installs the game into `.venv` if need be, and plays. Arguments go to `floe`."""

import sys

from _venv import become_floe, prepare

if __name__ == "__main__":
    prepare(["GL", "EGL"])
    become_floe(sys.argv[1:])
