"""The waiter's bar: one glass, and how many have gone before it."""

from floe.sim.casino.drinks import CHAMPAGNE, Order, bar_serving
from floe.ui.frame import Ui
from floe.ui.tables.controls import Controls
from floe.ui.tables.items import Button, Item, Readout
from floe.view.salon.waiter import Waiter


class ChampagneControls(Controls[Waiter]):
    def items(self, ui: Ui) -> list[Item]:
        if (bar := bar_serving(self.game.site, CHAMPAGNE)) is None:
            return [Readout(ui.words("champagne.lately"), "")]
        drink, words = bar.drinks[CHAMPAGNE], ui.words
        lately = sum(self.game.now - when <= drink.within for when in self.game.world.evening.toasts)
        buy = Button(
            "champagne",
            words("champagne.buy"),
            Order(CHAMPAGNE),
            words.price(drink.price),
            icon="champagne",
            is_main=True,
            spends=True,
            width=260,
        )
        return [
            buy,
            Readout(words("champagne.lately"), words("champagne.count", had=lately, most=drink.too_many)),
        ]

    def odds(self, ui: Ui) -> str:
        return ui.words("champagne.small_print")
