"""The room that a tune is played in: its reverb, its echo and the tone of the whole, as one convolution."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from floe.audio.synth import RATE, Samples, eased, faded, filtered, times

Track = NDArray[np.float32]

# The rows of what the room is given.
LEFT, RIGHT, REVERB, ECHO = BUSES = range(4)
RING_S = 2.0

_RING = round(RING_S * RATE)
_FFT_SIZE = 1 << 18
_BLOCK = _FFT_SIZE - _RING
# The tone filter rings a little before its peak as well as after.
_TONE_LEAD = 128
_FIRST_REFLECTION_S = 0.018
# Each band of the reverb: its edges, and its share of the reverb time. Air and walls soak up the highs.
_BANDS = ((180, 700, 1.0), (700, 2200, 0.8), (2200, 6000, 0.45))
_ECHO_FEEDBACK = 0.42
_ECHO_HZ = (250, 2200)


def heard(buses: Track, room_s: float, echo_s: float) -> Track:
    """The left and right rows of `buses`, rewritten in place a block at a time, which spares memory."""
    tone, reverb, echo = _responses(room_s, echo_s)
    carried = np.zeros((2, _RING), np.float32)
    for start in range(0, buses.shape[1], _BLOCK):
        block = buses[:, start : start + _BLOCK]
        # With this scaling numpy stays in single precision, which is four times as fast.
        spectrum = np.fft.rfft(block[:REVERB], _FFT_SIZE, norm="ortho") * tone
        for bus, response in ((REVERB, reverb), (ECHO, echo)):
            if block[bus].any():
                spectrum += np.fft.rfft(block[bus], _FFT_SIZE, norm="ortho") * response
        sound = np.fft.irfft(spectrum, _FFT_SIZE, norm="ortho").astype(np.float32, copy=False)
        sound[:, :_RING] += carried
        block[:REVERB], carried = sound[:, : block.shape[1]], sound[:, _BLOCK:]
    return buses[:REVERB]


@lru_cache(maxsize=1)
def _responses(room_s: float, echo_s: float) -> tuple[NDArray[np.complex64], ...]:
    def spectrum(response: Samples | list[Samples]) -> NDArray[np.complex64]:
        return np.fft.rfft(np.asarray(response, np.float32), _FFT_SIZE).astype(np.complex64)

    impulse = np.zeros(2 * _TONE_LEAD)
    impulse[_TONE_LEAD] = 1
    tone = spectrum(faded(eased(impulse), 0.001, 0.001))
    rng = np.random.default_rng(0)
    reverb = spectrum([_reverb(rng, room_s) for _ in (LEFT, RIGHT)])
    return tone, tone * reverb, tone * spectrum([_echoes(echo_s, side) for side in (LEFT, RIGHT)])


def _reverb(rng: np.random.Generator, room_s: float) -> Samples:
    time = times(RING_S - 2 * _FIRST_REFLECTION_S)
    hiss = rng.standard_normal(len(time))
    tail = sum(_between(hiss, low, high) * 0.001 ** (time / (room_s * share)) for low, high, share in _BANDS)
    tail = faded(np.asarray(tail), 0.015, 0.3)
    # What is sent in the middle of the range comes back about as strong.
    strength = np.abs(np.fft.rfft(tail))[round(300 * RING_S) : round(1200 * RING_S)]
    return np.pad(tail / np.sqrt(2 * np.mean(strength**2)), (round(_FIRST_REFLECTION_S * RATE), 0))


def _echoes(echo_s: float, side: int) -> Samples:
    """They cross from side to side."""
    taps = np.zeros(_RING - 2 * _TONE_LEAD)
    for repeat, at in enumerate(range(round(echo_s * RATE), len(taps) - RATE // 50, round(echo_s * RATE))):
        taps[at] = _ECHO_FEEDBACK**repeat * (0.9 if repeat % 2 == side else 0.35)
    return _between(taps, *_ECHO_HZ)


def _between(sound: Samples, low: float, high: float) -> Samples:
    return filtered(sound, lambda hertz: 1 / ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)))
