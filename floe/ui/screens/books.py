"""The Books: a chart of the takings, and what is holding them back, in plain words."""

from collections import Counter, deque

from floe.render.canvas import CENTRE, RIGHT
from floe.sim.core.books import MINUTES_KEPT
from floe.sim.core.units import MINUTE_MS, Money
from floe.sim.game import Game
from floe.sim.undertow.loans import LOANS, REPAYMENTS
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.money import Currency
from floe.ui.panel import Column, Panel
from floe.ui.text import height_of, label, paragraph, wrap
from floe.ui.widgets import GAP, MEDIUM, SMALL

_SAMPLE_MS, _SAMPLES = 1000, 30
_LEAST_BARS = 10


class BottleneckWatch:
    """From one instant to the next it flickers, so the Books name the commonest of the last half minute."""

    def __init__(self, game: Game) -> None:
        self._game, self._sampled_at = game, game.now
        self._seen: deque[str] = deque(maxlen=_SAMPLES)

    def update(self) -> None:
        if self._game.now - self._sampled_at >= _SAMPLE_MS:
            self._sampled_at = self._game.now
            self._seen.append(self._game.bottleneck())

    def forget(self) -> None:
        """After a purchase, which may have cured it."""
        self._seen.clear()

    def commonest(self) -> str:
        return Counter(self._seen).most_common(1)[0][0] if self._seen else self._game.bottleneck()


def whole_minutes(game: Game) -> list[Money]:
    """The takings of each minute that is over, oldest first."""
    now, takings = game.now // MINUTE_MS, game.world.books.by_minute
    return [takings.get(minute, 0) for minute in range(max(0, now - MINUTES_KEPT), now)]


class Books(Panel):
    name, width = "books", 520

    def __init__(self, game: Game, bottleneck: str) -> None:
        super().__init__()
        is_all_rent = game.world.upgrades.owes_fugu and not game.rules.balance.cellar.trickle
        self._game, self.bottleneck = game, "rent" if is_all_rent and not game.is_below else bottleneck

    def fill(self, ui: Ui, column: Column) -> None:
        game, books, currency = self._game, self._game.world.books, Currency.of(self._game, ui.words)
        figures = {
            "books.last_minute": books.income_a_minute(game.now),
            "books.uncollected": sum(map(sum, game.world.shore.tills.values())),
            "books.all_time": books.earned,
        }
        self._figures(ui, column, currency, figures)
        is_in_the_ring, evening = game.world.stage == 3, game.world.evening
        if is_in_the_ring:
            self._figures(ui, column, currency, {"ledger.rent": books.rent, "ledger.cut": books.cut})
        chart = 140 if is_in_the_ring else 196
        if borrowed := evening.windfalls.get(LOANS):
            debts = {
                "loan.books.borrowed": borrowed,
                "loan.books.repaid": evening.outlays.get(REPAYMENTS, 0),
                "loan.books.owed": evening.loan.owed if evening.loan else 0,
            }
            self._figures(ui, column, currency, debts)
            chart = 96
        self._heading(ui, column, "ledger.income" if currency.chip else "books.income")
        self._chart(ui, column.next(chart), whole_minutes(game), currency)
        self._heading(ui, column, "books.holding_back")
        self._advice(ui, column)
        if widgets.button(ui, "ok", column.next().columns(3, 0)[1], ui.words("notice.ok"), "main"):
            self.close()

    def _figures(self, ui: Ui, column: Column, currency: Currency, figures: dict[str, Money]) -> None:
        indent = 28 if currency.chip else 0
        for cell, (key, money) in zip(
            column.next(66).columns(len(figures), GAP), figures.items(), strict=True
        ):
            widgets.plate(ui, cell, ui.skin.well, 14, lift=0)
            label(ui, ui.words(key), cell.x, cell.top + 18, SMALL, ui.skin.faint, CENTRE, cell.width - 10)
            x, y, room = cell.x + indent / 2, cell.top + 44, cell.width - 16 - indent
            width = label(ui, currency.cash(money), x, y, MEDIUM + 4, align=CENTRE, room=room)
            if indent:
                ui.canvas.icon(currency.icon, cell.x - width / 2 - 2, y, 26)

    def _heading(self, ui: Ui, column: Column, key: str) -> None:
        line = column.next(26, gap=4)
        label(ui, ui.words(key), line.left + 4, line.y + 2, SMALL, ui.skin.faint)

    def _chart(self, ui: Ui, rect: Rect, minutes: list[Money], currency: Currency) -> None:
        widgets.plate(ui, rect, ui.skin.well, 14, lift=0)
        if not any(minutes):
            label(
                ui,
                ui.words("books.nothing_yet"),
                rect.x,
                rect.y,
                SMALL,
                ui.skin.faint,
                CENTRE,
                rect.width - 20,
            )
            return
        plot, most = Rect(rect.left + 76, rect.top + 20, rect.width - 92, rect.height - 52), max(minutes)
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.height * share
            ui.canvas.panel(plot.x, y, plot.width, 1.5, ui.skin.faint, 0, opacity=0.25)
            label(ui, currency.cash(int(most * share)), plot.left - 8, y, 13, ui.skin.faint, RIGHT, 62)
        bars = max(_LEAST_BARS, len(minutes))
        step = plot.width / bars
        for ago, taken in enumerate(reversed(minutes)):
            height, color = max(2, plot.height * (taken / most)), ui.skin.accent if ago else ui.skin.main
            ui.canvas.panel(
                plot.right - (ago + 0.5) * step, plot.bottom - height / 2, step * 0.72, height, color, 3
            )
        label(ui, ui.words("books.ago", minutes=bars), plot.left, plot.bottom + 16, 13, ui.skin.faint)
        label(ui, ui.words("books.now"), plot.right, plot.bottom + 16, 13, ui.skin.faint, RIGHT)

    def _advice(self, ui: Ui, column: Column) -> None:
        icon, name, advice = (
            ui.words(f"bottlenecks.{self.bottleneck}.{part}") for part in ("icon", "name", "advice")
        )
        lines = wrap(ui, advice, SMALL + 1, column.width - 104)
        rect = column.next(52 + height_of(lines, SMALL + 1), gap=16)
        widgets.plate(ui, rect, ui.skin.well, 14, lift=0)
        ui.canvas.icon(icon, rect.left + 44, rect.y, 60)
        label(ui, name, rect.left + 88, rect.top + 23, MEDIUM + 1, room=rect.width - 104)
        paragraph(ui, lines, rect.left + 88, rect.top + 39, SMALL + 1, ui.skin.faint)
