"""The card that says what the crew earned while the player was away."""

from floe.render.canvas import CENTRE
from floe.sim.core.events import WorkedAlone
from floe.sim.game import Game
from floe.ui import widgets
from floe.ui.frame import Ui
from floe.ui.money import Currency
from floe.ui.panel import Column, Panel
from floe.ui.text import height_of, label, paragraph, wrap

_TEXT, _AMOUNT = 18, 46


class WelcomeBack(Panel):
    name, width = "away", 400

    def __init__(self, absence_s: float, worked: WorkedAlone, game: Game) -> None:
        super().__init__()
        self._absence_s, self.worked, self._game = absence_s, worked, game

    def fill(self, ui: Ui, column: Column) -> None:
        words, picture = ui.words, column.next(70)
        currency = Currency.of(self._game, words)
        ui.canvas.icon("moon", picture.x, picture.y, 72)
        absence, worked = words.duration(self._absence_s), words.duration(self.worked.duration / 1000)
        lines = wrap(ui, words("away.text", absence=absence, worked=worked), _TEXT, column.width)
        body = column.next(height_of(lines, _TEXT))
        paragraph(ui, lines, body.x, body.top, _TEXT, align=CENTRE)
        line, amount = column.next(52, gap=2), currency.cash(self.worked.earned)
        width = label(ui, amount, line.x + 26, line.y, _AMOUNT, ui.skin.main, CENTRE, line.width - 60)
        ui.canvas.icon("chip" if currency.chip else "cash", line.x - width / 2 - 6, line.y, 50)
        line = column.next(24, gap=18)
        label(
            ui,
            words(self._where_it_is()),
            line.x,
            line.y,
            widgets.SMALL + 1,
            ui.skin.faint,
            CENTRE,
            line.width,
        )
        if widgets.button(ui, "ok", column.next().columns(3, 0)[1], words("notice.ok"), "main"):
            self.close()

    def _where_it_is(self) -> str:
        if self._game.world.stage < 3:
            return "away.collect"
        return "ledger.pocketed" if self._game.world.upgrades.owes_fugu else "ledger.shared"
