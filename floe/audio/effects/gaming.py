"""Chips, cards, the wheel and the reels. The tables' views ask for these as their animations reach them."""

import numpy as np
from numpy.random import Generator

from floe.audio.cue import effect
from floe.audio.instruments import bell, chime, crunch, kalimba, knock, marimba, phrase, pluck, slide, whoosh
from floe.audio.scale import note
from floe.audio.synth import Samples, band, faded, in_room, mix, noise, phase, struck, times


def _clay(rng: Generator) -> Samples:
    return band(knock(rng, rng.uniform(1020, 1180), 0.045), 300, 2600)


def _felt(rng: Generator, seconds: float) -> Samples:
    return faded(noise(rng, seconds, 300, 1100), 0.3 * seconds, 0.6 * seconds)


def _flick(rng: Generator) -> Samples:
    """A card's corner, let go."""
    return struck(noise(rng, 0.05, 600, 1700), rise=0.001)


def _pat(rng: Generator) -> Samples:
    return band(knock(rng, rng.uniform(210, 250), 0.07), 120, 900)


@effect(level_db=-24, least_gap_s=0.05, takes=4)
def chip_down(rng: Generator) -> Samples:
    return mix((0, 0.5 * _pat(rng)), (0, _clay(rng)), (rng.uniform(0.03, 0.045), 0.45 * _clay(rng)))


@effect(level_db=-25, least_gap_s=0.2, takes=2)
def chips_slide(rng: Generator) -> Samples:
    jostles = ((at, rng.uniform(0.3, 0.6) * _clay(rng)) for at in rng.uniform(0.04, 0.34, 4))
    return mix((0, 0.25 * _felt(rng, 0.42)), *jostles, (0.4, _clay(rng)))


@effect(level_db=-24, least_gap_s=0.2)
def chips_clear(rng: Generator) -> Samples:
    """They are run together into the hand."""
    stacking = ((0.26 * (1 - 0.76**count), 0.9**count * _clay(rng)) for count in range(7))
    return mix((0, 0.2 * _felt(rng, 0.25)), *stacking)


@effect(level_db=-26, least_gap_s=0.06, takes=4)
def card_deal(rng: Generator) -> Samples:
    return mix((0, 0.7 * _flick(rng)), (0.01, whoosh(rng, 0.15, 1500, 800)), (0.13, 0.4 * _pat(rng)))


@effect(level_db=-26, least_gap_s=0.06, takes=3)
def card_flip(rng: Generator) -> Samples:
    return mix((0, 0.4 * whoosh(rng, 0.08, 700, 1400)), (0.07, _flick(rng)), (0.075, 0.6 * _pat(rng)))


@effect(level_db=-27, least_gap_s=0.2)
def card_sweep(rng: Generator) -> Samples:
    gathered = ((0.1 + 0.06 * card, 0.6 * _flick(rng)) for card in range(4))
    return mix((0, 0.5 * _felt(rng, 0.4)), *gathered, (0.38, 0.7 * _pat(rng)))


@effect(level_db=-28, least_gap_s=0.06, takes=4)
def card_swap(rng: Generator) -> Samples:
    return mix((0, whoosh(rng, 0.12, rng.uniform(600, 800), 1300)), (0.1, 0.35 * _pat(rng)))


@effect(level_db=-25, least_gap_s=0.3, takes=3)
def riffle(rng: Generator) -> Samples:
    """Unevenly, or it would buzz. Then the halves are pushed home."""
    falls = np.cumsum(np.linspace(0.03, 0.012, 22) * rng.uniform(0.6, 1.4, 22))
    cards = ((at, rng.uniform(0.5, 1) * _flick(rng)) for at in falls)
    return mix(*cards, (0.5, 0.35 * _felt(rng, 0.16)), (0.64, 0.9 * _pat(rng)))


@effect(level_db=-24, least_gap_s=0.2)
def cut_card(rng: Generator) -> Samples:
    return mix((0, 0.4 * crunch(rng, 0.16, 600, 1500)), (0.15, knock(rng, 560, 0.05)), (0.15, _pat(rng)))


@effect(level_db=-28, least_gap_s=1)
def wheel_spin(rng: Generator) -> Samples:
    """The ball in its wooden track comes past more and more slowly."""
    seconds = 3.6
    laps = 0.65 + 0.35 * np.sin(phase(np.geomspace(3.4, 1.2, len(times(seconds)))))
    rolling = whoosh(rng, seconds, 1000, 520) + 0.5 * faded(noise(rng, seconds, 130, 420), 0.1, 2.4)
    return mix((0, 0.9 * knock(rng, 340, 0.08)), (0, whoosh(rng, 0.9, 800, 1100)), (0, rolling * laps))


@effect(level_db=-28, least_gap_s=0.04, takes=4)
def ball_click(rng: Generator) -> Samples:
    return band(knock(rng, rng.uniform(820, 1000), 0.04), 300, 2200)


@effect(level_db=-23, least_gap_s=0.3)
def ball_drop(rng: Generator) -> Samples:
    hops = ((0.26 * (1 - 0.62**hop), 0.66**hop * knock(rng, 700 + 25 * hop, 0.05)) for hop in range(5))
    return mix((0, 0.6 * knock(rng, 310, 0.1)), *hops)


@effect(level_db=-22, least_gap_s=0.3)
def lever(rng: Generator) -> Samples:
    ratchet = ((0.045 * tooth, 0.4 * knock(rng, 620 - 35 * tooth, 0.035)) for tooth in range(6))
    spring = 0.35 * slide(note(-5), note(-2), 0.35, 0.12)
    return mix(
        *ratchet, (0.29, knock(rng, 190, 0.14)), (0.32, spring), (0.3, 0.25 * whoosh(rng, 1, 300, 620))
    )


@effect(level_db=-22, least_gap_s=0.08, takes=3)
def reel_stop(rng: Generator) -> Samples:
    return mix((0, 0.5 * knock(rng, 720, 0.03)), (0.018, knock(rng, rng.uniform(250, 270), 0.11)))


@effect(level_db=-19, least_gap_s=0.4, pitched=True)
def small_win(rng: Generator) -> Samples:
    return in_room(
        mix((0, phrase(chime, (3, 5, 7), beat=0.08, ring=0.3)), (0.16, 0.3 * pluck(note(0), 0.6))), rng
    )


@effect(level_db=-15, least_gap_s=0.8, pitched=True)
def big_win(rng: Generator) -> Samples:
    run = phrase(marimba, (0, 2, 3, 5, 3, 5, 7, 8), beat=0.075, ring=0.45)
    chord = ((0.525, 0.35 * pluck(note(degree), 1.4)) for degree in (-5, 2, 4))
    return in_room(mix((0, run), *chord, (0.7, 0.3 * phrase(chime, (7, 9, 10), beat=0.09, ring=0.4))), rng)


@effect(level_db=-13, least_gap_s=2, pitched=True)
def jackpot(rng: Generator) -> Samples:
    """Three peals, each from a step higher, and the coins come pouring out."""
    peals = [
        (0.42 * peal, phrase(bell, (low, low + 2, low + 3), 0.11, 0.5)) for peal, low in enumerate((0, 2, 4))
    ]
    chord = [(1.3, 0.6 * marimba(note(degree), 1.8)) for degree in (-5, 0, 2, 3, 5, 10)]
    pouring = np.cumsum(np.linspace(0.05, 0.13, 18)) + 1.35
    coins = [
        (at, 0.35 * 0.93**n * chime(note(int(rng.integers(7, 12))), 0.2)) for n, at in enumerate(pouring)
    ]
    return in_room(mix(*peals, *chord, *coins), rng, 0.7)


@effect(level_db=-23, least_gap_s=0.4, pitched=True)
def table_loss(rng: Generator) -> Samples:
    """A shrug, since it is heard half the time."""
    return phrase(pluck, (-1, -3), beat=0.17, ring=0.3)


@effect(level_db=-24, least_gap_s=0.4, pitched=True)
def table_push(rng: Generator) -> Samples:
    return phrase(kalimba, (1, 1), beat=0.14, ring=0.2)
