"""Where the monte's cards are at any moment of a round. The rules' times alone decide it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from floe.kit.props.rackets.monte import CARD_GAP, CARD_ROW
from floe.sim.core.evening import Shuffled
from floe.sim.undertow.monte import GATHER_MS, PLACES, TURN_DOWN_MS
from floe.view.motion import clamp, smooth

# Each card is known by the place that it is dealt to.
QUEEN = 1
FACE_DOWN = 180
_TURN_UP_MS, _HELD_UP_DEGREES, _HELD_UP_M = 280, 32, 0.07
# How far out of the row a card swings to pass its neighbour, and to pass the middle card.
_SWINGS_M = {1: 0.23, 2: 0.31}
_FRONT_RISE_M, _BACK_RISE_M, _SKEW_DEGREES = 0.05, 0.035, 12


class Lie(NamedTuple):
    """In the table's metres, and in degrees as a `Card` takes them."""

    x: float
    y: float = CARD_ROW
    turn: float = 0
    tilt: float = FACE_DOWN
    raised: float = 0


def x_of(place: int) -> float:
    return (place - 1) * CARD_GAP


ON_SHOW = tuple(Lie(x_of(place), tilt=0) for place in range(PLACES))


def swap_at(cards: Shuffled, now: float) -> int:
    """Which is being made, from 0. Less before the first, and their number after the last."""
    return min(math.floor((now - cards.swaps_from) / cards.each), len(cards.swaps))


def lies_at(cards: Shuffled, now: float, before: Sequence[Lie] = ON_SHOW) -> list[Lie]:
    """`before` is how the last round left them."""
    if (swap := swap_at(cards, now)) < 0:
        return [_dealing(card, lie, cards, now) for card, lie in enumerate(before)]
    places = list(range(PLACES))
    for one, other in cards.swaps[:swap]:
        places = [other if place == one else one if place == other else place for place in places]
    lies = [Lie(x_of(place)) for place in places]
    if swap < len(cards.swaps):
        (one, other), share = cards.swaps[swap], (now - cards.swaps_from) / cards.each - swap
        # His hands take turns at being in front.
        is_in_front = swap % 2 == 0
        lies[places.index(one)] = _passing(one, other, share, is_in_front)
        lies[places.index(other)] = _passing(other, one, share, not is_in_front)
    return lies


def _dealing(card: int, before: Lie, cards: Shuffled, now: float) -> Lie:
    """Into a pile face down, out into the row, and the queen held up to be seen."""
    share = clamp((now - cards.dealt_at) / GATHER_MS)
    gathered, spread = smooth(share / 0.6), smooth((share - 0.6) / 0.4)
    since = now - cards.dealt_at - GATHER_MS
    shown = (card == QUEEN) * smooth(min(since / _TURN_UP_MS, (cards.swaps_from - now) / TURN_DOWN_MS))
    return Lie(
        before.x * (1 - gathered) + x_of(card) * spread,
        before.y + (CARD_ROW - before.y) * gathered - 0.06 * shown,
        (card - 1) * 9 * (gathered - spread),
        before.tilt + (FACE_DOWN - before.tilt) * gathered + (_HELD_UP_DEGREES - FACE_DOWN) * shown,
        0.004 * card * (gathered - spread) + _HELD_UP_M * shown,
    )


def _passing(start: int, end: int, share: float, is_in_front: bool) -> Lie:
    """Round half an ellipse. The one in front goes higher, so it is plain which is which."""
    angle = math.pi * (share + smooth(share)) / 2
    along, out, side = (1 - math.cos(angle)) / 2, math.sin(angle), -1 if is_in_front else 1
    return Lie(
        x_of(start) + (x_of(end) - x_of(start)) * along,
        CARD_ROW + side * _SWINGS_M[abs(end - start)] * out,
        side * math.copysign(_SKEW_DEGREES, end - start) * out,
        raised=(_FRONT_RISE_M if is_in_front else _BACK_RISE_M) * out,
    )
