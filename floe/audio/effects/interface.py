"""Menus, news and the tutorial."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bell, chime, horn, kalimba, knock, marimba, phrase, pluck, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, in_room, mix


@effect(level_db=-24, least_gap_s=0.04, pitched=True)
def ui_move(rng: Generator) -> Samples:
    return marimba(note(5), 0.12)


@effect(level_db=-18, least_gap_s=0.05, pitched=True)
def ui_press(rng: Generator) -> Samples:
    return phrase(marimba, (3, 5), beat=0.05, ring=0.15)


@effect(level_db=-19, least_gap_s=0.05, pitched=True)
def ui_back(rng: Generator) -> Samples:
    return phrase(marimba, (3, 0), beat=0.06, ring=0.14)


@effect(level_db=-18, least_gap_s=0.25, pitched=True)
def ui_deny(rng: Generator) -> Samples:
    return phrase(pluck, (-1, -3), beat=0.1, ring=0.17)


@effect(level_db=-19, least_gap_s=0.1, pitched=True)
def ui_open(rng: Generator) -> Samples:
    return mix((0, 0.2 * whoosh(rng, 0.14, 500, 1200)), (0.03, phrase(kalimba, (0, 3), beat=0.06, ring=0.22)))


@effect(level_db=-15, least_gap_s=1.5, pitched=True)
def news(rng: Generator) -> Samples:
    return in_room(phrase(bell, (5, 8), beat=0.16, ring=0.9), rng)


@effect(level_db=-15, least_gap_s=0.5, pitched=True)
def lesson(rng: Generator) -> Samples:
    tune = phrase(kalimba, (3, 5, 7, 8), beat=0.085, ring=0.5)
    return in_room(mix((0, tune), (0.255, 0.4 * pluck(note(0), 0.9))), rng)


@effect(level_db=-15, least_gap_s=0.8, pitched=True)
def warning(rng: Generator) -> Samples:
    call = phrase(marimba, (4, 2), beat=0.14, ring=0.3)
    return in_room(mix((0, call), (0.4, 0.85 * call)), rng, 0.3)


@effect(level_db=-12, least_gap_s=2, pitched=True)
def fanfare(rng: Generator) -> Samples:
    beat = 0.11
    # Beat, degree, and length in beats.
    call = [(0, -2, 1), (1, 0, 1), (2, 2, 1), (3, 3, 2), (5, 2, 1), (6, 3, 1), (7, 5, 8)]
    brass = [(at * beat, 0.45 * horn(note(degree), beats * beat, 0.45)) for at, degree, beats in call]
    bars = [(at * beat, 0.5 * marimba(note(degree), 0.6)) for at, degree, _ in call]
    chord = [((7 + i / 5) * beat, 0.35 * pluck(note(degree), 1.8)) for i, degree in enumerate((-5, -2, 2, 3))]
    glitter = (9 * beat, 0.2 * phrase(chime, (7, 8, 9, 10), beat=0.08, ring=0.6))
    return in_room(mix(*brass, *bars, *chord, glitter), rng, 0.8)


@effect(level_db=-23, least_gap_s=0.3)
def shutter(rng: Generator) -> Samples:
    spring = whoosh(rng, 0.07, 1900, 1200)
    return mix((0, knock(rng, 1150, 0.04)), (0.012, 0.15 * spring), (0.085, 0.8 * knock(rng, 820, 0.06)))
