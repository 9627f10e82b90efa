"""Every widget of the kit, in every skin."""

from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, Panel
from floe.ui.skins import SKINS
from floe.ui.widgets import GAP

_MOST = 10


class Showcase(Panel):
    name, width, least_width, is_centred = "showcase", 640, 640, True

    def __init__(self, skin: str = "market") -> None:
        super().__init__()
        self.skin, self.level, self.is_on, self.is_unfolded = skin, 6, True, False

    def draw(self, ui: Ui) -> None:
        outer, ui.skin = ui.skin, SKINS[self.skin]
        super().draw(ui)
        ui.skin = outer

    def fill(self, ui: Ui, column: Column) -> None:
        def words(name: str) -> str:
            return ui.words(f"showcase.{name}")

        skins = list(SKINS)
        picked = widgets.choice(
            ui, "skin", column.next(gap=18), list(map(words, skins)), skins.index(self.skin)
        )
        self.skin = self.skin if picked is None else skins[picked]
        more, less, clear, off = column.next(gap=18).columns(4, GAP)
        self.level += widgets.button(ui, "more", more, words("more"), "main") and self.level < _MOST
        self.level -= widgets.button(ui, "less", less, words("less"), icon="fish") and self.level > 1
        if widgets.button(ui, "clear", clear, words("clear"), "danger"):
            self.level = 1
        widgets.button(ui, "off", off, words("off"), icon="lock", enabled=False)
        self.level = widgets.slider(ui, "slider", column.next(), words("slider"), self.level, _MOST, "coin")
        self.is_on = widgets.switch(ui, "switch", column.next(), words("switch"), self.is_on, "star")
        self.is_unfolded ^= widgets.fold(
            ui, "fold", column.next(), "slice", words("fold"), "", self.is_unfolded
        )
        if self.is_unfolded:
            faces = column.next(56).columns(5, 0)
            for cell, mood in zip(faces, ("happy", "fine", "bored", "cross", "angry"), strict=True):
                ui.canvas.icon(f"face_{mood}", cell.x, cell.y, 48)
        line = column.next(36)
        widgets.bar(ui, Rect(line.left, line.y - 7, 260, 14), self.level / _MOST)
        widgets.pips(ui, line.left + 290, line.y, self.level, _MOST)
        widgets.keycap(ui, ui.main_button(), line.right - 90, line.y)
        widgets.keycap(ui, ui.button("back"), line.right - 36, line.y)
