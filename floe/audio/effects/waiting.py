"""The café's service, from the door bell to the till. It goes on all day, so it is soft."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import chime, crunch, kalimba, knock, phrase, pluck, slide, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, in_room, mix, noise, struck


@effect(level_db=-24, least_gap_s=1.5, takes=3, pitched=True)
def door_bell(rng: Generator) -> Samples:
    """Two little bells on a spring, which swings more and more feebly."""
    swings = np.cumsum(rng.uniform(0.06, 0.1, 5)) - 0.06
    rings = [(at, 0.68**count * chime(note((10, 8)[count % 2]), 0.5)) for count, at in enumerate(swings)]
    return in_room(mix((0, 0.2 * knock(rng, 300, 0.06)), *rings), rng, 0.3)


@effect(level_db=-29, least_gap_s=0.7, takes=3)
def take_a_seat(rng: Generator) -> Samples:
    return mix((0, 0.3 * crunch(rng, 0.16, 170, 520)), (0.15, knock(rng, rng.uniform(210, 250), 0.09)))


@effect(level_db=-29, least_gap_s=0.6, takes=3)
def pencil(rng: Generator) -> Samples:
    strokes = np.cumsum(rng.uniform(0.06, 0.1, 4)) - 0.06
    lead = [(at, rng.uniform(0.6, 1) * crunch(rng, 0.07, 800, 1600)) for at in strokes]
    return mix(*lead, (strokes[-1] + 0.11, 0.9 * knock(rng, 780, 0.03)))


@effect(level_db=-28, least_gap_s=0.5, takes=2)
def ticket(rng: Generator) -> Samples:
    """Torn off the pad, and clipped to the rail."""
    tear = mix((0, crunch(rng, 0.11, 600, 1500)), (0, 0.6 * whoosh(rng, 0.11, 700, 1400)))
    return mix((0, 0.5 * tear), (0.13, knock(rng, rng.uniform(880, 960), 0.04)))


@effect(level_db=-28, least_gap_s=0.8, takes=2)
def into_the_pan(rng: Generator) -> Samples:
    spit = struck(noise(rng, 0.8, 700, 1600), rise=0.03)
    return mix((0, knock(rng, rng.uniform(330, 380), 0.12)), (0.05, 0.45 * spit))


@effect(level_db=-24, least_gap_s=0.9, pitched=True)
def pass_bell(rng: Generator) -> Samples:
    return mix((0, 0.2 * knock(rng, 640, 0.03)), (0.004, chime(note(9), 1.0)))


@effect(level_db=-25, least_gap_s=0.5, takes=3, pitched=True)
def coins_down(rng: Generator) -> Samples:
    """Each settles a little sooner than the last."""
    drops = [(0.16 * (1 - 0.6**count), 0.7**count) for count in range(4)]
    coins = [(at, force * chime(note(int(rng.integers(9, 12))), 0.12)) for at, force in drops]
    return mix((0, 0.4 * knock(rng, 380, 0.05)), *coins)


@effect(level_db=-21, least_gap_s=0.45, pitched=True)
def till(rng: Generator) -> Samples:
    drawer = mix((0, knock(rng, 260, 0.07)), (0.02, 0.25 * faded(noise(rng, 0.08, 200, 700), 0.02, 0.04)))
    return mix((0, 0.45 * drawer), (0.06, phrase(chime, (5, 8), beat=0.075, ring=0.26)))


@effect(level_db=-23, least_gap_s=0.9, takes=4, pitched=True)
def smile(rng: Generator) -> Samples:
    """Each take finds its own way up to the same A."""
    way_up = sorted(rng.permutation(range(2, 7))[:2])
    return phrase(kalimba, (*way_up, 7), beat=0.1, ring=0.24)


@effect(level_db=-21, least_gap_s=1.2, pitched=True)
def walkout(rng: Generator) -> Samples:
    chair = 0.25 * crunch(rng, 0.16, 160, 520)
    huff = mix((0, 0.6 * pluck(note(2), 0.2)), (0.14, slide(note(-1), note(-3), 0.6, 0.1)))
    return mix((0, chair), (0.02, huff))
