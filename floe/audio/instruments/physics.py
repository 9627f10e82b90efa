"""The two ways that the band's instruments make sound: a body left to ring, and a tone kept going."""

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from floe.audio.instruments.stroke import Stroke
from floe.audio.synth import NEPERS_IN_60_DB, RATE, Samples, faded, noise, phase, struck

# A resonance: its centre and its width in hertz, and its strength.
Formant = tuple[float, float, float]

# No partial is made above this, so nothing folds back from half the sample rate.
CEILING_HZ = 14_000
_BLOCK, _BLOCKS_AT_ONCE = 256, 4
# A kept tone's pitch and colour are worked out once in this many samples.
_FRAME = 256
_TABLE = 1024
_NEGLIGIBLE = 1e-30


def weight(stroke: Stroke) -> float:
    """How loud a stroke is: half the force is 8 dB quieter."""
    return float(stroke.force**1.35)


def ringing(seconds: float, hertz: ArrayLike, strength: ArrayLike, ring_s: ArrayLike) -> Samples:
    """The sum of dying sine waves, each of which falls by 60 dB in its `ring_s`."""
    partials = np.stack(np.broadcast_arrays(hertz, strength, ring_s)).reshape(3, -1)
    pitches, strengths, rings = partials[:, partials[0] < CEILING_HZ]
    step = (2j * np.pi * pitches - NEPERS_IN_60_DB / rings) / RATE
    count = max(1, round(seconds * RATE))
    # Every block of a partial is its first block turned and shrunk, so few sines need working out.
    rounds = -(-count // (_BLOCK * _BLOCKS_AT_ONCE))
    starts = strengths * _powers(np.exp(step * _BLOCK), rounds * _BLOCKS_AT_ONCE)
    first = _powers(np.exp(step), _BLOCK).T
    # A few blocks at a time. For one large product BLAS would start threads, which compete with the frame.
    weights = np.hstack([starts.real, starts.imag]).reshape(rounds, _BLOCKS_AT_ONCE, -1)
    blocks: Samples = weights @ np.ascontiguousarray(np.vstack([first.imag, first.real]))
    return blocks.ravel()[:count]


def _powers(ratios: NDArray[np.complex128], count: int) -> NDArray[np.complex128]:
    """A row for each power, from the zeroth. The vanishingly small are dropped, since they are slow."""
    rows = np.tile(ratios, (count, 1))
    rows[0] = 1
    np.cumprod(rows, axis=0, out=rows)
    rows[np.abs(rows.real) + np.abs(rows.imag) < _NEGLIGIBLE] = 0
    return rows


def damped(sound: Samples, held_s: float, rise: float) -> Samples:
    """Dies away over whatever follows `held_s`, as under a damper or a finger."""
    shaped = faded(sound, rise, 0.01)
    release = shaped[round(held_s * RATE) :]
    release *= np.exp(-6 * np.linspace(0, 1, len(release)) ** 1.5)
    return shaped


def thud(rng: Generator, seconds: float, low: float, high: float) -> Samples:
    """The knock of a hammer, a mallet or a finger."""
    return struck(noise(rng, seconds, low, high), rise=0.001)


def overtones(hertz: float, highest_hz: float) -> Samples:
    """The numbers of the harmonics up to `highest_hz`, and always the first."""
    return np.arange(1.0, max(1, min(highest_hz, CEILING_HZ) // hertz) + 1)


def rolled_off(hertz: Samples, corner_hz: float | Samples, poles: int = 2) -> Samples:
    """Gains that fall by 6 dB an octave for each pole, above the corner."""
    return (1 + (hertz / corner_hz) ** 2) ** (-poles / 2)


def resonating(hertz: Samples, *formants: Formant) -> Samples:
    """Gains of 1, but for the peaks of a body's resonances."""
    gain = np.ones_like(hertz)
    for centre, width, strength in formants:
        gain += strength / (1 + (2 * (hertz - centre) / width) ** 2)
    return gain


def frames(seconds: float) -> Samples:
    """The moments at which a kept tone is described."""
    return np.arange(round(seconds * RATE) // _FRAME + 2, dtype=np.float64) * (_FRAME / RATE)


def ramp(moments: Samples, start: float, seconds: float) -> Samples:
    """From 0 to 1, with no corner at either end."""
    return np.sin(np.clip((moments - start) / seconds, 0, 1) * (np.pi / 2)) ** 2


def between_frames(values: Samples) -> Samples:
    """A value for every sample."""
    return (values[:-1, None] + np.diff(values)[:, None] * (np.arange(_FRAME) / _FRAME)).ravel()


def wander(rng: Generator, moments: Samples, per_second: float) -> Samples:
    """The slow unsteadiness of a breath or a bow, mostly within 1 of zero."""
    rates = per_second * rng.uniform(0.4, 1.0, 3)
    drift: Samples = np.sin(2 * np.pi * (np.outer(moments, rates) + rng.random(3))).sum(axis=1) / 2
    return drift


def vibrato(rng: Generator, moments: Samples, per_second: float, after_s: float) -> Samples:
    """Between -1 and 1. A player lets it grow once the note has settled."""
    turns = per_second * rng.uniform(0.95, 1.05) * moments + 0.08 * wander(rng, moments, 1)
    return ramp(moments, after_s, 0.5) * np.sin(2 * np.pi * turns)


def approach(stroke: Stroke, moments: Samples, glide_s: float, scoop_cents: float) -> Samples:
    """Cents off the note: a slur glides from the note before, and a fresh breath scoops from below."""
    start = 1200 * np.log2(stroke.from_hertz / stroke.hertz) if stroke.from_hertz else -scoop_cents
    return float(start) * (1 - ramp(moments, 0, min(glide_s, stroke.held_s / 2)))


def bent(hertz: float, cents: Samples) -> Samples:
    return hertz * np.exp2(cents / 1200)


def kept_tone(hertz: Samples, harmonics: Samples) -> Samples:
    """`hertz` has the pitch of each frame, and `harmonics` a row of strengths for each."""
    below_ceiling = np.outer(hertz, np.arange(1, harmonics.shape[1] + 1)) < CEILING_HZ
    # Phases are spread, or the harmonics would all peak together in a buzzy spike.
    spread = np.exp(0.9j * np.arange(harmonics.shape[1]) ** 2)
    spectra = np.zeros((len(harmonics), harmonics.shape[1] + 1), np.complex64)
    spectra[:, 1:] = harmonics * below_ceiling * spread
    # One cycle of each frame's wave. With this scaling it stays in single precision.
    waves = np.fft.irfft(spectra * np.float32(np.sqrt(_TABLE) / 2), _TABLE, norm="ortho")
    waves = np.hstack([waves, waves[:, :1]]).ravel()
    place = (phase(between_frames(hertz)) * (_TABLE / (2 * np.pi))).reshape(-1, _FRAME)
    whole = place.astype(np.int64)
    part = (place - whole).astype(np.float32)
    index = (whole & (_TABLE - 1)) + np.arange(len(place))[:, None] * (_TABLE + 1)
    slopes = np.diff(waves)
    now, soon = (waves.take(at) + part * slopes.take(at) for at in (index, index + _TABLE + 1))
    tone: Samples = now + (soon - now) * (np.arange(_FRAME) / _FRAME)
    return tone.ravel()


def at_level(harmonics: Samples, level: Samples) -> Samples:
    """Each row as strong as a sine wave of its `level`, wherever the resonances happen to fall."""
    scaled: Samples = harmonics * (level / np.linalg.norm(harmonics, axis=1))[:, None]
    return scaled


def air(rng: Generator, level: Samples, low: float, high: float) -> Samples:
    """The hiss of breath, at a `level` for each frame."""
    gain = between_frames(level)
    return gain * noise(rng, len(gain) / RATE, low, high)


def tremolo(sound: Samples, per_second: float, depth: float) -> Samples:
    dip = between_frames(depth * np.sin(np.pi * per_second * frames(len(sound) / RATE)) ** 2)
    return sound * (1 - dip[: len(sound)])
