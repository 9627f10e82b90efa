"""The Undertow's voices. Like Mr. Fugu's, each blip is one F, and each of its takes is another vowel."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.effects.voices import BLIP_S, mouthed
from floe.audio.instruments import bubble, horn, kalimba, knock, marimba, pluck
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, mix, noise, phase, times

_blip = effect(level_db=-23, least_gap_s=0.05, takes=3, pitched=True)
# A low voice takes longer over each sound.
_slow_blip = effect(level_db=-22, least_gap_s=0.08, takes=3, pitched=True)


def _hum(hertz: float, seconds: float, bend: float, second: float) -> Samples:
    """It passes through its note, from `bend` below to as far above."""
    angle = phase(hertz * np.linspace(1 - bend, 1 + bend, len(times(seconds))))
    return faded(np.sin(angle) + second * np.sin(2 * angle), seconds / 4, seconds / 2)


@_slow_blip
def voice_doorman(rng: Generator) -> Samples:
    """An octave under Mr. Fugu, from behind iron."""
    return mouthed(rng, horn(note(-10), 0.13, 0.6))


@_blip
def voice_eddie(rng: Generator) -> Samples:
    """Smooth and quick."""
    return mouthed(rng, _hum(note(0), 0.065, 0.012, 0.3))


@_slow_blip
def voice_harry(rng: Generator) -> Samples:
    """Low, with gravel in it."""
    growl = horn(note(-10), 0.115, 0.66)
    return mouthed(rng, growl * (1 + 0.6 * noise(rng, 0.115, 150, 900)))


@effect(level_db=-24, least_gap_s=0.04, takes=3, pitched=True)
def voice_tommy(rng: Generator) -> Samples:
    """Bright and fast."""
    return mouthed(rng, 0.5 * horn(note(0), 0.055, 0.6) + _hum(note(5), 0.055, 0, 0.2))


@_blip
def voice_al(rng: Generator) -> Samples:
    """Warm and round."""
    return mouthed(rng, mix((0, marimba(note(-5), 0.2)), (0, 0.5 * horn(note(-5), BLIP_S, 0.35))))


@_slow_blip
def voice_gus(rng: Generator) -> Samples:
    """It sags."""
    return mouthed(rng, mix((0, _hum(note(-5), 0.15, -0.05, 0.45)), (0.03, 0.3 * bubble(note(-2), 0.08))))


@_blip
def voice_doc(rng: Generator) -> Samples:
    """Through a flask."""
    return mouthed(
        rng, mix((0, horn(note(0), BLIP_S, 0.4)), (0.02, 0.6 * bubble(rng.uniform(600, 900), 0.06)))
    )


@effect(level_db=-24, least_gap_s=0.08, takes=3, pitched=True)
def voice_velvet(rng: Generator) -> Samples:
    """Half sung, and half breathed."""
    breath = faded(noise(rng, 0.17, 600, 1500), 0.04, 0.1)
    return mouthed(rng, _hum(note(5), 0.17, 0.004, 0.12) + 0.1 * breath)


@_blip
def voice_inky(rng: Generator) -> Samples:
    """Half adding machine."""
    return mouthed(rng, mix((0, 0.3 * knock(rng, 820, 0.025)), (0, kalimba(note(5), 0.11))))


@_blip
def voice_sardines(rng: Generator) -> Samples:
    """Three small voices that are trying to be one."""
    fish = ((0, 5, 1), (0.022, 8, 0.4), (0.044, 10, 0.3))
    return mouthed(rng, mix(*((at, gain * _hum(note(degree), 0.05, 0, 0)) for at, degree, gain in fish)))


@_slow_blip
def voice_guard(rng: Generator) -> Samples:
    """Clipped."""
    return mouthed(rng, mix((0, pluck(note(-5), 0.12)), (0, 0.5 * horn(note(-10), 0.06, 0.5))))
