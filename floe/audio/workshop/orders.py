"""What can be asked for, and how it is made."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from floe.audio.catalogue import CUES, LOOPS, MUSIC
from floe.audio.music.tune import load_tune
from floe.audio.synth import RATE, filtered, wav

# Loops have no sparkle to lose, and many are in memory at once, so they are kept at half the rate.
_LOOP_RATE = RATE // 2


class Urgency(IntEnum):
    # It should be sounding already.
    NOW = 0
    # It has a time to be ready by, or will fade in.
    NEXT = 1
    # It could be asked for at any moment.
    SOON = 2
    SOME_DAY = 3


class Order(NamedTuple):
    cue: str
    # Which take of an effect, or which verse of a tune.
    number: int = 0
    layers: int = 0


def make(order: Order) -> bytes:
    if order.cue in CUES:
        return wav(CUES[order.cue].render(order.number))
    if order.cue in LOOPS:
        loop = filtered(
            LOOPS[order.cue].render(), lambda hertz: np.where(hertz < _LOOP_RATE / 2, 1.0, 0.0), looping=True
        )
        return wav(loop[:: RATE // _LOOP_RATE], _LOOP_RATE)
    return wav(load_tune(order.cue.removeprefix(MUSIC)).verse(order.number, order.layers))
