"""The moments when all the fans draw breath together. They ride on the crowd's loops."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import at_full_rate, clock
from floe.audio.ambience.people import applauding, gathered, pick
from floe.audio.ambience.stands import in_the_hall
from floe.audio.ambience.voice import Syllable, someone, spoken
from floe.audio.cue import Group, effect
from floe.audio.instruments import bubble, crunch, whoosh
from floe.audio.synth import Samples, faded, mix

_FANS = 18
# Left empty at the end, for the latecomers and the hall's echo.
_ECHO_S = 1.4


def _as_one(
    rng: Generator, seconds: float, cries: Sequence[str], tune: Sequence[float], effort: float
) -> Samples:
    """`tune` bends everyone's own pitch, in even steps from start to end."""
    fans = []
    for _ in range(_FANS):
        bends = (np.array(tune) * rng.uniform(0.95, 1.05, len(tune))).tolist()
        cry = Syllable(rng.uniform(0.02, 0.22), seconds * rng.uniform(0.65, 1), pick(rng, cries), bends)
        fans.append(spoken(rng, someone(rng, effort), [cry], seconds + _ECHO_S))
    return _heard(fans, rng)


def _heard(fans: Sequence[Samples], rng: Generator) -> Samples:
    return faded(at_full_rate(in_the_hall(gathered(rng, fans).sum(axis=0), rng)), 0.02, 0.3)


@effect(level_db=-20, least_gap_s=1.5, takes=2, group=Group.AMBIENCE)
def crowd_cheer(rng: Generator) -> Samples:
    return _as_one(rng, 1.8, ("yea", "hei", "ye"), (0.9, 1.35, 1.35, 1.25, 1), effort=1)


@effect(level_db=-21, least_gap_s=3, takes=2, group=Group.AMBIENCE)
def crowd_roar(rng: Generator) -> Samples:
    return _as_one(rng, 1.6, ("wa", "oa", "ha"), (0.75, 1.1, 1.15, 1.05, 0.85), effort=1)


@effect(level_db=-22, least_gap_s=1.5, group=Group.AMBIENCE)
def crowd_gasp(rng: Generator) -> Samples:
    return _as_one(rng, 1.1, ("wuo", "uo", "ho"), (0.85, 1.1, 1.35, 1.45, 1.3), effort=0.5)


@effect(level_db=-20, least_gap_s=3, group=Group.AMBIENCE)
def crowd_groan(rng: Generator) -> Samples:
    return _as_one(rng, 1.8, ("ao", "o", "no"), (1.3, 1.15, 0.95, 0.8, 0.68), effort=0.5)


@effect(level_db=-25, least_gap_s=3, group=Group.AMBIENCE)
def crowd_applause(rng: Generator) -> Samples:
    seconds = 2 + _ECHO_S
    fans = [
        applauding(rng, seconds) * np.interp(clock(seconds), (0, 0.3, 1, rng.uniform(1.3, 2.2)), (0, 1, 1, 0))
        for _ in range(_FANS)
    ]
    return _heard(fans, rng)


@effect(level_db=-28, least_gap_s=0.7, takes=2)
def slurp(rng: Generator) -> Samples:
    sip = mix((0, whoosh(rng, 0.24, 500, 1300)), (0, 0.4 * crunch(rng, 0.22, 600, 1500)))
    return mix((0, sip), (0.24, 0.5 * bubble(rng.uniform(260, 320), 0.09)))
