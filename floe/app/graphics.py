"""Keeps the renderer on the profile that the settings ask for."""

from collections.abc import Iterator

from floe.app.auto_graphics import FrameWatch
from floe.app.sceneries import Sceneries
from floe.app.slices import work_for
from floe.render.profile import HIGH, LOW, Profile
from floe.render.renderer import Renderer
from floe.save.settings import Graphics, Settings

_LEAST_WORK_A_FRAME_S = 0.008


def first_profile(choice: Graphics) -> Profile:
    return LOW if choice == "low" else HIGH


class GraphicsSwitch:
    def __init__(
        self, renderer: Renderer, sceneries: Sceneries, settings: Settings, choice: Graphics
    ) -> None:
        self._renderer, self._sceneries, self._settings, self.choice = renderer, sceneries, settings, choice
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

    def update(self, dt: float, is_seen: bool) -> bool:
        """True when Auto has just given up on High. New meshes are made a few a frame, as play goes on."""
        if self._wanted is not self._renderer.profile:
            self._renderer.set_profile(self._wanted)
            self._rebuilding = self._sceneries.rebuild()
        if self._rebuilding:
            if work_for(max(_LEAST_WORK_A_FRAME_S, dt / 2), self._rebuilding) is None:
                self._rebuilding = None
        elif self.choice == "auto" and self._wanted is HIGH and is_seen and self._watch.is_too_slow(dt):
            self._wanted = LOW
            return True
        return False
