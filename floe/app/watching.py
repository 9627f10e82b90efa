"""A sitting at which a bot plays, and someone watches at a speed of their choosing."""

from collections import deque

from floe.app.playing import Playing
from floe.audio.mixer import Mixer
from floe.audio.sounds import EventSounds
from floe.input.intent import Intent
from floe.sim.cellar.events import Decided, GongRung
from floe.sim.core import events as ev
from floe.sim.core.geometry import between
from floe.ui.hud.corner import Doors
from floe.ui.hud.hud import Hud
from floe.ui.hud.watcher import WatcherHud
from floe.view.motion import approach

# Any faster, and only the headlines are heard; then, only they are animated, and the camera hangs back.
_ALL_HEARD_UP_TO, _ALL_SEEN_UP_TO = 2, 4
_HEADLINES = (ev.Bought, ev.Reached, ev.Climbed, GongRung, Decided)
_DRIFT_RATE = 1.2
_TOASTS_ON_SHOW = 2


class Watching(Playing):
    """Nothing that the watcher does reaches the game, so it plays out as it would in `floe sim`."""

    @property
    def is_worth_saving(self) -> bool:
        return False

    def control(self, intent: Intent) -> None:
        pass

    def come_back(self, absence_s: float) -> None:
        pass

    def simulate(self, dt: float) -> None:
        self.story.plot.pass_over()
        self.events = self.runner.run(self.game, dt)
        if self.runner.speed > _ALL_SEEN_UP_TO:
            self._keep_the_headlines()

    def draw(self, dt: float, held: bool) -> None:
        """A boss's night has a wide shot of its own, which is steady enough."""
        scene, is_racing = self.scene, self.runner.speed > _ALL_SEEN_UP_TO
        drifted = between(scene.looking_at or scene.player, scene.player, approach(0, 1, _DRIFT_RATE, dt))
        scene.looking_at = drifted if is_racing and not self.game.site.needs_the_player() else None
        super().draw(dt, held)

    def draw_hud(self, live: bool, doors: Doors) -> None:
        super().draw_hud(live, doors)
        if live:
            self.runner.draw_badge(self._ui)
        self._drop_stale_news()

    def sound(self, sounds: EventSounds, mixer: Mixer) -> None:
        if self.runner.speed > _ALL_HEARD_UP_TO:
            self._keep_the_headlines()
            self.scene.show.cues.clear()
        super().sound(sounds, mixer)

    def _make_hud(self) -> Hud:
        return WatcherHud(self._ui, self.scene, self.tutorial, self.settings, self._news)

    def _keep_lessons(self) -> None:
        """What a bot does teaches this device's player nothing."""

    def _keep_the_headlines(self) -> None:
        self.events = [event for event in self.events if isinstance(event, _HEADLINES)]

    def _drop_stale_news(self) -> None:
        """It can come faster than it can be read, so only the newest waits its turn."""
        toasts = self._news.toasts
        self._news.toasts = deque(
            toast
            for index, toast in enumerate(toasts)
            if index < _TOASTS_ON_SHOW or toast is toasts[-1] or toast.icon == "warning"
        )
