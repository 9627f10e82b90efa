"""Sushi Chef's counter."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import (
    bell,
    chime,
    crunch,
    gong,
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
from floe.audio.synth import Samples, in_room, mix


@effect(level_db=-15, least_gap_s=0.4, pitched=True)
def shift_start(rng: Generator) -> Samples:
    clappers = [(at, 0.7 * knock(rng, note(8), 0.07)) for at in (0, 0.13)]
    off = mix((0, 0.8 * taiko(rng, note(-7), 0.4)), (0, phrase(koto, (0, 3, 5), beat=0.05, ring=0.4)))
    return in_room(mix(*clappers, (0.26, off)), rng, 0.3)


@effect(level_db=-18, least_gap_s=0.03, takes=2, pitched=True)
def ingredient_on(rng: Generator) -> Samples:
    """On F, to be moved up the scale as the board fills."""
    pat = knock(rng, rng.uniform(200, 230), 0.06)
    return mix((0, marimba(note(0), 0.4)), (0, 0.4 * koto(note(5), 0.35)), (0, 0.3 * pat))


@effect(level_db=-21, least_gap_s=0.03, pitched=True)
def ingredient_off(rng: Generator) -> Samples:
    return mix((0, slide(note(3), note(0), 0.24, 0.05)), (0, 0.2 * whoosh(rng, 0.12, 900, 450)))


@effect(level_db=-22, least_gap_s=0.1, takes=2)
def mat_roll(rng: Generator) -> Samples:
    """Bamboo slats, one over another."""
    slats = [(0.026 * slat, rng.uniform(0.5, 0.9) * knock(rng, 520 + 40 * slat, 0.035)) for slat in range(8)]
    return mix((0, 0.3 * whoosh(rng, 0.24, 400, 900)), *slats)


@effect(level_db=-21, least_gap_s=0.1, takes=2)
def roll_slice(rng: Generator) -> Samples:
    def cut() -> Samples:
        return mix((0, 0.3 * crunch(rng, 0.04, 700, 1600)), (0.015, knock(rng, rng.uniform(330, 370), 0.08)))

    return mix(*((0.075 * count, cut()) for count in range(3)))


@effect(level_db=-16, least_gap_s=0.1, pitched=True)
def order_right(rng: Generator) -> Samples:
    """F and C alone, so that it stays in key when the combo moves it to G, C or D."""
    return in_room(
        mix((0, phrase(chime, (3, 5, 8), beat=0.06, ring=0.3)), (0, 0.5 * koto(note(0), 0.5))), rng, 0.3
    )


@effect(level_db=-17, least_gap_s=0.1, pitched=True)
def order_wrong(rng: Generator) -> Samples:
    swept = 0.3 * whoosh(rng, 0.3, 900, 300)
    return mix(
        (0, 0.5 * knock(rng, note(-3), 0.1)), (0, phrase(pluck, (-1, -3), beat=0.13, ring=0.3)), (0.1, swept)
    )


@effect(level_db=-18, least_gap_s=0.1, pitched=True)
def life_lost(rng: Generator) -> Samples:
    """Two beats of a heart, and it sinks."""
    beats = [(at, 0.5 * slide(170, note(-8), 0.18, 0.04)) for at in (0, 0.16)]
    return mix(*beats, (0.16, slide(note(2), note(-1), 0.7, 0.12)))


@effect(level_db=-20, least_gap_s=0.3, pitched=True)
def last_seconds(rng: Generator) -> Samples:
    return mix((0, 0.6 * knock(rng, note(5), 0.07)), (0, marimba(note(5), 0.16)))


@effect(level_db=-14, least_gap_s=1, pitched=True)
def time_up(rng: Generator) -> Samples:
    bow = phrase(koto, (8, 7, 5, 3, 5), beat=0.11, ring=0.6)
    return in_room(
        mix((0, 0.7 * taiko(rng, note(-7), 0.5)), (0, 0.8 * gong(note(-5), 2.2)), (0.25, bow)), rng
    )


@effect(level_db=-16, least_gap_s=1, pitched=True)
def out_of_lives(rng: Generator) -> Samples:
    droop = phrase(koto, (4, 3, 2, 0, -1), beat=0.17, ring=0.55)
    return in_room(
        mix((0, droop), (0.68, 0.6 * taiko(rng, note(-8), 0.6)), (0.68, 0.5 * pluck(note(-6), 1.2))), rng
    )


@effect(level_db=-13, least_gap_s=1, pitched=True)
def best_score(rng: Generator) -> Samples:
    run = phrase(koto, (0, 2, 3, 5, 3, 5, 7, 8), beat=0.07, ring=0.35)
    peal = phrase(bell, (10, 8, 10), beat=0.14, ring=0.7)
    drums = [(at, 0.55 * taiko(rng, note(-7), 0.3)) for at in (0, 0.28, 0.56, 0.84)]
    chord = [(0.84, 0.4 * marimba(note(degree), 1.1)) for degree in (-5, 0, 2, 3)]
    return in_room(mix((0, run), (0.56, peal), *drums, *chord), rng, 0.6)
