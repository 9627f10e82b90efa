"""Which of two games to keep, when this device's and the cloud's have both moved on."""

from collections.abc import Callable

from floe.cloud.client.notices import Conflict, Summary
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.cafe.wording import dkk
from floe.ui.cloud import wording
from floe.ui.fields.form import say
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, FittedPanel
from floe.ui.text import label
from floe.ui.widgets import GAP, MEDIUM, SMALL

# It opens unasked, perhaps under a press that was meant for the game.
_SOONEST_S = 0.7


class Chooser(FittedPanel):
    name, width = "chooser", 580

    def __init__(
        self, conflict: Callable[[], Conflict | None], keep: Callable[[], None], take: Callable[[], None]
    ) -> None:
        """It shows the conflict as it now stands, and closes if there is none."""
        super().__init__()
        self._conflict, self._keep, self._take, self._shown_s = conflict, keep, take, 0.0

    def fill(self, ui: Ui, column: Column) -> None:
        if (conflict := self._conflict()) is None:
            self.close()
            return
        words, self._shown_s = ui.words, self._shown_s + ui.dt
        say(
            ui,
            column,
            words("chooser.text", slot=wording.slot_name(words, conflict.slot)),
            align=CENTRE,
            gap=14,
        )
        sides = (("here", "home", conflict.here, self._keep), ("there", "cloud", conflict.there, self._take))
        cards, buttons = column.next(236).columns(2, GAP), column.next(gap=14).columns(2, GAP)
        for (side, icon, summary, choose), card, button in zip(sides, cards, buttons, strict=True):
            widgets.plate(ui, card, ui.skin.well, 18, lift=0)
            ui.canvas.icon(icon, card.left + 32, card.top + 30, 38)
            label(
                ui, words(f"chooser.{side}"), card.left + 60, card.top + 30, MEDIUM + 2, room=card.width - 72
            )
            _draw_summary(ui, card, summary, is_cafe=conflict.slot == "cafe")
            text, is_meant = words(f"chooser.keep_{side}"), self._shown_s >= _SOONEST_S
            if widgets.button(ui, f"keep {side}", button, text, enabled=is_meant):
                self.close()
                choose()
        say(ui, column, words("chooser.backup"), SMALL, ui.skin.faint, CENTRE)
        if widgets.button(ui, "later", column.next().columns(3, 0)[1], words("chooser.later"), "main"):
            self.close()


def _draw_summary(ui: Ui, card: Rect, summary: Summary | None, is_cafe: bool) -> None:
    words = ui.words
    if summary is None:
        lines = [("restart", words("chooser.started_over"))]
    else:
        lines = [
            wording.stage_of(words, summary.stage),
            ("krone", dkk(words, summary.cash)) if is_cafe else ("cash", words.cash(summary.cash)),
            ("up", words("chooser.pieces" if is_cafe else "chooser.upgrades", count=summary.upgrades)),
            ("clock", words("chooser.played", time=words.clock(summary.played_ms / 1000))),
        ]
        if summary.saved_at:
            lines.append(("moon", words("chooser.saved", when=wording.ago(words, summary.saved_at))))
    for index, (icon, text) in enumerate(lines):
        y = card.top + 76 + 33 * index
        ui.canvas.icon(icon, card.left + 32, y, 27)
        label(ui, text, card.left + 60, y, 17, room=card.width - 72)
