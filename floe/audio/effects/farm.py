"""The terraces, and the ground underfoot beyond the dock."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bubble, crunch, knock, slide, whoosh
from floe.audio.synth import Samples, faded, mix, noise, struck


@effect(level_db=-23, least_gap_s=0.07, takes=4)
def reap(rng: Generator) -> Samples:
    snip = mix((0, struck(noise(rng, 0.05, 1000, 1900))), (0, knock(rng, rng.uniform(760, 900), 0.04)))
    return mix(
        (0, 0.4 * crunch(rng, 0.12, 650, 1600)), (0.06, snip), (0.09, 0.2 * crunch(rng, 0.18, 550, 1500))
    )


@effect(level_db=-26, least_gap_s=0.12, takes=3)
def lob(rng: Generator) -> Samples:
    """A sack thrown on a stack: softer than `toss`, which ends in the bin."""
    pat = mix(
        (0, slide(rng.uniform(210, 250), 140, 0.12, 0.04)), (0, 0.6 * struck(noise(rng, 0.1, 250, 900)))
    )
    return mix((0, 0.4 * whoosh(rng, 0.18, 550, 950)), (0.17, pat))


@effect(level_db=-29, least_gap_s=0.1, takes=4)
def step_grass(rng: Generator) -> Samples:
    swish = faded(noise(rng, rng.uniform(0.11, 0.15), 450, 1600), 0.025, 0.085)
    return mix((0, 0.7 * slide(160, 110, 0.09, 0.04)), (0, 0.4 * swish))


@effect(level_db=-30, least_gap_s=0.1, takes=4)
def step_leaves(rng: Generator) -> Samples:
    crackles = [(at, 0.7 * struck(noise(rng, 0.025, 900, 1900), 0.001)) for at in rng.uniform(0.01, 0.16, 6)]
    return mix((0, 0.5 * slide(160, 110, 0.09, 0.04)), (0, 0.6 * crunch(rng, 0.2, 650, 1650)), *crackles)


@effect(level_db=-30, least_gap_s=0.1, takes=4)
def step_stone(rng: Generator) -> Samples:
    heel = mix((0, knock(rng, rng.uniform(480, 580), 0.05)), (0, 0.6 * slide(230, 150, 0.07, 0.02)))
    return mix((0, heel), (rng.uniform(0.03, 0.045), 0.25 * struck(noise(rng, 0.07, 700, 1900))))


@effect(level_db=-30, least_gap_s=0.1, takes=4)
def step_carpet(rng: Generator) -> Samples:
    pile = struck(noise(rng, 0.12, 200, 750), rise=0.008)
    return mix((0, slide(rng.uniform(170, 200), 115, 0.1, 0.03)), (0, 0.5 * pile))


@effect(level_db=-28, least_gap_s=0.1, takes=4)
def step_paddy(rng: Generator) -> Samples:
    slosh = faded(noise(rng, 0.22, 300, 1200), 0.03, 0.19)
    drips = [(at, 0.35 * bubble(rng.uniform(550, 1000), 0.06)) for at in rng.uniform(0.06, 0.22, 3)]
    return mix((0, 0.35 * slosh), (0.01, bubble(rng.uniform(210, 280), 0.12)), *drips)
