"""Lists that are longer than their room. They move by whole rows, so nothing is ever cut in half."""

from collections.abc import Sequence
from typing import TypeVar

from floe.input.intent import Action
from floe.ui.frame import Rect, Ui
from floe.view.motion import clamp

T = TypeVar("T")

_BAR, _GAP, _LEAST_THUMB = 16, 6, 28
_STEPS = {Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS}


def scroll_bar(ui: Ui, track: Rect, first: int, last_first: int, count: int, notches: int) -> int:
    """Gives the first of the `count` rows that is now in sight."""
    touch = ui.touch("scroll", track, focusable=False)
    thumb = max(_LEAST_THUMB, track.height * (1 - last_first / count))
    travel, was = track.height - thumb, first
    if touch.held and ui.pointer:
        first = round((ui.pointer[1] - track.top - thumb / 2) / travel * last_first)
    first = max(0, min(first + notches, last_first))
    if first != was and (touch.held or notches):
        ui.cues.append("effect/ui_move")
    top = track.top + travel * clamp(ui.ease("scrolled", first / last_first, 20))
    ui.canvas.panel(track.x, track.y, 8, track.height, ui.skin.well)
    ui.canvas.panel(track.x, top + thumb / 2, 8, thumb, ui.skin.accent if touch.hovered else ui.skin.faint)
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
