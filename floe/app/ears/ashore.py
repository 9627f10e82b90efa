"""The island by ear, in the campaign and behind the title."""

from floe.app.ears.moment import MomentReader
from floe.app.playing import Playing
from floe.app.sitting import Sitting
from floe.app.sound import Sound
from floe.audio.sounds import EventSounds
from floe.audio.tables.campaign import CAMPAIGN
from floe.ui.panel import Panel
from floe.view.soundscape.listener import Listener


class AshoreEars:
    def __init__(self, sound: Sound, sitting: Sitting) -> None:
        self._sound, self._sitting = sound, sitting
        self._moments, self._events = MomentReader(), EventSounds(sound.mixer, CAMPAIGN)
        self._listener = Listener(sitting.game, sound.mixer)

    def listen(self, panel: Panel | None, dt: float) -> None:
        """The market behind the title makes no effects."""
        sitting, show = self._sitting, self._sitting.scene.show
        playing = sitting if isinstance(sitting, Playing) else None
        self._sound.moment = self._moments.read(playing, panel, dt)
        if playing:
            playing.sound(self._events, self._sound.mixer)
        show.cues.clear()
        self._listener.update(dt, show.renderer.stage.mood.night)
