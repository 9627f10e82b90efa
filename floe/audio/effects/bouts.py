"""The wrestlers: feet, bellies and salt, and each boss's trick."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bubble, crunch, knock, slide, taiko, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, mix, noise, phase, struck, times


def _thump(rng: Generator, degree: int, seconds: float) -> Samples:
    dirt = struck(noise(rng, seconds / 2, 90, 700))
    return mix((0, slide(note(degree + 5), note(degree), seconds, 0.05)), (0, 0.45 * dirt))


def _smack(rng: Generator) -> Samples:
    return mix((0, struck(noise(rng, 0.09, 500, 2000))), (0, 0.6 * slide(note(-2), note(-5), 0.14, 0.03)))


def _balloon(start: float, end: float, seconds: float, flutter: float) -> Samples:
    time = times(seconds)
    angle = phase(np.geomspace(start, end, len(time)) * (1 + flutter * np.sin(2 * np.pi * 6 * time)))
    return faded(np.sin(angle) + 0.35 * np.sin(2 * angle) + 0.15 * np.sin(3 * angle), 0.03, 0.15)


@effect(level_db=-21, least_gap_s=0.2, takes=2)
def stamp(rng: Generator) -> Samples:
    return _thump(rng, -10, 0.4)


@effect(level_db=-18, least_gap_s=0.4)
def quake(rng: Generator) -> Samples:
    rumble = struck(noise(rng, 1.3, 60, 260), rise=0.05)
    return mix((0, _thump(rng, -10, 0.6)), (0, 0.6 * rumble), (0.15, 0.12 * crunch(rng, 0.5, 400, 1400)))


@effect(level_db=-27, least_gap_s=0.3)
def thrown_salt(rng: Generator) -> Samples:
    return mix((0, whoosh(rng, 0.3, 500, 1400)), (0.45, 0.4 * crunch(rng, 0.45, 900, 2000)))


@effect(level_db=-23, least_gap_s=0.1, takes=3)
def belly_slap(rng: Generator) -> Samples:
    return _smack(rng)


@effect(level_db=-16, least_gap_s=0.4)
def clash(rng: Generator) -> Samples:
    return mix(
        (0, _thump(rng, -7, 0.5)), (0, 0.7 * _smack(rng)), (0.05, 0.3 * slide(note(-7), note(-5), 0.4, 0.1))
    )


@effect(level_db=-29, least_gap_s=0.3, takes=2)
def skid(rng: Generator) -> Samples:
    return crunch(rng, 0.32, 250, 1200)


@effect(level_db=-17, least_gap_s=0.4)
def tumble(rng: Generator) -> Samples:
    return mix((0, _thump(rng, -10, 0.55)), (0, 0.4 * _smack(rng)), (0.44, 0.45 * _thump(rng, -8, 0.3)))


@effect(level_db=-20, least_gap_s=0.4)
def ink_squirt(rng: Generator) -> Samples:
    drops = (
        (0.5 + 0.07 * drop, 0.6 * bubble(note(degree), 0.1)) for drop, degree in enumerate((0, -2, 1, -3))
    )
    return mix((0, 0.6 * whoosh(rng, 0.3, 1500, 500)), (0, bubble(note(-4), 0.2)), *drops)


@effect(level_db=-19, least_gap_s=0.2)
def snap_shut(rng: Generator) -> Samples:
    return mix((0, 0.6 * knock(rng, note(5), 0.05)), (0.035, knock(rng, note(0), 0.14)))


@effect(level_db=-21, least_gap_s=0.5)
def inflate(rng: Generator) -> Samples:
    return mix((0, _balloon(note(-7), note(0), 0.42, 0)), (0, 0.5 * whoosh(rng, 0.42, 300, 1100)))


@effect(level_db=-19, least_gap_s=1)
def deflate(rng: Generator) -> Samples:
    return mix((0, _balloon(note(5), note(-7), 2.2, 0.07)), (0, 0.4 * whoosh(rng, 2.2, 1400, 400)))


@effect(level_db=-27, least_gap_s=0.1, takes=2, pitched=True)
def ringside_drum(rng: Generator) -> Samples:
    return taiko(rng, note(-10), 0.45)
