"""The player's hands in the café: they move the view, and in Build the furniture."""

from floe.input.intent import Action
from floe.sim.cafe.game import Cafe
from floe.ui.frame import Rect, Ui
from floe.view.cafe.scene import CafeScene


class Builder:
    def __init__(self, ui: Ui, cafe: Cafe, scene: CafeScene) -> None:
        self._ui, self._cafe, self._scene = ui, cafe, scene
        self.is_open = self.shows_heat = False
        self.extent = Rect(0, 0, 0, 0)

    def open(self) -> None:
        self.is_open = True

    def close(self) -> None:
        self.is_open = False

    def draw(self, live: bool, *, has_keys: bool = True) -> None:
        """Every frame, after the HUD's own widgets."""
        with self._ui.scope("build", live=live):
            if self.is_open and self._ui.take(Action.BACK):
                self.close()
