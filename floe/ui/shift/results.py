"""How a shift went."""

import math
from dataclasses import dataclass

from floe.kit.palette import WHITE, Color
from floe.render.canvas import CENTRE
from floe.sim.core.units import Money
from floe.sim.shift.game import Shift
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.screens.difficulty import name_of
from floe.ui.shift.menus import Deed, WayOut
from floe.ui.shift.sheets import Rows, Sheet
from floe.ui.shift.style import CORAL, CREAM, big_button
from floe.ui.text import label
from floe.view.motion import clamp, overshoot
from floe.view.shift.scene import icon_of

_COUNTS_S, _BADGE_AT_S = 0.7, 1.5


@dataclass(frozen=True)
class Outcome:
    best_before: int
    # None where no tip was on offer.
    tip: Money | None = None


class Results(Sheet):
    name, width, height = "results", 520, 390
    # A cook's hands are still flying as the clock runs out.
    wait_s = 0.6

    def __init__(self, shift: Shift, outcome: Outcome, restart: Deed, menu: Deed, way_out: WayOut) -> None:
        super().__init__()
        self._shift, self._outcome = shift, outcome
        self._restart, self._menu, self._way_out = restart, menu, way_out
        self._has_cheered = False

    def heading(self, ui: Ui) -> str:
        return ui.words(f"shift.results.{self._shift.world.ending}")

    def fill(self, ui: Ui, rows: Rows) -> None:
        for height, draw in ((86, self._score), (64, self._dishes)):
            rect = rows.next(height, 12)
            with ui.canvas.layer(rect.x, rect.y, rows.scale):
                draw(ui, Rect.centred(0, 0, rect.width / rows.scale, height))
        is_paid = bool(self._outcome.tip)
        if big_button(
            ui, "restart", rows.button(64), ui.words("shift.results.restart"), CORAL, main=not is_paid
        ):
            self._restart()
        menu, leave = rows.pair(44)
        if big_button(ui, "menu", menu, ui.words("shift.results.menu"), CREAM):
            self._menu()
        self._way_out.offer(ui, leave, main=is_paid)

    def back(self) -> None:
        self._menu()

    def _score(self, ui: Ui, rect: Rect) -> None:
        words, world, (score, notes) = ui.words, self._shift.world, rect.columns(2, 16)
        counted = round(world.score * clamp((self.age_s - self.wait_s) / _COUNTS_S))
        scored = words("shift.results.score", level=name_of(ui, world.scored_as))
        label(ui, scored, score.x, rect.top + 10, 18, ui.skin.faint, CENTRE, score.width)
        ui.canvas.icon("star", score.left + 28, 12, 52)
        label(ui, words.figure(counted), score.x + 22, 12, 54, align=CENTRE, room=score.width - 70)
        lines = [("sparkle", words("shift.results.combo", combo=world.best_combo))]
        if (tip := self._outcome.tip) is not None:
            lines.append(
                (
                    "cash",
                    words("shift.results.tip", tip=words.cash(tip)) if tip else words("shift.results.no_tip"),
                )
            )
        top = -16 * len(lines)
        self._best(ui, notes._replace(top=top - 14, height=28))
        for index, (icon, text) in enumerate(lines, 1):
            _note(ui, notes.left, top + 32 * index, icon, text, notes.width)

    def _best(self, ui: Ui, rect: Rect) -> None:
        words, before, since = ui.words, self._outcome.best_before, self.age_s - _BADGE_AT_S
        if self._shift.world.score <= before or since < 0:
            _note(
                ui,
                rect.left,
                rect.y,
                "trophy",
                words("shift.menu.best", score=words.figure(before)),
                rect.width,
            )
            return
        if not self._has_cheered:
            self._has_cheered = True
            ui.cues.append("effect/best_score")
        with ui.canvas.layer(
            rect.left + 76, rect.y, overshoot(since / 0.3) * (1 + 0.03 * math.sin(since * 5))
        ):
            widgets.plate(ui, Rect.centred(0, 0, 156, rect.height + 2), CORAL[0], lift=0)
            _note(ui, -76, 0, "trophy", words("shift.results.new_best"), 150, WHITE)

    def _dishes(self, ui: Ui, rect: Rect) -> None:
        recipes = self._shift.kitchen.rules.recipes
        for recipe, cell in zip(recipes, rect.columns(len(recipes), 8), strict=True):
            count = self._shift.world.served.get(recipe, 0)
            widgets.plate(ui, cell, ui.skin.well, 16, lift=0)
            ui.canvas.icon(icon_of(recipe), cell.x - 20, -9, 46, grey=not count, opacity=1 if count else 0.5)
            label(ui, str(count), cell.x + 24, -9, 26, "" if count else ui.skin.faint, CENTRE, 40)
            label(ui, ui.words(f"shift.recipes.{recipe}"), cell.x, 19, 14, "", CENTRE, cell.width - 10)


def _note(ui: Ui, left: float, y: float, icon: str, text: str, room: float, color: Color = "") -> None:
    ui.canvas.icon(icon, left + 18, y - 1, 26)
    label(ui, text, left + 38, y - 1, 19, color, room=room - 42)
