"""A part of the window that scrolls, by the wheel or by its bar, and is cut off at its edges."""

from collections.abc import Iterator
from contextlib import contextmanager

import panda3d.core as p3

from floe.render.canvas import Canvas
from floe.ui.frame import Rect, Ui
from floe.view.motion import clamp

BAR_ROOM = 12
# Under the rest of the interface.
_ORDER = 3
_UNITS_A_NOTCH, _SHORTEST_BAR = 70, 30


class Scroller:
    def __init__(self, name: str, screen: Canvas) -> None:
        self._name, self._goal = name, 0.0
        self.canvas = Canvas(screen.root.get_parent(), screen.glyphs)
        self.canvas.root.set_bin("fixed", _ORDER, 1)

    def rewind(self, ui: Ui) -> None:
        self._goal = 0
        ui.jolt(self._name, 0)

    def reveal(self, ui: Ui, top: float, bottom: float, room: float) -> None:
        """What is near slides just into sight. What is far off is jumped to, and comes in the middle."""
        nearest = clamp(self._goal, bottom - room, top)
        if abs(nearest - self._goal) > room:
            nearest = (top + bottom - room) / 2
            ui.jolt(self._name, nearest)
        self._goal = nearest

    @contextmanager
    def region(self, ui: Ui, rect: Rect, height: float) -> Iterator[float]:
        """Whatever is painted inside goes on its own canvas. Gives where the top of it all has got to."""
        if rect.holds(ui.pointer):
            self._goal += ui.intent.scroll * _UNITS_A_NOTCH
        if (hidden := max(height - rect.height, 0)) > 0:
            self._bar(ui, Rect(rect.right - BAR_ROOM, rect.top, BAR_ROOM, rect.height), hidden)
        self._goal = clamp(self._goal, 0, hidden)
        across, up = (
            (rect.left / ui.width, rect.right / ui.width),
            (1 - rect.bottom / ui.height, 1 - rect.top / ui.height),
        )
        self.canvas.root.set_attrib(p3.ScissorAttrib.make(*map(clamp, (*across, *up))))
        self.canvas.fill_screen(ui.width, ui.height)
        screen, ui.canvas = ui.canvas, self.canvas
        try:
            yield rect.top - ui.ease(self._name, self._goal)
        finally:
            ui.canvas = screen

    def _bar(self, ui: Ui, track: Rect, hidden: float) -> None:
        length = max(track.height**2 / (track.height + hidden), _SHORTEST_BAR)
        touch, travel = ui.touch(f"{self._name} bar", track, focusable=False), max(track.height - length, 1)
        if touch.held and ui.pointer:
            self._goal = (ui.pointer[1] - track.top - length / 2) / travel * hidden
        middle = track.top + length / 2 + travel * clamp(self._goal / hidden)
        ui.canvas.panel(track.x + 2, track.y, 6, track.height, ui.skin.well)
        ui.canvas.panel(
            track.x + 2, middle, 6, length, ui.skin.ink if touch.hovered or touch.held else ui.skin.faint
        )
