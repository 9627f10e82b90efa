"""The picture in the middle of the window: High, Low, or the two side by side."""

from collections.abc import Collection

import numpy as np

from floe.content.text import Words
from floe.render.canvas import Canvas
from floe.render.library import Library
from floe.render.profile import HIGH, LOW, Profile
from floe.render.renderer import Renderer
from floe.render.stage import Pane
from floe.render.window import Window
from floe.view.camera import Aim
from floe.viewer.setting import Graphics, Setting
from floe.viewer.studio import Pixels, Studio
from floe.viewer.subject import Subject

# From left to right.
PROFILES: dict[Graphics, tuple[Profile, ...]] = {
    Graphics.HIGH: (HIGH,),
    Graphics.LOW: (LOW,),
    Graphics.BOTH: (LOW, HIGH),
}


class Panes:
    """A picture is drawn again only when it would differ, so a still model costs next to nothing."""

    def __init__(self, window: Window, screen: Canvas, library: Library, words: Words) -> None:
        self._window, self._screen, self._library, self._words = window, screen, library, words
        self._studios: dict[Profile, Studio] = {}
        self.in_use: list[Studio] = []
        self._shown: object = None
        self._drawn: object = None

    def reload(self, names: Collection[str]) -> None:
        for studio in self._studios.values():
            studio.renderer.reload(names)
        self._shown = None

    def show(self, subject: Subject, setting: Setting, graphics: Graphics) -> None:
        if self._shown == (subject, setting, graphics):
            return
        self._shown, self._drawn = (subject, setting, graphics), None
        self.in_use = [self._studio(profile) for profile in PROFILES[graphics]]
        for studio in self._studios.values():
            studio.stage.picture.show() if studio in self.in_use else studio.stage.picture.hide()
        for studio in self.in_use:
            studio.show(subject, setting)

    def draw(self, panes: list[Pane], aim: Aim, time: float) -> bool:
        """True if there is anything new to draw."""
        if self._drawn == (now := (panes, self._window.size, aim, time)):
            return False
        self._drawn = now
        for studio, pane in zip(self.in_use, panes, strict=True):
            studio.stage.set_pane(pane)
            studio.stage.set_visible(True)
            studio.draw(aim, time)
        return True

    def rest(self) -> None:
        """After each frame. The pictures stay up."""
        for studio in self._studios.values():
            studio.stage.set_visible(False)

    def photograph(self, size: tuple[int, int], aim: Aim, time: float) -> Pixels:
        """Each picture has this size."""
        pictures = []
        for studio in self.in_use:
            self.rest()
            pictures.append(studio.photograph(size, aim, time))
        self._drawn = None
        return np.hstack(pictures)

    def _studio(self, profile: Profile) -> Studio:
        if profile not in self._studios:
            icons = next((studio.renderer.icons for studio in self._studios.values()), None)
            renderer = Renderer(self._window, profile, self._screen, self._library, icons)
            self._studios[profile] = Studio(renderer, self._words)
        return self._studios[profile]
