"""The controls at Tommy's table."""

from floe.input.intent import Device
from floe.kit.props.rackets.monte import CARD_GAP, CARD_ROW, TOP
from floe.sim.core.units import Money
from floe.sim.undertow.monte import PLACES, DealMonte, MonteTable, PickCard
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.overheads import on_screen
from floe.ui.money import Currency
from floe.ui.tables.controls import Controls
from floe.ui.tables.items import Button, Chips, Item, Readout
from floe.view.rackets.monte import Monte
from floe.view.rackets.shuffle import x_of

_CARD_REACH_M = 0.24


class MonteControls(Controls[Monte]):
    def items(self, ui: Ui) -> list[Item]:
        if not isinstance(pad := self.table.pad, MonteTable):
            return []
        if self.table.is_in_play:
            return self._picks(ui)
        words, stake, rounds = ui.words, self.table.stake.amount, pad.rounds_left(self.game.site)
        pays = words("monte.pays", amount=Currency.of(self.game, words).cash(pad.pays(stake)))
        return [
            Chips(pad.limit),
            Readout(words("monte.swaps"), str(pad.swaps_for(stake)[0]), width=70),
            Readout(words("monte.rounds"), str(rounds), width=96),
            Button(
                "deal", words("monte.deal"), DealMonte(stake), pays * bool(stake), is_main=True, spends=True
            ),
        ]

    def odds(self, ui: Ui) -> str:
        pays = self.game.rules.balance.undertow.monte.pays
        if self.game.world.evening.monte:
            return ui.words("monte.no_walking")
        return ui.words("monte.odds", pays=pays, blind=pays / PLACES)

    def prompt(self, ui: Ui) -> str:
        if self.game.world.evening.monte:
            return ui.words("monte.watch" if self.table.is_shuffling else "monte.pick")
        if self.table.is_busy or not isinstance(pad := self.table.pad, MonteTable):
            return ""
        if not pad.rounds_left(self.game.site):
            return ui.words("monte.refusals.no_rounds_left")
        return "" if self.table.stake.amount else ui.words("tables.first_chips")

    def work_the_felt(self, ui: Ui) -> None:
        """The card under the pointer rises, or the one whose button has the focus."""
        table, self.table.pointed_at = self.table, None
        if not self.game.world.evening.monte:
            return
        for place in range(PLACES):
            touch = ui.touch(f"card {place}", self._extent_of(ui, place), focusable=False)
            button = ui.widgets.get(f"pick {place}")
            is_hovered = touch.hovered or bool(button and button.holds(ui.pointer))
            if is_hovered if ui.intent.device is Device.MOUSE else ui.focus == f"pick {place}":
                table.pointed_at = place
            if widgets.answer(ui, touch, not table.is_busy):
                self.game.send(PickCard(place))

    def _picks(self, ui: Ui) -> list[Item]:
        words, riding, width = ui.words, self.table.riding, 112 if ui.is_low else 132
        picks = [
            Button(
                f"pick {place}",
                words(f"monte.places.{place}"),
                PickCard(place),
                is_main=place == 1,
                width=width,
            )
            for place in range(PLACES)
        ]
        return [
            Readout(words("monte.riding"), Currency.of(self.game, words).cash(riding), "chip"),
            *picks,
            Readout(words("monte.prize"), self._prize(ui, riding), "chip"),
        ]

    def _prize(self, ui: Ui, stake: Money) -> str:
        pad = self.table.pad
        return Currency.of(self.game, ui.words).cash(pad.pays(stake) if isinstance(pad, MonteTable) else 0)

    def _extent_of(self, ui: Ui, place: int) -> Rect:
        table, x = self.table, x_of(place)
        (left, _), (right, _), (_, top), (_, bottom) = (
            on_screen(
                ui, table.show, table.at((x + across * CARD_GAP / 2, CARD_ROW + up * _CARD_REACH_M, TOP))
            )
            for across, up in ((-1, 0), (1, 0), (0, 1), (0, -1))
        )
        return Rect(left, top, right - left, bottom - top)
