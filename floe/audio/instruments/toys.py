"""Small models of things that ring, blow and splash. Each peaks near 1."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import Generator

from floe.audio.instruments.physics import ringing
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, mix, noise, phase, struck, times

Instrument = Callable[[float, float], Samples]

_HIGHEST_MODE_HZ = 9000


def modes(
    hertz: float, seconds: float, partials: Iterable[tuple[float, float, float]], rise: float
) -> Samples:
    """A struck body. Each partial is its multiple of the pitch, its strength and its share of the ring."""
    ratios, strengths, shares = np.array([each for each in partials if hertz * each[0] < _HIGHEST_MODE_HZ]).T
    return faded(ringing(seconds * shares.max(), hertz * ratios, strengths, seconds * shares), rise, 0.005)


def marimba(hertz: float, seconds: float) -> Samples:
    """A bar tuned 1:4:10 over its tube, with the thud of a yarn mallet."""
    partials = [(1, 0.8, 1), (2, 0.04, 0.5), (4, 0.26, 0.3), (10, 0.05, 0.1), (0.6, 0.15, 0.06)]
    return modes(hertz, seconds, partials, rise=0.002)


def kalimba(hertz: float, seconds: float) -> Samples:
    """A tine, whose high mode is gone at once, on a box that adds a little warmth."""
    partials = [(1, 0.85, 1), (2, 0.12, 0.5), (3, 0.05, 0.3), (6.27, 0.1, 0.07), (0.45, 0.12, 0.06)]
    return modes(hertz, seconds, partials, rise=0.003)


def chime(hertz: float, seconds: float) -> Samples:
    """Small bright metal. Its overtones are harmonic, since coins are heard all day."""
    partials = [
        (1, 0.55, 1),
        (1.002, 0.2, 0.9),
        (2, 0.22, 0.55),
        (3, 0.1, 0.35),
        (5, 0.06, 0.15),
        (7, 0.03, 0.1),
    ]
    return modes(hertz, seconds, partials, rise=0.001)


def bell(hertz: float, seconds: float) -> Samples:
    """A hand bell: a slow beat, and overtones that are out of tune."""
    partials = [
        (1, 0.5, 1),
        (1.003, 0.2, 1),
        (2.01, 0.2, 0.6),
        (2.76, 0.2, 0.45),
        (4.07, 0.08, 0.3),
        (5.4, 0.06, 0.2),
    ]
    return modes(hertz, seconds, partials, rise=0.0015)


def pluck(hertz: float, seconds: float) -> Samples:
    """A nylon string plucked a fifth of the way along. The higher the harmonic, the sooner it dies."""
    partials = [(n, float(np.sin(n * np.pi / 5)) / n**1.6, n**-0.6) for n in range(1, 13)]
    return modes(hertz, seconds, partials, rise=0.003)


def koto(hertz: float, seconds: float) -> Samples:
    """A silk string plucked near its bridge, so it twangs."""
    partials = [(n, float(np.sin(n * np.pi / 9)) * 1.6 / n**1.5, n**-0.7) for n in range(1, 9)]
    return modes(hertz, seconds, partials, rise=0.0015)


def gong(hertz: float, seconds: float) -> Samples:
    """A deep, beating hum. Its shimmer swells after the blow."""
    hum = modes(
        hertz, seconds, [(1, 0.6, 1), (1.012, 0.2, 1), (0.5, 0.2, 0.8), (2.01, 0.25, 0.8)], rise=0.006
    )
    shimmer = [(ratio, 0.6 / ratio, 0.75) for ratio in (1.49, 2.43, 2.98, 3.61, 4.24, 5.13, 6.02, 7.3)]
    return mix((0, hum), (0, modes(hertz, seconds, shimmer, rise=0.25)))


def taiko(rng: Generator, hertz: float, seconds: float) -> Samples:
    """A big drum, with the slap of the stick on its skin."""
    slap = struck(noise(rng, 0.14, 150, 900))
    return mix((0, slide(hertz * 1.7, hertz, seconds, 0.05)), (0, 0.45 * slap))


def horn(hertz: float, seconds: float, brightness: float = 0.55) -> Samples:
    """A reed that scoops up to its note, and grows brighter as it grows louder."""
    time = times(seconds)
    breath = faded(np.ones(len(time)), min(0.06, seconds / 5), min(0.25, seconds / 3))
    angle = phase(hertz * (1 - 0.04 * np.exp(-time / 0.02) + 0.002 * np.sin(2 * np.pi * 4.5 * time)))
    # The sum of every harmonic, each `ratio` times the one before.
    ratio = brightness * (0.5 + 0.5 * breath)
    return breath * (1 - ratio**2) * np.sin(angle) / (1 - 2 * ratio * np.cos(angle) + ratio**2)


def slide(start: float, end: float, seconds: float, glide: float) -> Samples:
    """A skin or a spring, whose pitch settles from `start` to `end` in about `glide` seconds."""
    angle = phase(end + (start - end) * np.exp(-3 * times(seconds) / glide))
    return struck(0.8 * np.sin(angle) + 0.2 * np.sin(2 * angle) + 0.07 * np.sin(3 * angle), rise=0.003)


def bubble(hertz: float, seconds: float) -> Samples:
    """Its pitch rises as it nears the surface."""
    return struck(np.sin(phase(hertz * (1 + 0.9 * times(seconds) / seconds))))


def knock(rng: Generator, hertz: float, seconds: float) -> Samples:
    """A plank, struck in a slightly different place each time."""
    plank = [(1, 0.6, 1), (1.59, 0.35, 0.7), (2.76, 0.3, 0.5), (4.1, 0.16, 0.35), (5.4, 0.1, 0.25)]
    partials = [(ratio, strength * rng.uniform(0.7, 1.2), share) for ratio, strength, share in plank]
    contact = struck(noise(rng, 0.03, hertz * 2, min(hertz * 7, 2400)), rise=0.001)
    return mix((0, modes(hertz, seconds, partials, rise=0.0015)), (0, 0.25 * contact))


def whoosh(rng: Generator, seconds: float, start: float, end: float) -> Samples:
    """Air that swells and fades while its pitch moves from `start` to `end`."""
    rush = noise(rng, seconds, 20, min(start, end) / 2)
    sweep = np.sin(phase(np.geomspace(start, end, len(rush))))
    return faded(rush * sweep, seconds * 0.45, seconds * 0.55)


def crunch(rng: Generator, seconds: float, low: float, high: float) -> Samples:
    """Many small grains giving way."""
    grains = np.abs(noise(rng, seconds, 20, 130)) ** 1.5
    return faded(noise(rng, seconds, low, high) * (0.15 + grains), seconds * 0.15, seconds * 0.75)


def phrase(instrument: Instrument, degrees: Iterable[int], beat: float, ring: float) -> Samples:
    """Notes of the scale, a beat apart. Each rings for `ring` seconds, and the last for twice as long."""
    *lead_up, last = degrees
    notes = [(index * beat, 0.75 * instrument(note(degree), ring)) for index, degree in enumerate(lead_up)]
    return mix(*notes, (len(lead_up) * beat, instrument(note(last), 2 * ring)))
