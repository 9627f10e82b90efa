"""What comes of dealing with the Family."""

from floe.sim.casino.events import Binding, Outing
from floe.sim.core.units import Money


class MonteDealt(Binding, frozen=True):
    """The swaps and their times are in the world."""

    stake: Money


class MontePicked(Binding, frozen=True):
    place: int
    queen: int
    stake: Money
    paid: Money


class MonteForfeited(Binding, frozen=True):
    stake: Money


class Borrowed(Binding, frozen=True):
    amount: Money
    owed: Money


class LoanCleared(Binding, frozen=True):
    at_his_desk: bool


class FixBought(Binding, frozen=True):
    percent: int
    fans: int
    price: Money


class CoinTossed(Binding, frozen=True):
    """The gong has been rung with a fix on."""

    is_caught: bool
    percent: int
    # Kept home, or who would have been.
    fans: int
    scandal_fights: int


class ScandalOver(Outing, frozen=True):
    pass
