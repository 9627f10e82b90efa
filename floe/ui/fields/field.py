"""A box to type in. While it has the focus, keys are letters rather than actions."""

from bisect import bisect_right
from concurrent.futures import Future
from enum import Enum, auto
from itertools import accumulate

from floe.input import clipboard
from floe.input.intent import Device
from floe.kit.palette import NAVY, WHITE
from floe.render.canvas import RIGHT
from floe.ui import widgets
from floe.ui.fields.editor import Editor
from floe.ui.frame import Rect, Ui
from floe.ui.skins import SKINS
from floe.ui.text import label, legible

_SIZE, _PITCH, _INSET, _BUTTON = 19, 25, 14, 34
# It is white in every skin.
_FAINT = SKINS["market"].faint


class Wish(Enum):
    NOTHING = auto()
    ENTER = auto()
    KEYBOARD = auto()


class Field(Editor):
    def __init__(self, name: str, most: int, text: str = "", *, has_lines: bool = False) -> None:
        super().__init__(most, text, has_lines=has_lines)
        self.name = name
        self._pasting: Future[str] | None = None
        # How far along each character begins, and the character that each line begins with.
        self._edges, self._starts, self._laid_out = [0.0], [0], ("", 0.0)
        # The first line in sight or, with only one, the first character.
        self._first = 0

    def paste(self) -> None:
        self._pasting = self._pasting or clipboard.read_clipboard()

    def draw(self, ui: Ui, rect: Rect, hint: str, *, main: bool = False, captive: bool = False) -> Wish:
        """A `captive` one takes the keys wherever the focus is, and offers no keyboard."""
        box = rect._replace(width=rect.width - (0 if captive else _BUTTON + 10))
        touch = ui.touch(self.name, box, main=main, focusable=not captive)
        is_active = touch.focused or captive
        area = Rect(box.left + _INSET, box.top + 11, box.width - _INSET - 8, box.height - 20)
        self._lay_out(ui, area.width)
        if touch.held and ui.pointer and ui.intent.pointer_pressed:
            self._point_at(ui.pointer[0] - area.left, ui.pointer[1] - area.top)
        is_entered = is_active and ui.typing == self.name and self._take_keys(ui)
        self._take_the_paste(ui)
        self._lay_out(ui, area.width)
        if is_active:
            line, last = self._line_at(self.cursor), len(self._starts) - 1
            ui.type_in(self.name, keeps_up=line > 0, keeps_down=line < last)
        widgets.plate(ui, rect, WHITE, 14, lift=0)
        rim, width = (ui.skin.accent, 3.5) if is_active else (_FAINT, 1.5)
        ui.canvas.panel(rect.x, rect.y, rect.width, rect.height, rim, 14, border=width)
        self._paint(ui, area, hint, is_active)
        if self.has_lines:
            ink = ui.skin.danger if len(self.text) == self.most else _FAINT
            count = f"{len(self.text):,} / {self.most:,}"
            label(ui, count, rect.right - 12, rect.bottom - 14, widgets.SMALL, ink, RIGHT)
        corner = (rect.right - _BUTTON / 2 - 8, rect.top + 24)
        if not captive and widgets.round_button(
            ui, f"{self.name} keyboard", *corner, "keyboard", _BUTTON, SKINS["market"].well
        ):
            return Wish.KEYBOARD
        if touch.used and ui.intent.device is Device.GAMEPAD:
            return Wish.KEYBOARD
        return Wish.ENTER if is_entered else Wish.NOTHING

    def _take_keys(self, ui: Ui) -> bool:
        for key in ui.intent.typed:
            if key == "paste":
                self.paste()
            elif key in ("arrow_up", "arrow_down"):
                self._lay_out(ui, self._laid_out[1])
                line = self._line_at(self.cursor)
                across = self._edges[self.cursor] - self._edges[self._starts[line]]
                self._move_along(line + (1 if key == "arrow_down" else -1), across)
            elif not self.press(key):
                ui.cues.append("effect/ui_deny")
        return "enter" in ui.intent.typed and not self.has_lines

    def _take_the_paste(self, ui: Ui) -> None:
        if self._pasting and self._pasting.done():
            text, self._pasting = self._pasting.result().strip()[: 2 * self.most], None
            ui.cues.append("effect/ui_press" if text and self.insert(text) else "effect/ui_deny")

    def _lay_out(self, ui: Ui, room: float) -> None:
        if self._laid_out == (self.text, room):
            return
        self._laid_out, self._starts = (self.text, room), [0]
        widths = {each: ui.canvas.width(legible(ui, each), _SIZE) for each in set(self.text)}
        self._edges = list(accumulate(map(widths.__getitem__, self.text), initial=0.0))
        for index, character in enumerate(self.text if self.has_lines else ""):
            start = self._starts[-1]
            if character == "\n":
                self._starts.append(index + 1)
            elif character != " " and index > start and self._edges[index + 1] - self._edges[start] > room:
                self._starts.append(self.text.rfind(" ", start, index) + 1 or index)

    def _line_at(self, place: int) -> int:
        return bisect_right(self._starts, place) - 1

    def _end_of(self, line: int) -> int:
        return self._starts[line + 1] if line + 1 < len(self._starts) else len(self.text)

    def _point_at(self, across: float, down: float) -> None:
        if self.has_lines:
            self._move_along(min(self._first + max(int(down // _PITCH), 0), len(self._starts) - 1), across)
        else:
            self._move_along(0, across + self._edges[min(self._first, len(self.text))])

    def _move_along(self, line: int, across: float) -> None:
        if 0 <= line < len(self._starts):
            start, is_last = self._starts[line], line == len(self._starts) - 1
            places = range(start, self._end_of(line) + is_last)
            self.move_to(min(places, key=lambda at: abs(self._edges[at] - self._edges[start] - across)))

    def _in_sight(self, area: Rect) -> list[tuple[int, int]]:
        """Where each line begins and ends. It scrolls no further than the cursor needs."""
        edges, line = self._edges, self._line_at(self.cursor)
        if self.has_lines:
            fit, count = max(1, int((area.height - 14) // _PITCH)), len(self._starts)
            self._first = max(0, line - fit + 1, min(self._first, line, count - fit))
            return [(self._starts[at], self._end_of(at)) for at in range(count)[self._first :][:fit]]
        least, most = (bisect_right(edges, edges[at] - area.width) for at in (self.cursor, -1))
        self._first = max(least, min(self._first, self.cursor, most))
        return [(self._first, bisect_right(edges, edges[self._first] + area.width) - 1)]

    def _paint(self, ui: Ui, area: Rect, hint: str, is_active: bool) -> None:
        if not self.text:
            label(ui, hint, area.left + 3, area.top + _PITCH / 2, _SIZE - 2, _FAINT, room=area.width)
        for row, (start, end) in enumerate(self._in_sight(area)):
            y, width = area.top + (row + 0.5) * _PITCH, self._edges[end] - self._edges[start]
            if self.is_selected and is_active and width:
                ui.canvas.panel(area.left + width / 2, y, width + 4, _PITCH, ui.skin.accent, 4, opacity=0.4)
            label(ui, legible(ui, self.text[start:end].rstrip()), area.left, y, _SIZE, NAVY)
            if is_active and self._line_at(self.cursor) == self._line_at(start):
                x = area.left + min(self._edges[self.cursor] - self._edges[start], area.width)
                ui.canvas.panel(x, y, 2, _PITCH - 3, NAVY, 1)
