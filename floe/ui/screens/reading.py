"""Panels that are only read: the credits, the list of aids, and the latest messages."""

from collections.abc import Iterable

from floe.content.text import Words
from floe.ui import widgets
from floe.ui.frame import Ui
from floe.ui.hud.news import Toast
from floe.ui.panel import Column, Panel
from floe.ui.text import height_of, paragraph, wrap
from floe.ui.widgets import MEDIUM, SMALL

PAGES = {"credits": "info", "aids": "watch_eye"}
_INDENT = 52


class Reading(Panel):
    width, is_centred = 600, True

    def __init__(self, name: str, entries: list[Toast]) -> None:
        super().__init__()
        self.name, self._entries = name, entries

    def fill(self, ui: Ui, column: Column) -> None:
        for entry in self._entries:
            ui.canvas.icon(entry.icon, column.left + 20, column.top + 19, 38)
            for text, size, color in ((entry.text, MEDIUM, ""), (entry.detail, SMALL + 1, ui.skin.faint)):
                lines = wrap(ui, text, size, column.width - _INDENT)
                rect = column.next(height_of(lines, size), _INDENT, 0)
                paragraph(ui, lines, rect.left, rect.top, size, color)
            column.next(0, gap=18)
        if widgets.button(ui, "ok", column.next().columns(3, 0)[1], ui.words("notice.ok"), "main"):
            self.close()


def the_page(words: Words, name: str) -> Reading:
    """One entry for each table of words under that name."""
    parts = [
        key.removesuffix(".icon")
        for key in words.lines
        if key.startswith(f"{name}.") and key.endswith(".icon")
    ]
    entries = [Toast(words(f"{part}.icon"), words(f"{part}.name"), words(f"{part}.text")) for part in parts]
    return Reading(name, entries)


def the_messages(words: Words, told: Iterable[Toast]) -> Reading:
    return Reading("messages", list(told) or [Toast("info", words("messages.none"))])
