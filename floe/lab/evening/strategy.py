"""Basic strategy, for a shoe game where the dealer stands on soft 17 and a split hand may be doubled."""

from floe.sim.casino.blackjack import Dealer, Move
from floe.sim.casino.cards import VALUES, count

# Each gives the dealer's cards, with an ace as 11, against which to do it.
_SPLIT = {1: range(2, 12), 2: range(2, 8), 3: range(2, 8), 4: (5, 6), 6: range(2, 7), 7: range(2, 8)}
_SPLIT |= {8: range(2, 12), 9: (2, 3, 4, 5, 6, 8, 9)}
_DOUBLE_HARD = {9: range(3, 7), 10: range(2, 10), 11: range(2, 11)}
_DOUBLE_SOFT = {13: (5, 6), 14: (5, 6), 15: (4, 5, 6), 16: (4, 5, 6), 17: (3, 4, 5, 6), 18: (3, 4, 5, 6)}


def best_move(dealer: Dealer) -> Move:
    """From the cards that lie face up."""
    felt, moves = dealer.felt, dealer.moves()
    if "decline" in moves:
        return "decline"
    cards, shown = felt.hands[felt.turn].cards, VALUES[felt.dealer[0]]
    theirs, (ours, is_soft) = 11 if shown == 1 else shown, count(cards)
    if "split" in moves and theirs in _SPLIT.get(VALUES[cards[0]], ()):
        return "split"
    if "double" in moves and theirs in (_DOUBLE_SOFT if is_soft else _DOUBLE_HARD).get(ours, ()):
        return "double"
    if is_soft:
        return "stand" if ours > 18 or (ours == 18 and theirs < 9) else "hit"
    return "stand" if ours > 16 or (ours > 12 and theirs < 7) or (ours == 12 and 3 < theirs < 7) else "hit"
