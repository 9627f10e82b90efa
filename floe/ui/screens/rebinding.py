"""Choosing the key and the button for each control."""

import math
from typing import NamedTuple

from floe.input.bindings import Layout
from floe.input.controls import PAGES
from floe.input.intent import Device
from floe.render.canvas import CENTRE
from floe.ui import pickers, widgets
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, Panel
from floe.ui.text import height_of, label, paragraph, wrap
from floe.ui.widgets import GAP, MEDIUM, SMALL

# Every button can be bound, so a gamepad backs out by waiting.
LISTENS_S = 5
_ROW, _GAP, _CELL = 34, 6, 128


class _Cell(NamedTuple):
    control: str
    is_pad: bool


class Rebinding(Panel):
    name, width, is_centred = "rebinding", 600, True

    def __init__(self, page: str = "general") -> None:
        super().__init__()
        self._page, self._asked_at = page, 0.0
        self.listening: _Cell | None = None
        # What came of the last choice, which is said under its row.
        self._outcome = ("", "")

    def draw(self, ui: Ui) -> None:
        if self.listening:
            self._listen(ui, self.listening)
        super().draw(ui)
        self.is_lively = self.listening is not None

    def fill(self, ui: Ui, column: Column) -> None:
        titles = {page: ui.words(f"rebinding.pages.{page}") for page in PAGES}
        self._page = pickers.chips(ui, "page", column, titles, self._page, main=True)
        for control in PAGES[self._page]:
            self._row(ui, column.next(_ROW, gap=_GAP), control)
            self._say_the_outcome(ui, column, control)
        column.next(0, gap=4)
        keys, buttons = column.next(40).columns(2, GAP)
        if widgets.button(ui, "reset keys", keys, ui.words("rebinding.reset_keys")):
            ui.settings.keys, self._outcome = {}, ("reset", ui.words("rebinding.keys_reset"))
        if widgets.button(ui, "reset buttons", buttons, ui.words("rebinding.reset_buttons")):
            ui.settings.buttons, self._outcome = {}, ("reset", ui.words("rebinding.buttons_reset"))
        self._say_the_outcome(ui, column, "reset")

    def _row(self, ui: Ui, rect: Rect, control: str) -> None:
        room = rect.width - 2 * (_CELL + _GAP) - 8
        label(ui, ui.words(f"rebinding.controls.{control}"), rect.left + 4, rect.y, MEDIUM - 2, room=room)
        for is_pad in (False, True):
            box = rect._replace(left=rect.right - _CELL - (_CELL + _GAP + 2) * (not is_pad), width=_CELL)
            self._cell(ui, box, _Cell(control, is_pad))

    def _cell(self, ui: Ui, box: Rect, cell: _Cell) -> None:
        name, skin = f"{'button' if cell.is_pad else 'key'} {cell.control}", ui.skin
        text, ink = (
            ui.naming.control(cell.control, Device.GAMEPAD if cell.is_pad else Device.KEYS),
            skin.faint,
        )
        if cell.control in _layout(ui, cell).inputs:
            touch, is_asking = ui.touch(name, box), cell == self.listening
            widgets.face(ui, name, box, touch, skin.ink if is_asking else skin.well, 10, lift=0)
            ui.canvas.icon("gamepad" if cell.is_pad else "keyboard", box.left + 19, box.y, 26)
            text, ink = (str(math.ceil(self._left_s(ui))), skin.paper) if is_asking else (text, skin.ink)
            if widgets.answer(ui, touch):
                self.listening, self._asked_at = cell, ui.time
                self._outcome = (
                    cell.control,
                    ui.words("rebinding.press_button" if cell.is_pad else "rebinding.press_key"),
                )
        label(ui, text, box.x + 14, box.y, SMALL + 1, ink, CENTRE, _CELL - 42)

    def _say_the_outcome(self, ui: Ui, column: Column, under: str) -> None:
        if self._outcome[0] == under:
            lines = wrap(ui, self._outcome[1], SMALL, column.width - 2 * GAP)
            note = column.next(height_of(lines, SMALL) + 8, gap=_GAP)
            widgets.plate(ui, note, ui.skin.ink, 10, lift=0)
            paragraph(ui, lines, note.x, note.top + 4, SMALL, ui.skin.paper, CENTRE)

    def _left_s(self, ui: Ui) -> float:
        return LISTENS_S - (ui.time - self._asked_at)

    def _listen(self, ui: Ui, cell: _Cell) -> None:
        """Nothing that is pressed meanwhile does what it usually would."""
        intent = ui.intent
        heard = [stroke.button for stroke in intent.strokes if (stroke.pad is not None) == cell.is_pad]
        is_escaped = any(stroke.button == "escape" for stroke in intent.strokes)
        if is_escaped or intent.pointer_pressed or self._left_s(ui) <= 0:
            self.listening, self._outcome = None, ("", "")
            ui.cues.append("effect/ui_back")
        elif heard:
            self.listening, self._outcome = None, (cell.control, _bind(ui, cell, heard[0]))
        intent.pressed.clear()
        intent.pointer_pressed = False


def _layout(ui: Ui, cell: _Cell) -> Layout:
    return ui.naming.bindings.buttons if cell.is_pad else ui.naming.bindings.keys


def _bind(ui: Ui, cell: _Cell, wanted: str) -> str:
    """Gives what to say of it."""
    before, words = _layout(ui, cell), ui.words
    after = before.rebound(cell.control, wanted)
    ui.cues.append("effect/ui_press" if after else "effect/ui_deny")
    if after is None:
        return words("rebinding.kept")
    setattr(ui.settings, "buttons" if cell.is_pad else "keys", after.changes)
    name = ui.naming.button if cell.is_pad else ui.naming.key
    moves = [
        words("rebinding.moved", control=words(f"rebinding.controls.{control}"), to=name(bound))
        for control, bound in after.inputs.items()
        if control != cell.control and bound != before.inputs[control]
    ]
    return " ".join(moves) or words("rebinding.done")
