"""What all-time covers have earned, and how far it is to the next."""

from floe.render.canvas import RIGHT
from floe.sim.cafe.balance import PerkRules
from floe.sim.cafe.game import Cafe
from floe.ui import widgets
from floe.ui.cafe.panels.sheet import Page, Sheet
from floe.ui.cafe.parts import FINE, HEADING, column_in, remaining, slab
from floe.ui.cafe.wording import benefits
from floe.ui.frame import Rect, Ui
from floe.ui.scrolling import Rows
from floe.ui.text import label
from floe.ui.widgets import SMALL


class Perks(Page):
    def __init__(self, cafe: Cafe, sheet: Sheet) -> None:
        super().__init__(cafe, sheet)
        self._rows = Rows(45)

    def fill(self, ui: Ui, area: Rect) -> None:
        column, perks = column_in(area), self.cafe.house.rules.perks
        self._progress(ui, column.next(48))
        in_order = sorted(perks, key=lambda name: (perks[name].needs_deed, perks[name].covers))
        for name, rect in self._rows.lay_out(ui, remaining(area, column), in_order):
            self._row(ui, rect, name, perks[name])

    def _progress(self, ui: Ui, rect: Rect) -> None:
        words, covers, perks = ui.words, self.cafe.world.books.covers, self.cafe.house.rules.perks
        ahead = [
            (perk.covers, name)
            for name, perk in perks.items()
            if perk.covers > covers and not perk.needs_deed
        ]
        said, share = words("cafe.earning.all"), 1.0
        if ahead:
            goal, name = min(ahead)
            passed = max((perk.covers for perk in perks.values() if perk.covers <= covers), default=0)
            said = words("cafe.earning.next", count=goal - covers, perk=words(f"cafe.perks.{name}.name"))
            share = (covers - passed) / (goal - passed)
        room = rect.width / 2 - 10
        label(
            ui, words("cafe.earning.covers", count=covers), rect.left + 4, rect.top + 12, HEADING, room=room
        )
        label(ui, said, rect.right - 4, rect.top + 13, SMALL, ui.skin.faint, RIGHT, room)
        widgets.bar(ui, Rect(rect.left, rect.top + 31, rect.width, 14), ui.ease("next perk", share, 8))

    def _row(self, ui: Ui, rect: Rect, name: str, perk: PerkRules) -> None:
        words, is_earned, left, room = (
            ui.words,
            name in self.cafe.house.perks,
            rect.left + 56,
            rect.width - 190,
        )
        slab(ui, f"perk {name}", rect)
        ui.canvas.icon(f"perk_{name}", rect.left + 29, rect.y, 40, grey=0.85 * (not is_earned))
        ink = ui.skin.ink if is_earned else ui.skin.faint
        label(ui, words(f"cafe.perks.{name}.name"), left, rect.y - 9, HEADING - 2, ink, room=room)
        label(ui, benefits(words, perk), left, rect.y + 11, FINE, ui.skin.faint, room=room)
        ui.canvas.icon("check" if is_earned else "lock", rect.right - 22, rect.y, 24)
        needs = words("cafe.earning.deed") if perk.needs_deed else words("cafe.earning.at", count=perk.covers)
        label(
            ui, needs, rect.right - 40, rect.y, FINE, ui.skin.main if is_earned else ui.skin.faint, RIGHT, 88
        )
