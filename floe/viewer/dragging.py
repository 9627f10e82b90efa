"""Turns what the pointer does over the picture into moves of the camera."""

import math

from floe.ui.frame import Rect, Ui
from floe.viewer.orbit import Orbit

_DOUBLE_CLICK_S, _STILL_UNITS = 0.4, 5


class Dragging:
    def __init__(self) -> None:
        # Where the pointer last was, during a drag that began on the picture.
        self._from: tuple[float, float] | None = None
        self._was_down = self._pans = False
        self._clicked, self._clicked_at = (0.0, 0.0), -math.inf

    def steer(self, ui: Ui, orbit: Orbit, pictures: list[Rect]) -> None:
        """Call it once all that lies over the pictures has been drawn."""
        intent, pointer = ui.intent, ui.pointer
        is_down = intent.pointer_held or intent.second_held
        over = (
            None if ui.covers(intent.pointer) else next((one for one in pictures if one.holds(pointer)), None)
        )
        if self._from and pointer and pointer != self._from:
            right, down = (
                (now - before) / pictures[0].height for now, before in zip(pointer, self._from, strict=True)
            )
            orbit.pan(right, down) if self._pans else orbit.turn(right, down)
        if is_down:
            self._pans = intent.second_held or intent.shift_held
        self._from = pointer if is_down and (self._from or (over and not self._was_down)) else None
        self._was_down = is_down
        if over and pointer and intent.scroll:
            orbit.zoom(
                intent.scroll, ((pointer[0] - over.x) / over.height, (pointer[1] - over.y) / over.height)
            )
        if over and pointer and intent.pointer_pressed:
            if (
                ui.time - self._clicked_at < _DOUBLE_CLICK_S
                and math.dist(pointer, self._clicked) < _STILL_UNITS
            ):
                orbit.frame()
            self._clicked, self._clicked_at = pointer, ui.time
