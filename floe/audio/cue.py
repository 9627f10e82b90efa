"""A cue is a named sound: its recipe, and its place in the mix."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from floe.audio.synth import Samples, amplitude, eased, faded, loudness, trimmed

Recipe = Callable[[Generator], Samples]


@dataclass(frozen=True)
class Cue:
    name: str
    recipe: Recipe
    # Its loudness at the top volume step. The more often it is heard, the lower this is.
    level_db: float
    # A second call sooner than this is dropped.
    least_gap_s: float
    # Renderings with different luck, played in turn so that repeats don't sound mechanical.
    takes: int

    def render(self, take: int = 0) -> Samples:
        rng = np.random.default_rng([take, *self.name.encode()])
        sound = faded(trimmed(eased(self.recipe(rng))), 0.001, 0.01)
        return sound * amplitude(self.level_db - loudness(sound))


def effect(level_db: float, least_gap_s: float, takes: int = 1) -> Callable[[Recipe], Cue]:
    """Makes `def splash` the cue `effect/splash`."""
    return lambda recipe: Cue(f"effect/{recipe.__name__}", recipe, level_db, least_gap_s, takes)
