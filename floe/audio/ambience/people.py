"""What people do with their voices and hands, and how a number of them add up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar, cast

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import LOOP_RATE, around, laid, level, panned, snap
from floe.audio.ambience.voice import CONSONANTS, VOWELS, Syllable, someone, spoken
from floe.audio.synth import Samples

Choice = TypeVar("Choice")
# One turn at speaking, which starts at zero.
Utterance = Callable[[Generator], Iterator[Syllable]]

_SYLLABLES = [consonant + vowel for consonant in CONSONANTS for vowel in (*VOWELS, "a", "e", "o", "ai", "ou")]
_LAUGHS_A_TURN, _QUESTIONS_A_TURN = 0.08, 0.2


def pick(rng: Generator, choices: Sequence[Choice]) -> Choice:
    return choices[int(rng.integers(len(choices)))]


def sentence(rng: Generator) -> Iterator[Syllable]:
    """Of no language. The pitch sinks as the breath goes, jumps on a stress, and lifts for a question."""
    if rng.random() < _LAUGHS_A_TURN:
        yield from laugh(rng)
        return
    at, count = 0.0, int(rng.integers(4, 13))
    for index in range(count):
        pitch, is_stressed = 1.15 - 0.25 * index / count, rng.random() < 0.3
        seconds, tune = rng.uniform(0.13, 0.19), (pitch, pitch * rng.uniform(0.93, 1.03))
        if index == count - 1:
            seconds, tune = 0.3, (pitch, pitch * (1.4 if rng.random() < _QUESTIONS_A_TURN else 0.82))
        elif is_stressed:
            seconds, tune = seconds + 0.08, (pitch * 1.1, pitch * rng.uniform(1.2, 1.4))
        yield Syllable(
            at, seconds, pick(rng, _SYLLABLES), tune, 1 if is_stressed else rng.uniform(0.45, 0.75)
        )
        at += seconds


def laugh(rng: Generator) -> Iterator[Syllable]:
    sounds, beat = pick(rng, ("ha", "ha", "he", "ho")), rng.uniform(0.18, 0.22)
    for index in range(rng.integers(3, 7)):
        pitch = 1.75 * 0.93**index
        yield Syllable(index * beat, 0.16, sounds, (pitch, pitch * 0.88), 1.2 * 0.86**index)


def shout(rng: Generator) -> Iterator[Syllable]:
    """A quick word or two and a long one, as in `come on!`"""
    words = int(rng.integers(0, 3))
    for index in range(words):
        yield Syllable(0.17 * index, 0.17, pick(rng, _SYLLABLES), (0.88, 0.98), 0.7)
    peak = rng.uniform(1.05, 1.3)
    sounds = pick(rng, ("ko", "dou", "hei", "ya", "oi", "ke", "ra", "nau"))
    yield Syllable(0.17 * words, rng.uniform(0.35, 0.8), sounds, (0.95, peak, peak * 0.96, 0.8))


def bellow(rng: Generator) -> Iterator[Syllable]:
    if rng.random() < 0.35:
        yield from shout(rng)
        return
    tune = np.array((0.8, 1, 1.04, 1, 0.82)) * rng.uniform(0.94, 1.06, 5)
    yield Syllable(
        0, rng.uniform(0.9, 2.2), pick(rng, ("wa", "oa", "ha", "ra", "wo", "ea", "he")), tune.tolist()
    )


def hurrah(rng: Generator) -> Iterator[Syllable]:
    if rng.random() < 0.3:
        yield Syllable(0, rng.uniform(0.5, 1), "wu", (1.1, 1.8, 1.9, 1.7, 1.25), 0.6)
    else:
        tune = np.array((0.95, 1.3, 1.32, 1.24, 1)) * rng.uniform(0.94, 1.08, 5)
        yield Syllable(0, rng.uniform(0.7, 1.6), pick(rng, ("yea", "ye", "hei", "rei", "ya")), tune.tolist())


def taking_turns(
    rng: Generator, seconds: float, utterance: Utterance, effort: float, pause: tuple[float, float]
) -> Samples:
    """One person, all the way round a loop."""
    start, now = rng.uniform(0, seconds), 0.0
    said: list[Syllable] = []
    while now < seconds:
        turn = [one for one in utterance(rng) if now + one.at + one.seconds < seconds]
        said += [one._replace(at=start + now + one.at) for one in turn]
        now += (turn[-1].at + turn[-1].seconds if turn else 0) + rng.uniform(*pause)
    return spoken(rng, someone(rng, effort * rng.uniform(0.75, 1)), said, seconds)


def gathered(rng: Generator, people: Iterable[Samples], behind: float = 0) -> Samples:
    """Stereo. A few are near enough to be picked out, without which a crowd is only wind.

    Each is heard again at other moments, as more people `behind`, which costs no more voices. They
    are added as they come, so that only one is in memory.
    """
    sides = further = np.zeros(0)
    for rank, person in enumerate(people):
        if not rank:
            sides, further = cast(Samples, np.zeros((2, 2, len(person)), np.float32))
        sides += panned(person, (-1) ** rank * rng.uniform(0.15, 0.9)) / (1 + rank / 2) ** 0.75
        for side in (*further, *further) if behind else ():
            side += np.roll(person, rng.integers(LOOP_RATE // 2, len(person) - LOOP_RATE // 2))
    return np.asarray(level(np.asarray(sides)) + (behind * level(np.asarray(further)) if behind else 0))


def clapping(rng: Generator, seconds: float, moments: Samples) -> Samples:
    """One pair of hands, whose hollow rings at a pitch of its own, and never quite the same twice."""
    hollow = rng.uniform(750, 1900)
    claps = [
        snap(rng, 0.03, around(hollow * rng.uniform(0.9, 1.1), 0.45))
        + 0.5 * snap(rng, 0.03, around(1800, 1.6))
        for _ in range(4)
    ]
    return level(laid(seconds, ((at, pick(rng, claps) * rng.uniform(0.6, 1)) for at in moments.tolist())))


def applauding(rng: Generator, seconds: float) -> Samples:
    gaps = rng.normal(1, 0.07, round(seconds * rng.uniform(3.2, 5.4)))
    return clapping(rng, seconds, np.cumsum(gaps) * seconds / gaps.sum() + rng.random())
