"""Everyone on the payroll, and a page for each of them."""

from collections.abc import Callable
from functools import partial

from floe.content.text import Words
from floe.render.canvas import CENTRE
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.office import payroll
from floe.sim.cafe.recipes import mastery
from floe.sim.cafe.staff import Fire
from floe.sim.cafe.world import Employee
from floe.ui import widgets
from floe.ui.cafe.panels.people import STATS, portrait, stat_bar, what_it_does
from floe.ui.cafe.panels.sheet import Page, Question, Sheet
from floe.ui.cafe.parts import BODY, FINE, HEADING, column_in, offer, remaining, slab
from floe.ui.cafe.wording import dish_name, dkk, given_name, role_name, why_not
from floe.ui.frame import Rect, Ui
from floe.ui.scrolling import Rows
from floe.ui.text import label
from floe.ui.widgets import GAP, LARGE, SMALL
from floe.view.cafe.portraits import Portraits

_DISHES_A_ROW = 9


class Team(Page):
    def __init__(
        self, portraits: Portraits, new_cafe: Callable[[], None] | None, cafe: Cafe, sheet: Sheet
    ) -> None:
        super().__init__(cafe, sheet)
        self._portraits, self._new_cafe, self._rows = portraits, new_cafe, Rows(64)
        self._last_seen = 0

    def fill(self, ui: Ui, area: Rect) -> None:
        words, column, staff = ui.words, column_in(area), self.cafe.world.staff
        head = column.next(36)
        total = words("cafe.staff.payroll", count=len(staff), wage=dkk(words, payroll(self.cafe.house)))
        label(ui, total, head.left + 4, head.y, BODY + 1, room=head.width - 130)
        restart = head._replace(left=head.right - 112, width=112)
        if self._new_cafe and offer(
            ui, "new cafe", restart, words("cafe.restart.button"), color=ui.skin.well
        ):
            self.ask_to_restart(words)
        rows = self._rows.lay_out(
            ui, remaining(area, column), sorted(staff.values(), key=lambda one: one.role)
        )
        in_sight = [employee.id for employee, _ in rows]
        main = self._last_seen if self._last_seen in in_sight else in_sight[0]
        for employee, rect in rows:
            self._row(ui, rect, employee, employee.id == main)

    def look_at(self, employee: Employee) -> "Person":
        self._last_seen = employee.id
        self.sheet.go_on(person := Person(self._portraits, employee, self))
        return person

    def ask_to_restart(self, words: Words) -> None:
        if self._new_cafe is None:
            return
        texts = [words("cafe.restart.text"), *[words("cafe.restart.deed")] * self.cafe.world.has_deed]
        self.sheet.go_on(
            Question(self, words("cafe.restart.title"), texts, words("cafe.restart.confirm"), self._new_cafe)
        )

    def _row(self, ui: Ui, rect: Rect, employee: Employee, main: bool) -> None:
        words, left = ui.words, rect.left + 68
        touch = slab(ui, f"employee {employee.id}", rect, main=main)
        portrait(ui, self._portraits, employee, rect.left + 33, rect.y, 54)
        label(ui, given_name(words, employee.name), left, rect.y - 17, HEADING - 1, room=100)
        label(ui, role_name(words, employee), left, rect.y + 2, FINE, ui.skin.faint, room=100)
        wage = words("cafe.staff.hourly", wage=dkk(words, employee.wage))
        label(ui, wage, left, rect.y + 19, FINE, ui.skin.faint, room=104)
        if employee.idea:
            ui.canvas.icon("idea", rect.left + 55, rect.y - 20, 24)
        # A slim screen does without the chevron.
        bars = Rect(left + 108, rect.top, rect.width - (184 if ui.is_slim else 206), rect.height)
        for stat, cell in zip(STATS, bars.columns(len(STATS), 6 if ui.is_slim else 10), strict=True):
            stat_bar(ui, cell, employee, stat)
        if not ui.is_slim:
            ui.canvas.icon("chevron", rect.right - 16, rect.y, 16)
        if widgets.answer(ui, touch):
            self.look_at(employee)


class Person(Page):
    def __init__(self, portraits: Portraits, employee: Employee, team: Team) -> None:
        super().__init__(team.cafe, team.sheet)
        self._portraits, self._employee = portraits, employee

    def fill(self, ui: Ui, area: Rect) -> None:
        words, employee, column = ui.words, self._employee, column_in(area)
        self._heading(ui, column.next(84))
        for stat in STATS:
            rect = column.next(42, gap=6)
            widgets.plate(ui, rect, ui.skin.well, 14, lift=0)
            stat_bar(ui, Rect(rect.left + 14, rect.top, 88, rect.height), employee, stat, SMALL)
            said = what_it_does(words, self.cafe.house, employee, stat, in_full=True)
            label(ui, said, rect.left + 116, rect.y, FINE, ui.skin.faint, room=rect.width - 126)
        buttons = Rect(area.left, area.bottom - 50, area.width, 50)
        if employee.role == "chef":
            self._mastery(ui, Rect(area.left, column.top, area.width, buttons.top - column.top - 8))
        back, fire = buttons.columns(2, GAP)
        if offer(ui, "back", back, words("cafe.pages.back"), color=ui.skin.well, main=True):
            self.sheet.go_back()
        refusal = self.cafe.check(Fire(employee.id))
        why = why_not(words, self.cafe, refusal)
        if refusal is Refusal.LAST_ONE:
            why = words("cafe.why.last_of_role", role=role_name(words, employee).lower())
        if offer(ui, "fire", fire, words("cafe.staff.fire"), why_not=why, color=ui.skin.danger):
            self.ask_to_fire(words)

    def ask_to_fire(self, words: Words) -> None:
        employee, house = self._employee, self.cafe.house
        name, trial = given_name(words, employee.name), house.world.recipes.trial
        texts = [words("cafe.staff.saves", wage=dkk(words, employee.wage), name=name)]
        if employee.plates:
            saving = max(mastery(employee, dish, house) for dish in employee.plates)
            texts.append(
                words("cafe.staff.loses_mastery", plates=sum(employee.plates.values()), saving=saving)
            )
        if employee.idea:
            texts.append(words("cafe.staff.loses_idea", dish=dish_name(words, employee.idea)))
        if trial and trial.chef == employee.id:
            texts.append(words("cafe.staff.ends_trial"))
        fire = partial(self.cafe.send, Fire(employee.id))
        self.sheet.go_on(
            Question(self, words("cafe.staff.firing", name=name), texts, words("cafe.staff.fire"), fire)
        )

    def _heading(self, ui: Ui, rect: Rect) -> None:
        words, employee, left, room = ui.words, self._employee, rect.left + 100, rect.width - 100
        portrait(ui, self._portraits, employee, rect.left + 42, rect.y, 84)
        label(ui, given_name(words, employee.name), left, rect.top + 17, LARGE - 2, room=room)
        wage = words("cafe.staff.hourly", wage=dkk(words, employee.wage))
        label(ui, f"{role_name(words, employee)}, {wage}", left, rect.top + 46, BODY, room=room)
        label(ui, words("cafe.staff.raises", count=employee.raises), left, rect.top + 69, FINE, ui.skin.faint)

    def _mastery(self, ui: Ui, area: Rect) -> None:
        house = self.cafe.house
        rules, known = house.rules.kitchen, house.world.recipes.known
        heading = ui.words("cafe.staff.mastery", most=rules.most_saving, plates=rules.plates_to_master)
        label(ui, heading, area.left + 4, area.top + 14, FINE, ui.skin.faint, room=area.width - 8)
        across = max(_DISHES_A_ROW, -(-len(known) // 2))
        for index, dish in enumerate(known):
            x = area.left + (index % across + 0.5) * area.width / across
            y = area.top + 54 + index // across * 68
            saved = mastery(self._employee, dish, house)
            is_mastered = self._employee.plates.get(dish, 0) >= rules.plates_to_master
            ui.canvas.ring(x, y, 22, 4, ui.skin.well)
            if saved:
                ui.canvas.ring(
                    x, y, 22, 4, ui.skin.main if is_mastered else ui.skin.accent, saved / rules.most_saving
                )
            ui.canvas.icon(f"dish_{dish}", x, y, 34)
            label(ui, f"{saved:.0%}", x, y + 33, FINE, "" if saved else ui.skin.faint, CENTRE)
