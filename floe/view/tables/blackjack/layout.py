"""Where things lie on the blackjack table, in its own metres."""

from floe.kit.props.tables import blackjack as prop
from floe.kit.props.tables.blackjack import FELT_M
from floe.kit.props.tables.pieces import CARD_HEIGHT_M, CARD_WIDTH_M
from floe.sim.casino.events import DEALER
from floe.view.motion import Vector
from floe.view.tables.framing import Framing, box
from floe.view.tables.table import Spread


def on_felt(x: float, y: float, above: float = 0) -> Vector:
    return x, y, FELT_M + above


SHOE, TRAY = (on_felt(*at, 0.008) for at in (prop.SHOE, prop.TRAY))
RACK, PLAYER = on_felt(*prop.RACK, 0.03), on_felt(0.8, -0.52, 0.06)
STACK, BY_THE_SHOE, INSURANCE = on_felt(0, 0.02), on_felt(0.86, -0.02), on_felt(-0.55, 0.06)
INSURANCE_SUM = on_felt(-0.68, -0.15, 0.02)
DEALER_AT: Vector = (0, 0.93, 0.13)
# Her bubble hangs beside her, unless the window has room over her head.
VOICE, VOICE_ABOVE = (0.98, 0.95, 1.05), (0, 0.95, 1.66)
BET_Y, BET_RADIUS_M = -0.485, 0.1

_HEAD: Vector = (0, 1.05, 1.44)
WHOLE = Framing([on_felt(-1.2, 0.4), on_felt(1.2, 0.4), on_felt(0, -0.7), _HEAD], 48)
AT_THE_CUT = Framing([*box(on_felt(-0.6, -0.42), on_felt(0.6, 0.3)), _HEAD], 31)

_DEALER_Y, _PLAYER_Y, _APART_M = 0.31, -0.21, 0.45
_TOTAL_AHEAD_M = 0.225
# A card that lies sideways needs this much more room, to leave the one before it readable.
SIDEWAYS_M = 0.06


def hand_x(hand: int, hands: int) -> float:
    """After a split the first to be played is on the left."""
    return 0 if hand == DEALER or hands == 1 else _APART_M * (2 * hand - 1)


def card_at(hand: int, hands: int, index: int, cards: int) -> Vector:
    """A fan closes up as it grows."""
    widest, span = (0.25, 0.9) if hand == DEALER or hands == 1 else (0.17, 0.48)
    step = min(widest, span / max(1, cards - 1))
    x = hand_x(hand, hands) + (index - (max(cards, 2) - 1) / 2) * step
    return on_felt(x, _DEALER_Y if hand == DEALER else _PLAYER_Y)


def spread_of(hand: int, hands: int, cards: int, is_doubled: bool) -> Spread:
    """A double's card lies sideways."""
    (left, y, _), (right, _, _) = (card_at(hand, hands, index, cards) for index in (0, max(cards, 2) - 1))
    right += SIDEWAYS_M + CARD_HEIGHT_M / 2 if is_doubled else CARD_WIDTH_M / 2
    return on_felt(left - CARD_WIDTH_M / 2, y + CARD_HEIGHT_M / 2), on_felt(right, y - CARD_HEIGHT_M / 2)


def side_for_total(hand: int, hands: int) -> int:
    """The outside of a split. Otherwise away from her speech, and from the player's sums."""
    return -1 if hand == DEALER or hand_x(hand, hands) < 0 else 1


def bet_at(hand: int, hands: int) -> Vector:
    return on_felt(hand_x(hand, hands), BET_Y + 0.02 * (hands > 1))


def winnings_at(hand: int, hands: int, away: float) -> Vector:
    """Beside the bet, on the side that has room."""
    x, y, z = bet_at(hand, hands)
    return x + (-away if x > 0 else away), y + 0.01, z


def sum_at(hand: int, hands: int) -> Vector:
    """What a hand won or lost, on the rail beside where its bet was."""
    return on_felt(hand_x(hand, hands) - 0.32 * (hands == 1), -0.53 - 0.08 * (hands > 1), 0.02)


def total_at(hand: int, hands: int) -> Vector:
    return on_felt(hand_x(hand, hands), (_DEALER_Y if hand == DEALER else _PLAYER_Y) + _TOTAL_AHEAD_M, 0.01)
