"""All of the café that stands still."""

from collections.abc import Iterable, Iterator, Set

from floe.content.text import Words
from floe.render.renderer import Renderer
from floe.render.stage import Level
from floe.sim.cafe.clock import TimeOfDay
from floe.sim.cafe.room import Bounds, Piece
from floe.sim.core.seasons import Season
from floe.view.motion import Vector


class CafeScenery:
    def __init__(self, renderer: Renderer, words: Words) -> None:
        self._renderer, self._level = renderer, Level("cafe")
        self.season = Season.SUMMER

    def build(self) -> Iterator[float]:
        yield 1

    def enter(self) -> None:
        self._renderer.stage.set_level(self._level)
        self._renderer.stage.mood.blend([0, 0, 1, 0], 0, 0)

    def leave(self) -> None:
        self._renderer.stage.set_level(None)

    def fit(self, bounds: Bounds, hatches: Iterable[Piece], *, animated: bool = False) -> None: ...

    def set_lamps(self, lamps: Iterable[Vector]) -> None: ...

    def set_time(self, time: TimeOfDay, *, at_once: bool = False) -> None: ...

    def reload(self, props: Set[str]) -> None: ...

    def draw(self, dt: float) -> None: ...
