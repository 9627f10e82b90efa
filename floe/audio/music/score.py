"""A score: what is written down, before any player has made it their own."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import digits

from floe.audio.music.harmony import Chord, Key
from floe.audio.music.notes import Note, Pattern


@dataclass(frozen=True)
class Change:
    beat: float
    beats: float
    chord: Chord


@dataclass(frozen=True)
class Section:
    name: str
    bars: int
    changes: tuple[Change, ...]
    lines: Mapping[str, tuple[Note, ...]]

    @property
    def theme(self) -> str:
        """`a2` is `a` with another ending."""
        return self.name.rstrip(digits)


@dataclass(frozen=True)
class Turn:
    """One verse of the form."""

    section: Section
    resting: bool


@dataclass(frozen=True)
class Seat:
    """A part's place in the mix. `room` and `echo` are how much of it is sent to each."""

    level_db: float
    pan: float
    room: float
    echo: float


@dataclass(frozen=True)
class Part:
    name: str
    instrument: str
    player: str
    seat: Seat
    layers: range
    sections: frozenset[str]
    force: float
    # How far from the beat its notes usually fall.
    loose_ms: float
    # Whether every note that follows another without a gap is slurred from it.
    legato: bool
    transpose: int
    # From 0, which plays what is written, to 1.
    variety: float
    line: str
    # Whether its line falls silent in a verse that rests the tune.
    rests: bool
    # An earlier part, for a player who takes their notes from another.
    follows: str
    low: int
    high: int
    steps: tuple[Pattern, ...]
    fills: tuple[Pattern, ...]
    figures: tuple[Pattern, ...]
    options: Mapping[str, float]


@dataclass(frozen=True)
class Score:
    name: str
    key: Key
    bpm: float
    bar_beats: int
    # Where in the beat its second eighth falls.
    swing: float
    room_s: float
    once: bool
    form: tuple[Turn, ...]
    parts: tuple[Part, ...]

    @property
    def beat_s(self) -> float:
        return 60 / self.bpm

    def turn(self, verse: int) -> Turn:
        return self.form[verse % len(self.form)]

    def verse_s(self, verse: int) -> float:
        return self.turn(verse).section.bars * self.bar_beats * self.beat_s
