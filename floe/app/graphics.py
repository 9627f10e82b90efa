"""Keeps the renderer on the profile that the settings ask for."""

from collections.abc import Iterator

from floe.app.auto_graphics import FrameWatch
from floe.app.slices import work_for
from floe.render.profile import HIGH, LOW, Profile
from floe.render.renderer import Renderer
from floe.save.settings import Graphics, Settings
from floe.view.cellar.scenery import CellarScenery
from floe.view.shore.scene import MOVING_PROPS
from floe.view.shore.scenery import ShoreScenery

_LEAST_WORK_A_FRAME_S = 0.008


def first_profile(choice: Graphics) -> Profile:
    return LOW if choice == "low" else HIGH


class GraphicsSwitch:
    def __init__(
        self,
        renderer: Renderer,
        shore: ShoreScenery,
        cellar: CellarScenery,
        settings: Settings,
        choice: Graphics,
    ) -> None:
        self._renderer, self._settings, self.choice = renderer, settings, choice
        self._shore, self._cellar = shore, cellar
        self._watch, self._wanted = FrameWatch(), renderer.profile
        self._rebuilding: Iterator[object] | None = None

    @property
    def is_busy(self) -> bool:
        return self._rebuilding is not None

    @property
    def in_use(self) -> str:
        return self._renderer.profile.name

    def choose(self, choice: Graphics) -> None:
        """Choosing Auto again starts over on High."""
        self.choice = self._settings.graphics = choice
        self._watch = FrameWatch()
        self._wanted = first_profile(choice)

    def build(self) -> Iterator[tuple[float, str]]:
        """Yields the share done, and what it is at."""
        yield from ((0, "scenery") for _ in self._cellar.rebuild())
        for share in self._shore.build():
            yield share * 0.9, "scenery"
        for index, name in enumerate(MOVING_PROPS):
            self._renderer.movers.prepare(name)
            yield 0.9 + 0.1 * index / len(MOVING_PROPS), "movers"

    def update(self, dt: float, is_seen: bool) -> bool:
        """True when Auto has just given up on High. New meshes are made a few a frame, as play goes on."""
        if self._wanted is not self._renderer.profile:
            self._renderer.set_profile(self._wanted)
            self._rebuilding = self.build()
        if self._rebuilding:
            if work_for(max(_LEAST_WORK_A_FRAME_S, dt / 2), self._rebuilding) is None:
                self._rebuilding = None
        elif self.choice == "auto" and self._wanted is HIGH and is_seen and self._watch.is_too_slow(dt):
            self._wanted = LOW
            return True
        return False
