"""The wrestlers."""

from floe.sim.core.events import Event
from floe.view.show import Show


class Wrestling:
    def __init__(self, show: Show) -> None:
        self._show = show

    def hear(self, event: Event) -> None:
        pass

    def draw(self) -> None:
        pass
