"""Samples that run in a circle. What passes the end comes round to the start, so a loop has no join.

They are made at a low rate, for speed, and stereo is a row for each side until it is `finished`.
"""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import Generator

from floe.audio import synth
from floe.audio.synth import RATE, Samples

# Nothing in the background needs to be brighter than this allows.
LOOP_RATE = 16_000

# The gain at each frequency.
Response = Callable[[Samples], Samples]


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * LOOP_RATE), dtype=np.float64) / LOOP_RATE


def between(low: float, high: float) -> Response:
    return lambda hertz: ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)) ** -0.5


def around(middle: float, octaves: float) -> Response:
    return lambda hertz: np.exp(-((np.log2(hertz / middle) / octaves) ** 2))


def level(loop: Samples) -> Samples:
    """At a power of one, so that layers are weighed by their gains alone."""
    return loop / float(np.sqrt(np.mean(loop**2)))


def coloured(loop: Samples, response: Response) -> Samples:
    count = loop.shape[-1]
    return np.fft.irfft(np.fft.rfft(loop) * response(_bins(count)), count)


def hiss(rng: Generator, seconds: float, response: Response) -> Samples:
    return level(coloured(rng.standard_normal(round(seconds * LOOP_RATE)), response))


def wander(rng: Generator, seconds: float, hertz: float) -> Samples:
    """Drifts between 0 and 1, turning about so many times a second."""
    turns = max(2, round(seconds * hertz))
    spectrum = np.append(0, rng.standard_normal(turns) + 1j * rng.standard_normal(turns))
    points = np.fft.irfft(spectrum, 64 * turns)
    points = (points - points.min()) / np.ptp(points)
    return np.asarray(
        np.interp(clock(seconds), np.linspace(0, seconds, len(points) + 1), np.append(points, points[0]))
    )


def turning(hertz: Samples) -> Samples:
    """An oscillator's angle, with its pitch nudged so that it ends on a whole turn."""
    turns = np.cumsum(hertz) / LOOP_RATE
    return turns * (2 * np.pi * round(float(turns[-1])) / float(turns[-1]))


def laid(seconds: float, parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Each part is when it starts, and its samples."""
    count = round(seconds * LOOP_RATE)
    twice_round = np.zeros(2 * count)
    for at, sound in parts:
        start = round(at * LOOP_RATE) % count
        twice_round[start : start + len(sound)] += sound
    return twice_round[:count] + twice_round[count:]


def patter(rng: Generator, grain: Samples, seconds: float, moments: Samples) -> Samples:
    """One small sound at each of these moments. Most are far off, and a few are close."""
    count = round(seconds * LOOP_RATE)
    forces = np.minimum(rng.lognormal(0, 0.7, len(moments)), 3.5)
    taps = np.bincount((moments * LOOP_RATE).astype(int) % count, forces, count)
    return np.fft.irfft(np.fft.rfft(taps) * np.fft.rfft(grain, count), count)


def drop(hertz: float, seconds: float, rise: float = 0.9) -> Samples:
    """A bubble, whose pitch climbs as it dies."""
    time = clock(seconds)
    angle = 2 * np.pi * hertz * time * (1 + rise * time / seconds / 2)
    return np.asarray(np.sin(angle) * np.exp(-7 * time / seconds) * np.minimum(time / 0.001, 1))


def snap(rng: Generator, seconds: float, response: Response) -> Samples:
    """A burst of noise that is gone at once."""
    time = clock(seconds)
    return hiss(rng, seconds, response) * np.exp(-7 * time / seconds) * np.minimum(time / 0.0005, 1)


def panned(loop: Samples, pan: float) -> Samples:
    return synth.panned(loop, pan).T


def echoing(loop: Samples, rng: Generator, seconds: float, wet: float) -> Samples:
    """In a room that rings for so long, and differently on each side."""
    time, count = clock(seconds), loop.shape[-1]
    fading = np.exp(-7 * time / seconds) * np.minimum(time / 0.03, 1)
    room = coloured(rng.standard_normal((*loop.shape[:-1], len(time))), between(140, 2600)) * fading
    echoes = np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(room, count), count)
    return level(loop) + wet * level(echoes)


def at_full_rate(loop: Samples) -> Samples:
    return np.fft.irfft(np.fft.rfft(loop), round(loop.shape[-1] * RATE / LOOP_RATE))


def finished(loop: Samples) -> Samples:
    """As the mixer takes it."""
    return at_full_rate(loop).T


def _bins(count: int) -> Samples:
    return np.asarray(np.maximum(np.fft.rfftfreq(count, 1 / LOOP_RATE), 1.0))
