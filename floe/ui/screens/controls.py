"""How to play, on each device."""

from floe.input.intent import Device
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, Panel
from floe.ui.text import label

_ICONS = {Device.KEYS: "keyboard", Device.MOUSE: "mouse", Device.GAMEPAD: "gamepad"}
_DEEDS = ("walk", "buy", "toss", "pick", "fold", "books", "pause")


def how_to(ui: Ui, deed: str, device: Device) -> str:
    keys = {name: ui.key_label(key) for name, key in (("main", "e"), ("fold", "q"), ("books", "b"))}
    return ui.words(f"controls.{deed}.{device}", walk=" ".join(map(ui.key_label, "wasd")), **keys)


class Controls(Panel):
    name, width, is_centred = "controls", 820, True

    def fill(self, ui: Ui, column: Column) -> None:
        for cell, device in zip(column.next(44, gap=4).columns(4, 8)[1:], Device, strict=True):
            ui.canvas.icon(_ICONS[device], cell.x, cell.y, 46)
        for deed in _DEEDS:
            line = column.next(46, gap=6)
            widgets.plate(ui, line, ui.skin.well, 14, lift=0)
            self._line(ui, line, deed)
        column.next(0)
        if widgets.button(ui, "done", column.next().columns(5, 0)[2], ui.words("notice.ok"), "main"):
            self.close()

    def _line(self, ui: Ui, line: Rect, deed: str) -> None:
        name, *cells = line.columns(4, 8)
        label(ui, ui.words(f"controls.{deed}.name"), name.left + 16, name.y, 18, room=name.width - 20)
        for cell, device in zip(cells, Device, strict=True):
            label(ui, how_to(ui, deed, device), cell.x, cell.y, 16, ui.skin.faint, CENTRE, cell.width - 8)
