"""Keeps the engine's copy of the scenery's vertices on disk, since the GPU draws from a copy of its own.

It is for Linux alone, where room on a disk can be set aside: the engine hangs if a write fails.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import panda3d.core as p3

# Many systems keep /tmp in memory.
FOLDER = "/var/tmp"
# Both levels, on High and on Low.
FILE_BYTES = 160 * 2**20
# A disk that copies on write can still run out of room that was set aside.
_LEAST_FREE_BYTES = 2**30
_ENGINES_FILE, _FIRST_BLOCK_BYTES = "p3d_vdata__1.dat", 4096


class Pager:
    """The engine reads vertices back by itself whenever it must send them again."""

    def __init__(self, gsg: p3.GraphicsStateGuardian) -> None:
        self._on_the_gpu = gsg.get_prepared_objects()
        self._pages_in_memory = p3.VertexDataPage.get_global_lru(p3.VertexDataPage.RC_resident)
        self._sent: list[p3.GeomVertexArrayData] = []

    def send_ahead(self, vertices: p3.GeomVertexArrayData) -> None:
        """To the GPU with the next frame, rather than all together in the frame that first draws them."""
        vertices.prepare(self._on_the_gpu)
        self._sent.append(vertices)

    def take_back(self, vertices: p3.GeomVertexArrayData) -> None:
        """From the GPU, until they are next drawn. Some drivers keep them in the game's own memory."""
        vertices.release(self._on_the_gpu)

    def page_out(self) -> None:
        """Call it after a frame has been drawn. What finds no room stays in memory."""
        # Whatever was read back is on disk already.
        self._pages_in_memory.evict_to(0)
        while self._sent:
            if _has_room_for(vertices := self._sent.pop()):
                vertices.evict_lru()
                self._pages_in_memory.evict_to(0)


def _has_room_for(vertices: p3.GeomVertexArrayData) -> bool:
    """The engine takes the first gap that is wide enough."""
    first = _first_block()
    if first is None or shutil.disk_usage(FOLDER).free < _LEAST_FREE_BYTES:
        return False
    page_bytes = vertices.data_size_bytes + p3.ConfigVariableInt("vertex-data-page-size").value
    return any(gap >= page_bytes for gap in _gaps_from(first))


def _gaps_from(block: p3.SimpleAllocatorBlock) -> Iterator[int]:
    """The free bytes after each block, up to the next or to the end of the file."""
    while block:
        end, block = block.get_start() + block.get_size(), block.get_next_block()
        yield (block.get_start() if block else FILE_BYTES) - end


@cache
def _first_block() -> p3.SimpleAllocatorBlock | None:
    """It is held for good, since the engine never uses the room before the first."""
    return p3.VertexDataPage.get_save_file().alloc(_FIRST_BLOCK_BYTES) if _open_the_file() else None


def _open_the_file() -> bool:
    """The system deletes it when the game ends, however that happens."""
    if sys.platform != "linux":
        return False
    # With no thread of its own, the engine never leaves a chunk out of a frame while it reads.
    p3.ConfigVariableInt("vertex-data-page-threads").value = 0
    try:
        # The file's name can be guessed, so its folder is a private one.
        with TemporaryDirectory(dir=FOLDER) as folder, Path(folder, _ENGINES_FILE).open("wb") as file:
            p3.ConfigVariableFilename("vertex-save-file-directory").value = p3.Filename(folder)
            p3.VertexDataPage.get_save_file()
            os.posix_fallocate(file.fileno(), 0, FILE_BYTES)
            # The engine unlinks the file that it has taken.
            return not os.fstat(file.fileno()).st_nlink
    except OSError:
        return False
