"""Pictures of blackjack. Each is played by the rules, from a shoe that has been stacked for it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from floe.app.app import App
from floe.app.playing import Playing
from floe.app.poses.seat import play_out, sit_down, walk_up_to
from floe.sim.casino.blackjack import Move
from floe.sim.casino.cards import DECK, RANKS
from floe.sim.casino.commands import DealHand, PlayHand, ShuffleShoe
from floe.sim.casino.tables import BlackjackTable
from floe.sim.core.evening import Card, Felt, Step
from floe.sim.game import Command

_RANKS, _SUITS, _DECKS = "A23456789TJQK", "shdc", 4
# The second chip twice and the third once.
_STAKE = (1, 1, 2)


class _Moment(NamedTuple):
    # In the order that they are dealt, each as its rank and its suit.
    cards: str
    moves: Sequence[Move] = ()
    # How much of the last move is played before the frames that lead up to the picture.
    head_start_s: float = 20


def stacked_shoe(cards: str) -> list[Card]:
    """These come out first."""
    wanted = [_RANKS.index(card[0]) + RANKS * _SUITS.index(card[1]) for card in cards.split()]
    return [*range(DECK)] * _DECKS + wanted[::-1]


def _sit_down(app: App, felt: Felt) -> Playing:
    game = walk_up_to(app, BlackjackTable)
    game.world.evening.felt = felt
    return sit_down(app, game)


def _hand(moment: _Moment, app: App) -> None:
    playing = _sit_down(app, Felt(Step.BET, stacked_shoe(moment.cards)))
    if table := playing.scene.tables.open:
        for rank in _STAKE:
            table.stake.add(min(rank, len(table.chips()) - 1))
        commands: list[Command] = [DealHand(table.stake.amount), *map(PlayHand, moment.moves)]
        for command in commands if moment.cards else ():
            play_out(playing, command, moment.head_start_s if command is commands[-1] else 20)


def _shuffle(head_start_s: float, app: App) -> None:
    play_out(_sit_down(app, Felt()), ShuffleShoe(), head_start_s)


_MOMENTS = {
    "blackjack-bet": _Moment(""),
    "blackjack": _Moment("4d Qs 3c 7h Ah", ["hit"]),
    "blackjack-insurance": _Moment("Kh As 9c 5d"),
    "blackjack-insured": _Moment("Kh As 9c Qd", ["insure"], 2.9),
    "blackjack-double": _Moment("6h 5c 5s Td Kd 4h", ["double"], 1.9),
    "blackjack-split": _Moment("8h 6c 8s Td 3d Jc 2h 5s", ["split", "double", "hit"]),
    "blackjack-win": _Moment("As 9d Qh 7c", (), 4.4),
}
POSES: dict[str, Callable[[App], None]] = {
    **{name: partial(_hand, moment) for name, moment in _MOMENTS.items()},
    "blackjack-shuffle": partial(_shuffle, 1.3),
    "blackjack-cut": partial(_shuffle, 20),
}
