"""A keyboard on the screen. The real one goes on working under it."""

from floe.input.intent import Action, Device
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.fields.field import Field, Wish
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, FittedPanel
from floe.ui.text import label
from floe.ui.widgets import MEDIUM, SMALL

_LOWER = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")
_UPPER = ("1234567890", "QWERTYUIOP", 'ASDFGHJKL"', "ZXCVBNM!?_")
_SIGNS = (":/@#$%&*()", "[]+=;~<>!?", "áàâäåæçéèê", "íñóôöøúüßë")
_KEY, _GAP = 46, 8


class Keyboard(FittedPanel):
    name, width = "keyboard", 580

    def __init__(self, field: Field, title: str) -> None:
        super().__init__()
        self._field, self._title, self._rows = field, title, _LOWER

    def title(self, ui: Ui) -> str:
        return self._title

    def fill(self, ui: Ui, column: Column) -> None:
        field = self._field
        box = column.next(136 if field.has_lines else 48, gap=16)
        if field.draw(ui, box, "", captive=True) is Wish.ENTER:
            self.close()
        for row, letters in enumerate(self._rows):
            for index, cell in enumerate(column.next(_KEY, gap=_GAP).columns(len(letters), _GAP)):
                if _key(ui, f"key {row} {index}", cell, letters[index], main=(row, index) == (1, 0)):
                    self._press(ui, letters[index])
        self._draw_the_foot(ui, column)
        if ui.intent.device is Device.GAMEPAD:
            self._take_the_gamepad(ui)
            line = column.next(18)
            label(ui, ui.prompt("keyboard"), line.x, line.y, SMALL, ui.skin.faint, CENTRE, line.width)

    def _draw_the_foot(self, ui: Ui, column: Column) -> None:
        words = ui.words
        capitals, signs, space, _, rub_out = column.next(_KEY, gap=16).columns(5, _GAP)
        for name, cell, rows in (("capitals", capitals, _UPPER), ("signs", signs, _SIGNS)):
            if _key(ui, name, cell, words(f"keyboard.{name}"), is_on=self._rows is rows):
                self._rows = _LOWER if self._rows is rows else rows
        if _key(ui, "space", space._replace(width=2 * space.width + _GAP), words("keyboard.space")):
            self._press(ui, " ")
        if _key(ui, "backspace", rub_out, words("keyboard.backspace")):
            self._press(ui, "backspace")
        clear, paste, done = column.next().columns(3, widgets.GAP)
        if widgets.button(ui, "clear", clear, words("keyboard.clear")):
            self._field.replace("")
        if widgets.button(ui, "paste", paste, words("keyboard.paste")):
            self._field.paste()
        if widgets.button(ui, "done", done, words("keyboard.done"), "main"):
            self.close()

    def _take_the_gamepad(self, ui: Ui) -> None:
        keys = {
            Action.BOOKS: "backspace",
            Action.FOLD: " ",
            Action.UNDO: "arrow_left",
            Action.REDO: "arrow_right",
        }
        for action, key in keys.items():
            if ui.take(action):
                ui.cues.append("effect/ui_press")
                self._press(ui, key)

    def _press(self, ui: Ui, key: str) -> None:
        if not self._field.press(key):
            ui.cues.append("effect/ui_deny")


def _key(ui: Ui, name: str, cell: Rect, text: str, *, main: bool = False, is_on: bool = False) -> bool:
    touch = ui.touch(name, cell, main=main)
    widgets.face(ui, name, cell, touch, ui.skin.ink if is_on else ui.skin.well, 11, lift=0.5)
    label(ui, text, cell.x, cell.y - 2, MEDIUM, ui.skin.paper if is_on else "", CENTRE, cell.width - 14)
    return widgets.answer(ui, touch)
