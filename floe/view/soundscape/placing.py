"""What the listeners share: where a sound stands, a bird's call and a room's talk."""

import math
from random import Random
from typing import NamedTuple, Protocol

from floe.sim.core.geometry import Point
from floe.view.camera import on_the_ground
from floe.view.motion import clamp

# The mixer glides over the steps between.
LISTENING_EVERY_S = 0.07

_A_FEW_DINERS = 5
_RIGHT = on_the_ground(1, 0)
# What is this near is partly all round, and so is panned half as far.
_ALL_ROUND_M = 2.5


class Output(Protocol):
    """The part of the mixer that is needed here."""

    def loop(self, name: str, gain: float, *, pan: float, rise_s: float, fall_s: float) -> None: ...

    def play(self, cue: str, *, pan: float, gain: float, semitones: float) -> None: ...


class Placed(NamedTuple):
    gain: float
    pan: float = 0


def side_of(source: Point, listener: Point) -> float:
    """From -1, at the left of the screen, to 1."""
    east, north = source[0] - listener[0], source[1] - listener[1]
    return (east * _RIGHT[0] + north * _RIGHT[1]) / (math.hypot(east, north) + _ALL_ROUND_M)


def carried(metres: float, halved_at_m: float) -> float:
    return 1 / (1 + (metres / halved_at_m) ** 2)


def call(mixer: Output, cue: str, placed: Placed, dice: Random) -> None:
    """No two from the same spot, or at quite the same pitch."""
    pan = clamp(placed.pan + dice.uniform(-0.7, 0.7), -1, 1)
    mixer.play(cue, pan=pan, gain=placed.gain * dice.uniform(0.45, 1), semitones=dice.uniform(-1, 1))


def talk_of(diners: int, full_house: int, gain: float) -> dict[str, Placed]:
    """It takes two to talk, and more than a few to make a hubbub."""
    talk, hubbub = (diners - 1) / (_A_FEW_DINERS - 1), (diners - _A_FEW_DINERS) / (full_house - _A_FEW_DINERS)
    return {
        "ambience/table_talk": Placed(gain * math.sqrt(clamp(talk))),
        "ambience/diners": Placed(gain * math.sqrt(clamp(hubbub))),
    }
