"""What is shaken, poured, raised and regretted."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bubble, crunch, knock, modes, slide, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, band, faded, in_room, mix, noise

_GLASS = ((1, 0.7, 1), (1.002, 0.25, 0.9), (2.32, 0.1, 0.25), (4.25, 0.05, 0.1))


@effect(level_db=-25, least_gap_s=0.5, takes=2)
def pour(rng: Generator) -> Samples:
    """The note rises as the glass fills."""
    moments = np.cumsum(rng.uniform(0.03, 0.07, 18))
    glugs = (
        (at, rng.uniform(0.4, 1) * bubble((380 + 520 * at) * rng.uniform(0.9, 1.1), 0.07)) for at in moments
    )
    return mix((0, 0.12 * faded(noise(rng, 1.15, 600, 1700), 0.1, 0.5)), *glugs)


@effect(level_db=-20, least_gap_s=0.2, pitched=True)
def clink(rng: Generator) -> Samples:
    """Two glasses, a fourth apart."""
    first, second = (modes(note(degree), 0.9, _GLASS, rise=0.001) for degree in (9, 7))
    return in_room(mix((0, first), (0.008, 0.7 * second)), rng, 0.4)


@effect(level_db=-28, least_gap_s=0.3, takes=2)
def sip(rng: Generator) -> Samples:
    return mix((0, 0.5 * whoosh(rng, 0.18, 800, 1400)), (0.22, bubble(rng.uniform(230, 270), 0.11)))


@effect(level_db=-21, least_gap_s=0.4, takes=2)
def hic(rng: Generator) -> Samples:
    squeak = slide(note(-1), note(4) * rng.uniform(0.96, 1.04), 0.2, 0.07)
    return mix((0, 0.3 * whoosh(rng, 0.04, 700, 1100)), (0.025, squeak), (0.11, 0.4 * bubble(note(1), 0.06)))


@effect(level_db=-30, least_gap_s=0.8, takes=2)
def shaker(rng: Generator) -> Samples:
    """Ice hits one end of the tin, and then the other."""
    ends = (
        mix((0, crunch(rng, 0.1, 800, 1800)), (0.035, 0.7 * knock(rng, (880, 740)[shake % 2], 0.05)))
        for shake in range(6)
    )
    return band(mix(*((0.15 * shake, ice) for shake, ice in enumerate(ends))), 300, 2400)
