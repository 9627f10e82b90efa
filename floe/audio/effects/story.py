"""Mr. Fugu's comings and goings."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import chime, kalimba, knock, marimba, phrase, pluck, slide, taiko, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, band, faded, in_room, mix, noise, phase, struck, times


@effect(level_db=-17, least_gap_s=1)
def hatch_knock(rng: Generator) -> Samples:
    return mix(*((0.19 * rap, knock(rng, 165, 0.2)) for rap in range(3)))


@effect(level_db=-21, least_gap_s=0.5)
def hatch_creak(rng: Generator) -> Samples:
    """Wood sticks and slips, faster as the lid rises."""
    slips = np.cumsum(np.linspace(0.04, 0.014, 24))
    return mix(*((float(at), knock(rng, 330 + 260 * float(at), 0.05)) for at in slips))


@effect(level_db=-17, least_gap_s=0.3)
def hatch_shut(rng: Generator) -> Samples:
    return mix((0, knock(rng, 140, 0.3)), (0.09, 0.3 * knock(rng, 180, 0.15)))


@effect(level_db=-15, least_gap_s=0.3)
def hatch_shove(rng: Generator) -> Samples:
    rattle = [(0.16 + 0.06 * bounce, 0.4 / (1 + bounce) * knock(rng, 240, 0.1)) for bounce in range(3)]
    return mix((0, 0.6 * taiko(rng, 87, 0.5)), (0, knock(rng, 150, 0.3)), *rattle)


@effect(level_db=-15, least_gap_s=1)
def hatch_burst(rng: Generator) -> Samples:
    blast = struck(noise(rng, 1.8, 120, 1300), rise=0.004)
    return in_room(mix((0, 0.7 * taiko(rng, 73, 1)), (0, blast), (0.14, 0.7 * knock(rng, 150, 0.3))), rng)


@effect(level_db=-17, least_gap_s=1, pitched=True)
def fugu_rises(rng: Generator) -> Samples:
    """A bass walks up the stairs."""
    return in_room(phrase(pluck, (-11, -10, -9, -8, -7, -6, -5, -6), beat=0.4, ring=0.7), rng)


@effect(level_db=-17, least_gap_s=1, pitched=True)
def fugu_bass(rng: Generator) -> Samples:
    lick = [(0, -6), (0.3, -7), (0.45, -8), (0.75, -10), (0.9, -11)]
    return in_room(mix(*((at, pluck(note(degree), 0.8)) for at, degree in lick)), rng)


@effect(level_db=-17, least_gap_s=0.3)
def spotlight(rng: Generator) -> Samples:
    """A big switch is thrown."""
    return in_room(mix((0, knock(rng, 520, 0.06)), (0.04, slide(220, 110, 0.5, 0.05))), rng, 0.7, 0.4)


@effect(level_db=-20, least_gap_s=1, pitched=True)
def nightfall(rng: Generator) -> Samples:
    return in_room(phrase(kalimba, (7, 4, 3, 2, -1), beat=0.42, ring=1.2), rng, 0.9, 0.3)


@effect(level_db=-20, least_gap_s=1, pitched=True)
def daybreak(rng: Generator) -> Samples:
    return in_room(phrase(kalimba, (0, 2, 3, 5), beat=0.2, ring=0.7), rng)


@effect(level_db=-20, least_gap_s=0.5)
def climb(rng: Generator) -> Samples:
    return mix(*((0.17 * rung, knock(rng, (300, 255)[rung % 2], 0.11)) for rung in range(8)))


@effect(level_db=-18, least_gap_s=1, pitched=True)
def discovery(rng: Generator) -> Samples:
    return in_room(phrase(chime, (0, 2, 3, 4, 7), beat=0.12, ring=0.7), rng)


@effect(level_db=-19, least_gap_s=3, pitched=True)
def parting(rng: Generator) -> Samples:
    """His bass lick, slowed into a waltz."""
    beat = 0.42
    tune = [(0, 4), (2, 3), (3, 2), (5, 0), (6, -1), (8, 0), (9, 2), (11, 1), (12, 0)]
    above = [(at * beat, kalimba(note(degree), 1.8)) for at, degree in tune]
    below = [(3 * bar * beat, 0.6 * pluck(note(low), 2)) for bar, low in enumerate((-6, -5, -6, -7, -5))]
    return mix(*above, *below)


@effect(level_db=-20, least_gap_s=1)
def floats_away(rng: Generator) -> Samples:
    whistle = faded(np.sin(phase(np.geomspace(note(0), note(8), len(times(2))))), 0.3, 1.4)
    return mix((0, band(whoosh(rng, 0.6, 400, 900), 200, 1600)), (0.7, 0.4 * whistle))


@effect(level_db=-25, least_gap_s=0.06, pitched=True)
def counting(rng: Generator) -> Samples:
    return marimba(note(5), 0.08)
