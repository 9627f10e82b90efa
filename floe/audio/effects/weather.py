"""The turn of the seasons, and a passing shower."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bubble, chime, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, in_room, mix, noise

RAIN_S = 2.0
# Start a copy this long before the last one ends, and the rain holds steady.
RAIN_OVERLAP_S = 0.5


@effect(level_db=-21, least_gap_s=2, takes=4, pitched=True)
def season(rng: Generator) -> Samples:
    """A wind chime."""
    starts = np.cumsum(rng.uniform(0.07, 0.24, 6))
    tubes = [
        (at, 0.88**index * chime(note(int(degree)), 2))
        for index, (at, degree) in enumerate(zip(starts, rng.permutation(range(7, 13)), strict=True))
    ]
    return in_room(mix((0, 0.08 * whoosh(rng, 1.2, 400, 700)), *tubes), rng, 0.8, wet=0.25)


@effect(level_db=-29, least_gap_s=1, takes=3)
def rain(rng: Generator) -> Samples:
    drops = [
        (at, rng.uniform(0.1, 0.6) * bubble(rng.uniform(600, 1500), 0.035))
        for at in rng.uniform(0, RAIN_S - 0.04, 110)
    ]
    shower = mix((0, 0.35 * noise(rng, RAIN_S, 350, 1900)), *drops)
    # Unrelated noises add by power, so it is the power that must fade evenly.
    return shower * np.sqrt(faded(np.ones(len(shower)), RAIN_OVERLAP_S, RAIN_OVERLAP_S))
