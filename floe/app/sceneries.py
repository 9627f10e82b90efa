"""The scenery of the place that was last entered. Memory has room for one at a time."""

import gc
from collections.abc import Callable, Iterator, Set
from typing import Protocol, TypeVar

from floe.app.heap import give_back_spare_memory
from floe.render.renderer import Renderer


class Buildable(Protocol):
    def build(self) -> Iterator[float]:
        """Make the meshes for the renderer's profile, in place of any older ones. Yields the share done."""

    def reload(self, props: Set[str]) -> None:
        """Take up the library's new meshes for these props."""


S = TypeVar("S", bound=Buildable)


class Sceneries:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._built: Buildable | None = None

    def __getitem__(self, kind: type[S]) -> S:
        if not isinstance(self._built, kind):
            raise KeyError(kind)
        return self._built

    def __contains__(self, kind: type) -> bool:
        return isinstance(self._built, kind)

    def build(self, kind: type[S], make: Callable[[], S]) -> Iterator[float]:
        """In place of any other. Yields the share done, or nothing if it is the one that stands."""
        if kind not in self:
            yield 0
            self._let_go()
            scenery = make()
            yield from scenery.build()
            self._built = scenery
            # It lasts as long as the visit, so the collector need not walk it in the middle of a frame.
            gc.freeze()

    def rebuild(self) -> Iterator[float]:
        """For a new profile. It stops if another scenery takes its place."""
        if scenery := self._built:
            for share in scenery.build():
                yield share
                if scenery is not self._built:
                    return

    def reload(self, props: Set[str]) -> None:
        if self._built:
            self._built.reload(props)

    def _let_go(self) -> None:
        if self._built:
            self._built = None
            self._renderer.leave_the_place()
            gc.unfreeze()
            gc.collect()
            self._renderer.stage.window.sweep()
            give_back_spare_memory()
