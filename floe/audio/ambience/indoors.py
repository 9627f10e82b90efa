"""Rooms: diners and their cooks, and the damp and the fire in the cellar."""

import numpy as np
from numpy.random import Generator

from floe.audio.ambience.looping import (
    around,
    between,
    coloured,
    drop,
    echoing,
    hiss,
    laid,
    level,
    panned,
    patter,
    snap,
    wander,
)
from floe.audio.ambience.people import gathered, sentence, taking_turns
from floe.audio.cue import ambience
from floe.audio.synth import Samples


@ambience(level_db=-37)
def table_talk(rng: Generator) -> Samples:
    """A handful of diners, with room between their words."""
    talkers = (taking_turns(rng, 19, sentence, effort=0.05, pause=(0.8, 3.6)) for _ in range(6))
    return echoing(coloured(gathered(rng, talkers), between(110, 2400)), rng, 0.6, wet=0.7)


@ambience(level_db=-33)
def diners(rng: Generator) -> Samples:
    """A full house, with the tick of chopsticks and cups."""
    seconds = 13
    talkers = (taking_turns(rng, seconds, sentence, effort=0.15, pause=(0.3, 1.8)) for _ in range(14))
    talk = coloured(gathered(rng, talkers, behind=0.45), between(110, 2600))
    china = [
        laid(
            seconds, ((at, drop(rng.uniform(1500, 2400), 0.12, rise=0)) for at in rng.uniform(0, seconds, 7))
        )
        for _ in range(2)
    ]
    return echoing(level(talk) + 1.3 * np.array(china), rng, 0.7, wet=0.55)


@ambience(level_db=-42)
def cutlery(rng: Generator) -> Samples:
    """Each place has its own china, on which a fork ticks a few times and then rests."""
    seconds, places = 11.7, []
    for pan in np.linspace(-0.8, 0.8, 7):
        hertz = rng.uniform(1150, 2100)
        tick = drop(hertz, 0.1, rise=0) + 0.3 * drop(
            hertz * 2.7 if hertz > 1900 else hertz / 2.3, 0.1, rise=0
        )
        moments = np.repeat((np.arange(4) + rng.random(4)) * seconds / 4, 3) + rng.exponential(0.22, 12)
        places.append(panned(patter(rng, tick, seconds, moments), pan))
    further = patter(rng, drop(1400, 0.06, rise=0), seconds, rng.uniform(0, seconds, 110))
    return echoing(level(np.sum(places, 0)) + 0.15 * level(further), rng, 0.6, wet=0.5)


@ambience(level_db=-40)
def sizzle(rng: Generator) -> Samples:
    """Butter in a pan. It spits above and below the band where ears are keenest."""
    seconds = 7.3
    spits = [
        strength
        * level(patter(rng, snap(rng, 0.006, around(hertz, 0.3)), seconds, rng.uniform(0, seconds, count)))
        for hertz, count, strength in ((950, 120, 0.5), (1650, 420, 0.8), (6200, 1100, 0.6))
    ]
    fat = hiss(rng, seconds, between(600, 1700))
    return np.asarray((np.sum(spits, 0) + 0.5 * fat) * (0.6 + 0.5 * wander(rng, seconds, 0.7)))


@ambience(level_db=-41)
def cellar(rng: Generator) -> Samples:
    """A draught in the tunnels, and three leaks that each drip in their own time."""
    seconds = 16
    leaks = []
    for hertz, count, pan in ((620, 5, -0.7), (980, 3, 0.8), (1350, 7, 0.2)):
        moments = (np.arange(count) + rng.random() + rng.uniform(0, 0.3, count)) * seconds / count
        drips = ((at, rng.uniform(0.4, 1) * drop(hertz * rng.uniform(0.92, 1.08), 0.09)) for at in moments)
        leaks.append(panned(laid(seconds, drips), pan))
    draught = [
        hiss(rng, seconds, between(60, 230)) * (0.6 + 0.6 * wander(rng, seconds, 0.2)) for _ in range(2)
    ]
    return np.array(draught) + 0.4 * echoing(np.sum(leaks, 0), rng, 1.6, wet=0.8)


@ambience(level_db=-37)
def hearth(rng: Generator) -> Samples:
    """Flames flutter, logs crackle in bursts, and the pot mutters over them."""
    seconds = 15
    flames = hiss(rng, seconds, between(70, 380)) * (0.5 + wander(rng, seconds, 5))
    crackles = []
    for hertz in (800, 1300, 1900, 5200):
        moments = np.repeat(rng.uniform(0, seconds, 16), 3) + rng.exponential(0.07, 48)
        crackles.append(
            patter(rng, snap(rng, 0.012, around(hertz, 0.5)), seconds, moments) * (800 / hertz) ** 0.5
        )
    bubbles = ((at, rng.random() * drop(rng.uniform(150, 330), 0.16)) for at in rng.uniform(0, seconds, 60))
    return flames + 0.42 * level(np.sum(crackles, 0)) + 0.5 * level(laid(seconds, bubbles))
