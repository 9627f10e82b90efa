"""Joins the game to the mixer: what is heard each frame, and how loudly."""

from floe.app.playing import Playing
from floe.app.shell import Shell
from floe.app.sitting import Sitting
from floe.audio.mixer import Mixer
from floe.audio.sounds import EventSounds
from floe.save.settings import Settings
from floe.ui.panel import Panel


class Sound:
    def __init__(self, shell: Shell, settings: Settings) -> None:
        self._shell, self._settings = shell, settings
        self.mixer = Mixer(shell.window.audio)
        self._events = EventSounds(self.mixer)

    def update(self, sitting: Sitting | None, panel: Panel | None, dt: float) -> None:
        self.mixer.set_volume(self._settings.effects_volume, self._settings.effects_muted)
        if sitting:
            self._hear_the_world(sitting, dt)
        for cue in self._shell.ui.cues:
            self.mixer.play(cue)
        self._shell.ui.cues.clear()
        self.mixer.update(dt)

    def close(self) -> None:
        self.mixer.close()

    def _hear_the_world(self, sitting: Sitting, dt: float) -> None:
        """The market behind the title makes no effects."""
        if isinstance(sitting, Playing):
            sitting.sound(self._events, self.mixer)
        sitting.scene.show.cues.clear()
