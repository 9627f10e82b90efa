"""The sheet that says what the mouse and every key do."""

from floe.kit.palette import NAVY
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.viewer.commands import COMMANDS
from floe.viewer.desk import Desk
from floe.viewer.panels.parts import TEXT, key_name

_WIDTH, _HEAD, _ROW, _KEY_WIDTH, _MARGIN = 820, 70, 29, 104, 26
_MOUSE = (
    ("drag", "sheet.orbit"),
    ("right_drag", "sheet.pan"),
    ("wheel", "sheet.zoom"),
    ("double_click", "does.frame"),
)


def draw_sheet(ui: Ui, desk: Desk) -> None:
    """A click anywhere puts it away."""
    rows = [(ui.words(f"viewer.sheet.{deed}"), ui.words(f"viewer.{does}")) for deed, does in _MOUSE]
    rows += [(key_name(ui, name), ui.words(f"viewer.does.{name}")) for name in COMMANDS]
    down, window = -(-len(rows) // 2), Rect(0, 0, ui.width, ui.height)
    ui.canvas.panel(window.x, window.y, ui.width + 4, ui.height + 4, NAVY, 0, opacity=0.55)
    card = Rect.centred(window.x, window.y, _WIDTH, _HEAD + down * _ROW + _MARGIN)
    widgets.plate(ui, card)
    ui.canvas.icon("keyboard", card.left + _MARGIN + 20, card.top + 36, 40)
    label(ui, ui.words("viewer.sheet.title"), card.left + _MARGIN + 52, card.top + 36, widgets.LARGE)
    ui.canvas.icon("close", card.right - 36, card.top + 36, 26)
    columns = Rect.centred(card.x, card.y, card.width - 2 * _MARGIN, card.height).columns(2, 0)
    for index, (key, does) in enumerate(rows):
        column, y = columns[index // down], card.top + _HEAD + (index % down + 0.5) * _ROW
        widgets.keycap(ui, key, column.left + _KEY_WIDTH / 2 - 8, y, 24)
        label(ui, does, column.left + _KEY_WIDTH, y, TEXT + 1, room=column.width - _KEY_WIDTH - 6)
    if ui.touch("sheet", window, focusable=False).used:
        desk.has_sheet = False
