"""The fans, as many rough voices on one vowel."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bubble, crunch, whoosh
from floe.audio.synth import Samples, faded, filtered, in_room, mix, noise, phase, struck, times

# The two resonances of the mouth that make each vowel, in hertz.
_AH, _EH, _OH, _OO = (760, 1200), (560, 1650), (470, 820), (340, 760)
_VOICES = 12


def _voices(
    rng: Generator, seconds: float, tune: Sequence[float], vowel: tuple[int, int], rise: float
) -> Samples:
    """`tune` bends everyone's own pitch, in even steps from start to end."""
    time = times(seconds)
    bend = np.interp(time, np.linspace(0, seconds, len(tune)), tune)
    throats = []
    for _ in range(_VOICES):
        waver = 1 + 0.03 * np.sin(time * rng.uniform(15, 35) + rng.uniform(0, 6))
        buzz = phase(rng.uniform(120, 260) * bend * waver) / np.pi % 2 - 1
        throats.append((rng.uniform(0, 0.14), faded(buzz, rise, seconds * rng.uniform(0.4, 0.7))))
    breath = faded(noise(rng, seconds, 200, 2200), rise * 1.5, seconds * 0.6)

    def mouth(hertz: Samples) -> Samples:
        return np.asarray(
            sum(np.exp(-9 * np.log2(hertz / peak) ** 2) for peak in vowel) + 0.25 * (hertz < vowel[0])
        )

    return in_room(filtered(mix(*throats, (0, 1.6 * breath)), mouth), rng, 0.5, wet=0.4)


def _clapping(rng: Generator, seconds: float) -> Samples:
    claps = [struck(noise(rng, 0.04, low, low * 2), rise=0.001) for low in (600, 750, 900, 1100)]
    moments = rng.triangular(0, seconds * 0.2, seconds, round(seconds * 70))
    return mix(*((at, claps[number % len(claps)] * rng.uniform(0.3, 1)) for number, at in enumerate(moments)))


@effect(level_db=-21, least_gap_s=1.5, takes=2)
def crowd_cheer(rng: Generator) -> Samples:
    return _voices(rng, 1.2, (1, 1.35, 1.3, 1.1), _EH, rise=0.12)


@effect(level_db=-17, least_gap_s=3)
def crowd_roar(rng: Generator) -> Samples:
    return _voices(rng, 2.2, (1.1, 1.6, 1.55, 1.45, 1.15), _AH, rise=0.15)


@effect(level_db=-21, least_gap_s=1.5)
def crowd_gasp(rng: Generator) -> Samples:
    return _voices(rng, 0.8, (0.9, 1.2, 1.45), _OO, rise=0.25)


@effect(level_db=-19, least_gap_s=3)
def crowd_groan(rng: Generator) -> Samples:
    return _voices(rng, 1.6, (1.2, 1.05, 0.8, 0.68), _OH, rise=0.15)


@effect(level_db=-25, least_gap_s=3)
def crowd_applause(rng: Generator) -> Samples:
    return in_room(_clapping(rng, 2), rng, 0.4, wet=0.35)


@effect(level_db=-28, least_gap_s=0.7, takes=2)
def slurp(rng: Generator) -> Samples:
    sip = mix((0, whoosh(rng, 0.24, 500, 1300)), (0, 0.4 * crunch(rng, 0.22, 600, 1500)))
    return mix((0, sip), (0.24, 0.5 * bubble(rng.uniform(260, 320), 0.09)))
