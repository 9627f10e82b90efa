"""What can be asked for, and how it is made."""

from enum import IntEnum
from mmap import mmap
from typing import NamedTuple

from floe.audio.catalogue import CUES, LOOPS, MUSIC
from floe.audio.music.tune import load_tune
from floe.audio.synth import RATE, wav

# Loops have no sparkle to lose, and many are in memory at once, so they are kept at half the rate.
KEPT_RATE = RATE // 2


# A whole WAV file.
Wav = bytes | mmap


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
        return wav(LOOPS[order.cue].render(KEPT_RATE), KEPT_RATE)
    return wav(load_tune(order.cue.removeprefix(MUSIC)).verse(order.number, order.layers))
