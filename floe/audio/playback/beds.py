"""The loops of a place. Each is loaded when first asked for, and let go when it has long been silent."""

import math
import random
from concurrent.futures import Future
from dataclasses import dataclass
from typing import NamedTuple

import panda3d.core as p3

from floe.audio.playback.device import Device, place
from floe.audio.playback.levels import Bus
from floe.audio.workshop.orders import Order, Urgency, Wav
from floe.audio.workshop.workshop import Supplier

# A glide is 95% done after this many time constants.
_GLIDE = 3
_INAUDIBLE = 0.002
# Longer than from one bout's roar to the next.
_KEPT_S = 90
_PANNING_S = 0.5


class Level(NamedTuple):
    gain: float
    pan: float
    rise_s: float
    fall_s: float


@dataclass(slots=True)
class _Bed:
    coming: Future[Wav] | None
    wanted: Level
    pan: float
    gain: float = 0
    unwanted_s: float = 0
    is_playing: bool = False
    sound: p3.AudioSound | None = None
    file: p3.Filename | None = None


class Beds:
    def __init__(self, device: Device, supplier: Supplier, bus: Bus) -> None:
        self._device, self._supplier, self._bus = device, supplier, bus
        self._beds: dict[str, _Bed] = {}

    def want(self, name: str, level: Level) -> None:
        if bed := self._beds.get(name):
            bed.wanted, bed.unwanted_s = level, 0
        elif not self._bus.is_muted:
            self._beds[name] = _Bed(self._supplier.order(Order(name), Urgency.NEXT), level, level.pan)

    def update(self, dt: float) -> None:
        has_loaded = False
        for name, bed in list(self._beds.items()):
            # One a frame, since each takes a millisecond or two.
            if bed.coming and bed.coming.done() and not has_loaded:
                self._load(name, bed, bed.coming.result())
                has_loaded = True
            if bed.sound:
                self._glide(bed, bed.sound, dt)
            bed.unwanted_s += dt
            if bed.unwanted_s > _KEPT_S and not bed.is_playing:
                self._drop(name)

    def move_on(self) -> None:
        """Those that this frame has not asked for are let go as soon as they are silent."""
        for bed in self._beds.values():
            if bed.unwanted_s:
                bed.unwanted_s = math.inf

    def close(self) -> None:
        for name in list(self._beds):
            self._drop(name)

    def _load(self, name: str, bed: _Bed, wav: Wav) -> None:
        bed.coming, bed.file = None, self._device.load(name, wav)
        bed.sound = self._device.sample(bed.file)
        bed.sound.set_loop(True)

    def _glide(self, bed: _Bed, sound: p3.AudioSound, dt: float) -> None:
        wanted = bed.wanted
        gain = 0 if bed.unwanted_s else max(0, min(1, wanted.gain))
        if not (bed.is_playing or gain):
            bed.gain, bed.pan = 0, wanted.pan
            return
        bed.gain = _towards(bed.gain, gain, wanted.rise_s if gain > bed.gain else wanted.fall_s, dt)
        if bed.gain > _INAUDIBLE and not self._bus.is_off:
            if bed.pan != wanted.pan or not bed.is_playing:
                bed.pan = _towards(bed.pan, wanted.pan, _PANNING_S, dt)
                place(sound, bed.pan)
            sound.set_volume(bed.gain * self._bus.gain)
            if not bed.is_playing:
                # From anywhere, or every swell would begin with the same shout.
                sound.set_time(random.random() * 0.99 * sound.length())
                sound.play()
                bed.is_playing = True
        elif bed.is_playing:
            sound.stop()
            bed.is_playing = False

    def _drop(self, name: str) -> None:
        bed = self._beds.pop(name)
        if bed.coming:
            bed.coming.cancel()
        if bed.sound and bed.file:
            bed.sound.stop()
            bed.sound = None
            self._device.forget(bed.file)


def _towards(value: float, goal: float, seconds: float, dt: float) -> float:
    return goal + (value - goal) * math.exp(-_GLIDE * dt / seconds) if seconds > 0 else goal
