"""Samples and the few things that are done to them. All of it is whole-array numpy, which frees the GIL."""

import io
import wave
from collections.abc import Callable
from functools import lru_cache
from typing import cast

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

# One value for each moment, or in stereo a row of two: left and right.
Samples = NDArray[np.float64]
# The gain at each frequency.
Response = Callable[[Samples], Samples]

RATE = 44_100
# Loops are made at this. Nothing in the background needs to be brighter than it allows.
LOOP_RATE = 16_000
WAV_HEADER_BYTES = 44
NEPERS_IN_60_DB = float(np.log(1000))
_LOUDNESS_WINDOW_S = 0.1


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def times(seconds: float) -> Samples:
    return np.arange(max(1, round(seconds * RATE)), dtype=np.float64) / RATE


def phase(hertz: Samples) -> Samples:
    """The angle of an oscillator whose pitch changes from sample to sample."""
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def faded(sound: Samples, rise: float, fall: float) -> Samples:
    """Starts and ends at zero, so it cannot click."""
    shaped = sound.copy()
    for seconds, end in ((rise, shaped), (fall, shaped[::-1])):
        count = min(len(shaped), round(seconds * RATE))
        end[:count] *= _for_each_side(_fade_in(count), sound)
    return shaped


def struck(sound: Samples, rise: float = 0.002) -> Samples:
    """Dies away evenly, by 60 dB over its length."""
    dying = np.exp(np.arange(len(sound)) * (-NEPERS_IN_60_DB / max(1, len(sound) - 1)))
    return faded(sound * _for_each_side(dying, sound), rise, 0.005)


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part is when it starts, in seconds, and its samples. All are mono, or all stereo."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    total = np.zeros((max(start + len(sound) for start, sound in placed), *placed[0][1].shape[1:]))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def fitted(sound: Samples, seconds: float) -> Samples:
    """Cut short with a fade, or lengthened with silence."""
    count = len(times(seconds))
    return faded(sound[:count], 0, 0.02) if count < len(sound) else _padded(sound, count - len(sound))


def panned(sound: Samples, pan: float) -> Samples:
    """A mono sound in stereo, as strong wherever it stands from -1, left, to 1."""
    angle = (pan + 1) * np.pi / 4
    return np.outer(sound, (np.cos(angle), np.sin(angle)))


def filtered(sound: Samples, response: Response) -> Samples:
    size = _fast_size(len(sound) + RATE // 50)
    hertz = np.maximum(np.arange(size // 2 + 1, dtype=np.float32) * (RATE / size), 1)
    # With this scaling numpy stays in single precision, which is far finer than 16 bits and twice as fast.
    spectrum = np.fft.rfft(sound.astype(np.float32), size, axis=0, norm="ortho")
    spectrum *= _for_each_side(response(cast(Samples, hertz)), sound)
    return np.fft.irfft(spectrum, size, axis=0, norm="ortho")[: len(sound)].astype(np.float64)


def between(low: float, high: float) -> Response:
    """Falls by 12 dB an octave below `low`, and by 18 above `high`."""

    def gains(hertz: Samples) -> Samples:
        below, above = np.square(low / hertz), np.square(hertz / high)
        return np.asarray(1 / np.sqrt((1 + below * below) * (1 + above * above * above)))

    return gains


# How much of each frequency counts towards loudness.
HEARD = between(120, 16_000)


def easing(hertz: Samples) -> Samples:
    """Halved round 3 kHz, where ears are keenest."""
    return np.asarray(1 - 0.5 * np.exp(-2 * np.log2(hertz / 3000) ** 2))


def band(sound: Samples, low: float, high: float) -> Samples:
    return filtered(sound, between(low, high))


def eased(sound: Samples) -> Samples:
    return filtered(sound, easing)


def noise(rng: Generator, seconds: float, low: float, high: float) -> Samples:
    """About as strong as a full sine wave, whatever the band."""
    hiss = band(rng.standard_normal(len(times(seconds))), low, high)
    return hiss * (0.5 / float(hiss.std()))


def in_room(sound: Samples, rng: Generator, seconds: float = 0.5, wet: float = 0.16) -> Samples:
    echoes = struck(noise(rng, seconds, 250, 3500), rise=0.02)
    length = len(sound) + len(echoes)
    size = _fast_size(length)
    tail = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echoes, size), size)[:length]
    return mix((0, sound), (0, tail * (wet * float(np.sqrt(np.sum(sound**2) / np.sum(tail**2))))))


def loudness(sound: Samples) -> float:
    """The power of the loudest tenth of a second in dB of full scale, counting little of the deep bass."""
    window = round(_LOUDNESS_WINDOW_S * RATE)
    energy = np.cumsum(np.pad(_power(filtered(sound, HEARD)), window))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def trimmed(sound: Samples) -> Samples:
    """Without the tail that is too faint to hear."""
    size = np.sqrt(_power(sound))
    return sound[: np.flatnonzero(size > size.max() * amplitude(-60))[-1] + 1]


def wav(sound: NDArray[np.floating], rate: int = RATE) -> bytes:
    """A 16-bit file."""
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((sound.ndim, 2, rate, len(sound), "NONE", ""))
        # A second at a time, which spares memory.
        for start in range(0, len(sound), rate):
            frames = np.round(np.clip(sound[start : start + rate], -1, 1) * 32767)
            file.writeframesraw(frames.astype(np.int16).tobytes())
    return data.getvalue()


@lru_cache(maxsize=32)
def _fade_in(count: int) -> Samples:
    return np.sin(np.linspace(0, np.pi / 2, count)) ** 2


def _power(sound: Samples) -> Samples:
    return np.asarray((sound**2).reshape(len(sound), -1).mean(axis=1))


def _for_each_side(curve: Samples, sound: Samples) -> Samples:
    return curve if sound.ndim == 1 else curve[:, None]


def _padded(sound: Samples, count: int) -> Samples:
    return np.pad(sound, [(0, count), (0, 0)][: sound.ndim])


def _fast_size(length: int) -> int:
    """The least that will do of those that the FFT is quickest at."""
    return min(odd << ((length - 1) // odd).bit_length() for odd in (1, 3, 5, 15) if odd == 1 or odd < length)
