"""Lists that are longer than their room. Rows of one height move by whole rows, and anything else freely."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from floe.input.intent import Action
from floe.ui.frame import Rect, Ui
from floe.view.motion import clamp

T = TypeVar("T")

_BAR, _GAP, _LEAST_THUMB = 16, 6, 28
# A page moves in steps of about this, and keeps this much in sight beyond the focus.
_STEP, _AHEAD = 24, 30
_A_NOTCH, _A_PRESS, _STICK_A_SECOND = 2, 4, 30
_STEPS = {Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS}


def scroll_bar(
    ui: Ui,
    track: Rect,
    first: int,
    last_first: int,
    count: int,
    notches: int,
    name: str = "scroll",
    is_on_dark: bool = False,
) -> int:
    """Gives the first of the `count` rows that is now in sight."""
    touch = ui.touch(name, track, focusable=False)
    thumb = max(_LEAST_THUMB, track.height * (1 - last_first / count))
    travel, was = track.height - thumb, first
    if touch.held and ui.pointer:
        first = round((ui.pointer[1] - track.top - thumb / 2) / travel * last_first)
    first = max(0, min(first + notches, last_first))
    if first != was and (touch.held or notches):
        ui.cues.append("effect/ui_move")
    top = track.top + travel * clamp(ui.ease(f"{name} thumb", first / last_first, 20))
    groove, ink = (ui.skin.faint, ui.skin.paper) if is_on_dark else (ui.skin.well, ui.skin.faint)
    ui.canvas.panel(track.x, track.y, 8, track.height, groove)
    ui.canvas.panel(track.x, top + thumb / 2, 8, thumb, ui.skin.accent if touch.hovered else ink)
    return first


class Rows:
    """Rows of one height, at least three in sight, each with something in it that takes the focus."""

    def __init__(self, height: float) -> None:
        self.first, self._height = 0, height
        # Where each widget was in the frame before, which is what the focus moved among.
        self._widgets: dict[str, Rect] = {}

    def lay_out(self, ui: Ui, area: Rect, items: Sequence[T]) -> list[tuple[T, Rect]]:
        fit = max(1, int((area.height + _GAP) // (self._height + _GAP)))
        last_first, pitch = max(0, len(items) - fit), self._height + _GAP
        if last_first:
            pitch = (area.height + _GAP) / fit
            self._keep_ahead_of_the_focus(ui, area, fit)
            track = area._replace(left=area.right - _BAR + 6, width=_BAR)
            notches = ui.intent.scroll if area.holds(ui.pointer) else 0
            self.first = scroll_bar(ui, track, self.first, last_first, len(items), notches)
            area = area._replace(width=area.width - _BAR)
        self.first, self._widgets = min(self.first, last_first), ui.widgets
        return [
            (item, Rect(area.left, area.top + index * pitch, area.width, pitch - _GAP))
            for index, item in enumerate(items[self.first : self.first + fit])
        ]

    def _keep_ahead_of_the_focus(self, ui: Ui, area: Rect, fit: int) -> None:
        """With one more row in sight, the focus always has somewhere to go."""
        focused = self._widgets.get(ui.focus)
        if focused and area.holds((focused.x, focused.y)) and not _STEPS.isdisjoint(ui.intent.pressed):
            row = int((focused.y - area.top) / area.height * fit)
            self.first += (row == fit - 1) - (row == 0)


class Scroll:
    """Moved by the wheel, its bar, the right stick, the focus, and up or down where the focus cannot go."""

    def __init__(self, name: str, *, is_on_dark: bool = False) -> None:
        self._is_on_dark = is_on_dark
        self._name, self._first, self._leant = name, 0, 0.0
        self._focus, self._height = "", 0.0

    @contextmanager
    def over(self, ui: Ui, area: Rect, length: float) -> Iterator[float]:
        """Gives the top of what is drawn inside, which is `length` long. The bar is at the right."""
        hidden = length - area.height
        if hidden < 1:
            self._first = 0
            ui.jolt(self._name, 0)
            yield area.top
        else:
            last = math.ceil(hidden / _STEP)
            track = Rect(area.right - _BAR - 3, area.top + _GAP, _BAR, area.height - 2 * _GAP)
            count = math.ceil(length / _STEP)
            self._first = scroll_bar(
                ui, track, self._first, last, count, self._pushed(ui), f"{self._name} bar", self._is_on_dark
            )
            top = area.top - ui.ease(self._name, hidden * self._first / last, 20)
            with ui.cropped(area):
                yield top
            self._follow_the_focus(ui, top, area.height, hidden / last)
        self._focus, self._height = ui.focus, area.height

    def _pushed(self, ui: Ui) -> int:
        self._leant -= ui.intent.look[1] * _STICK_A_SECOND * ui.dt
        self._leant, steps = math.modf(self._leant)
        return int(steps) + _A_NOTCH * ui.intent.scroll

    def _follow_the_focus(self, ui: Ui, top: float, height: float, step: float) -> None:
        pressed, at = ui.intent.pressed, ui.focus_at
        has_moved = ui.focus != self._focus and not _STEPS.isdisjoint(pressed)
        if at and self._height and (has_moved or height != self._height):
            self._first = min(self._first, math.floor((at.top - top - _AHEAD) / step))
            self._first = max(self._first, math.ceil((at.bottom - top + _AHEAD - height) / step))
        else:
            self._first += _A_PRESS * ((Action.DOWN in pressed) - (Action.UP in pressed))
