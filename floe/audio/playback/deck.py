"""One playing of a tune: a stream, which the device holds some seconds of."""

import panda3d.core as p3

from floe.audio.conductor import Request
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


class Deck:
    def __init__(self, reel: Reel, request: Request, start_s: float) -> None:
        self.reel, self.request, self.fader = reel, request, Fader()
        self.played_s, self._start_s, self._fed_s, self._drift_s = 0.0, start_s, 0.0, 0.0
        self._source = p3.UserDataAudio(RATE, 2)
        self._sound: p3.AudioSound | None = None

    @property
    def has_started(self) -> bool:
        return self._sound is not None

    @property
    def position_s(self) -> float:
        return self._start_s + self.played_s

    def update(self, device: Device, bus_gain: float, dt: float) -> None:
        request = self.request
        if self._sound:
            self._keep_time(self._sound, dt)
            self._feed(dt)
        elif not self._can_start():
            return
        self.fader.move(
            request.gain, request.rise_s if request.gain > self.fader.gain else request.fall_s, dt
        )
        if self._sound:
            self._sound.set_volume(self.fader.gain * bus_gain)
        else:
            self._feed(dt)
            self._sound = device.stream(self._source)
            self._sound.set_volume(self.fader.gain * bus_gain)
            self._sound.play()

    def stop(self) -> None:
        self.reel.close()
        if self._sound:
            self._sound.stop()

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
            self._source.append(piece.tobytes())  # type: ignore[call-overload]
            self._fed_s += len(piece) / RATE
            count -= len(piece)
