"""What the world keeps of the player's evenings out: rounds in play, drinks, and dealings with the Family."""

from enum import StrEnum

from msgspec import Struct, field

from floe.sim.core.geometry import Point
from floe.sim.core.units import Money, Ms

# Among the upgrades for as long as the player has gambling and drinking closed.
ABSTAINS = "abstains"

# 0 to 51: thirteen ranks from the ace up, in each of four suits.
Card = int


class Step(StrEnum):
    """What the blackjack dealer is waiting for."""

    SHUFFLE = "shuffle"
    CUT = "cut"
    BET = "bet"
    INSURANCE = "insurance"
    PLAY = "play"


class Hand(Struct):
    cards: list[Card]
    stake: Money
    is_doubled: bool = False


class Felt(Struct):
    """The blackjack table. A finished round lies on it until the next is dealt."""

    step: Step = Step.SHUFFLE
    # Dealt from its end.
    shoe: list[Card] = []
    is_cut_card_out: bool = False
    hands: list[Hand] = []
    dealer: list[Card] = []
    # The hand that is being played.
    turn: int = 0


class Glass(Struct):
    drink: str
    at: Point
    empty_at: Ms


class Shuffled(Struct):
    """A round of monte. The places are 0 to 2 from the left, and the queen starts in the middle."""

    stake: Money
    swaps: list[tuple[int, int]]
    dealt_at: Ms
    swaps_from: Ms
    each: Ms

    @property
    def ready_at(self) -> Ms:
        return self.swaps_from + self.each * len(self.swaps)

    @property
    def queen(self) -> int:
        place = 1
        for one, other in self.swaps:
            place = other if place == one else one if place == other else place
        return place


class Fix(Struct):
    percent: int
    scandal_fights: int
    # Rolled as it is paid for, and a secret until the gong.
    is_caught: bool


class Scandal(Struct):
    percent: int
    fights_left: int


class Loan(Struct):
    total: Money
    owed: Money


class Evening(Struct):
    # Won at each game, and still lying on its table.
    due: dict[str, Money] = {}
    last_numbers: list[int] = []
    reels: tuple[int, int, int] = (0, 0, 0)
    felt: Felt = field(default_factory=Felt)
    glass: Glass | None = None
    # When each recent glass of champagne was emptied.
    toasts: list[Ms] = []
    tipsy_until: Ms = 0
    monte: Shuffled | None = None
    # The rounds dealt since so many fights had been fought.
    monte_rounds: int = 0
    monte_fight: int = 0
    fix: Fix | None = None
    scandal: Scandal | None = None
    loan: Loan | None = None
    # Money that came and went other than by trade, by what it was for.
    windfalls: dict[str, Money] = {}
    outlays: dict[str, Money] = {}
