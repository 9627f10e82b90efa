"""One game on the screen: the rules, the scene that mirrors them, and whoever is playing."""

from collections.abc import Callable
from itertools import dropwhile

from floe.app.runner import Runner
from floe.audio.mixer import Mixer
from floe.audio.sounds import EventSounds, Sound
from floe.lab.rebalance import rebalance
from floe.render.stagecraft import Stagecraft
from floe.sim.casino.events import Abstained
from floe.sim.core.events import Climbed, Event
from floe.sim.core.geometry import distance
from floe.sim.game import Game, Rulebook
from floe.view.motion import Vector, clamp
from floe.view.scene import Scene
from floe.view.story.director import Director
from floe.view.story.theatre import Theatre

_CUES_CARRY_M = 14


class Sitting:
    def __init__(
        self, game: Game, set_scene: Callable[[Game], Scene], craft: Stagecraft, runner: Runner
    ) -> None:
        self.game, self.scene, self.runner, self._set_scene = game, set_scene(game), runner, set_scene
        self.events: list[Event] = []
        self._craft, self._theatre = craft, Theatre(self.scene, craft)
        # Asked before each frame is drawn. Left as it is, a scene finishes its own scenery in one go.
        self.waits_for_scenery: Callable[[], bool] = lambda: False

    @property
    def director(self) -> Director | None:
        """Of the cut-scene that is on."""
        return None

    def simulate(self, dt: float) -> None:
        self.events = self.runner.run(self.game, dt)

    def draw(self, dt: float, held: bool) -> None:
        if self.waits_for_scenery():
            return
        if self.scene.is_below != self.game.is_below:
            self._change_level()
        for event in self.events:
            if isinstance(event, Abstained):
                self.scene.show.scenery.show(self.game.world.upgrades)
            self.scene.hear(event)
            self.scene.tables.hear(event)
        self._theatre.draw(self.director, 0 if held else dt)
        self.scene.draw(self.runner.shown(self.game.now), dt, held)

    def sound(self, sounds: EventSounds, mixer: Mixer) -> None:
        for event in self.events:
            sounds.hear(event, *self._heard_from(self.scene.locate(event)))
        for cue, at in self.scene.show.cues:
            pan, away = self._heard_from(at)
            if away < _CUES_CARRY_M:
                sounds.play([Sound(cue)], pan, 1 - away / _CUES_CARRY_M)

    def rebalance(self, rules: Rulebook) -> None:
        rebalance(self.game, rules)
        self.set_afresh()

    def set_afresh(self) -> None:
        """A new scene, for a new crew or new props, seen from where the old one was."""
        was = self.scene
        self._reset_the_scene()
        self.scene.camera, self.scene.looking_at = was.camera, was.looking_at
        self.scene.show.time = was.show.time

    def _reset_the_scene(self) -> None:
        was, self.scene = self.scene, self._set_scene(self.game)
        self.scene.crew.appearance = was.crew.appearance
        self.scene.tables.keep_the_stakes_of(was.tables)
        self._theatre = Theatre(self.scene, self._craft)

    def _change_level(self) -> None:
        """What happened in the place that was left is no longer news."""
        self._reset_the_scene()
        self.events = list(dropwhile(lambda event: not isinstance(event, Climbed), self.events))

    def _heard_from(self, at: Vector | None) -> tuple[float, float]:
        """Its side of the screen, and its distance from the player."""
        if at is None:
            return 0, 0
        across, _ = self.scene.show.renderer.stage.project(*at)
        return clamp(across * 2 - 1, -1, 1), distance(at[:2], self.scene.player)
