"""What a table puts on the bar. It lists its items afresh each frame, and the bar does the rest.

Subclass `Controls`, and list it in `registry.py`:

    class DiceControls(Controls[Dice]):
        def items(self, ui: Ui) -> list[Item]:
            throw = Throw(self.table.stake.amount)
            return [Chips(), Button("throw", ui.words("dice.throw"), throw, is_main=True, spends=True)]

        def odds(self, ui: Ui) -> str:
            return ui.words("dice.odds", back=35 / 36)

A refusal is explained by the line `dice.refusals.REASON`, or failing that by `tables.refusals.REASON`.
"""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from floe.ui.frame import Ui
from floe.ui.tables.items import Item
from floe.view.tables.table import Table

T = TypeVar("T", bound=Table)


class Controls(ABC, Generic[T]):
    def __init__(self, table: T) -> None:
        self.table, self.game = table, table.show.game

    @abstractmethod
    def items(self, ui: Ui) -> list[Item]:
        """From left to right. They wrap onto more rows in a narrow window."""

    def odds(self, ui: Ui) -> str:
        """The small print along the foot of the bar."""
        return ""

    def clicked(self, ui: Ui) -> str:
        """The name of a button that a click on the table itself has just pressed."""
        return ""

    def work_the_felt(self, ui: Ui) -> None:
        """For whatever can be clicked on the table itself."""

    def prompt(self, ui: Ui) -> str:
        """A question or a hint over the bar, while no refusal needs the room."""
        return ""
