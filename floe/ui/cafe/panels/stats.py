"""How the café is doing: its figures, what's selling, and the service log."""

from functools import partial
from itertools import pairwise

from floe.content.text import Words
from floe.render.canvas import CENTRE, RIGHT
from floe.sim.cafe.clock import time_of_day
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.office import ResetStats, between
from floe.sim.cafe.world import Entry
from floe.ui import widgets
from floe.ui.cafe.panels.sheet import Page, Question, Sheet
from floe.ui.cafe.parts import BODY, FINE, HEADING, column_in, offer, prose, remaining, slab, tone
from floe.ui.cafe.wording import dish_name, dkk, figure, given_name, hour_and_minute
from floe.ui.frame import Rect, Ui
from floe.ui.scrolling import Rows
from floe.ui.text import label
from floe.ui.widgets import LARGE, SMALL

_DAYS_SHOWN = 8
_LOG_ICONS = {"walked_out": "face_angry", "raise": "krone", "idea": "idea", "failed": "warning"}


class Figures(Page):
    def fill(self, ui: Ui, area: Rect) -> None:
        words, stats, column = ui.words, self.cafe.world.stats, column_in(area)
        tiles = stats.tiles_per_cover
        totals = (
            ("covers", "face_happy", words.figure(stats.covers)),
            ("walkouts", "face_angry", words.figure(stats.walkouts)),
            ("tiles", "boots", words("cafe.stats.none") if tiles is None else f"{tiles:.1f}"),
        )
        for (name, icon, value), rect in zip(totals, column.next(72).columns(len(totals), 8), strict=True):
            widgets.plate(ui, rect, ui.skin.well, 14, lift=0)
            ui.canvas.icon(icon, rect.left + 26, rect.y, 34)
            label(ui, value, rect.left + 50, rect.y - 10, LARGE - 2, room=rect.width - 58)
            caption = words(f"cafe.stats.{name}")
            label(ui, caption, rect.left + 50, rect.y + 17, FINE, ui.skin.faint, room=rect.width - 58)
        prose(ui, column, words("cafe.stats.about"))
        self._since(ui, column.next(36))
        self._profits(ui, remaining(area, column))

    def _since(self, ui: Ui, rect: Rect) -> None:
        words, time = ui.words, time_of_day(self.cafe.house.rules.clock, self.cafe.world.stats.since)
        said = words("cafe.stats.since", day=time.day, time=hour_and_minute(words, time))
        label(ui, said, rect.left, rect.y, BODY, room=rect.width - 120)
        reset = words("cafe.stats.reset")
        if offer(ui, "reset", rect._replace(left=rect.right - 104, width=104), reset, color=ui.skin.well):
            title, texts = words("cafe.stats.resetting"), [words("cafe.stats.reset_text")]
            self.sheet.go_on(Question(self, title, texts, reset, partial(self.cafe.send, ResetStats())))

    def _profits(self, ui: Ui, area: Rect) -> None:
        words, world = ui.words, self.cafe.world
        today = time_of_day(self.cafe.house.rules.clock, self.cafe.now).day
        profits = [between(*day).profit for day in pairwise([*world.mornings, world.books])][-_DAYS_SHOWN:]
        widgets.plate(ui, area, ui.skin.well, 16, lift=0)
        label(ui, words("cafe.stats.profit"), area.left + 16, area.top + 21, BODY + 1, room=area.width - 32)
        chart = Rect(area.left + 10, area.top + 62, area.width - 20, area.height - 96)
        high, low = max([1, *profits]), min([0, *profits])
        zero = chart.top + chart.height * high / (high - low)
        ui.canvas.panel(chart.x, zero, chart.width, 2, ui.skin.faint, opacity=0.4)
        for index, (profit, slot) in enumerate(zip(profits, chart.columns(_DAYS_SHOWN, 4), strict=False)):
            day, rise = today - len(profits) + 1 + index, chart.height * profit / (high - low)
            with ui.canvas.layer(opacity=0.5 if day == today else 1):
                ui.canvas.panel(
                    slot.x, zero - rise / 2, slot.width * 0.7, max(2, abs(rise)), tone(ui, profit), 6
                )
            over = zero - max(0, rise) - 11
            label(ui, figure(words, profit), slot.x, over, FINE, align=CENTRE, room=slot.width)
            name = words("cafe.stats.today") if day == today else words("cafe.hud.day", day=day)
            label(ui, name, slot.x, area.bottom - 17, FINE, ui.skin.faint, CENTRE, slot.width)


class Selling(Page):
    def __init__(self, cafe: Cafe, sheet: Sheet) -> None:
        super().__init__(cafe, sheet)
        self._rows = Rows(50)

    def fill(self, ui: Ui, area: Rect) -> None:
        words, stats = ui.words, self.cafe.world.stats
        ranked = sorted(stats.sold, key=lambda dish: -stats.sold[dish])
        area = _headed(ui, area, "selling", "" if ranked else "nothing_sold")
        for dish, rect in self._rows.lay_out(ui, area, ranked):
            slab(ui, f"sold {dish}", rect)
            left, room = rect.left + 60, rect.width - 190
            ui.canvas.icon(f"dish_{dish}", rect.left + 31, rect.y, 44)
            label(ui, dish_name(words, dish), left, rect.y - 8, BODY + 1, room=room)
            sold, best, right = stats.sold[dish], stats.sold[ranked[0]], rect.right - 14
            widgets.bar(ui, Rect(left, rect.y + 7, room, 8), sold / best, groove=ui.skin.paper)
            label(ui, words("cafe.stats.sold", count=sold), right, rect.y - 9, BODY, align=RIGHT, room=104)
            label(ui, dkk(words, stats.sold_for[dish]), right, rect.y + 11, FINE, ui.skin.faint, RIGHT, 104)


class Log(Page):
    def __init__(self, cafe: Cafe, sheet: Sheet) -> None:
        super().__init__(cafe, sheet)
        self._rows = Rows(32)
        self._entries: list[Entry] = []

    def fill(self, ui: Ui, area: Rect) -> None:
        # It holds still for someone who has scrolled down to read it.
        if not self._rows.first:
            self._entries = self.cafe.world.log[::-1]
        words = ui.words
        area = _headed(ui, area, "log", "" if self._entries else "nothing_logged")
        for (index, entry), rect in self._rows.lay_out(ui, area, list(enumerate(self._entries))):
            slab(ui, f"log {index}", rect)
            time = hour_and_minute(words, time_of_day(self.cafe.house.rules.clock, entry.time))
            icon, said = self._told(words, entry)
            label(ui, time, rect.left + 12, rect.y, FINE, ui.skin.faint, room=40)
            ui.canvas.icon(icon, rect.left + 72, rect.y, 27)
            used = label(
                ui,
                dkk(words, entry.money) if entry.money else "",
                rect.right - 12,
                rect.y,
                SMALL,
                ui.skin.faint,
                RIGHT,
                80,
            )
            color = ui.skin.danger if entry.what == "walked_out" else ""
            label(ui, said, rect.left + 93, rect.y, SMALL, color, room=rect.width - 113 - used)

    def _told(self, words: Words, entry: Entry) -> tuple[str, str]:
        """Its icon and its line."""
        if entry.what == "perk":
            icon, about = f"perk_{entry.about}", words(f"cafe.perks.{entry.about}.name")
        elif entry.about in self.cafe.house.rules.dishes:
            icon, about = f"dish_{entry.about}", dish_name(words, entry.about)
        else:
            icon, about = entry.about, ""
        name = "" if entry.name is None else given_name(words, entry.name)
        return _LOG_ICONS.get(entry.what, icon), words(f"cafe.log.{entry.what}", name=name, about=about)


def _headed(ui: Ui, area: Rect, heading: str, if_empty: str) -> Rect:
    """Gives the room that is left under the heading."""
    column = column_in(area)
    label(ui, ui.words(f"cafe.stats.{heading}"), area.left + 4, column.next(24, gap=8).y, HEADING)
    if if_empty:
        label(ui, ui.words(f"cafe.stats.{if_empty}"), area.x, area.y, BODY, ui.skin.faint, CENTRE, area.width)
    return remaining(area, column)
