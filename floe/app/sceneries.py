"""The scenery of every place that has been visited. Each is built once, when it is first needed."""

import gc
from collections.abc import Callable, Iterator, Set
from typing import Protocol, TypeVar, cast


class Buildable(Protocol):
    def build(self) -> Iterator[float]:
        """Make the meshes for the renderer's profile, in place of any older ones. Yields the share done."""

    def reload(self, props: Set[str]) -> None:
        """Take up the library's new meshes for these props."""


S = TypeVar("S", bound=Buildable)


class Sceneries:
    def __init__(self) -> None:
        self._built: dict[type, Buildable] = {}

    def __getitem__(self, kind: type[S]) -> S:
        return cast(S, self._built[kind])

    def __contains__(self, kind: type) -> bool:
        return kind in self._built

    def build(self, kind: type[S], make: Callable[[], S]) -> Iterator[float]:
        """Yields the share done, or nothing if it has been built before."""
        if kind not in self._built:
            yield 0
            scenery = make()
            yield from scenery.build()
            self._built[kind] = scenery
            # It lasts for good, so the collector need never walk it in the middle of a frame.
            gc.freeze()

    def rebuild(self) -> Iterator[float]:
        """For a new profile. The newest first, since it is the likeliest to be on the screen."""
        for scenery in reversed(list(self._built.values())):
            yield from scenery.build()

    def reload(self, props: Set[str]) -> None:
        for scenery in self._built.values():
            scenery.reload(props)
