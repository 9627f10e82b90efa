"""Keyboards and the vibraphone: a hammer or a mallet, and something that rings until it is damped."""

import numpy as np
from numpy.random import Generator

from floe.audio.instruments.physics import (
    damped,
    overtones,
    resonating,
    ringing,
    rolled_off,
    thud,
    tremolo,
    weight,
)
from floe.audio.instruments.stroke import Stroke, scored
from floe.audio.synth import Samples, mix

_MIDDLE_C_HZ = 261.6


@scored
def electric_piano(stroke: Stroke, rng: Generator) -> Samples:
    """A tine swings past a pickup, which bends a wide swing into a bark and leaves a small one pure."""
    hertz, seconds = stroke.hertz, stroke.held_s + 0.22
    height = hertz / _MIDDLE_C_HZ
    ring_s = 8 / height**0.6
    swing = min(0.72, (0.22 + 0.48 * stroke.force) / height**0.25)
    number = overtones(hertz, min(12 * hertz, 6000))
    tone = ringing(seconds, hertz * number, swing ** (number - 1), ring_s / number**0.9)
    # The tine's own overtones are the bell at the front of the note.
    ping = ringing(seconds, hertz * np.array([7.0, 17.6]), np.array([0.1, 0.025]) * stroke.force, [0.5, 0.12])
    sound = mix((0, tremolo(tone + ping, 3.6, 0.14)), (0, 0.05 * thud(rng, 0.05, 120, 700)))
    return 0.44 * weight(stroke) * damped(sound, stroke.held_s, rise=0.002)


@scored
def piano(stroke: Stroke, rng: Generator) -> Samples:
    """Stiff strings, whose overtones run sharp. They die quickly in step, then sing on out of step."""
    hertz, seconds = stroke.hertz, stroke.held_s + 0.3
    height = hertz / _MIDDLE_C_HZ
    number = overtones(hertz, min(28 * hertz, 7000))
    stiffness = 0.00032 * max(height, 0.4) ** 1.3
    partials = hertz * number * np.sqrt((1 + stiffness * number**2) / (1 + stiffness))
    # Felt hardens as it is squeezed, and it meets the string an eighth of the way along.
    felt = rolled_off(partials, (500 + 2000 * stroke.force**2) * height**0.4)
    hammer = (0.08 + np.abs(np.sin(np.pi * number / 8.1))) / number**1.05 * felt
    strength = hammer * resonating(partials, (480, 500, 0.5)) * (1 - rolled_off(partials, 90))
    strength /= np.linalg.norm(strength)
    ring_s = 13 / height**0.65 / (1 + 0.1 * (number - 1) + (partials / 2600) ** 2)
    unison = 1 + np.array([[0], [0.0005], [-0.0004]]) * rng.uniform(0.6, 1.2, (3, len(number)))
    shares, rings = np.array([[0.66], [0.22], [0.12]]), np.array([[0.2], [1], [0.8]])
    strings = ringing(seconds, partials * unison, strength * shares, ring_s * rings)
    sound = mix((0, strings), (0, 0.09 * thud(rng, 0.12, 70, 400 + 700 * stroke.force)))
    return 0.55 * weight(stroke) * damped(sound, stroke.held_s, rise=0.002)


@scored
def celesta(stroke: Stroke, rng: Generator) -> Samples:
    """A steel plate over a wooden box. The plate's clang is brief, and the box holds the note."""
    held_s = max(stroke.held_s, 0.3)
    ring_s = 3.4 * (2 * _MIDDLE_C_HZ / stroke.hertz) ** 0.5
    clang = 0.3 + stroke.force
    plate = ringing(
        held_s + 0.8,
        stroke.hertz * np.array([1, 1.0012, 2, 2.76, 4, 5.4, 8.93]),
        [0.8, 0.2, 0.16 * clang, 0.14 * clang, 0.12 * clang, 0.09 * clang, 0.04 * clang],
        ring_s * np.array([0.8, 1.2, 0.4, 0.07, 0.25, 0.05, 0.03]),
    )
    sound = mix((0, plate), (0, 0.07 * thud(rng, 0.06, 200, 900)))
    return 0.6 * weight(stroke) * damped(sound, held_s, rise=0.0015)


@scored
def vibraphone(stroke: Stroke, rng: Generator) -> Samples:
    """An aluminium bar tuned 1:4:10. A fan opens and shuts its tube, which only the lowest mode feels."""
    held_s = max(stroke.held_s, 0.2)
    seconds, ring_s = held_s + 0.5, 7 * (_MIDDLE_C_HZ / stroke.hertz) ** 0.5
    tube = tremolo(ringing(seconds, stroke.hertz, 1.0, ring_s), 4.4, 0.42)
    modes = stroke.hertz * np.array([2, 4, 10.05])
    mallet = np.array([0.05, 0.6, 0.35]) * rolled_off(modes, 800 + 2600 * stroke.force)
    bar = ringing(seconds, modes, mallet, ring_s * np.array([0.4, 0.26, 0.06]))
    sound = mix((0, tube + bar), (0, 0.06 * thud(rng, 0.04, 200, 1200)))
    return 0.55 * weight(stroke) * damped(sound, held_s, rise=0.002)
