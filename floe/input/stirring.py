"""Notices that the player has done something, and leaves it for the next frame to read."""

import panda3d.core as p3

from floe.input.gamepad import Gamepads
from floe.render.window import Window


class Stirring:
    def __init__(self, window: Window, gamepads: Gamepads) -> None:
        self._window, self._gamepads = window.on_screen, gamepads
        self._seen, self._is_pending = self._look(), False

    @property
    def is_pending(self) -> bool:
        """A key, a button, the pointer or a stick; or news of the window, such as its new size."""
        self._is_pending = self._is_pending or self._window_has_news() or self._gamepads.is_touched
        return self._is_pending

    def take(self) -> bool:
        """Whether anything has stirred since this was last asked."""
        was_pending, self._is_pending, self._seen = self.is_pending, False, self._look()
        return was_pending

    def _window_has_news(self) -> bool:
        return self._window is not None and (
            self._window.get_input_device(0).has_button_event() or self._look() != self._seen
        )

    def _look(self) -> tuple[float, float, p3.WindowProperties] | None:
        if self._window is None:
            return None
        pointer = self._window.get_pointer(0)
        return pointer.x, pointer.y, self._window.get_properties()
