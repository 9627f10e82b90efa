"""Samples that run in a circle. What passes the end comes round to the start, so a loop has no join.

They are made at a low rate, for speed, and stereo is a row for each side.
"""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from floe.audio import synth
from floe.audio.synth import LOOP_RATE as LOOP_RATE
from floe.audio.synth import RATE, Response, Samples
from floe.audio.synth import between as between

Spectrum = NDArray[np.complex64]


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * LOOP_RATE), dtype=np.float64) / LOOP_RATE


def around(middle: float, octaves: float) -> Response:
    return lambda hertz: np.exp(-((np.log2(hertz / middle) / octaves) ** 2))


def level(loop: Samples) -> Samples:
    """At a power of one, so that layers are weighed by their gains alone."""
    return loop / float(np.sqrt(np.mean(loop**2)))


def coloured(loop: Samples, response: Response) -> Samples:
    count = loop.shape[-1]
    return _sound_of(_spectrum_of(loop) * response(_bins(count)).astype(np.float32), count)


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
    turns = np.cumsum(hertz, dtype=np.float64) / LOOP_RATE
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
    return _convolved(np.asarray(taps, np.float64), grain)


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
    return np.outer(synth.panned(np.ones(1), pan).astype(np.float32), loop.astype(np.float32, copy=False))


def echoing(loop: Samples, rng: Generator, seconds: float, wet: float) -> Samples:
    """In a room that rings for so long, and differently on each side."""
    time = clock(seconds)
    fading = np.exp(-7 * time / seconds) * np.minimum(time / 0.03, 1)
    room = coloured(rng.standard_normal((*loop.shape[:-1], len(time))), between(140, 2600)) * fading
    return level(loop) + wet * level(_convolved(loop, room))


def at_full_rate(loop: Samples) -> Samples:
    return np.fft.irfft(np.fft.rfft(loop), round(loop.shape[-1] * RATE / LOOP_RATE))


def _convolved(loop: Samples, response: Samples) -> Samples:
    count = loop.shape[-1]
    return _sound_of(_spectrum_of(loop) * _spectrum_of(response, count) * count**0.5, count)


def _spectrum_of(sound: Samples, count: int | None = None) -> Spectrum:
    """With this scaling numpy stays in single precision, which halves the time and the memory."""
    return np.asarray(np.fft.rfft(sound.astype(np.float32, copy=False), count, norm="ortho"))


def _sound_of(spectrum: Spectrum, count: int) -> Samples:
    return np.fft.irfft(spectrum, count, norm="ortho")


def _bins(count: int) -> Samples:
    return np.asarray(np.maximum(np.fft.rfftfreq(count, 1 / LOOP_RATE), 1.0))
