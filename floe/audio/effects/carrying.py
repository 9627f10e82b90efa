"""Walking about, picking up and putting down. What is played as a run is one F, to be moved up the scale."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import crunch, kalimba, knock, marimba, pluck, slide, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, mix


@effect(level_db=-27, least_gap_s=0.1, takes=4)
def step_boards(rng: Generator) -> Samples:
    plank = rng.uniform(165, 205)
    return mix((0, knock(rng, plank, 0.13)), (rng.uniform(0.03, 0.045), 0.35 * knock(rng, plank * 1.3, 0.08)))


@effect(level_db=-29, least_gap_s=0.1, takes=4)
def step_snow(rng: Generator) -> Samples:
    return mix((0, 0.4 * slide(170, 110, 0.1, 0.04)), (0, crunch(rng, rng.uniform(0.14, 0.18), 350, 1300)))


@effect(level_db=-23, least_gap_s=0.15, pitched=True)
def pad_tap(rng: Generator) -> Samples:
    return mix((0, marimba(note(-2), 0.22)), (0, 0.2 * knock(rng, note(-2), 0.06)))


@effect(level_db=-31, least_gap_s=0.2, pitched=True)
def set_off(rng: Generator) -> Samples:
    return knock(rng, note(6), 0.05)


@effect(level_db=-20, least_gap_s=0.045, pitched=True)
def pick_up(rng: Generator) -> Samples:
    return mix((0, kalimba(note(5), 0.24)), (0, 0.3 * slide(note(3), note(5), 0.06, 0.015)))


@effect(level_db=-20, least_gap_s=0.045, pitched=True)
def put_down(rng: Generator) -> Samples:
    return marimba(note(0), 0.26)


@effect(level_db=-33, least_gap_s=0.14, pitched=True)
def crew_carry(rng: Generator) -> Samples:
    return pluck(note(0), 0.16)


@effect(level_db=-18, least_gap_s=0.2)
def toss(rng: Generator) -> Samples:
    landing = mix((0, slide(260, 130, 0.22, 0.06)), (0, 0.6 * knock(rng, 220, 0.2)))
    return mix((0, 0.4 * whoosh(rng, 0.2, 1100, 450)), (0.18, landing), (0.29, 0.25 * knock(rng, 290, 0.1)))
