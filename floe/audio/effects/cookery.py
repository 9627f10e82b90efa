"""The cooking game."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import (
    bubble,
    chime,
    crunch,
    kalimba,
    knock,
    koto,
    marimba,
    phrase,
    pluck,
    slide,
    taiko,
    whoosh,
)
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, in_room, mix, noise, struck


@effect(level_db=-17, least_gap_s=0.3, pitched=True)
def cook_go(rng: Generator) -> Samples:
    return mix((0, 0.7 * taiko(rng, note(-7), 0.3)), (0, phrase(koto, (0, 3, 5), beat=0.07, ring=0.25)))


@effect(level_db=-20, least_gap_s=0.06, takes=2)
def cook_chop(rng: Generator) -> Samples:
    board = mix((0, knock(rng, rng.uniform(270, 310), 0.12)), (0, 0.5 * slide(200, 120, 0.1, 0.03)))
    return mix((0, 0.45 * crunch(rng, 0.07, 600, 1700)), (0.02, board))


@effect(level_db=-23, least_gap_s=0.1)
def cook_toss(rng: Generator) -> Samples:
    return mix((0, 0.7 * slide(note(-2), note(3), 0.2, 0.12)), (0, 0.6 * whoosh(rng, 0.24, 450, 1200)))


@effect(level_db=-20, least_gap_s=0.1, takes=2)
def cook_plop(rng: Generator) -> Samples:
    drops = [(0.07 + 0.05 * drop, 0.3 * bubble(rng.uniform(450, 900), 0.07)) for drop in range(3)]
    spray = struck(noise(rng, 0.25, 400, 1400), rise=0.01)
    return mix((0, bubble(rng.uniform(200, 250), 0.2)), (0, 0.25 * spray), *drops)


@effect(level_db=-25, least_gap_s=0.11, takes=3)
def cook_glug(rng: Generator) -> Samples:
    trickle = faded(noise(rng, 0.16, 500, 1300), 0.04, 0.08)
    return mix((0, bubble(rng.uniform(300, 420), 0.12)), (0, 0.08 * trickle))


@effect(level_db=-26, least_gap_s=0.2, takes=2)
def cook_swirl(rng: Generator) -> Samples:
    slosh = faded(noise(rng, 0.36, 180, 620), 0.14, 0.22)
    return mix((0, 0.6 * slosh), (0.12, 0.6 * bubble(rng.uniform(220, 330), 0.12)))


@effect(level_db=-19, least_gap_s=0.1, takes=3, pitched=True)
def cook_perfect(rng: Generator) -> Samples:
    """Each take finds its own way up to the same F."""
    way_up = sorted(rng.permutation(range(5, 10))[:2])
    return mix((0, phrase(chime, (*way_up, 10), beat=0.055, ring=0.22)), (0, 0.4 * marimba(note(0), 0.25)))


@effect(level_db=-21, least_gap_s=0.1, pitched=True)
def cook_good(rng: Generator) -> Samples:
    return phrase(kalimba, (3, 5), beat=0.07, ring=0.2)


@effect(level_db=-23, least_gap_s=0.1, pitched=True)
def cook_fair(rng: Generator) -> Samples:
    return kalimba(note(2), 0.3)


@effect(level_db=-21, least_gap_s=0.1, pitched=True)
def cook_miss(rng: Generator) -> Samples:
    return mix((0, 0.4 * knock(rng, note(-2), 0.08)), (0, phrase(pluck, (-2, -5), beat=0.09, ring=0.2)))


def _star(degree: int) -> Samples:
    return mix((0, marimba(note(degree), 0.5)), (0, 0.45 * chime(note(degree + 5), 0.6)))


@effect(level_db=-18, least_gap_s=0.05, pitched=True)
def cook_star_1(rng: Generator) -> Samples:
    return _star(0)


@effect(level_db=-17, least_gap_s=0.05, pitched=True)
def cook_star_2(rng: Generator) -> Samples:
    return _star(3)


@effect(level_db=-16, least_gap_s=0.05, pitched=True)
def cook_star_3(rng: Generator) -> Samples:
    return _star(5)


@effect(level_db=-14, least_gap_s=1, pitched=True)
def cook_feast(rng: Generator) -> Samples:
    run = phrase(koto, (0, 2, 3, 5, 3, 5, 7, 8, 10), beat=0.075, ring=0.45)
    drums = [(at, 0.6 * taiko(rng, note(-7), 0.35)) for at in (0, 0.3, 0.6)]
    chord = [(0.6, 0.4 * marimba(note(degree), 1)) for degree in (-5, 3, 5)]
    return in_room(mix((0, run), *drums, *chord), rng, 0.4)
