"""The island by ear, in the campaign and behind the title."""

from dataclasses import replace

from floe.app.ears.moment import MomentReader
from floe.app.playing import Playing
from floe.app.sitting import Sitting
from floe.app.sound import Sound
from floe.audio.catalogue import CLUB_CUES, YACHT_CUES
from floe.audio.conductor import CLUB_TUNE, Moment
from floe.audio.sounds import EventSounds
from floe.audio.tables.campaign import CAMPAIGN, IN_THE_CLUB
from floe.ui.hud.fights.coin import CoinToss
from floe.ui.panel import Panel
from floe.view.soundscape.listener import Listener


class AshoreEars:
    def __init__(self, sound: Sound, sitting: Sitting) -> None:
        self._sound, self._sitting = sound, sitting
        self._moments, self._events = MomentReader(), EventSounds(sound.mixer, CAMPAIGN)
        self._listener = Listener(sitting.game, sound.mixer)
        self._club_events, self._club_s = EventSounds(sound.mixer, IN_THE_CLUB), 0.0

    def listen(self, panel: Panel | None, dt: float) -> None:
        """The market behind the title makes no effects."""
        sitting, show = self._sitting, self._sitting.scene.show
        playing = sitting if isinstance(sitting, Playing) else None
        self._listener.is_hushed = isinstance(panel, CoinToss) or show.dial("hush") > 0
        self._listener.club.is_shut = show.is_smoky and not show.dial("doors")
        self._listener.update(dt, show.renderer.stage.mood.night)
        self._sound.moment = self._moments.read(playing, panel, dt)
        if playing:
            self._sound.moment = self._with_the_bands(self._sound.moment)
            self._prepare_the_evening()
            self._play_effects(playing)
        show.cues.clear()

    def _with_the_bands(self, moment: Moment) -> Moment:
        """The Undertow's never stops: the scene's clock carries it on wherever the device leaves off."""
        show, heard_s = self._sitting.scene.show, self._sound.mixer.position_s(CLUB_TUNE)
        self._club_s = self._club_s + show.dt if heard_s is None else heard_s
        show.band_ahead_s = self._club_s - show.time
        lounge, club = self._listener.lounge_band, self._listener.club_band
        if not (lounge or club):
            return moment
        return replace(moment, lounge=lounge, club=club, club_s=self._club_s if heard_s is None else None)

    def _prepare_the_evening(self) -> None:
        listener = self._listener
        if listener.lounge_band and listener.lounge_band.gain:
            self._sound.mixer.prepare(YACHT_CUES)
        elif listener.is_invited and listener.club.is_near(listener.game.position):
            self._sound.mixer.prepare(CLUB_CUES)

    def _play_effects(self, playing: Playing) -> None:
        game, club, cues = playing.game, self._listener.club, playing.scene.show.cues
        is_in_the_club = game.is_below and not club.of_the_ring(game.position)
        if is_in_the_club:
            cues[:] = [(cue, at) for cue, at in cues if club.holds(at[:2])]
        playing.sound(self._club_events if is_in_the_club else self._events, self._sound.mixer)
