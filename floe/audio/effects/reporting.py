"""Sending in a bug or an idea, and a save that has arrived."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import chime, crunch, kalimba, knock, phrase, slide, whoosh
from floe.audio.synth import Samples, in_room, mix, noise, struck


@effect(level_db=-22, least_gap_s=0.2)
def swish(rng: Generator) -> Samples:
    return whoosh(rng, 0.2, 500, 1600)


@effect(level_db=-18, least_gap_s=0.2)
def smack(rng: Generator) -> Samples:
    slap = struck(noise(rng, 0.12, 400, 1700), rise=0.001)
    return mix((0, slap), (0, 0.6 * knock(rng, 210, 0.14)), (0.04, 0.4 * slide(620, 240, 0.25, 0.1)))


@effect(level_db=-17, least_gap_s=0.5, pitched=True)
def bulb(rng: Generator) -> Samples:
    """It flickers twice before it catches."""
    flickers = ((at, 0.3 * knock(rng, 940, 0.03)) for at in (0, 0.09))
    return in_room(mix(*flickers, (0.2, phrase(chime, (5, 8), beat=0.07, ring=0.55))), rng)


@effect(level_db=-31, least_gap_s=0.11, takes=4)
def crayon(rng: Generator) -> Samples:
    return crunch(rng, rng.uniform(0.12, 0.16), 450, 1300)


@effect(level_db=-23, least_gap_s=1, pitched=True)
def synced(rng: Generator) -> Samples:
    return phrase(kalimba, (5, 8), beat=0.09, ring=0.25)
