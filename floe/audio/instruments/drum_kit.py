"""A quiet drummer's kit. Its hiss lies on either side of 3 kHz, where ears are keenest."""

import numpy as np
from numpy.random import Generator, default_rng

from floe.audio.instruments.physics import ringing, rolled_off, thud, weight
from floe.audio.instruments.stroke import Stroke, scored
from floe.audio.synth import Samples, faded, mix, noise, phase, struck, times

# The lowest modes of a round skin, and a snare drum tuned by them.
_SKIN = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92])
_SNARE_HZ = 185 * _SKIN
# It is the same metal at every stroke, however differently it is hit.
_RIDE_HZ = np.sort(default_rng(1).uniform(300**0.6, 13_500**0.6, 150) ** (1 / 0.6))
_SLEIGH_HZ = np.outer(default_rng(2).uniform(1950, 2700, 12), [1, 1.93, 2.62, 3.47, 4.4])


def _wires(rng: Generator, seconds: float, force: float) -> Samples:
    """Wire on a coated skin: the skin's papery middle, and the sizzle above it."""
    return 0.7 * noise(rng, seconds, 450, 1700) + (0.2 + 0.4 * force) * noise(rng, seconds, 4000, 7500)


@scored
def brush_tap(stroke: Stroke, rng: Generator) -> Samples:
    """The wires land over a few milliseconds, so there is no crack."""
    skin = ringing(0.2, _SNARE_HZ, rng.uniform(0.5, 1, len(_SKIN)) / _SKIN**2, 0.2 / _SKIN)
    sound = mix((0, struck(_wires(rng, 0.3, stroke.force), rise=0.006)), (0, 0.55 * faded(skin, 0.003, 0.01)))
    return 0.4 * weight(stroke) * sound


@scored
def brush_sweep(stroke: Stroke, rng: Generator) -> Samples:
    """One circle on the skin, as long as the note. The hand is quickest, and so brightest, in the middle."""
    seconds = stroke.held_s + 0.15
    speed = faded(np.ones_like(times(seconds)), 0.4 * seconds, 0.6 * seconds)
    grain = 1 + 0.25 * noise(rng, seconds, 10, 90)
    sound = noise(rng, seconds, 500, 1600) + (0.15 + 0.7 * stroke.force * speed) * noise(
        rng, seconds, 3800, 7000
    )
    return 0.11 * weight(stroke) * speed * grain * sound


@scored
def sleigh_bells(stroke: Stroke, rng: Generator) -> Samples:
    """A strap of slotted shells. Each is hit by its own pellet, which then rebounds."""
    jingles = []
    for shell in _SLEIGH_HZ:
        strength = np.array([0.35, 0.7, 1, 0.8, 0.5]) * rolled_off(shell, 5000 + 7000 * stroke.force)
        ring = faded(ringing(0.5, shell, strength * rng.uniform(0.4, 1, 5), 0.5), 0.0008, 0.02)
        hits = np.cumsum(rng.uniform([0, 0.025, 0.03], [0.025, 0.06, 0.07]))
        jingles += [(float(at), ring * 0.45**bounce) for bounce, at in enumerate(hits)]
    return 0.11 * weight(stroke) * mix(*jingles, (0, 0.5 * struck(noise(rng, 0.2, 5500, 10_000), rise=0.01)))


@scored
def cross_stick(stroke: Stroke, rng: Generator) -> Samples:
    """A stick laid across the snare and dropped on its rim: a dry knock from the wood and the shell."""
    hertz = np.array([230, 470, 790, 1240, 1830, 4300]) * rng.uniform(0.99, 1.01)
    strength = np.array([0.25, 0.6, 0.7, 0.9, 0.5, 0.3]) * rolled_off(hertz, 1500 + 3000 * stroke.force)
    wood = faded(ringing(0.16, hertz, strength, [0.14, 0.13, 0.09, 0.08, 0.05, 0.02]), 0.0006, 0.01)
    return 0.36 * weight(stroke) * mix((0, wood), (0, 0.4 * thud(rng, 0.025, 900, 5000)))


@scored
def shaker(stroke: Stroke, rng: Generator) -> Samples:
    """Seeds slide, then land together on the far wall."""
    seeds = noise(rng, 0.17, 4800, 6500 + 3500 * stroke.force) * (0.5 + np.abs(noise(rng, 0.17, 80, 700)))
    return 0.8 * weight(stroke) * struck(seeds, rise=0.04 - 0.015 * stroke.force)


@scored
def soft_kick(stroke: Stroke, rng: Generator) -> Samples:
    """A felt beater on a loose skin, which is stretched sharp for a moment."""
    angle = phase(58 + 50 * stroke.force * np.exp(-times(0.36) / 0.022))
    skin = struck(np.sin(angle), rise=0.004)
    upper = faded(ringing(0.15, 75 * _SKIN[1:4], [0.3, 0.2, 0.12], 0.14), 0.003, 0.01)
    return (
        0.7
        * weight(stroke)
        * mix((0, skin), (0, upper), (0, 0.12 * stroke.force * thud(rng, 0.04, 200, 900)))
    )


@scored
def ride_cymbal(stroke: Stroke, rng: Generator) -> Samples:
    """The ping of a stick's tip, over a wash that builds as the blow spreads through the bronze."""
    seconds = 2.2
    shimmer = np.exp(-1.2 * np.log2(_RIDE_HZ / 6500) ** 2) + 0.14 * rolled_off(_RIDE_HZ, 1500, poles=1)
    strength = shimmer * rng.standard_normal(len(_RIDE_HZ)) * rolled_off(_RIDE_HZ, 5000 + 9000 * stroke.force)
    ring_s = np.where(np.arange(len(_RIDE_HZ)) % 2, 0.45, 3.4 / (1 + _RIDE_HZ / 9000))
    bronze = ringing(seconds, _RIDE_HZ, strength / np.linalg.norm(strength) / (0.6 + ring_s), ring_s)
    wash = struck(noise(rng, seconds, 4500, 9500), rise=0.05)
    sound = mix((0, bronze + 0.3 * wash), (0, 0.7 * thud(rng, 0.04, 5000, 11_000)))
    return 0.3 * weight(stroke) * faded(sound, 0.0006, 0.5)


@scored
def hi_hat(stroke: Stroke, rng: Generator) -> Samples:
    """Closed with the foot: two cymbals meet and choke each other."""
    metal = ringing(0.1, _RIDE_HZ[::4] * 1.13, 0.09 * rng.standard_normal(len(_RIDE_HZ[::4])), 0.07)
    chick = struck(noise(rng, 0.1, 5000, 7000 + 3000 * stroke.force), rise=0.003)
    return 0.4 * weight(stroke) * (faded(metal, 0.002, 0.01) + chick)
