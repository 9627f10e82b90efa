"""Calls that come now and then. Every take is a different bird."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from floe.audio.cue import call
from floe.audio.synth import Samples, faded, filtered, in_room, mix, noise, phase, times


def _sliding(hertz: Sequence[float], seconds: float) -> Samples:
    """An angle whose pitch passes through each of these in turn."""
    time = times(seconds)
    return phase(np.interp(time, np.linspace(0, seconds, len(hertz)), hertz))


def _whistle(hertz: Sequence[float], seconds: float) -> Samples:
    return faded(np.sin(_sliding(hertz, seconds)), seconds * 0.25, seconds * 0.35)


def _mew(rng: Generator, hertz: float, seconds: float) -> Samples:
    """It cracks upwards and sags, hoarse and rich in overtones."""
    angle = _sliding([hertz * bend for bend in (0.7, 1.1, 1.04, 1, 0.96, 0.9, 0.82, 0.66)], seconds)
    throat = np.sum([np.sin(n * angle) / n for n in range(1, 7)], 0) * (
        1 + 0.4 * noise(rng, seconds, 40, 200)
    )
    beak = filtered(throat, lambda heard: 0.15 + np.exp(-3 * np.log2(heard / 1600) ** 2))
    return faded(beak, 0.025, seconds * 0.5)


@call(level_db=-27, least_gap_s=1, takes=5)
def gull(rng: Generator) -> Samples:
    """A long cry, and a run of short ones that fall away."""
    hertz, first = rng.uniform(720, 900), rng.uniform(0.4, 0.6)
    after = [
        (first + 0.1 + 0.26 * count, 0.8 * 0.86**count * _mew(rng, hertz * 0.97**count, 0.19))
        for count in range(rng.integers(0, 5))
    ]
    return in_room(mix((0, _mew(rng, hertz, first)), *after), rng, 0.6, wet=0.25)


@call(level_db=-32, least_gap_s=1, takes=6)
def blackbird(rng: Generator) -> Samples:
    """A fluted phrase that it makes up, and a thin twitter to finish."""
    at, notes = 0.0, []
    for _ in range(rng.integers(4, 8)):
        seconds = rng.uniform(0.08, 0.24)
        notes.append((at, _whistle((rng.uniform(1450, 2150) * rng.uniform(0.86, 1.14, 3)).tolist(), seconds)))
        at += seconds + rng.uniform(0.015, 0.07)
    notes += [(at + 0.07 * count, 0.2 * _whistle((6400, 5200), 0.045)) for count in range(rng.integers(2, 5))]
    return in_room(mix(*notes), rng, 0.5, wet=0.3)


@call(level_db=-32, least_gap_s=4, takes=2)
def warbler(rng: Generator) -> Samples:
    """The bush warbler: one long, swelling note, and a flourish."""
    hertz, held = rng.uniform(1050, 1200), rng.uniform(0.9, 1.2)
    swell = faded(_whistle((hertz * 0.97, hertz, hertz), held), held * 0.7, 0)
    flourish = ((0.08, (1.4, 1.6), 0.1), (0.23, (2.1, 1.9), 0.07), (0.34, (2.1, 1.6, 1.5), 0.24))
    notes = [(held + at, _whistle([hertz * bend for bend in bends], long)) for at, bends, long in flourish]
    return in_room(mix((0, 0.7 * swell), *notes), rng, 0.6, wet=0.3)


@call(level_db=-39, least_gap_s=1, takes=4)
def finch(rng: Generator) -> Samples:
    """A trill that quickens as it falls."""
    hertz, starts = rng.uniform(6300, 7000), np.cumsum(np.linspace(0.15, 0.08, rng.integers(5, 11)))
    chips = [(at, _whistle((hertz - 500 * at, hertz - 900 - 400 * at), 0.05)) for at in (starts - starts[0])]
    return in_room(mix(*chips), rng, 0.3)


@call(level_db=-34, least_gap_s=4, takes=2)
def cuckoo(rng: Generator) -> Samples:
    hertz = rng.uniform(660, 720)
    both = mix(
        (0, _whistle((hertz * 0.93, hertz, hertz * 0.97), 0.16)), (0.3, _whistle([hertz * 0.8] * 2, 0.3))
    )
    return in_room(mix(*((1.15 * count, both) for count in range(2))), rng, 0.9, wet=0.5)
