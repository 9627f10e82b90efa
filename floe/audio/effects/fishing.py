"""The catchers, the water and the chopping block."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bubble, crunch, knock, pluck, slide, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, faded, mix, noise, struck


@effect(level_db=-24, least_gap_s=0.15, takes=3)
def line_whip(rng: Generator) -> Samples:
    reel = [(0.05 + 0.032 * turn, 0.16 * 0.8**turn * knock(rng, 900, 0.025)) for turn in range(5)]
    return mix((0, whoosh(rng, 0.17, 650, rng.uniform(1800, 2200))), *reel)


@effect(level_db=-22, least_gap_s=0.2, takes=2, pitched=True)
def harpoon(rng: Generator) -> Samples:
    twang = mix((0, pluck(note(-5), 0.4)), (0, 0.6 * knock(rng, 240, 0.09)))
    return mix((0, twang), (0.02, 0.35 * whoosh(rng, 0.2, 1400, 600)))


@effect(level_db=-27, least_gap_s=0.35, takes=3)
def net_haul(rng: Generator) -> Samples:
    slosh = faded(noise(rng, 0.32, 200, 750), 0.09, 0.23)
    return mix((0, 0.3 * crunch(rng, 0.12, 300, 900)), (0, 0.5 * slosh), (0.1, _drips(rng, 6, 0.3, 350, 800)))


@effect(level_db=-22, least_gap_s=0.15, takes=4)
def splash(rng: Generator) -> Samples:
    spray = struck(noise(rng, 0.55, 500, 2000), rise=0.015)
    plop = bubble(rng.uniform(240, 320), 0.16)
    return mix((0, 0.55 * spray), (0.005, plop), (0.06, _drips(rng, 7, 0.28, 600, 1400)))


@effect(level_db=-25, least_gap_s=0.03, takes=3)
def chop(rng: Generator) -> Samples:
    blade = struck(noise(rng, 0.045, 900, 2200), rise=0.002)
    block = mix((0, knock(rng, rng.uniform(310, 350), 0.09)), (0, 0.4 * slide(220, 140, 0.08, 0.03)))
    return mix((0, 0.3 * blade), (0.004, block))


def _drips(rng: Generator, count: int, seconds: float, low: float, high: float) -> Samples:
    starts = sorted(rng.uniform(0, seconds, count))
    return mix(*((at, 0.4 * 0.8**i * bubble(rng.uniform(low, high), 0.07)) for i, at in enumerate(starts)))
