"""Stand-ins for the engine's audio manager, and for the workshop."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache

import numpy as np
import panda3d.core as p3

from floe.audio.music.tune import TAIL, load_tune
from floe.audio.synth import RATE, wav


@dataclass(eq=False)
class FakeSound:
    file: str
    started: list
    volume: float = 1
    rate: float = 1
    x: float = 0
    time: float = 0
    stopped: bool = False
    loops: bool = False
    # Of a stream.
    cursor: object = None
    fed_s: float = 0
    begins_at_s: float | None = None
    starved: bool = False

    @property
    def name(self):
        return self.file.removesuffix(".wav").split("/")[-1].split("-")[1] if self.file else "stream"

    def length(self):
        return 0.2

    def get_time(self):
        return self.time

    def set_time(self, time):
        self.time = time

    def set_loop(self, loops):
        self.loops = loops

    def set_volume(self, volume):
        self.volume = volume

    def set_play_rate(self, rate):
        self.rate = rate

    def set_3d_attributes(self, x, *_):
        self.x = x

    def play(self):
        self.started.append(self)
        self.stopped = False

    def stop(self):
        self.stopped = True


class FakeManager:
    def __init__(self, valid=True):
        self.valid, self.started, self.speed = valid, [], 1
        self.decoded = set()

    def is_valid(self):
        return self.valid

    def get_sound(self, source, *_):
        if isinstance(source, p3.UserDataAudio):
            return FakeSound("", self.started, cursor=source.open())
        if str(source) not in self.decoded:
            assert p3.VirtualFileSystem.get_global_ptr().read_file(source, False).startswith(b"RIFF")
            self.decoded.add(str(source))
        return FakeSound(str(source), self.started)

    def update(self):
        for stream in self._streams():
            if count := stream.cursor.ready():
                stream.cursor.read_samples(count, data := p3.Datagram())
                frames = np.frombuffer(bytes(data), np.int16).reshape(-1, 2)
                stream.fed_s += count / RATE
                if stream.begins_at_s is None:
                    stream.begins_at_s = frames[RATE // 10, 0] / 1000 - 0.1

    def advance(self, dt):
        for stream in self._streams():
            stream.time += dt * self.speed
            stream.starved |= stream.time > stream.fed_s

    def _streams(self):
        return [sound for sound in self.started if sound.cursor and not sound.stopped]

    def set_cache_limit(self, *_):
        pass

    def uncache_sound(self, file):
        self.decoded.remove(str(file))

    clear_cache = set_cache_limit


@cache
def _ramp(length):
    """Each sample is the milliseconds since the start."""
    return wav(np.repeat(np.arange(length, dtype=np.float32)[:, None] / RATE * 1000 / 32767, 2, axis=1))


def _plain(order):
    if not order.cue.startswith("music/"):
        return wav(np.zeros(100))
    return _ramp(load_tune(order.cue.removeprefix("music/")).length(order.number) + TAIL)


class FakeSupplier:
    def __init__(self, make=_plain):
        self.make, self.is_prompt, self.orders, self._waiting = make, True, [], []

    def order(self, order, urgency):
        self.orders.append((order, urgency))
        self._waiting.append((order, sound := Future()))
        if self.is_prompt:
            self.catch_up()
        return sound

    def catch_up(self):
        self.is_prompt = True
        while self._waiting:
            order, sound = self._waiting.pop(0)
            if not sound.cancelled():
                sound.set_result(self.make(order))

    def close(self):
        pass
