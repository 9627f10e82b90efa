"""Builds the game, with a Python of its own, into `dist/`: for every system, or for those that are named.

It works in `build/bundle`, and leaves `.venv` alone. `--help` says more.
"""

import subprocess
import sys

from bundling.tools import prepare_tools

if __name__ == "__main__":
    sys.exit(subprocess.call([prepare_tools(), "-m", "bundling", *sys.argv[1:]], cwd=sys.path[0]))
