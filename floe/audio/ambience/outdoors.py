"""Water, air and insects. No two loops are the same length, so together they never come round alike."""

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import (
    around,
    between,
    clock,
    drop,
    echoing,
    hiss,
    laid,
    level,
    panned,
    patter,
    snap,
    turning,
    wander,
)
from floe.audio.cue import ambience
from floe.audio.synth import Samples


@ambience(level_db=-30)
def sea(rng: Generator) -> Samples:
    """A harbour: each wave gathers, breaks and drains away, and slaps about under the boards."""
    seconds, waves = 23, ((0, 1), (5.2, 0.6), (11.6, 0.85), (16.1, 0.5), (19.4, 0.35))

    def swell(rise: float, fall: float, lag: float) -> Samples:
        time = clock(14)
        shape = np.sin(np.minimum(time / rise, 1) * np.pi / 2) ** 3 * np.exp(
            -np.maximum(time - rise, 0) / fall
        )
        return laid(seconds, ((at + lag, size * shape) for at, size in waves))

    body = hiss(rng, seconds, between(90, 420)) * (0.3 + swell(2, 1.4, 0))
    wash = hiss(rng, seconds, between(380, 1300)) * (0.1 + swell(1.1, 1.3, 1.1))
    foam = hiss(rng, seconds, between(1100, 2400)) * swell(0.9, 1.7, 1.8) * (0.5 + wander(rng, seconds, 18))
    slaps = [
        (
            at + 1.4 + rng.gamma(2, 0.7),
            size * rng.uniform(0.4, 1) * drop(rng.uniform(170, 620), rng.uniform(0.1, 0.22)),
        )
        for at, size in waves
        for _ in range(16)
    ]
    return body + 0.75 * wash + 0.25 * foam + 2 * laid(seconds, slaps)


@ambience(level_db=-36)
def moorings(rng: Generator) -> Samples:
    """Still water laps at a quay, fenders bump, and a halyard taps on a mast."""
    seconds = 18.4

    def side(hull_hz: float) -> Samples:
        swell = wander(rng, seconds, 0.35)
        water = hiss(rng, seconds, between(120, 620)) * (0.25 + swell**2)
        moments = np.repeat(rng.uniform(0, seconds, 11), 4) + rng.exponential(0.2, 44)
        laps = (
            (at, rng.uniform(0.3, 1) * drop(rng.uniform(190, 560), rng.uniform(0.1, 0.2))) for at in moments
        )
        bumps = ((at, drop(hull_hz, 0.35, rise=-0.1)) for at in rng.uniform(0, seconds, 3))
        return water + 2.4 * laid(seconds, laps) + 2.5 * laid(seconds, bumps)

    taps = np.repeat(rng.uniform(0, seconds, 3), 3) + np.tile((0, 0.42, 0.9), 3)
    halyard = laid(seconds, ((at, rng.uniform(0.4, 1) * drop(1175, 0.3, rise=0)) for at in taps))
    return np.array([side(140), side(165)]) + 0.8 * panned(halyard, -0.6)


@ambience(level_db=-33)
def wind(rng: Generator) -> Samples:
    """A gust is brighter as well as louder, and moans as it rises."""
    seconds = 17
    gusts = wander(rng, seconds, 0.3)

    def side() -> Samples:
        gust = 0.8 * gusts + 0.2 * wander(rng, seconds, 1.4)
        rush = hiss(rng, seconds, between(110, 380)) * (0.3 + 0.7 * gust)
        needles = hiss(rng, seconds, between(450, 1400)) * gust**3
        moan = hiss(rng, seconds, between(2, 22)) * np.sin(turning(330 + 330 * gust)) * gust**2
        return rush + 0.7 * needles + 0.6 * moan

    return np.array([side(), side()])


@ambience(level_db=-40)
def behind_walls(rng: Generator) -> Samples:
    """What is left of the sea and the wind indoors."""
    return hiss(rng, 10.5, between(80, 300)) * (0.35 + wander(rng, 10.5, 0.3))


@ambience(level_db=-29)
def rain(rng: Generator) -> Samples:
    """A wash far off, drops on the ground nearby, and a few in puddles."""
    seconds = 9

    def side() -> Samples:
        taps = [
            patter(rng, snap(rng, 0.012, around(hertz, 0.6)), seconds, rng.uniform(0, seconds, 500))
            for hertz in (700, 1100, 1700, 2300)
        ]
        plinks = [
            (at, rng.uniform(0.2, 1) ** 2 * drop(rng.uniform(700, 1900), 0.05))
            for at in rng.uniform(0, seconds, 70)
        ]
        wash = hiss(rng, seconds, lambda hertz: between(300, 5000)(hertz) * hertz**-0.5)
        return (
            wash * (0.7 + 0.2 * wander(rng, seconds, 0.4))
            + 0.6 * level(np.sum(taps, 0))
            + 3 * laid(seconds, plinks)
        )

    return np.array([side(), side()])


@ambience(level_db=-43)
def cicadas(rng: Generator) -> Samples:
    """In trees some way off, above the band where ears are keenest. They throb slowly, and never buzz."""
    seconds = 14

    def singer(hertz: float) -> Samples:
        song = wander(rng, seconds, 0.2) ** 2
        throb = 0.5 + 0.5 * np.sin(turning(rng.uniform(2.4, 3.4) + 1.2 * song))
        rasp = hiss(rng, seconds, between(10, 130)) * np.sin(turning(hertz * (0.97 + 0.05 * throb)))
        return rasp * song * (0.35 + 0.65 * throb)

    chorus = np.array([hiss(rng, seconds, around(5800, 0.2)) for _ in range(2)])
    singers = [panned(singer(hertz), pan) for hertz, pan in ((5400, -0.8), (6100, 0.7), (5750, 0.1))]
    return level(np.sum(singers, 0)) + 0.45 * chorus


@ambience(level_db=-43)
def crickets(rng: Generator) -> Samples:
    """Tree crickets, which sing low and slowly, and two small ones in the grass. Each keeps its own time."""
    seconds = 12.5

    def singer(hertz: float, gap: float, chirp_s: float) -> Samples:
        """From some way off the strokes of its wings run together, into one swell that droops a little."""
        time = clock(chirp_s)
        share = time / chirp_s
        chirp = np.sin(2 * np.pi * hertz * time * (1 - 0.012 * share)) * np.sin(np.pi * share) ** 2
        moments = np.linspace(0, seconds, round(seconds / gap), endpoint=False) + rng.random()
        chirps = laid(seconds, ((at + rng.normal(0, 0.012), chirp) for at in moments))
        return chirps * np.clip(2.5 * wander(rng, seconds, 0.25) - 0.5, 0, 1)

    # Pitch, seconds between chirps, seconds of a chirp, side and strength.
    field = (
        (2093, 0.62, 0.26, -0.7, 1),
        (2349, 0.71, 0.22, 0.8, 0.6),
        (1760, 0.83, 0.3, 0.1, 0.4),
        (5250, 0.41, 0.16, 0.5, 0.45),
        (5600, 0.53, 0.18, -0.4, 0.3),
    )
    singers = [
        strength * panned(singer(hertz, gap, chirp_s), pan) for hertz, gap, chirp_s, pan, strength in field
    ]
    return echoing(np.sum(singers, 0), rng, 0.6, wet=0.3)
