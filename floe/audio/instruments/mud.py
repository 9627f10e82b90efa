"""The cellar's wet and sticky instruments."""

import numpy as np
from numpy.random import Generator

from floe.audio.instruments.physics import (
    approach,
    at_level,
    bent,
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
from floe.audio.synth import Samples, faded, mix, noise, phase, struck, times

_RESONANCE = 4.5
_RELEASE_S = 0.09


@scored
def gloop_bass(stroke: Stroke, rng: Generator) -> Samples:
    """A soft sawtooth through a resonant low-pass, which gulps open and oozes shut. Long notes sag."""
    moments = frames(stroke.held_s + _RELEASE_S)
    sag = ramp(moments, max(0.3, stroke.held_s - 0.45), 0.55)
    pitch = bent(stroke.hertz, approach(stroke, moments, 0.16, 40) - 170 * sag)
    gulp_s = min(0.1, stroke.held_s / 4) * rng.uniform(0.8, 1.2)
    gulp = ramp(moments, 0, gulp_s) * np.exp(-moments / (0.08 + 0.3 * stroke.held_s))
    cutoff = 170 * np.exp2(3.2 * stroke.force * gulp)
    number = overtones(stroke.hertz, 2600)
    over = np.outer(pitch / cutoff, number)
    low_pass = 1 / np.hypot(1 - over**2, over / _RESONANCE)
    level = (0.6 + 0.4 * np.exp(-moments / 0.4)) * (1 - ramp(moments, stroke.held_s - 0.03, _RELEASE_S))
    return (
        0.5 * weight(stroke) * faded(kept_tone(pitch, at_level(low_pass / number**1.2, level)), 0.008, 0.01)
    )


@scored
def mud_bubble(stroke: Stroke, rng: Generator) -> Samples:
    """It swells up to its note and hangs there, then chirps as the film bursts."""
    time = times(0.42)
    octaves = -0.7 * np.exp(-time / rng.uniform(0.007, 0.011)) + 0.6 * ramp(time, 0.15, 0.3)
    angle = phase(stroke.hertz * np.exp2(octaves))
    bloop = struck(
        np.sin(angle) + stroke.force * (0.25 * np.sin(2 * angle) + 0.07 * np.sin(3 * angle)), rise=0.03
    )
    return weight(stroke) * mix((0, bloop), (0, 0.1 * thud(rng, 0.015, 800, 5000)))


@scored
def wet_slap(stroke: Stroke, rng: Generator) -> Samples:
    """A palm on wet clay: the smack, the squelch as it lifts, and a few drops."""
    smack = [(at, thud(rng, 0.08, 450, 2200) * share) for at, share in ((0, 0.6), (0.011, 1))]
    spray = struck(noise(rng, 0.22, 4000, 7000) * np.abs(noise(rng, 0.22, 30, 160)), rise=0.008)
    squelch = struck(noise(rng, 0.22, 30, 140) * np.sin(phase(np.geomspace(1300, 380, len(spray)))), 0.02)
    drops = [
        (rng.uniform(0.04, 0.15), 0.14 * struck(np.sin(phase(hertz * (1 + 12 * times(0.05))))))
        for hertz in rng.uniform(600, 1300, 3)
    ]
    body = faded(ringing(0.12, [190, 310], [0.5, 0.3], 0.11), 0.002, 0.01)
    return 0.45 * weight(stroke) * mix(*smack, (0, 0.3 * spray), (0.01, 1.2 * squelch), (0, body), *drops)


@scored
def grit(stroke: Stroke, rng: Generator) -> Samples:
    """Sand scuffed under a heel."""
    grains = noise(rng, 0.13, 60, 900) ** 2
    sand = 0.5 * noise(rng, 0.13, 900, 2000) + noise(rng, 0.13, 4500, 5500 + 3000 * stroke.force)
    return 0.5 * weight(stroke) * struck(sand * (0.25 + grains), rise=0.008)


@scored
def drone(stroke: Stroke, rng: Generator) -> Samples:
    """Two throats a hair apart, whose overtones beat slowly. It leaves the fundamental to the bass."""
    seconds = stroke.held_s + 1.6
    number = overtones(stroke.hertz, 1400)[1:]
    partials = stroke.hertz * number
    vowel = resonating(partials, (rng.uniform(350, 450), 160, 1.5), (rng.uniform(700, 850), 200, 1.5))
    strength = vowel * rolled_off(partials, 600) / number
    # Every fifth harmonic is a major third, which would sour a minor key.
    strength[number % 5 == 0] = 0
    throats = np.array([[0.9996], [1.0004]]) * partials
    hum = ringing(seconds, throats, np.array([[0.65], [0.35]]) * strength / np.linalg.norm(strength), 200)
    return 0.35 * weight(stroke) * faded(hum, 1.0, 1.6)
