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
from floe.ui.text import label
from floe.view.motion import clamp, overshoot, smooth

SHOWN_S, _HEIGHT, _LINE = 9.0, 150, 19


class DayCard:
    def __init__(self, cafe: Cafe, ended: DayEnded) -> None:
        self._ended, self._age = ended, 0.0
        mornings = cafe.world.mornings
        self._day_before: Money | None = between(*mornings[-3:-1]).profit if len(mornings) > 2 else None

    @property
    def is_over(self) -> bool:
        return self._age >= SHOWN_S

    def draw(self, ui: Ui, left: float, top: float, width: float) -> Rect:
        """It stays while it is pointed at, and a click sends it away."""
        words, books = ui.words, self._ended.books
        rect = Rect(left, top, width, _HEIGHT + _LINE * (self._day_before is not None))
        touch = ui.touch("day card", rect, focusable=False)
        self._age += 0 if touch.hovered and 1 < self._age < SHOWN_S - 1 else ui.dt
        if widgets.answer(ui, touch):
            self._age = max(self._age, SHOWN_S - 0.3)
        away = 1 - min(overshoot(self._age * 2.5), smooth((SHOWN_S - self._age) / 0.3) + (self._age < 1))
        with ui.canvas.layer(x=-away * rect.right):
            widgets.plate(ui, rect, radius=20)
            widgets.plate(ui, Rect(left + 6, top + 6, width - 12, 52), tone(ui, books.profit), 15, lift=0)
            title = words("cafe.day.title", day=self._ended.day)
            label(ui, title, left + 18, top + 21, FINE + 1, ui.skin.on_main)
            label(ui, words("cafe.till.profit"), rect.right - 18, top + 21, FINE, ui.skin.on_main, RIGHT)
            counted = round(books.profit * smooth(clamp(self._age - 0.2)))
            label(
                ui,
                dkk(words, counted, signed=True),
                rect.right - 18,
                top + 42,
                HEADING + 4,
                ui.skin.on_main,
                RIGHT,
                width - 36,
            )
            column = column_in(rect._replace(top=top + 63), 18)
            sums = {
                "day.takings": books.takings,
                "till.wages": -books.wages,
                "till.ingredients": -books.ingredients,
            }
            for key, money in sums.items():
                entry(
                    ui,
                    column.next(_LINE, gap=0),
                    words(f"cafe.{key}"),
                    figure(words, money, signed=True),
                    size=FINE,
                )
            notes = [words("cafe.day.guests", covers=books.covers, walkouts=books.walkouts)]
            if self._day_before is not None:
                notes.append(
                    words(
                        "cafe.day.change", change=figure(words, books.profit - self._day_before, signed=True)
                    )
                )
            for note in notes:
                label(
                    ui, note, rect.x, column.next(_LINE, gap=0).y + 2, FINE, align=CENTRE, room=column.width
                )
        return rect
