"""Notes, as they are written and as they are played. Time is in beats, and pitch in MIDI numbers."""

from dataclasses import dataclass

OCTAVE = 12
PHRASE_BARS = 4
# Thirds of a beat do not add up exactly.
INSTANT = 1e-6


class NotationError(ValueError):
    """Whoever reads the score adds where it is."""


@dataclass(frozen=True, order=True, slots=True)
class Note:
    beat: float
    beats: float
    pitch: int
    # Multiplies the force of its part.
    force: float = 1.0
    # Reached by a slide from the note before.
    slide: bool = False
    # The arranger fills this in.
    part: str = ""

    @property
    def end(self) -> float:
        return self.beat + self.beats


@dataclass(frozen=True)
class Pattern:
    """A few bars that go round. Each note's beat counts from the start of its own bar."""

    bars: tuple[tuple[Note, ...], ...]

    def bar(self, number: int) -> tuple[Note, ...]:
        return self.bars[number % len(self.bars)]


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / OCTAVE))


def at_or_above(low: int, pitch_class: int) -> int:
    return low + (pitch_class - low) % OCTAVE
