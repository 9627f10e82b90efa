"""A file's name as the engine takes it."""

import os
import sys
from pathlib import Path

import panda3d.core as p3


def engine_path(path: Path) -> p3.Filename:
    """By its bytes where names are bytes, since the locale may be unable to spell them."""
    if sys.platform == "win32":
        return p3.Filename.from_os_specific(str(path))
    return p3.Filename(os.fsencode(path))
