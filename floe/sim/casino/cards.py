"""Playing cards, and what they come to at blackjack."""

from collections.abc import Sequence

from floe.sim.core.evening import Card

RANKS, DECK = 13, 52
# By card. An ace is 1 here.
VALUES = tuple(min(card % RANKS + 1, 10) for card in range(DECK))


def rank_of(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return card % RANKS + 1


def suit_of(card: Card) -> int:
    """Spades, hearts, diamonds and clubs are 0 to 3."""
    return card // RANKS


def count(cards: Sequence[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft: whether an ace counts as 11 in it."""
    values = [VALUES[card] for card in cards]
    hard = sum(values)
    return (hard + 10, True) if hard <= 11 and 1 in values else (hard, False)


def total(cards: Sequence[Card]) -> int:
    return count(cards)[0]
