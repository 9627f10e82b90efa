"""Blackjack as the dealer runs it. It knows no wallet: whoever calls it takes the stakes and pays out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from floe.sim.casino import events as ev
from floe.sim.casino.balance import BlackjackRules
from floe.sim.casino.cards import DECK, VALUES, count, total
from floe.sim.casino.events import DEALER, Outcome
from floe.sim.core.dice import Dice
from floe.sim.core.evening import Card, Felt, Hand, Step
from floe.sim.core.units import Money, exact

Move = Literal["hit", "stand", "double", "split", "insure", "even_money", "decline"]

_DEALER_STANDS_ON, _BEST = 17, 21
_STREAM = "blackjack"


def is_doubled_face_down(hand: Hand) -> bool:
    return hand.is_doubled and count(hand.cards[:2]) in ((10, False), (11, False))


@dataclass(slots=True)
class Dealer:
    felt: Felt
    rules: BlackjackRules
    dice: Dice
    emit: Callable[[ev.Binding], None]
    # Stakes included.
    pay: Callable[[Money], None]

    def shuffle(self) -> None:
        felt, whole = self.felt, self.dice.whole
        self._sweep()
        felt.shoe = shoe = list(range(DECK)) * self.rules.decks
        for last in range(len(shoe) - 1, 0, -1):
            other = whole(_STREAM, 0, last)
            shoe[last], shoe[other] = shoe[other], shoe[last]
        felt.step, felt.is_cut_card_out = Step.CUT, False
        self.emit(ev.Riffled())

    def cuts(self) -> range:
        """How many cards may lie above the cut: it is a deck in from either end."""
        return range(DECK, len(self.felt.shoe) - DECK + 1)

    def cut(self, above: int) -> None:
        felt = self.felt
        felt.shoe, felt.step = felt.shoe[-above:] + felt.shoe[:-above], Step.BET
        felt.shoe.pop()
        self.emit(ev.ShoeCut(above))

    def deal(self, stake: Money) -> None:
        felt = self.felt
        self._sweep()
        felt.hands, felt.turn, felt.step = [Hand([], stake)], 0, Step.PLAY
        self.emit(ev.Staked(0, stake))
        self._give(0)
        self._give(DEALER)
        self._give(0)
        self._give(DEALER, face_up=False)
        if VALUES[felt.dealer[0]] == 1:
            felt.step = Step.INSURANCE
            self.emit(ev.InsuranceOffered(self._is_natural(felt.hands[0])))
        else:
            self._peek(insurance=0)

    def moves(self) -> tuple[Move, ...]:
        felt = self.felt
        if felt.step is Step.INSURANCE:
            return "even_money" if self._is_natural(felt.hands[0]) else "insure", "decline"
        if felt.step is not Step.PLAY:
            return ()
        cards = felt.hands[felt.turn].cards
        if len(cards) > 2:
            return "hit", "stand"
        is_pair = len(felt.hands) == 1 and VALUES[cards[0]] == VALUES[cards[1]]
        return ("hit", "stand", "double", "split") if is_pair else ("hit", "stand", "double")

    def cost(self, move: Move) -> Money:
        stake = self.felt.hands[self.felt.turn].stake
        return stake if move in ("double", "split") else stake // 2 if move == "insure" else 0

    def play(self, move: Move) -> None:
        felt = self.felt
        hand = felt.hands[felt.turn]
        match move:
            case "hit":
                self._give(felt.turn)
                if total(hand.cards) >= _BEST:
                    self._next_hand()
            case "stand":
                self.emit(ev.Stood(felt.turn))
                self._next_hand()
            case "double":
                self.emit(ev.Staked(felt.turn, hand.stake))
                hand.stake, hand.is_doubled = 2 * hand.stake, True
                self._give(felt.turn, face_up=not is_doubled_face_down(hand), sideways=True)
                self._next_hand()
            case "split":
                felt.hands.append(Hand([hand.cards.pop()], hand.stake))
                self.emit(ev.PairSplit(hand.stake))
                self._fill_split_hand()
            case "insure":
                self.emit(ev.Insured(self.cost(move)))
                self._peek(insurance=self.cost(move))
            case "even_money":
                self._settle(0, "even_money", 2 * hand.stake)
                self.emit(ev.CardTurned(DEALER))
                self._end_round()
            case "decline":
                self._peek(insurance=0)

    def finish_alone(self) -> None:
        """For a player who has walked off. A shuffle that has not begun waits for them."""
        if self.felt.step is Step.CUT:
            self.cut(len(self.felt.shoe) // 2)
        while moves := self.moves():
            self.play("stand" if "stand" in moves else "decline")

    def _peek(self, insurance: Money) -> None:
        felt = self.felt
        felt.step, has_blackjack = Step.PLAY, total(felt.dealer) == _BEST
        if VALUES[felt.dealer[0]] in (1, 10):
            self.emit(ev.Peeked(has_blackjack))
        hand, is_natural = felt.hands[0], self._is_natural(felt.hands[0])
        if has_blackjack or is_natural:
            self.emit(ev.CardTurned(DEALER))
        if insurance:
            paid = insurance * (1 + self.rules.insurance_wins) * has_blackjack
            self.emit(ev.InsuranceSettled(paid))
            self.pay(paid)
        if has_blackjack:
            self._settle(0, "push" if is_natural else "lose", hand.stake * is_natural)
        elif is_natural:
            self._settle(0, "blackjack", hand.stake + int(hand.stake * exact(self.rules.blackjack_wins)))
        if has_blackjack or is_natural:
            self._end_round()

    def _fill_split_hand(self) -> None:
        """A split ace gets this one card and no more."""
        cards = self.felt.hands[self.felt.turn].cards
        self._give(self.felt.turn)
        if VALUES[cards[0]] == 1 or total(cards) == _BEST:
            self._next_hand()

    def _next_hand(self) -> None:
        felt = self.felt
        if total(felt.hands[felt.turn].cards) > _BEST:
            self._settle(felt.turn, "bust", 0)
        if felt.turn + 1 < len(felt.hands):
            felt.turn += 1
            self._fill_split_hand()
        else:
            self._play_own_hand()

    def _play_own_hand(self) -> None:
        felt = self.felt
        standing = [(index, hand) for index, hand in enumerate(felt.hands) if total(hand.cards) <= _BEST]
        self.emit(ev.CardTurned(DEALER))
        while (theirs := total(felt.dealer)) < _DEALER_STANDS_ON and standing:
            self._give(DEALER)
        for index, hand in standing:
            if is_doubled_face_down(hand):
                self.emit(ev.CardTurned(index))
            ours = total(hand.cards)
            if theirs > _BEST or ours > theirs:
                self._settle(index, "win", 2 * hand.stake)
            else:
                self._settle(index, "push" if ours == theirs else "lose", hand.stake * (ours == theirs))
        self._end_round()

    def _is_natural(self, hand: Hand) -> bool:
        return len(self.felt.hands) == 1 and len(hand.cards) == 2 and total(hand.cards) == _BEST

    def _give(self, hand: int, face_up: bool = True, sideways: bool = False) -> None:
        card = self._draw()
        (self.felt.dealer if hand == DEALER else self.felt.hands[hand].cards).append(card)
        self.emit(ev.CardDealt(hand, card, face_up, sideways))

    def _draw(self) -> Card:
        """The cut card lies a deck from the back, which is more than any round can use."""
        felt = self.felt
        if len(felt.shoe) <= DECK and not felt.is_cut_card_out:
            felt.is_cut_card_out = True
            self.emit(ev.CutCardOut())
        return felt.shoe.pop() if felt.shoe else self.dice.whole(_STREAM, 0, DECK - 1)

    def _settle(self, hand: int, outcome: Outcome, paid: Money) -> None:
        self.emit(ev.HandSettled(hand, outcome, paid))
        self.pay(paid)

    def _end_round(self) -> None:
        self.felt.step = Step.SHUFFLE if self.felt.is_cut_card_out else Step.BET

    def _sweep(self) -> None:
        felt = self.felt
        if felt.hands:
            felt.hands, felt.dealer, felt.turn = [], [], 0
            self.emit(ev.Swept())
