"""Room tone for the casino yacht and the Undertow."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import (
    between,
    clock,
    coloured,
    drop,
    echoing,
    hiss,
    laid,
    level,
    panned,
    patter,
    turning,
    wander,
)
from floe.audio.ambience.people import gathered, laugh, sentence, taking_turns
from floe.audio.ambience.voice import Syllable
from floe.audio.cue import ambience
from floe.audio.scale import note
from floe.audio.synth import Samples

# What the machines play, in degrees of the scale.
_JINGLES = ((5, 7, 8, 10), (8, 7, 8, 10, 8), (10, 8, 7, 5), (5, 8, 5, 8, 10), (7, 9, 10), (9, 9, 9, 9, 9, 9))


def _banter(rng: Generator) -> Iterator[Syllable]:
    return laugh(rng) if rng.random() < 0.2 else sentence(rng)


def _glasses(rng: Generator, seconds: float, count: int) -> Samples:
    """Tuned, so that they never ring against the band."""
    rims = (drop(note(int(rng.integers(9, 13))), 0.3, rise=0) * rng.uniform(0.4, 1) for _ in range(count))
    return laid(seconds, zip(rng.uniform(0, seconds, count).tolist(), rims, strict=True))


def _jingle(rng: Generator, degrees: tuple[int, ...]) -> Samples:
    beat = rng.uniform(0.1, 0.14)
    bells = (
        drop(note(degree), 0.5, rise=0) + 0.2 * drop(2 * note(degree), 0.5, rise=0) for degree in degrees
    )
    return laid(1.5, ((count * beat, bell) for count, bell in enumerate(bells)))


@ambience(level_db=-41)
def deck_below(rng: Generator) -> Samples:
    """The yacht's dining room, through the floor."""
    talkers = (taking_turns(rng, 10.6, sentence, effort=0.15, pause=(0.3, 1.6)) for _ in range(8))
    return echoing(coloured(gathered(rng, talkers, behind=0.6), between(100, 520)), rng, 0.8, wet=0.8)


@ambience(level_db=-33)
def bar_talk(rng: Generator) -> Samples:
    """People who are a glass or two in, and laugh easily."""
    seconds = 17.4
    talkers = (taking_turns(rng, seconds, _banter, effort=0.25, pause=(0.5, 2.6)) for _ in range(7))
    talk = coloured(gathered(rng, talkers).sum(axis=0), between(120, 2500))
    return echoing(level(talk) + 1.2 * _glasses(rng, seconds, 9), rng, 0.6, wet=0.5)


@ambience(level_db=-37)
def slot_jingles(rng: Generator) -> Samples:
    """A row of machines, near and far: reels ticking, and each one's little tune."""
    seconds, count = 14.3, 2 * len(_JINGLES)
    starts = (np.arange(count) + rng.uniform(0, 0.7, count)) * seconds / count
    tunes = (rng.uniform(0.3, 1) * _jingle(rng, _JINGLES[n % len(_JINGLES)]) for n in rng.permutation(count))
    spins = np.add.outer(starts - 0.9, np.cumsum(np.linspace(0.06, 0.14, 8))).ravel() % seconds
    reels = patter(rng, drop(620, 0.03, rise=0), seconds, spins)
    jingles = laid(seconds, zip(starts.tolist(), tunes, strict=True))
    return echoing(level(jingles) + 0.25 * level(reels), rng, 0.7, wet=0.6)


@ambience(level_db=-38)
def club_murmur(rng: Generator) -> Samples:
    """Voices kept down for the band."""
    seconds = 16.6
    talkers = (taking_turns(rng, seconds, sentence, effort=0.02, pause=(0.7, 3.2)) for _ in range(9))
    talk = coloured(gathered(rng, talkers, behind=0.5), between(110, 1700))
    glasses = np.array([_glasses(rng, seconds, 4) for _ in range(2)])
    return echoing(level(talk) + 0.9 * glasses, rng, 1.0, wet=0.7)


@ambience(level_db=-37)
def tunnel(rng: Generator) -> Samples:
    """Air down a long hole, a pipe that hums the club's D, and water a long way off."""
    seconds = 12.7
    air = [hiss(rng, seconds, between(70, 310)) * (0.5 + 0.8 * wander(rng, seconds, 0.25)) for _ in range(2)]
    angle = turning(np.full_like(clock(seconds), note(-6)))
    pipe = (np.sin(angle) + 0.3 * np.sin(2 * angle)) * wander(rng, seconds, 0.3)
    leaks = [
        panned(patter(rng, drop(hertz, 0.09), seconds, rng.uniform(0, seconds, 5)), pan)
        for hertz, pan in ((540, -0.6), (830, 0.6))
    ]
    return np.array(air) + 0.45 * pipe + 0.4 * echoing(np.sum(leaks, 0), rng, 2.2, wet=1.4)
