"""What is played on the breath: the flute, the reeds, the trumpet, the accordion and the singer."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from floe.audio.instruments.physics import (
    air,
    approach,
    at_level,
    bent,
    frames,
    kept_tone,
    overtones,
    ramp,
    resonating,
    rolled_off,
    vibrato,
    wander,
    weight,
)
from floe.audio.instruments.stroke import Stroke, scored
from floe.audio.synth import Samples, faded

_SAXOPHONE_BELL = ((620, 420, 1.6), (1450, 600, 1.5), (2400, 700, 0.5))
_HARMON_MUTE = ((1650, 650, 2.2), (5200, 1800, 1.2))
_TONE_CHAMBER = ((750, 600, 1.0), (1500, 700, 0.5))
# How fast an accordion's two reeds beat against each other, whatever the note.
_MUSETTE_HZ = 2.2
# A baritone's first five formants, in hertz.
_HUMMED = np.array([260, 1050, 2350, 3000, 3500])
_OO = np.array([340, 760, 2400, 2900, 3400])
_OH = np.array([470, 840, 2480, 2900, 3400])
_AH = np.array([660, 1080, 2520, 2950, 3450])
_FORMANT_WIDTHS = (90, 110, 170, 220, 280)
# A trained voice carries over a band on this peak.
_SINGERS_RING = (2700, 1400, 2.0)


class _Manner(NamedTuple):
    """A saxophone, and how it is blown."""

    # A bigger bell rings lower.
    size: float
    # How much brighter it gets at full force.
    edge_hz: float
    vibrato_cents: float
    scoop: float
    air: float


def _is_slurred(stroke: Stroke) -> bool:
    """A note that is repeated has to be tongued."""
    return stroke.from_hertz not in (None, stroke.hertz)


def _breath(stroke: Stroke, rng: Generator, moments: Samples, rise: float, fall: float) -> Samples:
    """It swells into a long note and then tapers. A slur takes over as the last note fades."""
    rise = min(fall if _is_slurred(stroke) else rise, stroke.held_s)
    swell = 0.85 + 0.15 * ramp(moments, 0, 0.45) - 0.3 * ramp(moments, 0.6, max(stroke.held_s, 1))
    gate = ramp(moments, 0, rise) * (1 - ramp(moments, stroke.held_s - fall / 4, fall))
    return gate * swell * (1 + 0.04 * wander(rng, moments, 3))


@scored
def flute(stroke: Stroke, rng: Generator) -> Samples:
    """A jet of air across a tube: nearly pure up high, richer down low, and never without its hiss."""
    moments = frames(stroke.held_s + 0.08)
    shake = vibrato(rng, moments, 5, 0.22)
    breath = _breath(stroke, rng, moments, 0.055, 0.08) * (1 + 0.13 * shake)
    cents = approach(stroke, moments, 0.035, 14) + 9 * shake + 2 * wander(rng, moments, 2)
    number = overtones(stroke.hertz, min(9 * stroke.hertz, 8000))
    richness = (0.14 + 0.36 * stroke.force * breath) * min(1.25, (520 / stroke.hertz) ** 0.5)
    colour = richness[:, None] ** (number - 1) * np.where(number % 2, 1, 0.8)
    tone = kept_tone(bent(stroke.hertz, cents), at_level(colour, breath))
    # The tube gathers the jet's turbulence round its own notes; the tongue lets out a puff first.
    chiff = np.exp(-moments / 0.04) * ramp(moments, 0, 0.012) * (0.02 if _is_slurred(stroke) else 0.1)
    turbulence = 1 + air(rng, np.full_like(moments, 0.05), 15, 120)
    sound = tone * turbulence + air(rng, 0.022 * breath + chiff, 1.4 * stroke.hertz, 4200)
    return 0.46 * weight(stroke) * faded(sound, 0.003, 0.01)


def _saxophone(stroke: Stroke, rng: Generator, manner: _Manner) -> Samples:
    """Every harmonic of a cone, brightening with the breath, and air round the reed."""
    moments = frames(stroke.held_s + 0.08)
    shake = vibrato(rng, moments, 4.7, 0.35)
    breath = _breath(stroke, rng, moments, 0.045, 0.08) * (1 + 0.06 * shake)
    cents = approach(stroke, moments, 0.07, manner.scoop * rng.uniform(25, 60))
    cents += manner.vibrato_cents * shake + 3 * wander(rng, moments, 2)
    pitch, number = bent(stroke.hertz, cents), overtones(stroke.hertz, 7000)
    partials = np.outer(pitch, number)
    closing = rolled_off(partials, (550 + manner.edge_hz * stroke.force * breath**2)[:, None], poles=3)
    bell = resonating(partials * manner.size, *_SAXOPHONE_BELL)
    tone = kept_tone(pitch, at_level(closing * bell * np.where(number % 2, 1, 0.7) / number**0.75, breath))
    # Air gets past only while the reed is open.
    sound = tone + (1 + 0.6 * tone) * air(rng, manner.air * np.sqrt(breath), 900, 4200 / manner.size)
    return 0.4 * weight(stroke) * faded(sound, 0.003, 0.01)


@scored
def reed(stroke: Stroke, rng: Generator) -> Samples:
    """A soft saxophone."""
    return _saxophone(stroke, rng, _Manner(size=1, edge_hz=2500, vibrato_cents=13, scoop=1, air=0.022))


@scored
def alto_sax(stroke: Stroke, rng: Generator) -> Samples:
    """Cool and dry: straight to the note, and hardly a shake."""
    return _saxophone(stroke, rng, _Manner(size=0.95, edge_hz=1500, vibrato_cents=4, scoop=0.3, air=0.015))


@scored
def tenor_sax(stroke: Stroke, rng: Generator) -> Samples:
    """Smoky: a slack lip, a deep scoop, and plenty of air."""
    return _saxophone(stroke, rng, _Manner(size=1.35, edge_hz=1700, vibrato_cents=18, scoop=1.6, air=0.07))


@scored
def muted_trumpet(stroke: Stroke, rng: Generator) -> Samples:
    """A harmon mute corks the bell. Little of the note itself gets out, and the tin rings in its stead."""
    moments = frames(stroke.held_s + 0.07)
    shake = vibrato(rng, moments, 5, 0.6)
    breath = _breath(stroke, rng, moments, 0.035, 0.07)
    cents = approach(stroke, moments, 0.045, rng.uniform(20, 70)) + 7 * shake + 3 * wander(rng, moments, 2)
    pitch, number = bent(stroke.hertz, cents), overtones(stroke.hertz, 9000)
    partials = np.outer(pitch, number)
    lips = rolled_off(partials, (1100 + 3200 * stroke.force * breath**2)[:, None]) / number**0.8
    # It is hollow where ears are keenest, and has its sizzle above that.
    hollow = 1 - 0.7 * np.exp(-5 * np.log2(partials / 3100) ** 2)
    mute = (1 - 0.75 * rolled_off(partials, 800)) * resonating(partials, *_HARMON_MUTE) * hollow
    tone = kept_tone(pitch, at_level(lips * mute, breath))
    sound = tone + (1 + 0.7 * tone) * air(rng, 0.02 * np.sqrt(breath), 1300, 5200)
    return 0.34 * weight(stroke) * faded(sound, 0.003, 0.01)


@scored
def accordion(stroke: Stroke, rng: Generator) -> Samples:
    """Two free reeds to a note, tuned a little apart. They cannot bend, so the bellows do the phrasing."""
    moments = frames(stroke.held_s + 0.06)
    bellows = _breath(stroke, rng, moments, 0.035, 0.06)
    number = overtones(stroke.hertz, 6000)
    partials = stroke.hertz * number
    # A reed's higher harmonics speak last.
    opening = rolled_off(partials, (600 + 1900 * stroke.force * bellows)[:, None], poles=3)
    colour = opening * resonating(partials, *_TONE_CHAMBER) * np.where(number % 2, 1, 0.6) / number**0.8
    harmonics = at_level(colour, bellows)
    true, sharp = (
        kept_tone(np.full_like(moments, stroke.hertz + off), harmonics) for off in (-0.3, _MUSETTE_HZ - 0.3)
    )
    return 0.33 * weight(stroke) * faded(true + 0.4 * sharp, 0.003, 0.01)


@scored
def crooner(stroke: Stroke, rng: Generator) -> Samples:
    """A baritone without words. Each syllable opens from a hum, and the long, strong ones reach "ah"."""
    moments = frames(stroke.held_s + 0.12)
    shake = vibrato(rng, moments, 5.3, 0.25)
    opening = ramp(moments, 0.03, 0.1) * (1 - 0.8 * ramp(moments, stroke.held_s - 0.05, 0.15))
    breath = _breath(stroke, rng, moments, 0.06, 0.12) * (0.65 + 0.35 * opening) * (1 + 0.05 * shake)
    cents = approach(stroke, moments, 0.15, 110) + 38 * shake + 5 * wander(rng, moments, 6)
    pitch, number = bent(stroke.hertz, cents), overtones(stroke.hertz, 5000)
    vowel = _OO + (_OH - _OO) * rng.uniform(0.2, 1)
    vowels = vowel + np.outer(stroke.force * ramp(moments, 0.15, 0.6), _AH - vowel)
    formants = _HUMMED + opening[:, None] * (vowels - _HUMMED)
    partials = np.outer(pitch, number)
    # The folds close more sharply as he sings out, and his throat is a chain of resonances.
    colour = rolled_off(partials, (500 + 2200 * stroke.force * opening)[:, None], poles=1) / number
    colour *= resonating(partials, _SINGERS_RING)
    for centre, width in zip(formants.T[:, :, None], _FORMANT_WIDTHS, strict=True):
        colour *= centre**2 / np.hypot(centre**2 - partials**2, width * partials)
    tone = kept_tone(pitch, at_level(colour, breath))
    sound = tone + (1 + 0.7 * tone) * air(rng, 0.012 * breath * opening, 700, 3000)
    return 0.42 * weight(stroke) * faded(sound, 0.003, 0.01)
