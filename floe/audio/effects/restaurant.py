"""The kitchen, the diners, the dice and the opening night."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import crunch, gong, knock, koto, modes, phrase, slide, taiko
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, fitted, in_room, mix

_CHINA = [(1, 0.7, 1), (1.006, 0.25, 0.8), (2, 0.16, 0.4), (3, 0.1, 0.25), (5, 0.05, 0.12)]


@effect(level_db=-29, least_gap_s=0.25, takes=3)
def slice(rng: Generator) -> Samples:
    board = rng.uniform(520, 600)
    return mix((0, knock(rng, board, 0.07)), (rng.uniform(0.1, 0.12), 0.8 * knock(rng, board * 1.1, 0.07)))


@effect(level_db=-27, least_gap_s=0.12, takes=3, pitched=True)
def plate(rng: Generator) -> Samples:
    clink = modes(note(int(rng.integers(9, 12))), 0.26, _CHINA, rise=0.001)
    return mix((0, 0.4 * knock(rng, 420, 0.04)), (0, clink), (rng.uniform(0.04, 0.06), 0.3 * clink))


@effect(level_db=-30, least_gap_s=0.5, takes=3)
def munch(rng: Generator) -> Samples:
    def bite() -> Samples:
        return mix(
            (0, 0.5 * crunch(rng, 0.09, 350, 1200)), (0, slide(rng.uniform(320, 400), 220, 0.11, 0.06))
        )

    return mix(*((0.15 * count, 0.75**count * bite()) for count in range(3)))


@effect(level_db=-21, least_gap_s=0.2, takes=3)
def dice(rng: Generator) -> Samples:
    """Shaken in a cup, then bouncing to rest."""
    shakes = [(0.04 * count + rng.uniform(0, 0.02), 0.6) for count in range(7)]
    bounces = [(0.62 - 0.26 * 0.65**count, 0.75**count) for count in range(5)]
    return mix(*((at, force * knock(rng, rng.uniform(620, 950), 0.05)) for at, force in shakes + bounces))


@effect(level_db=-13, least_gap_s=6, pitched=True)
def stage_up(rng: Generator) -> Samples:
    climax = 2.4
    # The drums quicken under the run, and all land on the gong.
    roll = [(at, (0.55 + at / 8) * taiko(rng, note(-8), 0.5)) for at in 2.7 - np.geomspace(2.7, 0.45, 11)]
    run = phrase(koto, (-2, -1, 0, 1, 2, 3, 0, 2, 3, 4, 5, 6, 3, 5, 6, 7, 8, 9, 10), beat=0.1, ring=0.8)
    chord = [
        (climax + 0.03 * index, 0.4 * koto(note(degree), 3)) for index, degree in enumerate((0, 3, 5, 7))
    ]
    band = mix(
        *roll,
        (climax - 1.8, 0.6 * run),
        (climax, 0.8 * taiko(rng, note(-10), 1.2)),
        (climax, gong(note(-5), 7)),
        *chord,
        (climax + 1.1, 0.4 * phrase(koto, (7, 8, 9, 10), beat=0.16, ring=1.2)),
    )
    return faded(fitted(in_room(band, rng, 1.2, wet=0.25), 6), 0, 0.5)
