"""The instruments of a sumo ring."""

import numpy as np
from numpy.random import Generator

from floe.audio.instruments.handmade import skin
from floe.audio.instruments.physics import (
    approach,
    bent,
    damped,
    frames,
    kept_tone,
    overtones,
    ramp,
    resonating,
    ringing,
    rolled_off,
    thud,
    weight,
)
from floe.audio.instruments.stroke import Stroke, scored
from floe.audio.synth import Samples, faded, mix, phase, struck, times

_SHAMISEN_BODY = ((330, 200, 0.8), (720, 400, 1.2), (1500, 700, 0.8))
_LONGEST_RING_S = 1.8


@scored
def shamisen(stroke: Stroke, rng: Generator) -> Samples:
    """The plectrum hits string and skin at once. The string then grazes the neck, which makes it buzz."""
    held_s = min(stroke.held_s + 0.05, _LONGEST_RING_S)
    moments = frames(held_s + 0.2)
    stretched = 22 * stroke.force * np.exp(-moments / 0.04)
    pitch = bent(stroke.hertz, approach(stroke, moments, 0.09, 0) + stretched)
    number = overtones(stroke.hertz, 7500)
    partials, since = stroke.hertz * number, moments[:, None]
    pluck = np.abs(np.sin(np.pi * number * rng.uniform(0.105, 0.125))) / number**0.9
    pluck *= resonating(partials, *_SHAMISEN_BODY) * rolled_off(partials, 1200 + 2600 * stroke.force)
    # The body is too small to give out much of a low string's fundamental.
    pluck *= 1 - rolled_off(partials, 220)
    string = pluck / np.linalg.norm(pluck) * np.exp(-since * (2.2 + partials / 260))
    # The grazing feeds a band of high harmonics, which outlasts the pluck and sinks as the swing narrows.
    graze = np.exp(-2.5 * np.log2(partials / (1300 + 2600 * np.exp(-since / 0.22))) ** 2)
    graze /= np.linalg.norm(graze, axis=1, keepdims=True)
    buzz = 0.22 * stroke.force * graze * ramp(since, 0.01, 0.05) * np.exp(-2.6 * since)
    tone = damped(kept_tone(pitch, string + buzz), held_s, rise=0.001)
    blow = mix((0, skin(rng, 290, 0.09, 1200)), (0, 0.4 * thud(rng, 0.025, 700, 4500)))
    return 0.36 * weight(stroke) * mix((0, tone), (0, 0.9 * stroke.force * blow))


@scored
def barrel_taiko(stroke: Stroke, rng: Generator) -> Samples:
    """Thick hide on a deep barrel. A hard blow stretches it sharp for a moment."""
    time = times(0.7)
    boom = struck(np.sin(phase(stroke.hertz * (1 + 0.5 * stroke.force * np.exp(-time / 0.03)))), rise=0.003)
    hide = skin(rng, 1.5 * stroke.hertz, 0.5, 200 + 400 * stroke.force)
    stick = stroke.force * thud(rng, 0.07, 200, 1500)
    return 0.55 * weight(stroke) * mix((0, 0.75 * boom), (0, 1.1 * hide), (0, 0.35 * stick))


@scored
def hyoshigi(stroke: Stroke, rng: Generator) -> Samples:
    """The ring's clappers: two bars of oak, which are not quite alike."""
    bars = stroke.hertz * np.outer([1, 1.013], [1, 1.5, 2.76, 4.1])
    strength = np.array([1, 0.35, 0.25, 0.15]) * rng.uniform(0.7, 1, bars.shape)
    wood = faded(ringing(0.2, bars, strength, [0.17, 0.09, 0.05, 0.03]), 0.0005, 0.01)
    return 0.3 * weight(stroke) * mix((0, wood), (0, 0.7 * thud(rng, 0.015, 700, 5000)))
