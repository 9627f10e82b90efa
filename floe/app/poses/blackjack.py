"""Pictures of blackjack. Each is played by the rules, from a shoe that has been stacked for it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from floe.app.app import App
from floe.app.playing import Playing
from floe.app.start import Start
from floe.content.files import BadInputError
from floe.sim.casino.blackjack import Move
from floe.sim.casino.cards import DECK, RANKS
from floe.sim.casino.commands import DealHand, PlayHand, ShuffleShoe
from floe.sim.casino.tables import BlackjackTable
from floe.sim.core.commands import WalkTo
from floe.sim.core.evening import Card, Felt, Step
from floe.sim.core.units import TICK_MS
from floe.sim.game import Command

_STEP_S = 0.1
_RANKS, _SUITS = "A23456789TJQK", "shdc"
# The second chip twice and the third once.
_STAKE = (1, 1, 2)


class _Moment(NamedTuple):
    # In the order that they are dealt, each as its rank and its suit.
    cards: str
    moves: Sequence[Move] = ()
    # How much of the last move is played before the frames that lead up to the picture.
    head_start_s: float = 20


def stacked_shoe(cards: str, decks: int = 4) -> list[Card]:
    """These come out first."""
    wanted = [_RANKS.index(card[0]) + RANKS * _SUITS.index(card[1]) for card in cards.split()]
    return [*range(DECK)] * decks + wanted[::-1]


def _sit_down(app: App, felt: Felt) -> Playing:
    tables = app.playing.game.site.jobs_of(BlackjackTable) if app.playing else ()
    if not (app.playing and tables):
        raise BadInputError("this panel needs the blackjack table: add --start yacht")
    game = app.playing.game
    game.send(WalkTo(*tables[0].at))
    game.advance(game.player.walk.ends - game.now + TICK_MS)
    game.world.evening.felt = felt
    app.start(Start(game), app.playing.slot)
    app.loading.finish()
    _play(app.playing, None, 0)
    return app.playing


def _play(playing: Playing, command: Command | None, seconds: float) -> None:
    """For so long, or until the table is waiting."""
    if command and playing.game.send(command):
        raise BadInputError("this panel needs money to play with: add --start yacht")
    for _ in range(1 + round(seconds / _STEP_S)):
        playing.simulate(_STEP_S)
        playing.draw(_STEP_S, held=False)
        if not (playing.scene.tables.open and playing.scene.tables.open.is_busy):
            return


def _hand(moment: _Moment, app: App) -> None:
    playing = _sit_down(app, Felt(Step.BET, stacked_shoe(moment.cards)))
    if table := playing.scene.tables.open:
        for rank in _STAKE:
            table.stake.add(min(rank, len(table.chips()) - 1))
        commands: list[Command] = [DealHand(table.stake.amount), *map(PlayHand, moment.moves)]
        for command in commands if moment.cards else ():
            _play(playing, command, moment.head_start_s if command is commands[-1] else 20)


def _shuffle(head_start_s: float, app: App) -> None:
    _play(_sit_down(app, Felt()), ShuffleShoe(), head_start_s)


_MOMENTS = {
    "blackjack-bet": _Moment(""),
    "blackjack": _Moment("4d Qs 3c 7h Ah", ["hit"]),
    "blackjack-insurance": _Moment("Kh As 9c 5d"),
    "blackjack-double": _Moment("6h 5c 5s Td Kd 4h", ["double"], 1.9),
    "blackjack-split": _Moment("8h 6c 8s Td 3d Jc 2h 5s", ["split", "double", "hit"]),
    "blackjack-win": _Moment("As 9d Qh 7c", (), 4.4),
}
POSES: dict[str, Callable[[App], None]] = {
    **{name: partial(_hand, moment) for name, moment in _MOMENTS.items()},
    "blackjack-shuffle": partial(_shuffle, 1.3),
    "blackjack-cut": partial(_shuffle, 20),
}
