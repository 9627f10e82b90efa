"""The day's profit, on a card that comes and goes while play goes on."""

from floe.render.canvas import CENTRE, RIGHT
from floe.sim.cafe.events import DayEnded
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.office import between
from floe.sim.core.units import Money
from floe.ui import widgets
from floe.ui.cafe.parts import FINE, HEADING, column_in, entry, tone
from floe.ui.cafe.wording import dkk, figure
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column
from floe.ui.text import label
from floe.view.motion import overshoot, smooth

SHOWN_S, _LEAVING_S = 9.0, 0.3
_HEIGHT, _LINE = 150, 19


class DayCard:
    def __init__(self, cafe: Cafe, ended: DayEnded) -> None:
        self._ended, self._age = ended, 0.0
        mornings = cafe.world.mornings
        self._day_before: Money | None = between(*mornings[-3:-1]).profit if len(mornings) > 2 else None

    @property
    def is_over(self) -> bool:
        return self._age >= SHOWN_S

    def draw(self, ui: Ui, left: float, top: float, width: float) -> None:
        """It stays while it is pointed at, and a click sends it away."""
        rect = Rect(left, top, width, _HEIGHT + _LINE * (self._day_before is not None))
        touch = ui.touch("day card", rect, focusable=False)
        if not (touch.hovered and 1 < self._age < SHOWN_S - 1):
            self._age = ui.aged(self._age, SHOWN_S)
        if widgets.answer(ui, touch):
            self._age = max(self._age, SHOWN_S - _LEAVING_S)
        there = overshoot(self._age * 2.5) * smooth((SHOWN_S - self._age) / _LEAVING_S)
        with ui.canvas.layer(x=0 if ui.settings.reduced_motion else (there - 1) * rect.right):
            widgets.plate(ui, rect, radius=20)
            self._profit(ui, Rect(left + 6, top + 6, width - 12, 52))
            self._accounts(ui, column_in(rect._replace(top=top + 63), 18))

    def _profit(self, ui: Ui, rect: Rect) -> None:
        """It counts up as the card arrives."""
        words, ink, profit, right = ui.words, ui.skin.on_main, self._ended.books.profit, rect.right - 12
        widgets.plate(ui, rect, tone(ui, profit), 15, lift=0)
        label(ui, words("cafe.day.title", day=self._ended.day), rect.left + 12, rect.top + 15, FINE + 1, ink)
        label(ui, words("cafe.till.profit"), right, rect.top + 15, FINE, ink, RIGHT)
        counted = dkk(words, round(profit * smooth(self._age - 0.2)), signed=True)
        label(ui, counted, right, rect.top + 36, HEADING + 4, ink, RIGHT, rect.width - 24)

    def _accounts(self, ui: Ui, column: Column) -> None:
        words, books = ui.words, self._ended.books
        for name, money in (
            (words("cafe.day.takings"), books.takings),
            (words("cafe.till.wages"), -books.wages),
            (words("cafe.till.ingredients"), -books.ingredients),
        ):
            entry(ui, column.next(_LINE, gap=0), name, figure(words, money, signed=True), size=FINE)
        notes = [words("cafe.day.guests", covers=books.covers, walkouts=books.walkouts)]
        if self._day_before is not None:
            change = figure(words, books.profit - self._day_before, signed=True)
            notes.append(words("cafe.day.change", change=change))
        for note in notes:
            line = column.next(_LINE, gap=0)
            label(ui, note, line.x, line.y + 2, FINE, align=CENTRE, room=line.width)
