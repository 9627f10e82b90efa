"""One playing of a tune: a stream, which the device holds some seconds of."""

import panda3d.core as p3

from floe.audio.conductor import Request
from floe.audio.crossover import Crossover
from floe.audio.playback.device import Device
from floe.audio.playback.levels import Fader
from floe.audio.reel import Reel
from floe.audio.synth import RATE

# How far ahead the device is fed, which is the longest stall that the music plays through. What has been
# fed cannot be changed, so it is less while a layer might yet be earned, and least for a nimble tune.
LEAD_S, GROWING_LEAD_S, NIMBLE_LEAD_S = 12.0, 5.0, 1.0
# Feeding takes time too, so past the first of these it is done a little each frame.
_LEAST_LEAD_S, _FEED_S = 2.0, 0.25
# A sound card's clock drifts from the frames' by far less than this share.
_MOST_DRIFT = 0.005
# About as long as a door takes to swing.
_CLEARING_S = 0.9


class Deck:
    """A tune that can be muffled is two streams side by side: its lows, and the rest."""

    def __init__(self, reel: Reel, request: Request, start_s: float) -> None:
        self.reel, self.request, self.fader = reel, request, Fader()
        self.played_s, self._start_s, self._fed_s, self._drift_s = 0.0, start_s, 0.0, 0.0
        self._crossover, self._clarity = None if request.clarity is None else Crossover(), Fader()
        self._sources = [p3.UserDataAudio(RATE, 2) for _ in range(2 if self._crossover else 1)]
        self._sounds: list[p3.AudioSound] = []

    @property
    def has_started(self) -> bool:
        return bool(self._sounds)

    @property
    def position_s(self) -> float:
        return self._start_s + self.played_s

    def update(self, device: Device, bus_gain: float, dt: float) -> None:
        request = self.request
        if self._sounds:
            self._keep_time(self._sounds[0], dt)
            self._feed(dt)
        elif not self._can_start():
            return
        self.fader.move(
            request.gain, request.rise_s if request.gain > self.fader.gain else request.fall_s, dt
        )
        self._clarity.move(request.clarity or 0, _CLEARING_S, dt)
        if self._sounds:
            self._set_volumes(bus_gain)
        else:
            self._feed(dt)
            self._sounds = [device.stream(source) for source in self._sources]
            self._set_volumes(bus_gain)
            for sound in self._sounds:
                sound.play()

    def stop(self) -> None:
        self.reel.close()
        for sound in self._sounds:
            sound.stop()

    def _set_volumes(self, bus_gain: float) -> None:
        for sound, share in zip(self._sounds, (1, self._clarity.gain), strict=False):
            sound.set_volume(self.fader.gain * bus_gain * share)

    def _can_start(self) -> bool:
        """While a song waits for its verse, its clock runs on."""
        if self.request.clock_s is not None:
            self._start_s = self.request.clock_s
            self.reel.seek(self._start_s)
        if self.request.gain:
            self.reel.roll()
        return bool(self.request.gain) and self.reel.is_ready

    def _keep_time(self, sound: p3.AudioSound, dt: float) -> None:
        """The engine's own reckoning is seconds out after a stall, so it is only leant towards."""
        self.played_s = min(self.played_s + dt, self._fed_s - self._drift_s)
        error, most = sound.get_time() - self.played_s - self._drift_s, _MOST_DRIFT * dt
        self._drift_s += max(-most, min(most, error))

    def _most_lead_s(self) -> float:
        if self.reel.is_nimble:
            return NIMBLE_LEAD_S
        return LEAD_S if self.reel.layers == self.reel.tune.layers else GROWING_LEAD_S

    def _feed(self, dt: float) -> None:
        lead_s = self._fed_s - self.played_s - self._drift_s
        most_s = self._most_lead_s()
        if lead_s > most_s:
            return
        # Twice what a frame uses up, however long frames are.
        count = round(max(min(_LEAST_LEAD_S, most_s) - lead_s, _FEED_S + 2 * min(dt, most_s / 2)) * RATE)
        while count and len(piece := self.reel.read(count)):
            bands = self._crossover.split(piece) if self._crossover else (piece,)
            for source, band in zip(self._sources, bands, strict=True):
                source.append(band.tobytes())  # type: ignore[call-overload]
            self._fed_s += len(piece) / RATE
            count -= len(piece)
