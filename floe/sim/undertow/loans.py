"""Harry's loans: one at a time, with no deadline, and repaid out of the bowls that are sold."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from msgspec import Struct

from floe.sim.core.commands import Refusal
from floe.sim.core.evening import Loan
from floe.sim.core.money import earn, lay_out, windfall
from floe.sim.core.pads import Pad, underfoot
from floe.sim.core.site import Site
from floe.sim.core.units import Money
from floe.sim.undertow.events import Borrowed, LoanCleared

LOANS, REPAYMENTS = "loans", "repayments"


@dataclass(frozen=True, kw_only=True)
class LoanDesk(Pad):
    # Every amount that he will lend.
    amounts: range
    interest: Fraction
    # What is owed is rounded up to this.
    chip: Money

    def owed_for(self, amount: Money) -> Money:
        return ceil(amount * (1 + self.interest) / self.chip) * self.chip


def earn_less_repayment(site: Site, takings: Money, share: Fraction) -> None:
    loan = site.world.evening.loan
    repaid = min(loan.owed, int(takings * share)) if loan else 0
    earn(site, takings, (REPAYMENTS, repaid))
    if loan:
        _repay(site, loan, repaid, at_his_desk=False)


def _repay(site: Site, loan: Loan, amount: Money, at_his_desk: bool) -> None:
    loan.owed -= amount
    if not loan.owed:
        site.world.evening.loan = None
        site.emit(LoanCleared(at_his_desk))


class Borrow(Struct, frozen=True, tag=True):
    amount: Money

    def check(self, site: Site) -> Refusal | None:
        if (desk := underfoot(site, LoanDesk)) is None:
            return Refusal.NOT_THERE
        if site.world.evening.loan:
            return Refusal.ONE_AT_A_TIME
        return None if self.amount in desk.amounts else Refusal.OUT_OF_RANGE

    def apply(self, site: Site) -> None:
        if desk := underfoot(site, LoanDesk):
            owed = desk.owed_for(self.amount)
            site.world.evening.loan = Loan(owed, owed)
            windfall(site, LOANS, self.amount)
            site.emit(Borrowed(self.amount, owed))


class PayOff(Struct, frozen=True, tag=True):
    def check(self, site: Site) -> Refusal | None:
        if underfoot(site, LoanDesk) is None:
            return Refusal.NOT_THERE
        if (loan := site.world.evening.loan) is None:
            return Refusal.NOT_NOW
        return Refusal.TOO_DEAR if loan.owed > site.world.wallet.cash else None

    def apply(self, site: Site) -> None:
        if loan := site.world.evening.loan:
            lay_out(site, REPAYMENTS, loan.owed)
            _repay(site, loan, loan.owed, at_his_desk=True)
