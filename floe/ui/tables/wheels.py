"""The bars of roulette and the slot machine."""

from functools import partial
from typing import get_args

from floe.kit.props.roulette import BOXES, FELT_Z, PAINTS
from floe.kit.props.slot_machine import PIVOT
from floe.sim.casino.commands import PullLever, SpinWheel
from floe.sim.casino.roulette import WHEEL, Color, color_of, wheel_returns
from floe.sim.casino.slots import reels_return
from floe.ui.frame import Rect, Ui
from floe.ui.hud.overheads import on_screen
from floe.ui.tables.controls import Controls
from floe.ui.tables.items import Button, Chips, Item
from floe.view.motion import Vector
from floe.view.tables.table import Table
from floe.view.wheels.roulette import Roulette
from floe.view.wheels.slots import Slots

_BETS: tuple[Color, ...] = get_args(Color)


def _is_clicked(ui: Ui, table: Table, top_left: Vector, bottom_right: Vector) -> bool:
    if not ui.intent.pointer_pressed:
        return False
    (left, top), (right, bottom) = (
        on_screen(ui, table.show, table.at(at)) for at in (top_left, bottom_right)
    )
    ui.cover(rect := Rect(left, top, right - left, bottom - top))
    return rect.holds(ui.pointer)


class RouletteControls(Controls[Roulette]):
    def __init__(self, table: Roulette) -> None:
        super().__init__(table)
        self._returns = {bet: float(wheel_returns(bet, table.rules)) for bet in _BETS}
        self._pockets = {bet: sum(color_of(number) == bet for number in WHEEL) for bet in _BETS}

    def items(self, ui: Ui) -> list[Item]:
        table = self.table
        spin = SpinWheel(table.bet, table.stake.amount)
        return [
            Chips(),
            *(self._bet(ui, bet) for bet in _BETS),
            Button("spin", ui.words("roulette.spin"), spin, is_main=True, spends=True, width=120),
        ]

    def odds(self, ui: Ui) -> str:
        bet = self.table.bet
        name = ui.words(f"roulette.bets.{bet}")
        return ui.words(
            "roulette.odds", bet=name, wins=self._pockets[bet], of=len(WHEEL), back=self._returns[bet]
        )

    def prompt(self, ui: Ui) -> str:
        return "" if self.table.stake.amount or self.table.is_busy else ui.words("roulette.prompt")

    def _bet(self, ui: Ui, bet: Color) -> Button:
        table = self.table
        return Button(
            bet,
            ui.words(f"roulette.bets.{bet}"),
            partial(table.choose, bet),
            ui.words("roulette.times", pays=table.pays[bet]),
            is_chosen=bet == table.bet,
            color=PAINTS[bet],
            width=96,
        )

    def work_the_felt(self, ui: Ui) -> None:
        for bet in _BETS:
            (x, y), (width, depth) = BOXES[bet]
            corners = ((x - width / 2, y + depth / 2, FELT_Z), (x + width / 2, y - depth / 2, FELT_Z))
            if _is_clicked(ui, self.table, *corners):
                self.table.choose(bet)


class SlotsControls(Controls[Slots]):
    def __init__(self, table: Slots) -> None:
        super().__init__(table)
        self._returns = float(reels_return(table.machine.rules))

    def items(self, ui: Ui) -> list[Item]:
        pull = PullLever(self.table.stake.amount)
        button = Button(
            "pull", ui.words("slots.pull"), pull, icon="seven", is_main=True, spends=True, width=160
        )
        return [Chips(), button]

    def clicked(self, ui: Ui) -> str:
        x, y, z = PIVOT
        return "pull" * _is_clicked(ui, self.table, (x - 0.08, y, z + 0.58), (x + 0.12, y, z - 0.1))

    def odds(self, ui: Ui) -> str:
        return ui.words("slots.odds", back=self._returns)

    def prompt(self, ui: Ui) -> str:
        return "" if self.table.stake.amount or self.table.is_busy else ui.words("slots.prompt")
