"""Joins the game to the mixer: what is heard each frame, and how loudly."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from floe.app.folder import default_folder, is_throw_away
from floe.app.moment import MomentReader
from floe.app.playing import Playing
from floe.app.shell import Shell
from floe.app.sitting import Sitting
from floe.audio.conductor import programme, world_gain
from floe.audio.cue import Group
from floe.audio.mixer import Mixer
from floe.audio.playback.device import Device
from floe.audio.sounds import EventSounds
from floe.audio.tables.campaign import CAMPAIGN
from floe.audio.workshop.cache import Cache
from floe.audio.workshop.workshop import Workshop
from floe.save.settings import Settings
from floe.ui.panel import Panel
from floe.view.soundscape.listener import Listener


def cache_folder(data_folder: Path) -> Path | None:
    """A game that keeps its data somewhere else leaves nothing in the user's own folders."""
    if chosen := os.environ.get("FLOE_CACHE_DIR"):
        return Path(chosen) / "sound"
    if data_folder == default_folder():
        return user_cache_path("floe", appauthor=False) / "sound"
    return None if is_throw_away(data_folder) else data_folder / "cache" / "sound"


class Sound:
    def __init__(self, shell: Shell, settings: Settings, cache: Path | None) -> None:
        self._shell, self._settings = shell, settings
        self.mixer = Mixer(Device(shell.window.audio), Workshop(Cache(cache) if cache else None))
        self._moments = MomentReader()
        self._events = EventSounds(self.mixer, CAMPAIGN)
        self._listener: Listener | None = None

    def update(self, sitting: Sitting | None, panel: Panel | None, dt: float) -> None:
        self._follow_the_settings()
        self._conduct(sitting if isinstance(sitting, Playing) else None, panel, dt)
        if sitting:
            self._hear_the_world(sitting, dt)
        for cue in self._shell.ui.cues:
            self.mixer.play(cue)
        self._shell.ui.cues.clear()
        self.mixer.update(dt)

    def close(self) -> None:
        self.mixer.close()

    def _follow_the_settings(self) -> None:
        settings = self._settings
        is_away = settings.mute_unfocused and not self._is_in_front()
        for group, step, muted in (
            (Group.EFFECTS, settings.effects_volume, settings.effects_muted),
            (Group.AMBIENCE, settings.ambience_volume, settings.ambience_muted),
            (Group.MUSIC, settings.music_volume, settings.music_muted),
        ):
            bus = self.mixer.buses[group]
            bus.step, bus.is_muted = step, muted or is_away

    def _is_in_front(self) -> bool:
        """Some desktops never say who has the focus."""
        window = self._shell.window
        state = window.on_screen.get_properties() if window.on_screen else None
        return window.is_seen and not (state and state.has_foreground() and not state.foreground)

    def _conduct(self, playing: Playing | None, panel: Panel | None, dt: float) -> None:
        moment = self._moments.read(playing, panel, dt)
        self.mixer.buses[Group.AMBIENCE].ducked_to = world_gain(moment)
        for request in programme(moment):
            self.mixer.tune(request)

    def _hear_the_world(self, sitting: Sitting, dt: float) -> None:
        """The market behind the title makes no effects."""
        if isinstance(sitting, Playing):
            sitting.sound(self._events, self.mixer)
        sitting.scene.show.cues.clear()
        if not self._listener or self._listener.game is not sitting.game:
            self._listener = Listener(sitting.game, self.mixer)
        self._listener.update(dt, sitting.scene.show.renderer.stage.mood.night)
