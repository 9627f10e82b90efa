"""What the rules do in the cellar: the ladder, the gong, the bell, the clappers, the pot and the takings."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import (
    bell,
    bubble,
    chime,
    gong,
    horn,
    kalimba,
    knock,
    koto,
    marimba,
    modes,
    phrase,
    pluck,
    slide,
    taiko,
)
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, in_room, mix, noise

_HARDWOOD = [(1, 0.8, 1), (1.47, 0.25, 0.6), (2.09, 0.12, 0.4), (0.5, 0.15, 0.3)]
_CLAY = [(1, 0.7, 1), (2, 0.2, 0.5), (3, 0.08, 0.3)]


@effect(level_db=-22, least_gap_s=0.5)
def rungs(rng: Generator) -> Samples:
    return in_room(mix(*((0.12 * rung, knock(rng, note(rung % 2 - 3), 0.11)) for rung in range(4))), rng, 0.3)


@effect(level_db=-13, least_gap_s=1, pitched=True)
def big_gong(rng: Generator) -> Samples:
    mallet = slide(note(-5), note(-10), 0.5, 0.06)
    return in_room(mix((0, gong(note(-5), 4.4)), (0, 0.5 * gong(note(-10), 4.4)), (0, 0.5 * mallet)), rng, 1)


@effect(level_db=-15, least_gap_s=1, pitched=True)
def bell_start(rng: Generator) -> Samples:
    return in_room(phrase(bell, (5, 8), beat=0.17, ring=0.7), rng)


@effect(level_db=-20, least_gap_s=0.5, pitched=True)
def bell_tick(rng: Generator) -> Samples:
    return mix((0, marimba(note(3), 0.3)), (0, 0.35 * chime(note(8), 0.25)))


@effect(level_db=-15, least_gap_s=1, pitched=True)
def bell_end(rng: Generator) -> Samples:
    return in_room(phrase(bell, (8, 8, 5), beat=0.19, ring=0.7), rng)


@effect(level_db=-21, least_gap_s=1, takes=2, pitched=True)
def clappers(rng: Generator) -> Samples:
    def clack() -> Samples:
        return mix((0, modes(note(8), 0.16, _HARDWOOD, rise=0.001)), (0, 0.3 * knock(rng, note(8), 0.04)))

    return in_room(mix((0, 0.8 * clack()), (rng.uniform(0.27, 0.32), clack())), rng, 0.6, wet=0.3)


@effect(level_db=-22, least_gap_s=0.4, takes=2)
def into_the_pot(rng: Generator) -> Samples:
    plops = [(0.07 * piece, 0.85**piece * bubble(rng.uniform(190, 330), 0.16)) for piece in range(5)]
    return mix(*plops, (0.03, 0.15 * faded(noise(rng, 0.5, 300, 1100), 0.08, 0.4)))


@effect(level_db=-20, least_gap_s=0.4, pitched=True)
def stew_ready(rng: Generator) -> Samples:
    gloops = [(0.06 * count, 0.5 * bubble(note(count - 4), 0.12)) for count in range(3)]
    return mix(*gloops, (0.14, phrase(kalimba, (3, 5), beat=0.09, ring=0.3)))


@effect(level_db=-31, least_gap_s=0.16, takes=3)
def ladle(rng: Generator) -> Samples:
    return mix((0, bubble(rng.uniform(260, 360), 0.11)), (0.06, 0.35 * knock(rng, 480, 0.05)))


@effect(level_db=-26, least_gap_s=0.12, pitched=True)
def bowl_sold(rng: Generator) -> Samples:
    return mix((0, kalimba(note(5), 0.2)), (0, 0.3 * marimba(note(0), 0.14)))


@effect(level_db=-26, least_gap_s=0.45, takes=3, pitched=True)
def chips(rng: Generator) -> Samples:
    """Clay, dropped on a stack."""
    falls = [(0.16 - 0.16 * 0.6**count, 0.75**count) for count in range(4)]
    return mix(
        *((at, force * modes(note(int(rng.integers(8, 11))), 0.06, _CLAY, rise=0.001)) for at, force in falls)
    )


@effect(level_db=-13, least_gap_s=2, pitched=True)
def fight_won(rng: Generator) -> Samples:
    climax = 0.6
    drums = [(at, 0.6 * taiko(rng, note(-8), 0.4)) for at in (0, 0.24, 0.36, 0.48)]
    run = phrase(koto, (0, 2, 3, 4, 5, 7, 8, 9, 10), beat=climax / 8, ring=0.6)
    brass = [(climax, 0.3 * horn(note(degree), 1, 0.45)) for degree in (-2, 0, 5)]
    landing = [(climax, 0.7 * taiko(rng, note(-10), 0.8)), (climax, 0.5 * marimba(note(0), 1.4))]
    return in_room(mix(*drums, (0, 0.7 * run), *brass, *landing), rng, 0.7)


@effect(level_db=-17, least_gap_s=2, pitched=True)
def fight_lost(rng: Generator) -> Samples:
    """A shrug rather than a scolding."""
    sighs = [(0.28 * beat, 0.4 * horn(note(degree), 0.3, 0.35)) for beat, degree in enumerate((2, 0, -1))]
    last = [(0.84, 0.4 * horn(note(-3), 0.8, 0.3)), (0.84, 0.7 * pluck(note(-6), 1.2))]
    return in_room(mix(*sighs, *last), rng)
