"""The cellar's door, flap, pot, fish tank and deed."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bubble, crunch, kalimba, knock, phrase, slide
from floe.audio.synth import Samples, band, faded, in_room, mix, phase, times


@effect(level_db=-27, least_gap_s=0.3, takes=2)
def flap_lifts(rng: Generator) -> Samples:
    """A dry hinge."""
    hertz = rng.uniform(190, 220) * (1 + 2.2 * times(0.24))
    creak = band(np.sign(np.sin(phase(hertz))) * (0.6 + 0.4 * np.sin(phase(hertz / 7))), 300, 1300)
    return mix((0, knock(rng, 380, 0.05)), (0.02, 0.4 * faded(creak, 0.04, 0.1)))


@effect(level_db=-25, least_gap_s=0.3, takes=2)
def flap_drops(rng: Generator) -> Samples:
    return mix(
        (0, knock(rng, 240, 0.12)), (0, 0.3 * knock(rng, 820, 0.1)), (0.09, 0.3 * knock(rng, 260, 0.08))
    )


@effect(level_db=-18, least_gap_s=0.15, takes=2)
def heavy_door(rng: Generator) -> Samples:
    """A blow on thick oak, and the tunnel behind it."""
    return in_room(mix((0, knock(rng, 190, 0.18)), (0, 0.6 * slide(150, 85, 0.2, 0.05))), rng, 0.7, wet=0.3)


@effect(level_db=-29, least_gap_s=0.8, takes=3)
def simmer(rng: Generator) -> Samples:
    return mix(
        *((0.11 * count + rng.uniform(0, 0.05), bubble(rng.uniform(200, 340), 0.12)) for count in range(4))
    )


@effect(level_db=-30, least_gap_s=1, takes=2)
def tank_bubbles(rng: Generator) -> Samples:
    return mix(*((0.07 * count, bubble(rng.uniform(520, 620) + 70 * count, 0.07)) for count in range(4)))


@effect(level_db=-23, least_gap_s=1, pitched=True)
def deed_unrolls(rng: Generator) -> Samples:
    paper = faded(crunch(rng, 0.25, 700, 2200), 0.05, 0.12)
    return mix((0, 0.35 * paper), (0.15, phrase(kalimba, (2, 3, 5, 7), beat=0.11, ring=0.45)))
