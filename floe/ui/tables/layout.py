"""How much room a table's items take, and how they wrap."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from floe.sim.core.units import Money
from floe.ui.frame import LEAST_WIDTH, Ui
from floe.ui.tables.faces import FACT_HEIGHT
from floe.ui.tables.items import Button, Chips, Item
from floe.ui.widgets import EDGE, GAP, MARGIN

# A tall window is short of pixels across and has height to spare, so the bar is drawn up to this much larger.
_MOST_MAGNIFIED = 1.35
_LEAST_SHARE = 0.62


def upright_zoom(ui: Ui) -> float:
    """It gives way as the player's own scale takes over."""
    return 1 + (_MOST_MAGNIFIED - 1) * min(1, ui.width / LEAST_WIDTH) ** 3 * ui.is_upright


class Measures(NamedTuple):
    row: float
    padding: float
    margin: float
    gap: float
    chip_gap: float
    # The widths of the stake, and of the two buttons beside it.
    total: float
    small_button: float
    # How much of the width that it asks for an item gets.
    share: float


ROOMY = Measures(64, 16, MARGIN, GAP, 10, 116, 92, 1)
CRAMPED = Measures(54, 11, EDGE, 8, 6, 92, 68, 0.84)


@dataclass(frozen=True)
class Layout:
    # What the table's chips are worth.
    values: Sequence[Money]
    measures: Measures = ROOMY

    @property
    def sides(self) -> float:
        return 2 * (self.measures.margin + self.measures.padding)

    def height(self, item: Item) -> float:
        return self.measures.row + (FACT_HEIGHT * len(item.facts) if isinstance(item, Button) else 0)

    def ranks(self, chips: Chips) -> list[int]:
        """Those over the limit are not on the table."""
        return [rank for rank, value in enumerate(self.values) if chips.limit is None or value <= chips.limit]

    def width(self, item: Item) -> float:
        sizes = self.measures
        if isinstance(item, Chips):
            chips = len(self.ranks(item)) * (sizes.row + sizes.chip_gap)
            return chips + sizes.total + sizes.gap + sizes.small_button
        return item.width * sizes.share

    def span(self, row: list[Item]) -> float:
        return sum(map(self.width, row)) + self.measures.gap * (len(row) - 1)

    def rows(self, items: list[Item], window: float, is_tall: bool) -> list[list[Item]]:
        """When they must wrap, and in any tall window, the chips have a row to themselves."""
        rows: list[list[Item]] = [[]]
        wraps = is_tall or self.span(items) > window - self.sides
        for item in items:
            follows_chips = any(isinstance(before, Chips) for before in rows[-1])
            if rows[-1] and (self.span([*rows[-1], item]) > window - self.sides or (wraps and follows_chips)):
                rows.append([])
            rows[-1].append(item)
        return rows

    def squeezed(self, items: list[Item], window: float) -> Self:
        """Narrower, if that is all it takes to keep them to one row."""
        sizes = self.measures
        if any(isinstance(item, Chips) for item in items) or not items:
            return self
        gaps = sizes.gap * (len(items) - 1)
        share = sizes.share * (window - self.sides - gaps - 1) / (self.span(items) - gaps)
        return (
            replace(self, measures=sizes._replace(share=share))
            if _LEAST_SHARE <= share < sizes.share
            else self
        )

    def magnification(self, rows: list[list[Item]], window: float) -> float:
        return min(_MOST_MAGNIFIED, window / (max(map(self.span, rows)) + self.sides))
