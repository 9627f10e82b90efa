"""The frozen program's first lines. It names the game by a string, so that the freezer does not follow."""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    beside = Path(sys.executable).resolve().parent
    sys.path.append(str(beside.parent / "Resources" / "lib" if sys.platform == "darwin" else beside / "lib"))
    # The folder may not be ours to write in, and a new file would break a signature.
    sys.dont_write_bytecode = True
    import_module("floe.cli.bundled").start()
