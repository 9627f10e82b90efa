"""How much room a table's items take, and how they wrap."""

from collections.abc import Sequence
from dataclasses import dataclass

from floe.sim.core.units import Money
from floe.ui.tables.faces import FACT_HEIGHT
from floe.ui.tables.items import Button, Chips, Item
from floe.ui.widgets import GAP, MARGIN

ROW, PADDING = 64, 16
CHIP_GAP, TOTAL, SMALL_BUTTON = 10, 116, 92
_SIDES = 2 * (MARGIN + PADDING)
# A tall window is short of pixels across and has height to spare, so the bar is drawn up to this much larger.
MOST_MAGNIFIED = 1.35


def height_of_item(item: Item) -> float:
    return ROW + FACT_HEIGHT * len(item.facts) if isinstance(item, Button) else ROW


@dataclass(frozen=True)
class Layout:
    # What the table's chips are worth.
    values: Sequence[Money]

    def ranks(self, chips: Chips) -> list[int]:
        """Those over the limit are not on the table."""
        return [rank for rank, value in enumerate(self.values) if chips.limit is None or value <= chips.limit]

    def width(self, item: Item) -> float:
        if isinstance(item, Chips):
            return len(self.ranks(item)) * (ROW + CHIP_GAP) + TOTAL + GAP + SMALL_BUTTON
        return item.width

    def span(self, row: list[Item]) -> float:
        return sum(map(self.width, row)) + GAP * (len(row) - 1)

    def rows(self, items: list[Item], window: float, is_tall: bool) -> list[list[Item]]:
        """When they must wrap, and in any tall window, the chips have a row to themselves."""
        rows: list[list[Item]] = [[]]
        wraps = is_tall or self.span(items) > window - _SIDES
        for item in items:
            follows_chips = any(isinstance(before, Chips) for before in rows[-1])
            if rows[-1] and (self.span([*rows[-1], item]) > window - _SIDES or (wraps and follows_chips)):
                rows.append([])
            rows[-1].append(item)
        return rows

    def magnification(self, rows: list[list[Item]], window: float) -> float:
        return min(MOST_MAGNIFIED, window / (max(map(self.span, rows)) + _SIDES))
