"""A human voice: pulses from the vocal folds, through a mouth that moves from sound to sound."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import LOOP_RATE, level, turning
from floe.audio.synth import Samples


class Shape(NamedTuple):
    """Of the mouth."""

    # Its three lowest resonances, in a man, in hertz.
    first: float
    second: float
    third: float
    voiced: float = 1
    # Air that is shaped as the voice is, and air that hisses past the teeth.
    breath: float = 0.06
    hiss: float = 0


VOWELS = {
    "a": Shape(760, 1220, 2550),
    "e": Shape(540, 1800, 2500),
    "i": Shape(340, 2150, 2850),
    "o": Shape(500, 860, 2500),
    "u": Shape(350, 820, 2300),
}
CONSONANTS = {
    "b": Shape(220, 850, 2200, voiced=0.08, breath=0),
    "d": Shape(220, 1750, 2650, voiced=0.08, breath=0),
    "k": Shape(300, 1900, 2300, voiced=0, breath=0.1),
    "t": Shape(300, 1750, 2650, voiced=0, breath=0, hiss=0.1),
    "m": Shape(250, 1000, 2200, voiced=0.5, breath=0),
    "n": Shape(250, 1600, 2600, voiced=0.5, breath=0),
    "r": Shape(340, 1250, 1700, voiced=0.6),
    "w": Shape(300, 650, 2250, voiced=0.6),
    "y": Shape(280, 2200, 2950, voiced=0.6),
    "h": Shape(600, 1400, 2500, voiced=0, breath=0.35),
    "s": Shape(320, 1700, 2600, voiced=0, breath=0, hiss=0.22),
}
_SHAPES = VOWELS | CONSONANTS
_CONSONANT_S, _OPENING_S, _CLOSING_S = 0.04, 0.035, 0.03
# The mouth moves in steps of 5 ms, so a loop's length must be a whole number of them.
_HOP = 80
_THROUGH_A_HOP = np.arange(_HOP, dtype=np.float32) / _HOP
_HERTZ = np.fft.rfftfreq(4 * _HOP, 1 / LOOP_RATE).astype(np.float32)
_WINDOW = np.hanning(4 * _HOP + 1)[:-1].astype(np.float32)
_WINDOWS_AT_ONCE = 256
_WIDTHS_HZ = (95, 120, 190)
# The pulses' harmonics fade over this span, or they would fold back. The mouth makes it up again.
_FADING_HZ = 2600


class Syllable(NamedTuple):
    at: float
    seconds: float
    # A consonant if it has one, then the vowels that it glides through: `yoi`.
    sounds: str
    # Times the speaker's own pitch, in even steps from start to end.
    tune: Sequence[float]
    force: float = 1


class Speaker(NamedTuple):
    hertz: float
    # A shorter throat has higher resonances.
    throat: float
    # From 0, talking, to 1, yelling: brighter and rougher, with the jaw dropped.
    effort: float


def someone(rng: Generator, effort: float) -> Speaker:
    """A grown man or woman. Yelling nearly doubles their pitch."""
    hertz, throat = (205, 1.16) if rng.random() < 0.4 else (118, 1)
    return Speaker(hertz * rng.uniform(0.85, 1.2) * (1 + effort), throat * rng.uniform(0.94, 1.06), effort)


def spoken(rng: Generator, who: Speaker, syllables: Iterable[Syllable], seconds: float) -> Samples:
    """A loop of this length, at a power of one. The syllables must not overlap."""
    keys = np.array([key for syllable in syllables for key in _keys(syllable)])
    steps = np.arange(round(seconds * LOOP_RATE / _HOP)) * _HOP / LOOP_RATE
    tune, force, first, second, third, voiced, breath, hiss = (
        np.interp(steps, keys[:, 0], track, period=seconds) for track in keys.T[1:]
    )
    pulses = _pulses(rng, who, tune) * _each_sample(force * voiced)
    air = rng.standard_normal(len(pulses), np.float32)
    source = pulses + air * _each_sample(force * breath * (1 + who.effort))
    formants = (first * (1 + 0.15 * who.effort), second, third)
    voice = _through(source, who, formants)
    # A harmonic that lands on a resonance would leap out, where a real throat gives way.
    voice *= _each_sample((_strength(source) / _strength(voice)) ** 0.7)
    sibilants = np.diff(air, append=air[0]) * _each_sample(force * hiss)
    return level(voice + sibilants * 0.25 * float(np.sqrt(np.mean(voice**2) / np.mean(force**2))))


def _keys(syllable: Syllable) -> Iterator[tuple[float, ...]]:
    """The time, tune, force and shape at each turn."""
    at, seconds, sounds, tune, force = syllable
    shapes, ends = [_SHAPES[sound] for sound in sounds], at + seconds
    yield at, tune[0], 0, *shapes[0]
    if sounds[0] in CONSONANTS:
        consonant = shapes.pop(0)
        yield at + _CONSONANT_S / 3, tune[0], force, *consonant
        at += _CONSONANT_S
        yield at, tune[0], force, *consonant
    # A long cry swells and runs out of breath, where a word is simply cut off.
    start, stop = at + max(_OPENING_S, seconds * 0.1), ends - max(_CLOSING_S, seconds * 0.2)
    for share in (0, 0.25, 0.5, 0.75, 1):
        pitch = np.interp(share * (len(tune) - 1), range(len(tune)), tune)
        vowel = shapes[min(int(share * len(shapes)), len(shapes) - 1)]
        yield start + (stop - start) * share, float(pitch), force * (1 - 0.3 * share**2), *vowel
    yield ends - 0.001, tune[-1] * 0.93, 0, *shapes[-1]


def _pulses(rng: Generator, who: Speaker, tune: Samples) -> Samples:
    """No throat holds a pitch or a strength exactly, and a strained one least of all."""
    count = len(tune)
    quaver = np.sin(
        np.arange(count) * (2 * np.pi / count) * round(count * _HOP / LOOP_RATE * rng.uniform(4, 7))
    )
    jitter = (0.008 + 0.012 * who.effort) * rng.standard_normal(count)
    angle = turning(_each_sample(who.hertz * tune * (1 + 0.012 * quaver + jitter)))
    # Or every voice in a crowd would pulse together as the loop comes round.
    angle += rng.uniform(0, 2 * np.pi)
    cosine = np.cos((angle - 2 * np.pi * np.floor(angle / (2 * np.pi))).astype(np.float32))
    # The sum of every harmonic, each `ratio` times the one before.
    ratio = float(np.exp(-who.hertz / _FADING_HZ))
    pulses = (cosine - ratio) / (1 - 2 * ratio * cosine + ratio**2)
    return level(pulses) * _each_sample(1 + 0.12 * rng.standard_normal(count))


def _mouth(who: Speaker, formants: Sequence[Samples]) -> Samples:
    """The gain at each step and frequency: resonances in a row, as along a tube."""
    squares = _HERTZ**2
    damping = np.ones((1, 1), np.float32) * (1 + squares / (220 + 600 * who.effort) ** 2)
    fixed = (np.array([3500.0]), np.array([4500.0]))
    for formant, width in zip((*fixed, *formants), (300, 400, *_WIDTHS_HZ), strict=True):
        peak = ((formant * who.throat) ** 2).astype(np.float32)[:, None]
        away = squares / peak
        damping = damping * ((1 - away) ** 2 + away * ((width * (1 + who.effort / 2)) ** 2 / peak))
    return np.asarray(np.exp(_HERTZ / _FADING_HZ) / np.sqrt(damping))


def _through(source: Samples, who: Speaker, formants: Sequence[Samples]) -> Samples:
    """Filters overlapping windows, each by the mouth as it then is, and adds them up again."""
    hops = source.astype(np.float32).reshape(-1, _HOP)
    offsets = (-2, -1, 0, 1)
    windows = np.hstack([np.roll(hops, -offset, axis=0) for offset in offsets])
    sounding = np.flatnonzero(windows.any(axis=1))
    for start in range(0, len(sounding), _WINDOWS_AT_ONCE):
        steps = sounding[start : start + _WINDOWS_AT_ONCE]
        gains = _mouth(who, [formant[steps] for formant in formants])
        spectra = np.fft.rfft(windows[steps] * _WINDOW, norm="ortho") * gains
        windows[steps] = np.fft.irfft(spectra, norm="ortho") * _WINDOW
    quarters = zip(np.hsplit(windows, len(offsets)), offsets, strict=True)
    return np.ravel(sum(np.roll(quarter, offset, axis=0) for quarter, offset in quarters))


def _strength(sound: Samples) -> Samples:
    """Round each step. It never falls quite to nothing."""
    power = np.mean(level(sound).reshape(-1, _HOP) ** 2, axis=1)
    nearby: Samples = np.mean([np.roll(power, offset) for offset in range(-3, 5)], axis=0)
    return np.sqrt(nearby + 0.01)


def _each_sample(steps: Samples) -> Samples:
    """In single precision, since a crowd holds many voices at once."""
    starts = steps.astype(np.float32)[:, None]
    return np.ravel(starts + (np.roll(starts, -1) - starts) * _THROUGH_A_HOP)
