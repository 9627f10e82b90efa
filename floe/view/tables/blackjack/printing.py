"""What is printed on the felt. It quotes the balance, so it cannot be part of the prop."""

import math
from fractions import Fraction

from floe.kit.props.tables.blackjack import FELT_M
from floe.render.canvas import CENTRE
from floe.view.motion import clamp
from floe.view.tables.blackjack.layout import BET_RADIUS_M, BET_Y
from floe.view.tables.table import Table

_GOLD, _PALE = "f3d27a", "bfe6cf"
_UNIT_M = 0.004
_FAINTEST, _FADE_S = 0.28, 0.5
# The lines curve round a point behind the dealer.
_CENTRE_Y = 2.1


def ratio(wins: float) -> dict[str, int]:
    """For a line such as `{won} to {staked}`."""
    fraction = Fraction(wins).limit_denominator(20)
    return {"won": fraction.numerator, "staked": fraction.denominator}


class Printing:
    def __init__(self, table: Table) -> None:
        self._table, self._opacity = table, 1.0

    def draw(self, is_covered: bool) -> None:
        """It fades under cards and totals, which it would make harder to read."""
        decals, change = self._table.show.renderer.decals, self._table.show.dt / _FADE_S
        self._opacity = clamp(self._opacity + (-change if is_covered else change), _FAINTEST, 1)
        with decals.layer(opacity=self._opacity):
            decals.again(_print, self._table)


def _print(table: Table) -> None:
    show, decals = table.show, table.show.renderer.decals
    rules, words = show.game.rules.balance.casino.blackjack, show.words
    _curved(table, words("blackjack.felt.pays", **ratio(rules.blackjack_wins)), 0.05, 23, _GOLD)
    _curved(table, words("blackjack.felt.stands"), -0.06, 14, _PALE)
    _curved(table, words("blackjack.felt.insurance", **ratio(rules.insurance_wins)), -0.215, 18, _GOLD)
    for y in (-0.15, -0.28):
        _rule(table, y, 0.385)
    decals.lay_in_world(table.at((0, BET_Y, FELT_M + 0.002)), table.placing.heading, 0, _UNIT_M)
    decals.ring(0, 0, BET_RADIUS_M / _UNIT_M, 2.2, _GOLD)
    decals.ring(0, 0, BET_RADIUS_M / _UNIT_M - 4.5, 0.9, _GOLD)
    decals.panel(0, 0, 13, 13, _GOLD, 2, turn=math.pi / 4)


def _lay(table: Table, y: float, angle: float) -> None:
    radius = _CENTRE_Y - y
    at = (radius * math.sin(angle), _CENTRE_Y - radius * math.cos(angle), FELT_M + 0.002)
    heading = table.placing.heading + math.degrees(angle)
    table.show.renderer.decals.lay_in_world(table.at(at), heading, 0, _UNIT_M)


def _curved(table: Table, text: str, y: float, size: float, color: str) -> None:
    decals, spacing = table.show.renderer.decals, 1.1
    size = min(size, 1.3 / _UNIT_M / spacing / decals.width(text, 1))
    pen = -decals.width(text, size) / 2
    for letter in text:
        width = decals.width(letter, size)
        _lay(table, y, (pen + width / 2) * spacing * _UNIT_M / (_CENTRE_Y - y))
        decals.text(letter, 0, 0, size, color, CENTRE)
        pen += width


def _rule(table: Table, y: float, reach: float, pieces: int = 20) -> None:
    """`reach` is in radians to either side."""
    step = 2 * reach / pieces
    for piece in range(pieces):
        _lay(table, y, (piece + 0.5) * step - reach)
        table.show.renderer.decals.panel(0, 0, step * (_CENTRE_Y - y) / _UNIT_M + 1, 2, _GOLD, 0)
