"""Whoever speaks. A blip is one F, to be moved up the scale, and each of its takes is another vowel."""

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import at_full_rate
from floe.audio.ambience.people import shout
from floe.audio.ambience.voice import Speaker, Syllable, someone, spoken
from floe.audio.cue import effect
from floe.audio.instruments import horn
from floe.audio.scale import note
from floe.audio.synth import Samples, band, faded, filtered, in_room, noise

BLIP_S = 0.075


def mouthed(rng: Generator, sound: Samples) -> Samples:
    first, second = rng.uniform(330, 780), rng.uniform(850, 1900)
    return filtered(
        sound,
        lambda hertz: (
            0.7 + np.exp(-9 * np.log2(hertz / first) ** 2) + np.exp(-9 * np.log2(hertz / second) ** 2)
        ),
    )


@effect(level_db=-22, least_gap_s=0.05, takes=5, pitched=True)
def voice_fugu(rng: Generator) -> Samples:
    return mouthed(rng, horn(note(-5), BLIP_S, 0.62))


@effect(level_db=-27, least_gap_s=0.05, takes=4, pitched=True)
def voice_stranger(rng: Generator) -> Samples:
    """A whisper."""
    return faded(mouthed(rng, noise(rng, BLIP_S, 600, 1500) + 0.8 * horn(note(0), BLIP_S)), 0.015, 0.04)


@effect(level_db=-28, least_gap_s=0.9, takes=6)
def voice_fan(rng: Generator) -> Samples:
    cry = spoken(rng, someone(rng, effort=0.7), shout(rng), 1.25)
    return in_room(band(at_full_rate(cry), 150, 2200), rng, 0.7, wet=0.35)


@effect(level_db=-24, least_gap_s=1.2, takes=3)
def sob(rng: Generator) -> Samples:
    """Two catches of the breath, and a long fall."""
    catches = [Syllable(0.02 + 0.21 * count, 0.17, "hu", (1.15 - 0.05 * count, 1), 0.9) for count in range(2)]
    fall = Syllable(0.46, 0.7, "hou", (1.05, 1.1, 0.9, 0.74))
    crooner = Speaker(rng.uniform(270, 310), throat=1, effort=0.1)
    return band(at_full_rate(spoken(rng, crooner, (*catches, fall), 1.25)), 150, 2000)
