"""The chefs' ideas and their trials, over all the dishes there are to find."""

from floe.render.canvas import CENTRE
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.recipes import DropIdea, TryIdea, trial_cost, trial_odds
from floe.sim.cafe.trade import price_of
from floe.sim.cafe.world import TRY, Employee
from floe.ui import widgets
from floe.ui.cafe.panels.sheet import Page, Sheet
from floe.ui.cafe.parts import BODY, FINE, HEADING, column_in, offer, prose, remaining
from floe.ui.cafe.wording import dish_name, dkk, given_name, price, why_not
from floe.ui.frame import Rect, Ui
from floe.ui.scrolling import Rows
from floe.ui.text import label
from floe.ui.widgets import SMALL

_BOOK_HEIGHT = 124


class Ideas(Page):
    def __init__(self, cafe: Cafe, sheet: Sheet) -> None:
        super().__init__(cafe, sheet)
        self._rows = Rows(92)

    def fill(self, ui: Ui, area: Rect) -> None:
        words, house = ui.words, self.cafe.house
        area = area._replace(height=area.height - _BOOK_HEIGHT)
        self._book(ui, area._replace(top=area.bottom, height=_BOOK_HEIGHT))
        inspired, rules = [one for one in house.world.staff.values() if one.idea], house.rules.kitchen
        if not inspired:
            is_all = len(house.world.recipes.known) == len(house.rules.dishes)
            ui.canvas.icon("trophy" if is_all else "idea", area.x, area.y - 50, 84, grey=0.6 * (not is_all))
            said = words("cafe.ideas.all" if is_all else "cafe.ideas.none")
            prose(ui, column_in(area._replace(top=area.y + 6), 60), said, BODY, align=CENTRE)
            return
        column = column_in(area)
        prose(ui, column, words("cafe.ideas.about", seconds=rules.trial_s, lesson=rules.lesson))
        for index, (chef, rect) in enumerate(self._rows.lay_out(ui, remaining(area, column), inspired)):
            self._idea(ui, rect, chef, main=not index)

    def _idea(self, ui: Ui, rect: Rect, chef: Employee, main: bool) -> None:
        words, house, dish, left = ui.words, self.cafe.house, chef.idea, rect.left + 82
        recipes, room = house.world.recipes, rect.width - 252
        odds, lessons = trial_odds(chef, dish, house), recipes.lessons.get(dish, 0)
        widgets.plate(ui, rect, ui.skin.well, 14, lift=0)
        ui.canvas.icon(f"dish_{dish}", rect.left + 42, rect.y, 66)
        label(ui, dish_name(words, dish), left, rect.y - 27, HEADING, room=room)
        whose = words(
            "cafe.ideas.whose", name=given_name(words, chef.name), price=dkk(words, price_of(house, dish))
        )
        label(ui, whose, left, rect.y - 5, FINE, ui.skin.faint, room=room)
        chance = words("cafe.ideas.lessons" if lessons else "cafe.ideas.odds", odds=odds, count=lessons)
        label(ui, chance, left, rect.y + 15, SMALL, room=room)
        widgets.bar(ui, Rect(left, rect.y + 28, room, 7), odds, groove=ui.skin.paper)
        side = Rect(rect.right - 160, rect.y - 40, 150, 80)
        if recipes.trial and recipes.trial.chef == chef.id:
            self._trial(ui, side, chef, main)
            return
        cost = trial_cost(dish, house)
        why = why_not(words, self.cafe, self.cafe.check(TryIdea(chef.id)), cost)
        button, verb = side._replace(height=48), words("cafe.ideas.try")
        if offer(ui, f"try {chef.id}", button, price(words, cost), verb, why, main=main):
            self.cafe.send(TryIdea(chef.id))
            ui.cues.append("effect/into_the_pan")
        drop = side._replace(top=side.top + 55, height=25)
        if offer(ui, f"drop {chef.id}", drop, words("cafe.ideas.drop"), color=ui.skin.paper):
            self.cafe.send(DropIdea(chef.id))

    def _trial(self, ui: Ui, rect: Rect, chef: Employee, main: bool) -> None:
        """It takes the place of the button, and its focus."""
        worker = next(one for one in self.cafe.house.workers.values() if one.employee == chef.id)
        is_cooking = worker.errand is TRY
        share = (self.cafe.now - worker.walk.ends) / worker.working if is_cooking else 0
        widgets.face(
            ui, f"try {chef.id}", rect, ui.touch(f"try {chef.id}", rect, main=main), ui.skin.paper, 13, lift=0
        )
        said = ui.words("cafe.ideas.trying" if is_cooking else "cafe.ideas.waiting")
        label(ui, said, rect.x, rect.y - 13, SMALL, align=CENTRE, room=rect.width - 16)
        widgets.bar(ui, Rect(rect.left + 14, rect.y + 8, rect.width - 28, 12), share, ui.skin.main)

    def _book(self, ui: Ui, area: Rect) -> None:
        dishes, known = self.cafe.house.rules.dishes, self.cafe.world.recipes.known
        found = ui.words("cafe.ideas.found", count=len(known), all=len(dishes))
        label(ui, found, area.left + 4, area.top + 20, SMALL, ui.skin.faint, room=area.width)
        across = -(-len(dishes) // 2)
        pitch = area.width / across
        for index, dish in enumerate(dishes):
            x, y = area.left + (index % across + 0.5) * pitch, area.top + 57 + index // across * 46
            if dish in known:
                ui.canvas.icon(f"dish_{dish}", x, y, min(48, pitch))
            else:
                ui.canvas.icon(f"dish_{dish}", x, y, min(48, pitch), tint="000000", opacity=0.22)
                label(ui, "?", x, y + 1, BODY, ui.skin.paper, CENTRE)
