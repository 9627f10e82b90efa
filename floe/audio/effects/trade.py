"""Selling, being reviewed, and spending the takings."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import chime, crunch, kalimba, knock, marimba, phrase, pluck, slide
from floe.audio.scale import note
from floe.audio.synth import Samples, in_room, mix


@effect(level_db=-28, least_gap_s=0.11, pitched=True)
def serve(rng: Generator) -> Samples:
    return mix((0, slide(note(0), note(3), 0.12, 0.015)), (0, 0.15 * knock(rng, note(3), 0.04)))


@effect(level_db=-22, least_gap_s=0.3, pitched=True)
def sale(rng: Generator) -> Samples:
    return mix((0, 0.3 * knock(rng, 520, 0.05)), (0, phrase(chime, (8, 10), beat=0.07, ring=0.22)))


@effect(level_db=-21, least_gap_s=0.045, pitched=True)
def coin(rng: Generator) -> Samples:
    """It bounces once."""
    return mix(
        (0, 0.8 * chime(note(5), 0.2)), (0, 0.5 * chime(note(10), 0.1)), (0.025, 0.4 * chime(note(10), 0.2))
    )


@effect(level_db=-23, least_gap_s=0.055, pitched=True)
def pay_in(rng: Generator) -> Samples:
    return mix((0, pluck(note(0), 0.16)), (0, 0.5 * chime(note(5), 0.14)))


@effect(level_db=-13, least_gap_s=0.3, pitched=True)
def bought(rng: Generator) -> Samples:
    run = phrase(marimba, (0, 1, 2, 3, 4, 5, 7, 8, 10), beat=0.055, ring=0.5)
    chord = [(0.44, 0.4 * marimba(note(degree), 1.1)) for degree in (-5, 3, 5)]
    return in_room(mix((0, run), *chord), rng)


@effect(level_db=-15, least_gap_s=0.12, pitched=True)
def level_up(rng: Generator) -> Samples:
    return in_room(phrase(marimba, (2, 3, 5, 7), beat=0.05, ring=0.3), rng, 0.3)


@effect(level_db=-15, least_gap_s=0.15, pitched=True)
def build(rng: Generator) -> Samples:
    thump = mix((0, slide(200, note(-10), 0.45, 0.08)), (0, 0.8 * knock(rng, note(-5), 0.25)))
    settling = [(0.12, 0.3 * knock(rng, note(-2), 0.12)), (0.19, 0.15 * knock(rng, note(0), 0.1))]
    return in_room(mix((0, thump), (0.01, 0.12 * crunch(rng, 0.3, 300, 1200)), *settling), rng, 0.3)


@effect(level_db=-22, least_gap_s=1.1, takes=6, pitched=True)
def review_5(rng: Generator) -> Samples:
    """A thriving market earns little else, so each take finds its own way up to the same C."""
    way_up = sorted(rng.permutation(range(2, 8))[:3])
    return in_room(phrase(kalimba, (*way_up, 8), beat=0.085, ring=0.3), rng, 0.3)


@effect(level_db=-23, least_gap_s=0.9, pitched=True)
def review_4(rng: Generator) -> Samples:
    return phrase(kalimba, (3, 5), beat=0.1, ring=0.26)


@effect(level_db=-24, least_gap_s=0.9, pitched=True)
def review_3(rng: Generator) -> Samples:
    return phrase(kalimba, (2, 3, 2), beat=0.1, ring=0.18)


@effect(level_db=-22, least_gap_s=0.9, pitched=True)
def review_2(rng: Generator) -> Samples:
    return phrase(pluck, (2, -1), beat=0.15, ring=0.26)


@effect(level_db=-19, least_gap_s=0.9, pitched=True)
def review_1(rng: Generator) -> Samples:
    return mix((0, 0.5 * knock(rng, note(-1), 0.1)), (0, slide(note(-1), note(-6), 0.7, 0.09)))
