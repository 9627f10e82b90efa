"""The layers of the ring's crowd. All are the same people in the same hall, so they blend into one."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import between, coloured, echoing, level
from floe.audio.ambience.people import (
    Utterance,
    applauding,
    bellow,
    clapping,
    gathered,
    hurrah,
    sentence,
    shout,
    taking_turns,
)
from floe.audio.ambience.voice import Syllable, someone, spoken
from floe.audio.cue import ambience
from floe.audio.synth import Samples

# The chant keeps the tempo of the cellar's music, and falls from its fifth to its third: G to E flat.
_BEAT_S, _CHANT_HZ, _THIRD_DOWN = 60 / 96, 196.0, 0.794
_CHANT_BARS = 4


def in_the_hall(sound: Samples, rng: Generator) -> Samples:
    return echoing(coloured(sound, between(120, 3800)), rng, 1.1, wet=0.45)


def _house(
    rng: Generator, seconds: float, utterance: Utterance, effort: float, pause: tuple[float, float]
) -> Samples:
    return gathered(
        rng, (taking_turns(rng, seconds, utterance, effort, pause) for _ in range(16)), behind=0.4
    )


@ambience(level_db=-27)
def crowd_murmur(rng: Generator) -> Samples:
    return in_the_hall(_house(rng, 12, sentence, 0.35, (0.2, 1.3)), rng)


@ambience(level_db=-28)
def crowd_shouts(rng: Generator) -> Samples:
    """The loud few, who are most of what a small house has."""
    fans = (taking_turns(rng, 18, shout, effort=0.9, pause=(1.2, 4)) for _ in range(9))
    return in_the_hall(gathered(rng, fans), rng)


@ambience(level_db=-24)
def crowd_chant(rng: Generator) -> Samples:
    """`Yoi-sho!` and two claps, by people who are all a little out of time and tune."""
    seconds = _CHANT_BARS * 4 * _BEAT_S
    singers = (_singer(rng, seconds) for _ in range(22))
    beats = np.array([4 * bar + beat for bar in range(_CHANT_BARS) for beat in (2, 3, 2.5)[: 2 + bar % 2]])
    hands = (clapping(rng, seconds, beats * _BEAT_S + rng.normal(0.05, 0.022, len(beats))) for _ in range(22))
    return in_the_hall(level(gathered(rng, singers)) + 0.3 * gathered(rng, hands), rng)


def _singer(rng: Generator, seconds: float) -> Samples:
    who = someone(rng, effort=0.7)
    hertz = _CHANT_HZ * (2 if who.throat > 1.08 else 1) * rng.normal(1, 0.022)
    return spoken(rng, who._replace(hertz=hertz), _chanting(rng), seconds)


def _chanting(rng: Generator) -> Iterator[Syllable]:
    low = _THIRD_DOWN
    for bar in range(_CHANT_BARS):
        at, force = 4 * bar * _BEAT_S + rng.normal(0, 0.035), rng.uniform(0.6, 1)
        yield Syllable(at, _BEAT_S * 0.88, "yoi", (0.92, 1, 1, 1), force)
        yield Syllable(
            at + _BEAT_S * 0.93,
            _BEAT_S * rng.uniform(0.95, 1.3),
            "so",
            (low * 1.03, low, low, low * 0.94),
            force,
        )


@ambience(level_db=-21)
def crowd_roaring(rng: Generator) -> Samples:
    return in_the_hall(_house(rng, 11, bellow, 1, (0.15, 0.7)), rng)


@ambience(level_db=-21)
def crowd_cheering(rng: Generator) -> Samples:
    return in_the_hall(_house(rng, 7, hurrah, 1, (0.15, 0.6)), rng)


@ambience(level_db=-26)
def crowd_clapping(rng: Generator) -> Samples:
    return in_the_hall(gathered(rng, (applauding(rng, 6.5) for _ in range(18)), behind=0.7), rng)


def _through_rock(house: Samples, rng: Generator) -> Samples:
    return echoing(coloured(house[0], between(90, 480)), rng, 1.1, wet=0.8)


@ambience(level_db=-27)
def crowd_far_murmur(rng: Generator) -> Samples:
    return _through_rock(_house(rng, 8, sentence, 0.35, (0.2, 1.3)), rng)


@ambience(level_db=-22)
def crowd_far_roar(rng: Generator) -> Samples:
    return _through_rock(_house(rng, 7.5, bellow, 0.8, (0.15, 0.7)), rng)
