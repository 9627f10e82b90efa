"""One game on the screen: the rules, the scene that mirrors them, and whoever is playing."""

from floe.app.ticker import Ticker
from floe.audio.mixer import Mixer
from floe.audio.sounds import EventSounds
from floe.lab.bots import Bot, play
from floe.sim.core.events import Event
from floe.sim.core.geometry import distance
from floe.sim.game import Game
from floe.view.motion import Vector, clamp
from floe.view.shore.scene import ShoreScene

_CUES_CARRY_M = 14


class Sitting:
    def __init__(self, scene: ShoreScene, bot: Bot | None) -> None:
        self.scene, self.bot = scene, bot
        self.game: Game = scene.show.game
        self.events: list[Event] = []
        self._ticker = Ticker()

    def simulate(self, dt: float) -> None:
        self.events = play(self.game, self.bot, self._ticker.due(dt))

    def draw(self, dt: float, held: bool) -> None:
        for event in self.events:
            self.scene.hear(event)
        self.scene.draw(self._ticker.shown(self.game.now), dt, held)

    def sound(self, sounds: EventSounds, mixer: Mixer) -> None:
        for event in self.events:
            sounds.hear(event, *self._heard_from(self.scene.locate(event)))
        for cue, at in self.scene.show.cues:
            pan, away = self._heard_from(at)
            if away < _CUES_CARRY_M:
                mixer.play(cue, pan=pan, gain=1 - away / _CUES_CARRY_M)

    def _heard_from(self, at: Vector | None) -> tuple[float, float]:
        """Its side of the screen, and its distance from the player."""
        if at is None:
            return 0, 0
        across, _ = self.scene.show.renderer.stage.project(*at)
        return clamp(across * 2 - 1, -1, 1), distance(at[:2], self.scene.player)
