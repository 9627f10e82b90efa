"""A message that must be read."""

from collections.abc import Callable
from typing import Any

from floe.content.text import Words
from floe.render.canvas import CENTRE
from floe.save.slot import Found, Health
from floe.ui import widgets
from floe.ui.frame import Ui
from floe.ui.panel import Column, Panel
from floe.ui.text import height_of, paragraph, wrap

_TEXT = 18


class Notice(Panel):
    name, width, is_centred = "notice", 560, True
    # It may have to be shown before any icon has been made.
    has_cross = False

    def __init__(self, title: str, text: str, then: Callable[[], None] = lambda: None) -> None:
        super().__init__()
        self._title, self.text, self._then = title, text, then
        # Offered beside OK, on the box that tells of a crash.
        self.report: Callable[[], None] | None = None

    def title(self, ui: Ui) -> str:
        return self._title

    def close(self) -> None:
        super().close()
        self._then()

    def fill(self, ui: Ui, column: Column) -> None:
        lines = wrap(ui, self.text, _TEXT, column.width)
        body = column.next(height_of(lines, _TEXT), gap=20)
        paragraph(ui, lines, body.x, body.top, _TEXT, align=CENTRE)
        cells = column.next().columns(2 if self.report else 3, widgets.GAP)
        if self.report and widgets.button(ui, "report", cells[0], ui.words("report.this"), icon="bug"):
            self.report()
        if widgets.button(ui, "ok", cells[1], ui.words("notice.ok"), "main"):
            self.close()


def notice_of_damage(words: Words, found: Found[Any]) -> Notice | None:
    if found.health not in (Health.FROM_BACKUP, Health.LOST):
        return None
    trouble = "trouble.restored" if found.health is Health.FROM_BACKUP else "trouble.lost"
    kept = f" {words('trouble.kept_as', name=found.kept_as.name)}" if found.kept_as else ""
    return Notice(words(f"{trouble}.title"), words(f"{trouble}.text") + kept)


def notice_of_refusal(words: Words, found: Found[Any]) -> Notice:
    return Notice(words("title.refused"), words(f"title.{found.health.name.lower()}"))
