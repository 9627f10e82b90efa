"""The cooking game, from its first card to its last."""

from floe.sim.game import Game
from floe.ui.frame import Ui
from floe.ui.panel import Column, Panel


class CookingPanel(Panel):
    name = "books"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def fill(self, ui: Ui, column: Column) -> None:
        pass
