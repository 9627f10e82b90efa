"""All that the game asks of the sound device. With none, it takes the same calls and makes nothing."""

from collections.abc import Iterable

from floe.audio.catalogue import CUES, FIRST_CUES, LATER_CUES, LOOPS
from floe.audio.conductor import Request
from floe.audio.cue import Group
from floe.audio.music.tune import Tune
from floe.audio.playback.beds import Beds, Level
from floe.audio.playback.device import Device
from floe.audio.playback.jukebox import Jukebox
from floe.audio.playback.levels import Bus
from floe.audio.playback.voices import Voices
from floe.audio.scale import shift_to
from floe.audio.workshop.orders import Urgency
from floe.audio.workshop.workshop import Supplier


class Mixer:
    def __init__(self, device: Device, supplier: Supplier) -> None:
        self.now = 0.0
        self.buses = {group: Bus() for group in Group}
        self._supplier = supplier
        # From the effects' own key to that of the music last heard.
        self._key_shift = 0
        self._open(device)

    def _open(self, device: Device) -> None:
        self._device, self._is_under_way = device, False
        self._voices = Voices(device, self._supplier, self.buses)
        self._beds = Beds(device, self._supplier, self.buses[Group.AMBIENCE])
        self._jukebox = Jukebox(device, self._supplier, self.buses[Group.MUSIC])
        self.prepare(FIRST_CUES)

    @property
    def is_audible(self) -> bool:
        return self._device.is_audible

    @property
    def is_ready(self) -> bool:
        """Whether every effect has been made, and taken in."""
        return not self.is_audible or (self._is_under_way and self._voices.is_ready)

    @property
    def tune_heard(self) -> Tune | None:
        """The loudest, during a cross-fade."""
        return self._jukebox.loudest

    def position_s(self, tune: str) -> float | None:
        """How far into a tune the device is, while it plays."""
        return self._jukebox.position_s(tune)

    def prepare(self, cues: Iterable[str], urgency: Urgency = Urgency.SOON) -> None:
        """Have them made, if they have not been. Any other is made when it is first asked for."""
        if self.is_audible:
            self._voices.prepare((CUES[cue] for cue in cues), urgency)

    def play(
        self, cue: str, *, pan: float = 0, gain: float = 1, semitones: float = 0, delay: float = 0
    ) -> None:
        """Pan runs from -1, left, to 1. A cue that is not ready, or was only just played, is skipped."""
        sound = CUES[cue]
        if self.is_audible:
            self._voices.play(sound, self.now, pan, gain, semitones + self._key_shift * sound.pitched, delay)

    def loop(self, name: str, gain: float, *, pan: float = 0, rise_s: float = 1, fall_s: float = 1) -> None:
        """Say each frame how loud a loop should be, from 0 to 1. One that is left unsaid dies away."""
        loop = LOOPS[name]
        if self.is_audible:
            self._beds.want(loop.name, Level(gain, pan, rise_s, fall_s))

    def move_on(self) -> None:
        """To another place, which has no use for the last one's loops."""
        self._beds.move_on()

    def tune(self, request: Request) -> None:
        """As with a loop, say it each frame."""
        if self.is_audible:
            self._jukebox.want(request)

    def update(self, dt: float) -> None:
        self.now += dt
        if not self.is_audible:
            return
        if not self._is_under_way:
            self._is_under_way = True
            self.prepare(LATER_CUES, Urgency.SOME_DAY)
        for bus in self.buses.values():
            bus.update(dt)
        self._voices.update(self.now)
        self._jukebox.update(dt)
        self._beds.update(dt)
        if tune := self.tune_heard:
            self._key_shift = shift_to(tune.key.pentatonic)
        self._device.update()

    def restart(self) -> None:
        """On whichever device the system has now."""
        known = self._voices.cues
        self._stop()
        self._open(self._device.reopened())
        self.prepare(known, Urgency.SOME_DAY)

    def close(self) -> None:
        self._stop()
        self._device.close()
        self._supplier.close()

    def _stop(self) -> None:
        self._voices.close()
        self._beds.close()
        self._jukebox.close()
