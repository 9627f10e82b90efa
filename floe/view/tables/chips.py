"""Chips on the felt, stacked as a dealer would: biggest at the bottom, in columns that cannot topple."""

import math
from collections.abc import Sequence
from functools import lru_cache

from floe.kit.palette import NAVY
from floe.kit.props.tables.pieces import CHIP_COLORS, CHIP_HEIGHT_M, CHIP_RADIUS_M
from floe.render.canvas import CENTRE
from floe.render.movers import copy_at
from floe.sim.core.units import Money, dollars
from floe.view.motion import Vector, clamp
from floe.view.tables.stake import make_change
from floe.view.tables.table import Table
from floe.view.tables.timeline import Glide

_A_COLUMN = 8
# In chips' widths from the pile's middle, filled in this order.
_COLUMNS = ((0, 0), (-1.06, 0), (-0.53, 0.92), (0.53, 0.92), (1.06, 0))
_MOST = _A_COLUMN * len(_COLUMNS)
# A fortune is coloured up into chips that the bar does not offer, each worth this many of the last.
_COLOR_UP = 10
_DROP_S, _DROP_M = 0.16, 0.12


@lru_cache(maxsize=64)
def stacked(amount: Money, chips: tuple[Money, ...]) -> tuple[tuple[int, Money], ...]:
    """The rank and the worth of each chip, from the bottom up."""
    if not (values := list(chips)):
        return ()
    while amount // values[-1] > 2 * _COLOR_UP:
        values.append(values[-1] * _COLOR_UP)
    counts = make_change(max(amount, values[0]) if amount > 0 else 0, values)
    ranks = [rank for rank in reversed(range(len(values))) for _ in range(counts[rank])]
    return tuple((rank, values[rank]) for rank in ranks[:_MOST])


class Pile:
    """Set its `amount`, and draw it every frame. `size` scales the chips."""

    def __init__(self, table: Table, at: Vector, amount: Money = 0, size: float = 1) -> None:
        self._table, self._size = table, size
        self.amount, self.place = amount, Glide(table.timeline, at)
        self._drawn, self._grew_at = amount, -math.inf

    @property
    def width(self) -> float:
        columns = -(-len(stacked(self.amount, tuple(self._table.chips()))) // _A_COLUMN)
        return 2 * CHIP_RADIUS_M * self._size * (1 if columns < 2 else 1.6 if columns < 4 else 2.6)

    def slide_to(self, at: Vector, seconds: float = 0.5) -> float:
        """Gives the seconds back, for a script to yield."""
        return self.place.to(at, seconds)

    def draw(self) -> None:
        table, time = self._table, self._table.show.time
        if self.amount > self._drawn:
            self._grew_at = time
        self._drawn = self.amount
        if not (self.amount and (values := tuple(table.chips()))):
            return
        chips = stacked(self.amount, values)
        falling = _DROP_M * (1 - clamp((time - self._grew_at) / _DROP_S) ** 2)
        for start, offset in zip(range(0, len(chips), _A_COLUMN), _COLUMNS, strict=False):
            is_last = start + _A_COLUMN >= len(chips)
            self._column(chips[start : start + _A_COLUMN], offset, falling * is_last)

    def _column(
        self, chips: Sequence[tuple[int, Money]], offset: tuple[float, float], falling: float
    ) -> None:
        table, size, (x, y, z) = self._table, self._size, self.place.value
        show, width = table.show, 2 * CHIP_RADIUS_M * size
        x, y, z = table.at((x + offset[0] * width, y + offset[1] * width, z))
        for level, (rank, _) in enumerate(chips, 1):
            top = z + level * CHIP_HEIGHT_M * size + falling * (level == len(chips))
            askew, color = 0.03 * width * math.sin(level * 2.4), CHIP_COLORS[rank % len(CHIP_COLORS)]
            row = copy_at(x + askew, y, top - CHIP_HEIGHT_M * size, level * 23, s=size, tint=color)
            show.renderer.movers.add("table_chip", row)
        decals = show.renderer.decals
        text = face_value(chips[-1][1], table)
        decals.lay_in_world((x + askew, y, top + 0.003), table.placing.heading, 0, width / 100)
        decals.text(text, 0, 0, min(40, 52 / decals.width(text, 1)), NAVY, CENTRE)


def face_value(worth: Money, table: Table) -> str:
    """As short as can be, and with no sign."""
    game = table.show.game
    return table.show.words.short(worth // dollars(game.rules.balance.cellar.chip if game.is_below else 1))
