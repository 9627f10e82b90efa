"""Sounds that are played once: effects, and the calls of a place."""

import heapq
import math
from collections import deque
from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial

import panda3d.core as p3

from floe.audio.cue import Cue, Group
from floe.audio.playback.device import Device, place
from floe.audio.playback.levels import Bus
from floe.audio.workshop.orders import Order, Urgency, Wav
from floe.audio.workshop.workshop import Supplier

# Taking in a whole cache at once would hold up a frame.
_TAKEN_IN_A_FRAME = 8


@dataclass(slots=True)
class _Voice:
    sound: p3.AudioSound
    seconds: float
    gain: float = 0
    ends: float = 0


@dataclass(slots=True)
class _Channel:
    """One cue's takes, and the voices that play them, the longest idle first."""

    files: list[p3.Filename] = field(default_factory=list)
    voices: deque[_Voice] = field(default_factory=deque)
    last_played: float = -math.inf


class Voices:
    def __init__(self, device: Device, supplier: Supplier, buses: Mapping[Group, Bus]) -> None:
        self._device, self._supplier, self._buses = device, supplier, buses
        self._channels: dict[Cue, _Channel] = {}
        self._awaited: dict[tuple[Cue, int], tuple[Future[Wav], Urgency]] = {}
        self._delivered: deque[tuple[Cue, int, Future[Wav]]] = deque()
        self._later: list[tuple[float, str, float, float, float, Cue]] = []
        self._gains = {group: bus.gain for group, bus in buses.items()}

    @property
    def is_ready(self) -> bool:
        return not self._awaited

    @property
    def cues(self) -> list[str]:
        return [cue.name for cue in self._channels]

    def prepare(self, cues: Iterable[Cue], urgency: Urgency) -> None:
        for cue in cues:
            if cue not in self._channels:
                self._channels[cue] = _Channel()
                for take in range(cue.takes):
                    self._order(cue, take, urgency)

    def play(self, cue: Cue, now: float, pan: float, gain: float, semitones: float, delay: float) -> None:
        bus = self._buses[cue.group]
        if bus.is_muted or gain <= 0:
            return
        self.prepare([cue], Urgency.SOON)
        channel = self._channels[cue]
        if not channel.files:
            self._hurry(cue)
        if delay > 0:
            heapq.heappush(self._later, (now + delay, cue.name, pan, gain, semitones, cue))
        elif channel.files and now - channel.last_played >= cue.least_gap_s:
            channel.last_played = now
            voice, rate = self._idle_voice(channel, now), 2 ** (semitones / 12)
            voice.gain, voice.ends = gain, now + voice.seconds / rate
            place(voice.sound, pan)
            voice.sound.set_volume(gain * bus.gain)
            voice.sound.set_play_rate(rate)
            voice.sound.play()

    def update(self, now: float) -> None:
        for _ in range(min(_TAKEN_IN_A_FRAME, len(self._delivered))):
            self._take_in(*self._delivered.popleft())
        while self._later and self._later[0][0] <= now:
            _, _, pan, gain, semitones, cue = heapq.heappop(self._later)
            self.play(cue, now, pan, gain, semitones, 0)
        for group, bus in self._buses.items():
            if bus.gain != self._gains[group]:
                self._gains[group] = bus.gain
                self._follow(group, bus.gain, now)

    def close(self) -> None:
        for sound, _ in self._awaited.values():
            sound.cancel()
        for channel in self._channels.values():
            for voice in channel.voices:
                voice.sound.stop()
        self._channels.clear()
        self._awaited.clear()

    def _order(self, cue: Cue, take: int, urgency: Urgency) -> None:
        sound = self._supplier.order(Order(cue.name, take), urgency)
        self._awaited[cue, take] = sound, urgency
        sound.add_done_callback(partial(self._deliver, cue, take))

    def _hurry(self, cue: Cue) -> None:
        sound, urgency = self._awaited[cue, 0]
        if urgency > Urgency.NOW and sound.cancel():
            self._order(cue, 0, Urgency.NOW)

    def _deliver(self, cue: Cue, take: int, sound: Future[Wav]) -> None:
        """Called on the workshop's thread."""
        if not sound.cancelled():
            self._delivered.append((cue, take, sound))

    def _take_in(self, cue: Cue, take: int, sound: Future[Wav]) -> None:
        if self._awaited.pop((cue, take), None):
            self._channels[cue].files.append(self._device.load(f"{cue.name}-{take}", sound.result()))

    def _follow(self, group: Group, gain: float, now: float) -> None:
        for cue, channel in self._channels.items():
            for voice in channel.voices if cue.group is group else ():
                if voice.ends > now:
                    voice.sound.set_volume(voice.gain * gain)

    def _idle_voice(self, channel: _Channel, now: float) -> _Voice:
        """Cutting a voice short would click, so one is added instead. The least gap bounds how many."""
        voices, files = channel.voices, channel.files
        if len(voices) >= len(files) and voices[0].ends <= now:
            voices.rotate(-1)
        else:
            sound = self._device.sample(files[len(voices) % len(files)])
            voices.append(_Voice(sound, sound.length()))
        return voices[-1]
