"""The controls at Harry's desk."""

from floe.sim.core.evening import Loan
from floe.sim.core.units import Money
from floe.sim.undertow.loans import Borrow, LoanDesk, PayOff
from floe.ui.frame import Ui
from floe.ui.money import Currency
from floe.ui.tables.controls import Controls
from floe.ui.tables.items import Button, Item, Readout, Slider
from floe.view.rackets.loans import Loans

_BORROW = "d63d88"


class LoanControls(Controls[Loans]):
    def items(self, ui: Ui) -> list[Item]:
        if loan := self.game.world.evening.loan:
            return self._repaying(ui, loan)
        return self._borrowing(ui, desk) if isinstance(desk := self.table.pad, LoanDesk) else []

    def odds(self, ui: Ui) -> str:
        rules = self.game.rules.balance.undertow.loan
        key = "loan.running" if self.game.world.evening.loan else "loan.terms"
        return ui.words(key, interest=rules.interest, share=rules.repaid_share)

    def _borrowing(self, ui: Ui, desk: LoanDesk) -> list[Item]:
        words, amount, amounts = ui.words, self.table.amount, desk.amounts
        figure = Currency.of(self.game, words).price
        text = words("loan.amount", amount=figure(amount), most=figure(amounts[-1]))
        return [
            Slider(
                "amount", text, amount, amounts[0], amounts[-1], self._ask_for, amounts.step, True, "borrow"
            ),
            Readout(words("loan.will_owe"), figure(desk.owed_for(amount)), "chip"),
            Button(
                "borrow",
                words("loan.borrow"),
                Borrow(amount),
                figure(amount),
                "chip",
                spends=True,
                color=_BORROW,
                width=160,
            ),
        ]

    def _repaying(self, ui: Ui, loan: Loan) -> list[Item]:
        words, currency = ui.words, Currency.of(self.game, ui.words)
        owed = currency.price(loan.owed)
        return [
            Readout(words("loan.paid"), currency.cash(loan.total - loan.owed), "chip"),
            Readout(words("loan.owed"), owed, "iou"),
            Button("pay off", words("loan.pay_off"), PayOff(), owed, "chip", is_main=True, width=170),
        ]

    def _ask_for(self, amount: Money) -> None:
        self.table.amount = amount
