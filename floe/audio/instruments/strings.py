"""Strings on wooden bodies, plucked and bowed."""

import numpy as np
from numpy.random import Generator

from floe.audio.instruments.physics import (
    air,
    approach,
    at_level,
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
    vibrato,
    wander,
    weight,
)
from floe.audio.instruments.stroke import Stroke, scored
from floe.audio.synth import Samples, faded, mix

_BASS_BODY = ((105, 60, 0.7), (190, 110, 1.0), (420, 260, 0.9), (800, 500, 0.7))
_GUITAR_BODY = ((102, 30, 1.0), (205, 70, 1.0), (410, 160, 0.9), (1100, 700, 0.5))
_VIOLA_BODY = ((280, 120, 0.9), (480, 220, 1.2), (1100, 500, 0.5), (2100, 900, 0.7))
_FIDDLE_BODY = ((290, 90, 1.0), (470, 160, 1.3), (1000, 400, 0.5), (1900, 700, 0.6))
_KOTO_BODY = ((190, 90, 0.8), (480, 260, 0.7), (1250, 600, 0.5))
_DESKS_CENTS = (-7, 0, 6)


def _plucked(seconds: float, partials: Samples, place: float, colour: Samples, ring_s: Samples) -> Samples:
    """A string pulled aside at `place` along it. Its swing at the body is brief; its swing across lasts."""
    number = np.arange(1, len(partials) + 1)
    strength = colour * np.sin(np.pi * number * place) / number**1.15
    strength /= np.linalg.norm(strength)
    planes = np.array([[1], [1.0006]]) * partials
    return ringing(seconds, planes, np.array([[0.6], [0.4]]) * strength, np.array([[0.3], [1]]) * ring_s)


@scored
def upright_bass(stroke: Stroke, rng: Generator) -> Samples:
    """A finger on a long string. The body is too small for the lowest notes, so overtones carry them."""
    number = overtones(stroke.hertz, 2200)
    partials = stroke.hertz * number
    finger = rolled_off(partials, 300 + 800 * stroke.force)
    colour = finger * resonating(partials, *_BASS_BODY) * (1 - rolled_off(partials, 55))
    ring_s = 5.5 / (1 + partials / 260)
    string = _plucked(stroke.held_s + 0.12, partials, rng.uniform(0.17, 0.21), colour, ring_s)
    sound = mix((0, string), (0, 0.16 * thud(rng, 0.11, 70, 320)), (0, 0.02 * thud(rng, 0.03, 700, 1900)))
    return 0.5 * weight(stroke) * damped(sound, stroke.held_s, rise=0.006)


@scored
def guitar(stroke: Stroke, rng: Generator) -> Samples:
    """Nylon strings, plucked over the sound hole with flesh and a little nail."""
    number = overtones(stroke.hertz, min(24 * stroke.hertz, 6500))
    partials = stroke.hertz * number * np.sqrt(1 + 0.00004 * (number**2 - 1))
    colour = rolled_off(partials, 500 + 3600 * stroke.force**1.5) * resonating(partials, *_GUITAR_BODY)
    ring_s = 6 / (1 + partials / 520)
    string = _plucked(stroke.held_s + 0.2, partials, rng.uniform(0.14, 0.19), colour, ring_s)
    top = ringing(0.15, [102, 205], [0.05, 0.07], [0.14, 0.1])
    sound = mix((0, string), (0, top), (0, 0.025 * thud(rng, 0.02, 900, 2600)))
    return 0.5 * weight(stroke) * damped(sound, stroke.held_s, rise=0.002)


@scored
def long_koto(stroke: Stroke, rng: Generator) -> Samples:
    """Silk over a hollow plank, struck near the bridge with an ivory pick, and left to ring a little."""
    held_s = stroke.held_s + 0.25
    partials = stroke.hertz * overtones(stroke.hertz, 7000)
    colour = rolled_off(partials, 900 + 2400 * stroke.force) * resonating(partials, *_KOTO_BODY)
    string = _plucked(held_s + 0.2, partials, rng.uniform(0.1, 0.13), colour, 3.2 / (1 + partials / 900))
    sound = mix((0, string), (0, 0.07 * thud(rng, 0.025, 500, 2200)))
    return 0.5 * weight(stroke) * damped(sound, held_s, rise=0.0015)


@scored
def fiddle(stroke: Stroke, rng: Generator) -> Samples:
    """One player, with a light bow and a folk musician's sparing vibrato."""
    moments = frames(stroke.held_s + 0.12)
    bow = ramp(moments, 0, min(0.08, stroke.held_s)) * (1 - ramp(moments, stroke.held_s - 0.02, 0.14))
    bow *= 1 + 0.06 * wander(rng, moments, 2)
    cents = approach(stroke, moments, 0.05, 12) + 9 * vibrato(rng, moments, 5.2, 0.3)
    pitch, number = bent(stroke.hertz, cents), overtones(stroke.hertz, 6500)
    partials = np.outer(pitch, number)
    pressure = rolled_off(partials, (900 + 2200 * stroke.force * bow)[:, None])
    tone = kept_tone(pitch, at_level(pressure * resonating(partials, *_FIDDLE_BODY) / number, bow))
    return 0.36 * weight(stroke) * faded(tone + air(rng, 0.012 * bow, 900, 3800), 0.004, 0.01)


@scored
def strings(stroke: Stroke, rng: Generator) -> Samples:
    """A few muted violas. Each bows a sawtooth a little off the others, through the same wooden peaks."""
    moments = frames(stroke.held_s + 0.55)
    bow = ramp(moments, 0, min(0.4, stroke.held_s)) * (1 - ramp(moments, stroke.held_s, 0.55))
    number = overtones(stroke.hertz, 5500)
    section = []
    for cents in _DESKS_CENTS:
        pitch = bent(stroke.hertz, cents + 8 * vibrato(rng, moments, 5, 0.1) + 2 * wander(rng, moments, 1))
        partials = np.outer(pitch, number)
        mute = rolled_off(partials, (700 + 1800 * stroke.force * bow)[:, None])
        colour = mute * resonating(partials, *_VIOLA_BODY) / number
        # No two bows start together.
        section.append((rng.uniform(0, 0.03), kept_tone(pitch, at_level(colour, bow))))
    return 0.17 * weight(stroke) * faded(mix(*section), 0.005, 0.01)
