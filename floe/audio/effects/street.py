"""The road, the harbour and the radio."""

from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import chime, horn, knock, marimba, pluck
from floe.audio.scale import note
from floe.audio.synth import Samples, band, fitted, in_room, mix


@effect(level_db=-18, least_gap_s=0.45, pitched=True)
def car_beep(rng: Generator) -> Samples:
    toot = _two_horns(0, 3, 0.11, brightness=0.5)
    return mix((0, toot), (0.15, toot))


@effect(level_db=-16, least_gap_s=0.9, pitched=True)
def car_blare(rng: Generator) -> Samples:
    return _two_horns(-1, 2, 0.85, brightness=0.66)


@effect(level_db=-15, least_gap_s=2.5, pitched=True)
def yacht_horn(rng: Generator) -> Samples:
    short, long = (_two_horns(-10, -7, seconds, brightness=0.76) for seconds in (0.5, 1.4))
    return in_room(band(mix((0, short), (0.6, long)), 70, 900), rng, 1.4, wet=0.3)


@effect(level_db=-19, least_gap_s=2, pitched=True)
def jingle(rng: Generator) -> Samples:
    beat = 0.16
    # Beat and degree.
    tune = [(0, 3), (1, 5), (2, 7), (3.5, 5), (4, 4), (5, 3), (6, 6), (8, 5)]
    bass = [(0, -5), (2, -2), (4, -1), (6, -2), (8, -5)]
    players = mix(
        *((at * beat, marimba(note(degree), 0.6)) for at, degree in tune),
        *((at * beat, 0.7 * pluck(note(degree), 0.7)) for at, degree in bass),
        *((at * beat, 0.15 * knock(rng, note(8), 0.05)) for at in (1, 3, 5, 7)),
        *((8 * beat, 0.3 * chime(note(degree), 1.4)) for degree in (7, 8, 10)),
    )
    small_speaker = band(in_room(players, rng, 0.4), 260, 3200)
    return fitted(small_speaker, 2)


def _two_horns(low: int, high: int, seconds: float, brightness: float) -> Samples:
    return horn(note(low), seconds, brightness) + 0.7 * horn(note(high), seconds, brightness)
