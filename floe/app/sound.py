"""Joins the app to the mixer: the settings, the music and the interface's own sounds."""

from dataclasses import replace
from pathlib import Path

from floe.app.shell import Shell
from floe.audio.conductor import Moment, programme, world_gain
from floe.audio.cue import Group
from floe.audio.mixer import Mixer
from floe.audio.playback.device import Device
from floe.audio.workshop.cache import Cache
from floe.audio.workshop.workshop import Workshop
from floe.save.settings import Settings
from floe.ui.panel import Panel
from floe.ui.screens.pause import Pause


class Sound:
    def __init__(self, shell: Shell, settings: Settings, cache: Path) -> None:
        self._shell, self._settings = shell, settings
        self.mixer = Mixer(Device(shell.window.audio), Workshop(Cache(cache / "sound")))
        # A mode's ears set it each frame. Behind a loading screen the last one stands, and its tune plays on.
        self.moment = Moment()
        self._place = _place_of(self.moment)

    def update(self, panel: Panel | None, dt: float) -> None:
        self._follow_the_settings()
        self._conduct(replace(self.moment, is_paused=True) if isinstance(panel, Pause) else self.moment)
        if (place := _place_of(self.moment)) != self._place:
            self._place = place
            self.mixer.move_on()
        for cue in self._shell.ui.cues:
            self.mixer.play(cue)
        self._shell.ui.cues.clear()
        self.mixer.update(dt)

    def close(self) -> None:
        self.mixer.close()

    def _follow_the_settings(self) -> None:
        settings = self._settings
        is_away = settings.mute_unfocused and not self._shell.window.is_in_front
        for group, step, muted in (
            (Group.EFFECTS, settings.effects_volume, settings.effects_muted),
            (Group.AMBIENCE, settings.ambience_volume, settings.ambience_muted),
            (Group.MUSIC, settings.music_volume, settings.music_muted),
        ):
            bus = self.mixer.buses[group]
            bus.step, bus.is_muted = step, muted or is_away

    def _conduct(self, moment: Moment) -> None:
        self.mixer.buses[Group.AMBIENCE].ducked_to = world_gain(moment)
        for request in programme(moment):
            self.mixer.tune(request)


def _place_of(moment: Moment) -> tuple[bool, ...]:
    return moment.is_below, moment.cafe_pieces is None, moment.is_at_the_counter
