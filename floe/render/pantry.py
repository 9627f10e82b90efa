"""Meshes, pictures and maps that were made on an earlier visit, so that the next starts quickly."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import msgspec
import numpy as np
from panda3d.core import PandaSystem

from floe.content.edition import edition
from floe.save.cache import FileCache

# Room for every place, on High and on Low.
MOST_BYTES = 500 * 2**20
_ARRAY = 1

T = TypeVar("T")


class Pantry:
    """Holds plain values and numpy arrays. A tuple comes back as a list, and an array cannot be written to.

    The game's own files are part of every key. Whatever else a thing is made from must be added to it.
    """

    def __init__(self, folder: Path | None = None) -> None:
        """With no folder it keeps nothing."""
        self._files = FileCache(folder, "art", MOST_BYTES) if folder else None
        self._made_from = f"{edition()} {PandaSystem.get_version_string()}" if folder else ""
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pantry")

    def made_from(self, *ingredients: object) -> Self:
        """The same store, with these in every key."""
        shelf = copy(self)
        shelf._made_from = f"{self._made_from} {ingredients}"
        return shelf

    def get(self, key: str) -> Any:
        """None if it is missing or damaged."""
        data = self._files.get(f"{self._made_from} {key}") if self._files else None
        try:
            return None if data is None else msgspec.msgpack.decode(data, ext_hook=_unpacked)
        except (msgspec.DecodeError, ValueError, TypeError):
            return None

    def put(self, key: str, value: object) -> None:
        """It is written on another thread, and must not change in the meantime."""
        if files := self._files:
            whole_key = f"{self._made_from} {key}"
            self._writer.submit(lambda: files.put(whole_key, msgspec.msgpack.encode(value, enc_hook=_packed)))

    def kept(self, key: str, make: Callable[[], T]) -> T:
        if (value := self.get(key)) is None:
            self.put(key, value := make())
        return cast(T, value)

    def wait(self) -> None:
        """Until all that was put is on disk."""
        self._writer.submit(lambda: None).result()


def _packed(array: Any) -> msgspec.msgpack.Ext:
    return msgspec.msgpack.Ext(
        _ARRAY, msgspec.msgpack.encode((array.dtype.str, array.shape, array.tobytes()))
    )


def _unpacked(_: int, data: memoryview) -> object:
    kind, shape, numbers = msgspec.msgpack.decode(data)
    return np.frombuffer(numbers, kind).reshape(shape)
