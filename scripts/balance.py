"""Installs the game into `.venv` if need be, and opens the balance workbench.

With no arguments it checks the pacing targets and writes `runs/report.html`. Options go to that sweep, and
`sim`, `worth` or any other command of `floe` may come first instead.
"""

import sys

from _venv import become_floe, prepare


def command_for(arguments: list[str]) -> list[str]:
    if arguments and not arguments[0].startswith("-"):
        return arguments
    return ["sweep", "--out", "runs", *(arguments or ["--check"])]


if __name__ == "__main__":
    arguments = command_for(sys.argv[1:])
    prepare(["GL", "EGL"] if arguments[0] in ("play", "shot", "bench") else [])
    become_floe(arguments)
