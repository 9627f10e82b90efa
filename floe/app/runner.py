"""Runs a game's clock from frame to frame, with a bot at the controls if there is one."""

from floe.app.pace import Pace
from floe.app.start import Start
from floe.app.ticker import Ticker
from floe.lab.bots import play
from floe.lab.games import AnyGame, bot_for
from floe.sim.core.events import Event
from floe.sim.core.units import Ms
from floe.ui.frame import Ui
from floe.ui.hud.watcher import draw_badge


class Runner:
    def __init__(self, start: Start) -> None:
        self._ticker, self._watch = Ticker(), start.watch
        self._pace = Pace(start.watch.speed) if start.watch else None
        self.bot = bot_for(start.game, start.watch.bot) if start.watch else start.bot

    @property
    def is_watched(self) -> bool:
        """Then nothing that the watcher does may reach the game, so it plays out as in `floe sim`."""
        return self._watch is not None

    @property
    def speed(self) -> float:
        """The watcher's."""
        return self._pace.speed if self._pace else 1

    def run(self, game: AnyGame, dt: float, speed: float = 1) -> list[Event]:
        """In whole ticks, so speed never changes an outcome. A watcher's own speed multiplies this one."""
        dt *= speed
        if self._pace:
            return self._pace.play(game, self.bot, self._ticker.due(dt * self._pace.speed), dt)
        return play(game, self.bot, self._ticker.due(dt))

    def shown(self, now: Ms) -> float:
        return self._ticker.shown(now)

    def draw_badge(self, ui: Ui, lift: float = 0) -> None:
        if self._watch and (pace := self._pace):
            with ui.scope("watching"):
                pace.step(draw_badge(ui, self._watch.bot, pace.speed, pace.reached, lift))
