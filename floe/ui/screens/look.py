"""Your look: dress the player from the crowd's wardrobe."""

from collections.abc import Callable

from floe.kit.wardrobe import Appearance
from floe.ui import widgets
from floe.ui.frame import Ui
from floe.ui.panel import Column, Panel


class LookPanel(Panel):
    name, width = "look", 470

    def __init__(
        self, appearance: Appearance, on_change: Callable[[Appearance], None], is_high: Callable[[], bool]
    ) -> None:
        super().__init__()
        self.appearance, self._on_change, self._is_high = appearance, on_change, is_high

    def fill(self, ui: Ui, column: Column) -> None:
        if widgets.button(ui, "done", column.next(), ui.words("look.done"), "main"):
            self.close()
