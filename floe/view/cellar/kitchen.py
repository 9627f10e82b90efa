"""The cellar's kitchen at work."""

from floe.sim.core.events import Event
from floe.view.crew import Crew
from floe.view.show import Show


class Kitchen:
    def __init__(self, show: Show, crew: Crew) -> None:
        self._show = show

    def hear(self, event: Event) -> None:
        pass

    def draw(self) -> None:
        pass
