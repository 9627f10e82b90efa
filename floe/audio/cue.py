"""A cue is a named sound: its recipe, and its place in the mix. A loop is one that never ends."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.random import Generator

from floe.audio.synth import (
    HEARD,
    LOOP_RATE,
    RATE,
    Samples,
    amplitude,
    eased,
    easing,
    faded,
    loudness,
    trimmed,
)

Recipe = Callable[[Generator], Samples]


class Group(StrEnum):
    """Each has a volume and a mute of its own."""

    EFFECTS = "effects"
    AMBIENCE = "ambience"
    MUSIC = "music"


@dataclass(frozen=True, eq=False)
class Cue:
    name: str
    recipe: Recipe
    # Its loudness at the top volume step. The more often it is heard, the lower this is.
    level_db: float
    # A second call sooner than this is dropped.
    least_gap_s: float
    # Renderings with different luck, played in turn so that repeats don't sound mechanical.
    takes: int
    # Written on the notes of `scale`, and moved to the key of the music as it is played.
    pitched: bool = False
    group: Group = Group.EFFECTS

    def render(self, take: int = 0) -> Samples:
        sound = faded(trimmed(eased(self.recipe(_luck(self.name, take)))), 0.001, 0.01)
        return sound * amplitude(self.level_db - loudness(sound))


@dataclass(frozen=True)
class Loop:
    """Its recipe is at `LOOP_RATE`, and ends where it starts. One row can be panned; two are stereo."""

    name: str
    recipe: Recipe
    # Its average loudness at full gain and the top volume step.
    level_db: float

    def render(self, rate: int = RATE) -> Samples:
        """Easing it, levelling it and changing its rate are all done to the one spectrum."""
        rows = self.recipe(_luck(self.name, 0)).astype(np.float32)
        made, count = rows.shape[-1], round(rows.shape[-1] * rate / LOOP_RATE)
        hertz = np.maximum(np.fft.rfftfreq(made, 1 / LOOP_RATE), 1.0).astype(np.float64)
        spectrum = np.fft.rfft(rows, norm="ortho") * easing(hertz).astype(np.float32)
        spectrum[..., 0] = 0
        power = float(np.mean(np.abs(spectrum * HEARD(hertz)) ** 2))
        spectrum *= amplitude(self.level_db) * (count / made / power) ** 0.5
        return np.fft.irfft(spectrum, count, norm="ortho").T


def effect(
    level_db: float,
    least_gap_s: float,
    takes: int = 1,
    *,
    pitched: bool = False,
    group: Group = Group.EFFECTS,
) -> Callable[[Recipe], Cue]:
    """Makes `def splash` the cue `effect/splash`."""
    return lambda recipe: Cue(
        f"effect/{recipe.__name__}", recipe, level_db, least_gap_s, takes, pitched, group
    )


def call(level_db: float, least_gap_s: float, takes: int = 1) -> Callable[[Recipe], Cue]:
    """Makes `def gull` the cue `ambience/gull`, which is played like an effect but belongs to the place."""
    return lambda recipe: Cue(
        f"ambience/{recipe.__name__}", recipe, level_db, least_gap_s, takes, group=Group.AMBIENCE
    )


def ambience(level_db: float) -> Callable[[Recipe], Loop]:
    """Makes `def sea` the loop `ambience/sea`."""
    return lambda recipe: Loop(f"ambience/{recipe.__name__}", recipe, level_db)


def _luck(name: str, take: int) -> Generator:
    return np.random.default_rng([take, *name.encode()])
