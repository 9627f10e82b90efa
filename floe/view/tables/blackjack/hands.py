"""The hands as they lie on the felt, which is some way behind what the rules know."""

from dataclasses import dataclass, field

from floe.content.text import Words
from floe.sim.casino.cards import count, rank_of, suit_of
from floe.sim.casino.events import DEALER, Outcome
from floe.sim.core.units import Money
from floe.view.tables.blackjack.layout import SIDEWAYS_M, card_at
from floe.view.tables.cards import SUITS, Card, Face
from floe.view.tables.chips import Pile
from floe.view.tables.table import Tone

BEST = 21
_TONES: dict[Outcome, Tone] = {
    "blackjack": "good",
    "even_money": "good",
    "win": "good",
    "push": "plain",
    "lose": "bad",
    "bust": "bad",
}


def face_of(card: int) -> Face:
    return Face(rank_of(card), SUITS[suit_of(card)])


@dataclass
class Fan:
    """One hand. `numbers` are its cards as the rules name them."""

    bet: Pile | None = None
    cards: list[Card] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    is_doubled: bool = False
    is_finished: bool = False
    outcome: Outcome | None = None
    # Less than nothing, if it lost.
    won: Money = 0

    @property
    def showing(self) -> list[int]:
        return [number for number, card in zip(self.numbers, self.cards, strict=True) if card.is_up]

    def add(self, number: int, card: Card) -> None:
        self.numbers.append(number)
        self.cards.append(card)

    def arrange(self, hand: int, hands: int, seconds: float, hop: float = 0) -> float:
        """The last card alone hops."""
        for index, card in enumerate(self.cards):
            x, y, z = card_at(hand, hands, index, len(self.cards))
            is_last = index == len(self.cards) - 1
            is_sideways = is_last and self.is_doubled and index == 2
            askew = 0 if hand == DEALER else (self.numbers[index] * 7 % 5 - 2) * 0.9
            turn = 90 if is_sideways else askew
            card.slide_to((x + SIDEWAYS_M * is_sideways, y, z), seconds, turn=turn, hop=hop * is_last)
        return seconds

    def total(self, words: Words, is_its_turn: bool) -> tuple[str, Tone]:
        """Of what can be seen."""
        best, is_soft = count(showing := self.showing)
        if self.outcome:
            return words(f"blackjack.outcomes.{self.outcome}", total=best), _TONES[self.outcome]
        if self.is_doubled and len(showing) < len(self.cards):
            return words("blackjack.hidden", total=best), "plain"
        if is_soft and best < BEST and len(showing) > 1 and self.bet and not self.is_finished:
            return words("blackjack.soft", low=best - 10, total=best), "turn" if is_its_turn else "plain"
        return str(best), "bad" if best > BEST else "turn" if is_its_turn else "plain"
