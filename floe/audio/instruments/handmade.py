"""The market's instruments: steel tines on a wooden box, and a skin on a hoop."""

import numpy as np
from numpy.random import Generator

from floe.audio.instruments.physics import damped, resonating, ringing, rolled_off, thud, weight
from floe.audio.instruments.stroke import Stroke, scored
from floe.audio.synth import Samples, faded, fitted, mix

# The air in the box, and its lid.
_BOX_HZ = (235, 520)
_BOX = ((_BOX_HZ[0], 160, 0.35), (_BOX_HZ[1], 400, 0.25))
# The modes of a round skin that is struck off centre.
_SKIN = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.16, 3.5, 3.6, 4.06, 4.15, 4.6])


def _tine(stroke: Stroke, rng: Generator, ring_s: float, harmonics: list[float]) -> Samples:
    """A bar held at one end. Its upper modes are far from harmonic, and gone within the first instant."""
    # No two tines are clamped alike, but each is the same every time.
    clamp = 1 + 0.03 * np.sin(stroke.hertz)
    bar = stroke.hertz * np.array([1, 1.0012, 5.9 * clamp, 16.4 * clamp])
    nail = stroke.force * rng.uniform(0.8, 1.2)
    modes = ringing(ring_s, bar, [0.75, 0.25, 0.4 * nail, 0.12 * nail], [ring_s, 0.7 * ring_s, 0.22, 0.05])
    # It rocks on its bridge as it swings, which adds true harmonics.
    number = np.arange(2, len(harmonics) + 2)
    rocking = ringing(ring_s, stroke.hertz * number, nail * np.array(harmonics), 1.2 * ring_s / number)
    return (modes + rocking) * float(resonating(np.array(stroke.hertz, float), *_BOX))


@scored
def thumb_piano(stroke: Stroke, rng: Generator) -> Samples:
    """A kalimba. Nothing damps a tine, so it rings for as long as its size allows."""
    tine = faded(_tine(stroke, rng, 2.9 * (260 / stroke.hertz) ** 0.4, [0.24, 0.1, 0.03]), 0.0015, 0.1)
    box = faded(ringing(0.09, _BOX_HZ, [0.14, 0.1], [0.09, 0.05]), 0.001, 0.01)
    return 0.55 * weight(stroke) * mix((0, tine), (0, box), (0, 0.04 * thud(rng, 0.02, 900, 5000)))


@scored
def bass_tines(stroke: Stroke, rng: Generator) -> Samples:
    """A marímbula: the kalimba's big cousin, which is sat on, and stopped with the fingers."""
    tine = _tine(stroke, rng, 2.8, [0.6, 0.3, 0.12, 0.05])
    note = damped(fitted(tine, stroke.held_s + 0.15), stroke.held_s, rise=0.005)
    return 0.55 * weight(stroke) * mix((0, note), (0, 0.15 * thud(rng, 0.07, 90, 400)))


def skin(rng: Generator, hertz: float, ring_s: float, bright_hz: float) -> Samples:
    """A drum head, which is never struck in quite the same place twice."""
    modes = hertz * _SKIN
    strength = rolled_off(modes, bright_hz) * np.append(1, rng.uniform(0.25, 0.7, len(_SKIN) - 1))
    return faded(ringing(ring_s, modes, strength / strength.sum(), ring_s / _SKIN**1.1), 0.0015, 0.02)


@scored
def frame_drum(stroke: Stroke, rng: Generator) -> Samples:
    """The open stroke: a finger bounced off the skin, near the middle."""
    head = skin(rng, stroke.hertz, 0.42, 120 + 250 * stroke.force)
    return weight(stroke) * mix((0, head), (0, 0.1 * thud(rng, 0.05, 250, 1300)))


@scored
def frame_rim(stroke: Stroke, rng: Generator) -> Samples:
    """A fingertip at the hoop, which wakes only the skin's high modes."""
    head = skin(rng, stroke.hertz, 0.17, 700 + 1500 * stroke.force)
    return weight(stroke) * mix((0, head), (0, 0.22 * thud(rng, 0.035, 700, 4500)))
