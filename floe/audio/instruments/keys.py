"""Keyboards."""

from numpy.random import Generator

from floe.audio.instruments.stroke import Stroke, scored
from floe.audio.instruments.toys import chime
from floe.audio.synth import Samples


@scored
def celesta(stroke: Stroke, rng: Generator) -> Samples:
    return stroke.force * chime(stroke.hertz, stroke.held_s + 1)
