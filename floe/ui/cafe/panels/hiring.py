"""The three ways to search for staff, and the candidates who answer."""

from functools import partial

from floe.render.canvas import CENTRE
from floe.sim.cafe.balance import ChannelRules, Role
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.staff import Hire, Search, TurnDown, staff_of
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import Employee
from floe.ui import pickers, widgets
from floe.ui.cafe.panels.people import STATS, portrait, stat_bar, what_it_does
from floe.ui.cafe.panels.sheet import Page, Question, Sheet
from floe.ui.cafe.parts import BODY, FINE, HEADING, column_in, offer, prose, remaining
from floe.ui.cafe.wording import dkk, given_name, price, role_name, why_not
from floe.ui.frame import Rect, Ui
from floe.ui.scrolling import Rows
from floe.ui.text import label
from floe.ui.widgets import GAP, SMALL
from floe.view.cafe.portraits import Portraits
from floe.view.motion import clamp

_ROLES: tuple[Role, ...] = ("waiter", "chef")
_CARD_HEIGHT = 392


class Hiring(Page):
    def __init__(self, portraits: Portraits, cafe: Cafe, sheet: Sheet) -> None:
        super().__init__(cafe, sheet)
        self._portraits, self._rows = portraits, Rows(88)
        self._role: Role = "waiter"
        self._searched_at = -1.0

    def fill(self, ui: Ui, area: Rect) -> None:
        if self.cafe.world.candidates:
            self._candidates(ui, area)
        else:
            self._channels(ui, area)

    def _channels(self, ui: Ui, area: Rect) -> None:
        words, house, column = ui.words, self.cafe.house, column_in(area)
        prose(ui, column, words("cafe.hiring.about"), BODY, ui.skin.ink)
        titles: dict[str, str] = {role: words(f"cafe.roles.{role}.name") for role in _ROLES}
        picked = pickers.chips(ui, "role", column, titles, self._role)
        self._role = next(role for role in _ROLES if role == picked)
        count, stoves = len(staff_of(self._role, house)), len(house.plan.used_as["stove"])
        lacks_a_stove = self._role == "chef" and stoves <= count
        said = words(f"cafe.hiring.{self._role}", count=count, stoves=stoves)
        color = ui.skin.danger if lacks_a_stove else ui.skin.faint
        label(ui, said, area.left + 4, column.next(24).y, SMALL, color, room=area.width - 8)
        rows = self._rows.lay_out(ui, remaining(area, column), list(house.rules.channels.items()))
        for index, ((name, channel), rect) in enumerate(rows):
            self._channel(ui, rect, name, channel, main=not index)

    def _channel(self, ui: Ui, rect: Rect, name: str, channel: ChannelRules, main: bool) -> None:
        words, search, fee, fame = (
            ui.words,
            Search(name, self._role),
            kroner(channel.fee),
            self.cafe.world.fame,
        )
        refusal, left, room = self.cafe.check(search), rect.left + 82, rect.width - 250
        is_locked = refusal is Refusal.NEEDS_FAME
        widgets.plate(ui, rect, ui.skin.well, 14, lift=0)
        ui.canvas.icon(name, rect.left + 42, rect.y, 60, grey=0.8 * is_locked)
        y = rect.y - 8 * is_locked
        label(ui, words(f"cafe.channels.{name}.name"), left, y - 12, HEADING + 1, room=room)
        stats = words("cafe.hiring.range", least=channel.least_stat, most=channel.most_stat)
        label(ui, stats, left, y + 12, FINE, ui.skin.faint, room=room)
        why = why_not(words, self.cafe, refusal, fee)
        if is_locked:
            why = words("cafe.why.fame", fame=channel.fame)
            ui.canvas.icon("lock", rect.left + 62, rect.y + 20, 26)
            widgets.bar(ui, Rect(left, y + 28, room, 8), fame / channel.fame, groove=ui.skin.paper)
        button = Rect(rect.right - 158, rect.y - 28, 146, 56)
        if offer(
            ui, f"search {name}", button, price(words, fee), words("cafe.hiring.search"), why, main=main
        ):
            self.cafe.send(search)
            self._searched_at = ui.time
            self.sheet.refocus()

    def _candidates(self, ui: Ui, area: Rect) -> None:
        words, column, candidates = ui.words, column_in(area), self.cafe.world.candidates
        said = words("cafe.hiring.choose", role=role_name(words, candidates[0]).lower())
        label(ui, said, area.left + 4, column.next(20, gap=8).y, BODY, room=area.width - 8)
        cards = column.next(_CARD_HEIGHT).columns(len(candidates), 8)
        for index, (candidate, rect) in enumerate(zip(candidates, cards, strict=True)):
            dealt = (ui.time - self._searched_at - 0.12 * index) * 3.5
            with ui.canvas.layer(y=40 * (1 - ui.popped(dealt)), opacity=clamp(dealt * 2)):
                self._card(ui, rect, candidate, index)
        turn_down = words("cafe.hiring.turn_down")
        if offer(
            ui, "turn down", Rect.centred(area.x, column.next(36).y, 200, 36), turn_down, color=ui.skin.well
        ):
            title, texts = words("cafe.hiring.turning_down"), [words("cafe.hiring.fee_is_spent")]
            self.sheet.go_on(Question(self, title, texts, turn_down, partial(self.cafe.send, TurnDown())))

    def _card(self, ui: Ui, rect: Rect, candidate: Employee, index: int) -> None:
        words, column = ui.words, column_in(rect._replace(top=rect.top + 12), GAP)
        widgets.plate(ui, rect, ui.skin.well, 16, lift=0)
        portrait(ui, self._portraits, candidate, rect.x, column.next(88, gap=4).y, 88)
        name = given_name(words, candidate.name)
        label(ui, name, rect.x, column.next(26, gap=0).y, HEADING + 1, align=CENTRE, room=column.width)
        wage = words("cafe.staff.hourly", wage=dkk(words, candidate.wage))
        label(ui, wage, rect.x, column.next(20, gap=8).y, SMALL, ui.skin.main, CENTRE, column.width)
        for stat in STATS:
            stat_bar(ui, column.next(30, gap=0), candidate, stat, SMALL)
            does = what_it_does(words, self.cafe.house, candidate, stat)
            label(ui, does, column.left, column.next(18, gap=7).y, FINE - 1, ui.skin.faint, room=column.width)
        why = why_not(words, self.cafe, self.cafe.check(Hire(index)), candidate.signing)
        button = Rect(rect.left + 8, rect.bottom - 62, rect.width - 16, 52)
        cost, verb = price(words, candidate.signing), words("cafe.hiring.sign")
        if offer(ui, f"hire {index}", button, cost, verb, why, main=not index):
            self.cafe.send(Hire(index))
            self.sheet.turn_to("team")
