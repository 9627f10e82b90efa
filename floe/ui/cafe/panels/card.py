"""Prices, and which of the known dishes are on the card."""

from floe.render.canvas import RIGHT
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.recipes import Offer, cooking
from floe.sim.cafe.staff import staff_of
from floe.sim.cafe.trade import demand, ingredients_of, price_of
from floe.sim.cafe.world import Employee
from floe.ui import widgets
from floe.ui.cafe.panels import prices
from floe.ui.cafe.panels.sheet import Page, Sheet
from floe.ui.cafe.parts import BODY, FINE, HEADING, column_in, entry, remaining, slab
from floe.ui.cafe.wording import dish_name, dkk, figure, why_not
from floe.ui.frame import Rect, Ui
from floe.ui.scrolling import Rows
from floe.ui.text import label


class Card(Page):
    def __init__(self, cafe: Cafe, sheet: Sheet) -> None:
        super().__init__(cafe, sheet)
        self._rows = Rows(54)

    def fill(self, ui: Ui, area: Rect) -> None:
        words, house, column = ui.words, self.cafe.house, column_in(area)
        recipes, chefs = house.world.recipes, staff_of("chef", house)
        prices.draw_price_bar(ui, column.next(prices.HEIGHT), self.cafe)
        count = words("cafe.card.count", count=len(recipes.card), most=house.rules.prices.card)
        pull = words("cafe.card.pull", change=words.percent(demand(house).dishes))
        entry(ui, column.next(20, indent=4, gap=8), count, pull, ui.skin.faint)
        # The latest discovery is the one most likely to be wanted.
        for dish, rect in self._rows.lay_out(ui, remaining(area, column), recipes.known[::-1]):
            self._row(ui, rect, dish, chefs)

    def _row(self, ui: Ui, rect: Rect, dish: str, chefs: list[Employee]) -> None:
        words, skin, house, left = ui.words, ui.skin, self.cafe.house, rect.left + 62
        is_on, charged = dish in house.world.recipes.card, price_of(house, dish)
        offer = Offer(dish, not is_on)
        refusal, touch = self.cafe.check(offer), slab(ui, f"dish {dish}", rect)
        ui.canvas.icon(f"dish_{dish}", rect.left + 32, rect.y, 48, grey=0.7 * (not is_on))
        used = label(ui, dish_name(words, dish), left, rect.y - 11, HEADING - 1, room=150)
        for star in range(house.rules.dishes[dish].level):
            ui.canvas.icon("star", left + used + 12 + 11 * star, rect.y - 11, 13)
        seconds = sum(cooking(chef, dish, house) for chef in chefs) / len(chefs) / 1000
        margin = figure(words, charged - ingredients_of(house, dish), signed=True)
        facts = words("cafe.card.facts", margin=margin, seconds=seconds)
        label(ui, facts, left, rect.y + 12, FINE, skin.faint, room=rect.width - 240)
        why = (
            words("cafe.why.last_dish") if refusal is Refusal.LAST_ONE else why_not(words, self.cafe, refusal)
        )
        y = rect.y - 9 * bool(why)
        label(ui, dkk(words, charged), rect.right - 78, y, BODY + 2, "" if is_on else skin.faint, RIGHT, 84)
        with ui.canvas.layer(opacity=0.45 if why else 1):
            widgets.toggle(ui, f"dish {dish}", rect.right - 39, y, is_on)
        label(ui, why, rect.right - 12, rect.y + 17, FINE - 1, skin.danger, RIGHT, 150)
        if widgets.answer(ui, touch, refusal is None):
            self.cafe.send(offer)
            ui.cues.append("effect/pencil")
