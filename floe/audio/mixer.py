"""Plays cues through the engine. The only part of audio that needs Panda3D."""

import heapq
import math
from collections import deque
from dataclasses import dataclass, field
from threading import Event, Thread
from uuid import uuid4

import panda3d.core as p3

from floe.audio.catalogue import CAN_WAIT, CUES, LOOPS
from floe.audio.synth import amplitude, wav

_TOP_STEP, _USUAL_STEP, _DB_A_STEP = 10, 7, 2
# How far to the side a full pan stands. Further round, one ear would hear nothing.
_WIDEST_ANGLE = math.radians(30)


@dataclass(slots=True)
class _Voice:
    sound: p3.AudioSound
    seconds: float
    gain: float = 0
    ends: float = 0


@dataclass(slots=True)
class _Channel:
    """One cue's takes, and the voices that play them, the longest idle first."""

    files: list[p3.Filename]
    voices: deque[_Voice] = field(default_factory=deque)
    last_played: float = -math.inf


class Mixer:
    def __init__(self, manager: p3.AudioManager) -> None:
        self.now = 0.0
        self._manager = manager
        self._volume = _step_gain(_USUAL_STEP)
        self._channels: dict[str, _Channel] = {}
        self._wanted: dict[str, tuple[float, float, float, float]] = {}
        self._later: list[tuple[float, str, float, float, float]] = []
        # The engine caches sounds by name, so each mixer has a folder of its own.
        self._folder = f"/synth-{uuid4().hex}"
        self._disk = p3.VirtualFileSystem.get_global_ptr()
        # The thread only renders. Panda3D crashes if it is called from there while a frame is drawn.
        self._rendered: deque[tuple[str, list[bytes]]] = deque()
        self._closing, self._under_way = Event(), Event()
        self._synthesis = Thread(target=self._synthesise, name="synthesis", daemon=True)
        self._audible = manager.is_valid()
        if self._audible:
            self._disk.mount(p3.VirtualFileMountRamdisk(), self._folder, 0)
            # Or the engine would decode a take again each time it had been out of use.
            manager.set_cache_limit(sum(cue.takes for cue in CUES.values()))
            self._synthesis.start()

    @property
    def is_ready(self) -> bool:
        """Whether synthesis is over, and `update` has taken all of it in."""
        return not self._synthesis.is_alive() and not self._rendered

    def play(
        self, cue: str, *, pan: float = 0, gain: float = 1, semitones: float = 0, delay: float = 0
    ) -> None:
        """Pan runs from -1, left, to 1. A cue that is not ready, or was only just played, is skipped."""
        least_gap = CUES[cue].least_gap_s
        channel = self._channels.get(cue)
        if channel is None or not self._volume or gain <= 0:
            return
        if delay > 0:
            heapq.heappush(self._later, (self.now + delay, cue, pan, gain, semitones))
        elif self.now - channel.last_played >= least_gap:
            channel.last_played = self.now
            self._start(self._idle_voice(channel), pan, gain, 2 ** (semitones / 12))

    def loop(self, name: str, gain: float, *, pan: float = 0, rise_s: float = 1, fall_s: float = 1) -> None:
        """Say each frame how loud a loop should be, from 0 to 1. One that is left unsaid dies away."""
        self._wanted[LOOPS[name].name] = gain, pan, rise_s, fall_s

    def set_volume(self, step: int, muted: bool) -> None:
        """From 1 to 10. What is already sounding follows."""
        before, self._volume = self._volume, 0 if muted else _step_gain(step)
        for voice in self._voices() if self._volume != before else ():
            voice.sound.set_volume(voice.gain * self._volume)

    def update(self, dt: float) -> None:
        self.now += dt
        self._under_way.set()
        while self._rendered:
            name, takes = self._rendered.popleft()
            self._channels[name] = _Channel([self._store(name, *take) for take in enumerate(takes)])
        while self._later and self._later[0][0] <= self.now:
            _, cue, pan, gain, semitones = heapq.heappop(self._later)
            self.play(cue, pan=pan, gain=gain, semitones=semitones)
        if self._audible:
            self._manager.update()

    def close(self) -> None:
        if not self._audible:
            return
        self._audible = False
        self._closing.set()
        self._under_way.set()
        self._synthesis.join()
        for voice in self._voices():
            voice.sound.stop()
        self._channels.clear()
        self._rendered.clear()
        self._manager.clear_cache()
        self._disk.unmount_point(self._folder)

    def _synthesise(self) -> None:
        for cue in CUES.values():
            if cue.name in CAN_WAIT:
                self._under_way.wait()
            if self._closing.is_set():
                return
            self._rendered.append((cue.name, [wav(cue.render(take)) for take in range(cue.takes)]))

    def _store(self, cue: str, take: int, data: bytes) -> p3.Filename:
        file = p3.Filename(f"{self._folder}/{cue.replace('/', '-')}-{take}.wav")
        self._disk.write_file(file, data, False)
        return file

    def _voices(self) -> list[_Voice]:
        return [voice for channel in self._channels.values() for voice in channel.voices]

    def _idle_voice(self, channel: _Channel) -> _Voice:
        """Cutting a voice short would click, so one is added instead. The least gap bounds how many."""
        voices, files = channel.voices, channel.files
        if len(voices) >= len(files) and voices[0].ends <= self.now:
            voices.rotate(-1)
        else:
            sound = self._manager.get_sound(files[len(voices) % len(files)], True, p3.AudioManager.SM_sample)
            voices.append(_Voice(sound, sound.length()))
        return voices[-1]

    def _start(self, voice: _Voice, pan: float, gain: float, rate: float) -> None:
        voice.gain, voice.ends = gain, self.now + voice.seconds / rate
        angle = max(-1, min(1, pan)) * _WIDEST_ANGLE
        # A metre from the listener, where the engine does no fading of its own.
        voice.sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
        voice.sound.set_volume(gain * self._volume)
        voice.sound.set_play_rate(rate)
        voice.sound.play()


def _step_gain(step: int) -> float:
    """The engine cannot amplify, so cues are rendered for the top step and turned down from there."""
    return amplitude((max(1, min(_TOP_STEP, step)) - _TOP_STEP) * _DB_A_STEP)
