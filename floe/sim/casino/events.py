"""What happens at the tables. A round's events come all at once, in the order in which to show them."""

from typing import Literal

from floe.sim.core.evening import Card
from floe.sim.core.events import Event
from floe.sim.core.units import Money

# In place of the index of one of the player's hands.
DEALER = -1

Outcome = Literal["blackjack", "even_money", "win", "push", "lose", "bust"]


class Outing(Event, frozen=True):
    """Something on an evening out. Whatever shows it plays its sounds, as it comes to them."""


class Binding(Outing, frozen=True):
    """Money is at stake, so the game must be on disk before any of this is shown."""


class Pocketed(Outing, frozen=True):
    """Winnings went from a table into the wallet."""

    game: str
    amount: Money


class Abstained(Outing, frozen=True):
    """Gambling and drinking have been closed, or opened again."""


class Poured(Outing, frozen=True):
    drink: str


class Drank(Outing, frozen=True):
    drink: str
    is_one_too_many: bool


class LeftTheGlass(Outing, frozen=True):
    drink: str


class WheelSpun(Binding, frozen=True):
    bet: str
    stake: Money
    number: int
    paid: Money


class ReelsSpun(Binding, frozen=True):
    stake: Money
    stops: tuple[int, int, int]
    paid: Money


class Swept(Binding, frozen=True):
    """The last round's cards went into the tray."""


class Riffled(Binding, frozen=True):
    """The whole shoe has been shuffled, and put down to be cut."""


class ShoeCut(Binding, frozen=True):
    """So many cards went from the top to the bottom, and one was burned."""

    above: int


class Staked(Binding, frozen=True):
    """On a new hand, or added to one that is doubled."""

    hand: int
    amount: Money


class CardDealt(Binding, frozen=True):
    hand: int
    card: Card
    face_up: bool = True
    sideways: bool = False


class CardTurned(Binding, frozen=True):
    """The one card of that hand that lay face down."""

    hand: int


class CutCardOut(Binding, frozen=True):
    pass


class InsuranceOffered(Binding, frozen=True):
    is_even_money: bool


class Insured(Binding, frozen=True):
    amount: Money


class Peeked(Binding, frozen=True):
    has_blackjack: bool


class InsuranceSettled(Binding, frozen=True):
    paid: Money


class PairSplit(Binding, frozen=True):
    """The second card has become hand 1, with a stake to match."""

    stake: Money


class Stood(Binding, frozen=True):
    hand: int


class HandSettled(Binding, frozen=True):
    hand: int
    outcome: Outcome
    paid: Money
