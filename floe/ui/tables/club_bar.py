"""Al's two drinks, or the one that Gus will take."""

from floe.sim.casino.drinks import FOR_GUS, Order, bar_serving
from floe.sim.cellar.ring import ring_at
from floe.ui.frame import Ui
from floe.ui.tables.controls import Controls
from floe.ui.tables.items import Button, Item
from floe.view.cellar.undertow.bar import Counter


class ClubBarControls(Controls[Counter]):
    def items(self, ui: Ui) -> list[Item]:
        return [self._button(ui, drink) for drink in self.table.drinks]

    def odds(self, ui: Ui) -> str:
        if FOR_GUS not in self.table.drinks:
            return ui.words(
                "club_bar.al_print", seconds=f"{self.game.rules.balance.undertow.bar.special_tipsy_s:g}"
            )
        return ui.words(
            "club_bar.gus_print" if ring_at(self.game.site).challenger else "club_bar.gus_print_at_the_end"
        )

    def _button(self, ui: Ui, drink: str) -> Button:
        bar = bar_serving(self.game.site, drink)
        price = (
            ui.words("club_bar.price", chips=self.table.show.price(bar.drinks[drink].price)) if bar else ""
        )
        is_main = drink == self.table.drinks[0]
        name = ui.words(f"club_bar.{drink}")
        return Button(
            drink, name, Order(drink), price, icon=f"drink_{drink}", is_main=is_main, spends=True, width=230
        )
