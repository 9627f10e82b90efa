"""The way into the Undertow, and the Family's business there."""

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import at_full_rate, clock, echoing
from floe.audio.ambience.people import applauding, gathered
from floe.audio.cue import Group, effect
from floe.audio.instruments import bubble, chime, crunch, horn, knock, modes, phrase, pluck, slide, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, band, faded, in_room, mix, noise, phase, times

_IRON = ((1, 0.6, 1), (1.47, 0.4, 0.8), (2.09, 0.3, 0.6), (2.56, 0.2, 0.5), (3.9, 0.1, 0.3))
_AUDIENCE = 9


def _iron(rng: Generator, hertz: float, seconds: float) -> Samples:
    return mix((0, modes(hertz, seconds, _IRON, rise=0.001)), (0, 0.6 * knock(rng, hertz / 2, 0.08)))


@effect(level_db=-17, least_gap_s=0.5)
def door_knock(rng: Generator) -> Samples:
    """Twice, as the matchbook says."""
    raps = (mix((0, knock(rng, 175, 0.18)), (0, 0.5 * slide(150, 90, 0.18, 0.05))) for _ in range(2))
    return in_room(mix(*zip((0, 0.26), raps, strict=True)), rng, 0.7, wet=0.3)


@effect(level_db=-21, least_gap_s=0.2)
def door_slot(rng: Generator) -> Samples:
    scrape = mix((0, whoosh(rng, 0.17, 700, 1200)), (0, 0.4 * crunch(rng, 0.17, 500, 1400)))
    return in_room(mix((0, 0.5 * scrape), (0.15, _iron(rng, 560, 0.12))), rng, 0.4)


@effect(level_db=-18, least_gap_s=0.5)
def door_bolts(rng: Generator) -> Samples:
    """Three of them, each heavier than the last."""
    bolts = (
        mix((0, 0.3 * crunch(rng, 0.12, 400, 1300)), (0.1, _iron(rng, hertz, 0.25)))
        for hertz in (470, 390, 300)
    )
    return in_room(mix(*((0.26 * count, bolt) for count, bolt in enumerate(bolts))), rng, 0.7, wet=0.3)


@effect(level_db=-23, least_gap_s=0.5)
def door_swing(rng: Generator) -> Samples:
    """A great hinge sticks and slips, and the air moves with it."""
    slips = np.cumsum(np.linspace(0.05, 0.02, 20) * rng.uniform(0.85, 1.15, 20))
    groan = ((at, 0.4 * np.sin(4 * at) * knock(rng, 190 + 130 * at, 0.07)) for at in slips)
    return in_room(
        mix((0, 0.6 * _iron(rng, 260, 0.15)), *groan, (0, 0.6 * whoosh(rng, 1, 180, 420))), rng, 0.7
    )


@effect(level_db=-21, least_gap_s=0.3, pitched=True)
def matchbook(rng: Generator) -> Samples:
    """Card slides over wood, and the club's bass has a word."""
    return in_room(
        mix((0, 0.3 * crunch(rng, 0.22, 600, 1600)), (0.16, phrase(pluck, (-6, -3), 0.2, 0.5))), rng
    )


@effect(level_db=-29, least_gap_s=0.25, takes=4)
def drip(rng: Generator) -> Samples:
    return in_room(bubble(rng.uniform(620, 1050), 0.08), rng, 1.1, wet=0.5)


@effect(level_db=-31, least_gap_s=1, takes=2)
def steam(rng: Generator) -> Samples:
    return faded(band(noise(rng, 1.4, 700, 1700), 400, 3000), 0.06, 1.1)


@effect(level_db=-27, least_gap_s=3, group=Group.AMBIENCE)
def applause(rng: Generator) -> Samples:
    """A small room's worth, who leave off one by one."""
    seconds = 4.0
    hands = (
        applauding(rng, seconds)
        * np.interp(clock(seconds), (0, 0.4, 1.4, rng.uniform(1.9, 3.2)), (0, 1, 1, 0))
        for _ in range(_AUDIENCE)
    )
    room = echoing(gathered(rng, hands).sum(axis=0), rng, 0.7, wet=0.5)
    return faded(band(at_full_rate(room), 200, 2000), 0.02, 0.4)


@effect(level_db=-20, least_gap_s=0.5, pitched=True)
def coin_toss(rng: Generator) -> Samples:
    """It rings as it turns over."""
    ring = chime(note(9), 1.6)
    return mix((0, 0.4 * knock(rng, 700, 0.03)), (0, ring * (0.7 + 0.3 * np.cos(2 * np.pi * 6 * times(1.6)))))


@effect(level_db=-26, least_gap_s=0.5)
def coin_spin(rng: Generator) -> Samples:
    """On its edge, with each face slower to come round."""
    seconds = 1.8
    turning = 0.55 + 0.45 * np.cos(phase(np.geomspace(8, 2.5, len(times(seconds)))))
    rim = 0.6 * noise(rng, seconds, 500, 1300) + 0.3 * np.sin(2 * np.pi * note(7) * times(seconds))
    return mix((0, chime(note(9), 0.15)), (0, 0.6 * faded(rim * turning, 0.03, 0.7)))


@effect(level_db=-20, least_gap_s=0.3, pitched=True)
def coin_land(rng: Generator) -> Samples:
    wobbles = ((0.3 * (1 - 0.68**count), 0.75**count * chime(note(9), 0.1)) for count in range(6))
    return mix((0, 0.5 * knock(rng, 330, 0.08)), *wobbles)


@effect(level_db=-15, least_gap_s=1, pitched=True)
def fix_holds(rng: Generator) -> Samples:
    """A bass on tiptoe, and a wink."""
    chord = ((0.56, 0.3 * horn(note(degree), 0.55, 0.4)) for degree in (0, 2, 4))
    return in_room(
        mix((0, phrase(pluck, (-6, -5, -3, -1), 0.14, 0.3)), *chord, (0.9, 0.5 * chime(note(9), 0.7))), rng
    )


@effect(level_db=-15, least_gap_s=1, pitched=True)
def fix_caught(rng: Generator) -> Samples:
    """The cameras go off, and the brass comes down the stairs."""
    flashes = ((at, 0.6 * knock(rng, 900, 0.04)) for at in (0, 0.07, 0.17))
    steps = ((0.2, 2, 0.2), (0.42, 1, 0.2), (0.64, 0, 0.2), (0.86, -1, 0.9))
    brass = ((at, 0.6 * horn(note(degree), seconds, 0.55)) for at, degree, seconds in steps)
    return in_room(mix(*flashes, *brass, (0.86, 0.6 * pluck(note(-11), 1.3))), rng)


@effect(level_db=-20, least_gap_s=0.4)
def cash_box(rng: Generator) -> Samples:
    """The catch, a rummage, and the tin lid."""
    coins = ((at, 0.4 * chime(note(int(rng.integers(7, 11))), 0.12)) for at in rng.uniform(0.12, 0.38, 6))
    return mix((0, 0.6 * _iron(rng, 680, 0.06)), *coins, (0.5, _iron(rng, 340, 0.2)))
