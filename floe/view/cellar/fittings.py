"""What moves in the cellar's rooms."""

from floe.sim.core.events import Event
from floe.view.show import Show


class Fittings:
    def __init__(self, show: Show) -> None:
        self._show = show

    def hear(self, event: Event) -> None:
        pass

    def draw(self) -> None:
        pass
