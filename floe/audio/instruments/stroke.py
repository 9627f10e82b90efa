"""What an instrument is told about one note, and the mark that lets a score name it."""

from collections.abc import Callable
from dataclasses import dataclass

from numpy.random import Generator

from floe.audio.synth import Samples


@dataclass(frozen=True)
class Stroke:
    """One note as it is played. Drums ignore its pitch."""

    hertz: float
    # Until the key or the breath is let go. The sound may ring on after that.
    held_s: float
    # How hard, from 0 to 1. It sets both loudness and brightness.
    force: float = 0.7
    # The note that this one is slurred from, for instruments that can glide.
    from_hertz: float | None = None


# Gives mono samples that start and end at zero.
Scored = Callable[[Stroke, Generator], Samples]

MARKED: dict[str, Scored] = {}


def scored(instrument: Scored) -> Scored:
    """Lets scores ask for this instrument by its function's name."""
    MARKED[instrument.__name__] = instrument
    return instrument
