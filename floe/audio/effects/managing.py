"""Running the café: its furniture, its staff and its recipes."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import (
    bell,
    bubble,
    chime,
    crunch,
    horn,
    kalimba,
    knock,
    marimba,
    phrase,
    pluck,
    slide,
    whoosh,
)
from floe.audio.scale import note
from floe.audio.synth import Samples, in_room, mix


def _set_down(rng: Generator, degree: int) -> Samples:
    """Two legs touch the boards, and then the other two."""
    legs = [(0, knock(rng, note(degree), 0.14)), (0.055, 0.5 * knock(rng, note(degree + 2), 0.1))]
    return mix((0, 0.5 * slide(190, 110, 0.16, 0.04)), *legs)


def _strum(degrees: tuple[int, ...], ring: float) -> Samples:
    return mix(*((0.028 * string, 0.5 * pluck(note(degree), ring)) for string, degree in enumerate(degrees)))


@effect(level_db=-23, least_gap_s=0.08, pitched=True)
def piece_lift(rng: Generator) -> Samples:
    return mix((0, slide(note(0), note(3), 0.2, 0.02)), (0, 0.2 * whoosh(rng, 0.12, 400, 900)))


@effect(level_db=-27, least_gap_s=0.05, takes=3)
def piece_step(rng: Generator) -> Samples:
    return knock(rng, rng.uniform(560, 620), 0.05)


@effect(level_db=-17, least_gap_s=0.08, pitched=True)
def piece_place(rng: Generator) -> Samples:
    return mix((0, _set_down(rng, -5)), (0.08, 0.7 * phrase(marimba, (3, 5), beat=0.06, ring=0.2)))


@effect(level_db=-20, least_gap_s=0.06, takes=2)
def piece_move(rng: Generator) -> Samples:
    return mix((0, 0.2 * crunch(rng, 0.1, 180, 600)), (0.05, _set_down(rng, -4)))


@effect(level_db=-21, least_gap_s=0.06)
def piece_turn(rng: Generator) -> Samples:
    ratchet = [
        (0.035 * click, (0.5 + 0.25 * click) * knock(rng, 480 + 90 * click, 0.05)) for click in range(3)
    ]
    return mix((0, 0.35 * whoosh(rng, 0.14, 400, 800)), *ratchet)


@effect(level_db=-19, least_gap_s=0.08, pitched=True)
def piece_sell(rng: Generator) -> Samples:
    gone = mix((0, 0.6 * bubble(300, 0.09)), (0, 0.4 * whoosh(rng, 0.2, 1100, 450)))
    return mix((0, gone), (0.09, phrase(chime, (10, 8, 5), beat=0.055, ring=0.2)))


@effect(level_db=-16, least_gap_s=0.2, pitched=True)
def floor_strip(rng: Generator) -> Samples:
    """Boards go down one after another, and the last is nailed."""
    boards = [(0.07 * board, 0.7 * knock(rng, note(board - 5), 0.12)) for board in range(6)]
    return in_room(mix(*boards, (0.46, _set_down(rng, -5)), (0.46, marimba(note(5), 0.7))), rng, 0.3)


@effect(level_db=-20, least_gap_s=0.06, pitched=True)
def undo(rng: Generator) -> Samples:
    return mix((0, 0.3 * whoosh(rng, 0.16, 1200, 500)), (0.02, phrase(kalimba, (5, 3), beat=0.07, ring=0.14)))


@effect(level_db=-20, least_gap_s=0.06, pitched=True)
def redo(rng: Generator) -> Samples:
    return mix((0, 0.3 * whoosh(rng, 0.16, 500, 1200)), (0.02, phrase(kalimba, (3, 5), beat=0.07, ring=0.14)))


@effect(level_db=-22, least_gap_s=0.12, takes=2)
def page_turn(rng: Generator) -> Samples:
    leaf = mix((0, whoosh(rng, 0.2, 600, 1300)), (0.03, 0.4 * crunch(rng, 0.16, 600, 1400)))
    return mix((0, leaf), (0.18, 0.5 * knock(rng, 340, 0.05)))


@effect(level_db=-16, least_gap_s=0.3, pitched=True)
def hire(rng: Generator) -> Samples:
    welcome = phrase(marimba, (0, 3, 5, 7), beat=0.09, ring=0.3)
    return in_room(mix((0, welcome), (0.27, _strum((-5, -2, 0, 2), 1.0))), rng, 0.4)


@effect(level_db=-20, least_gap_s=0.3, pitched=True)
def dismiss(rng: Generator) -> Samples:
    door = mix((0, knock(rng, 170, 0.16)), (0.05, 0.3 * knock(rng, 700, 0.04)))
    return in_room(mix((0, phrase(pluck, (2, 0, -1), beat=0.16, ring=0.4)), (0.62, 0.6 * door)), rng, 0.3)


@effect(level_db=-17, least_gap_s=1, pitched=True)
def idea(rng: Generator) -> Samples:
    spark = phrase(chime, (5, 7, 8), beat=0.045, ring=0.15)
    return in_room(mix((0, 0.5 * bubble(420, 0.1)), (0.06, 0.5 * spark), (0.22, bell(note(10), 1.1))), rng)


@effect(level_db=-14, least_gap_s=1, pitched=True)
def trial_won(rng: Generator) -> Samples:
    """A lid comes off, with a flourish."""
    run = phrase(kalimba, (0, 2, 3, 5, 7, 8), beat=0.06, ring=0.3)
    reeds = [(0.42, 0.3 * horn(note(degree), 0.7, 0.4)) for degree in (0, 2, 3)]
    return in_room(mix((0, run), *reeds, (0.42, chime(note(10), 1.2))), rng)


@effect(level_db=-18, least_gap_s=1, pitched=True)
def trial_lost(rng: Generator) -> Samples:
    sighs = [(0.1, 2, 0.2), (0.32, 1, 0.2), (0.54, -1, 0.6)]
    reed = [(at, 0.6 * horn(note(degree), seconds, 0.4)) for at, degree, seconds in sighs]
    return in_room(mix((0, 0.7 * whoosh(rng, 0.35, 900, 250)), *reed), rng, 0.3)


@effect(level_db=-14, least_gap_s=1.5, pitched=True)
def perk(rng: Generator) -> Samples:
    call = phrase(bell, (3, 5, 7, 8, 7, 10), beat=0.12, ring=0.6)
    return in_room(
        mix((0, call), (0, _strum((-7, -2, 1), 0.7)), (0.6, _strum((-5, -2, 0, 2), 1.5))), rng, 0.7
    )


@effect(level_db=-19, least_gap_s=3, pitched=True)
def day_end(rng: Generator) -> Samples:
    """The harbour's clock, from across the water."""
    return in_room(phrase(bell, (2, 0, 1, -2, 0), beat=0.42, ring=1.3), rng, 1.1, wet=0.4)
