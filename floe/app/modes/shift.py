"""Sushi Chef."""

from collections.abc import Callable, Iterator

from floe.app.host import Host
from floe.app.modes.mode import Mode
from floe.app.runner import Runner
from floe.app.start import Start
from floe.input.intent import Action, Intent
from floe.sim.game import Rulebook
from floe.sim.shift.game import Shift


class ShiftMode(Mode[Shift]):
    def __init__(
        self, host: Host, game: Shift, start: Start | None, on_finish: Callable[[int], None] | None = None
    ) -> None:
        """With no `start`, it opens on its menus."""
        super().__init__(host, game)
        self._runner, self._on_finish = Runner(start or Start(game)), on_finish

    @classmethod
    def prepare(cls, host: Host, game: Shift) -> Iterator[float]:
        return iter(())

    def control(self, intent: Intent) -> None:
        pass

    def simulate(self, dt: float) -> None:
        self.events = self._runner.run(self.game, dt)

    def draw(self, dt: float) -> None:
        pass

    def draw_interface(self, live: bool) -> None:
        if live and self.host.ui.take(Action.PAUSE):
            self.host.pause()

    def rebalance(self, rules: Rulebook) -> None:
        pass

    def set_afresh(self) -> None:
        pass
