"""What a player knows of the verse in hand, and the mark that lets a score name the player."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from numpy.random import Generator

from floe.audio.music import players as package
from floe.audio.music.harmony import Chord, Key
from floe.audio.music.notes import INSTANT, OCTAVE, Note
from floe.audio.music.score import Change, Part


@dataclass(frozen=True)
class Verse:
    number: int
    resting: bool
    # Whether the verse before had the same tune, so that this one can take more liberties.
    again: bool
    key: Key
    bar_beats: int
    bars: int
    changes: tuple[Change, ...]
    next_chord: Chord
    lines: Mapping[str, tuple[Note, ...]]
    # The notes of the parts that come earlier in the score, whatever their layer.
    played: dict[str, list[Note]] = field(default_factory=dict)

    @property
    def beats(self) -> int:
        return self.bars * self.bar_beats

    def chord_at(self, beat: float) -> Chord:
        ahead = (change.chord for change in self.changes if beat + INSTANT < change.beat + change.beats)
        return next(ahead, self.next_chord)

    def scale_at(self, beat: float) -> tuple[int, ...]:
        """Pitch classes, from the chord's root."""
        chord = self.chord_at(beat)
        return tuple((chord.root + step) % OCTAVE for step in chord.steps(self.key))

    def neighbour(self, pitch: int, way: int, beat: float) -> int:
        """The next note of the scale: above if `way` is 1, and below if it is -1."""
        scale = self.scale_at(beat)
        return next(near for near in range(pitch + way, pitch + way * OCTAVE, way) if near % OCTAVE in scale)


Player = Callable[[Verse, Part, Generator], Iterable[Note]]

_MARKED: dict[str, Player] = {}


def player(play: Player) -> Player:
    """Lets scores ask for this player by its function's name."""
    _MARKED[play.__name__] = play
    return play


@cache
def players() -> Mapping[str, Player]:
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    return _MARKED
