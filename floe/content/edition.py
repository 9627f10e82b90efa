"""Tells this copy of the game from any that differs from it by so much as a byte."""

import os
import sys
from functools import cache
from hashlib import blake2b
from pathlib import Path
from zlib import crc32

import numpy as np

from floe import __version__
from floe.content.bundle import is_bundled
from floe.content.folders import CONTENT, asset_folder


@cache
def edition() -> str:
    """A bundle has no source: its code is inside the program."""
    files = [*_files_in(CONTENT.parent), *_files_in(asset_folder("shaders"))]
    return digest_of([*files, Path(sys.executable)] if is_bundled() else files)


def digest_of(files: list[Path]) -> str:
    digest = blake2b(f"{__version__} {np.__version__} {sys.version}".encode(), digest_size=16)
    for path in files:
        try:
            data = path.read_bytes()
        except OSError:
            continue
        digest.update(os.fsencode(f"{path.name} {len(data)} {crc32(data)}"))
    return digest.hexdigest()


def _files_in(top: Path) -> list[Path]:
    files = []
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        files += [Path(folder, name) for name in sorted(names)]
    return files
