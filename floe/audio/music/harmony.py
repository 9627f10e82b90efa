"""Keys and chords, and their usual names. A pitch class counts semitones from C."""

import re
from dataclasses import dataclass
from functools import cached_property

from floe.audio.music.notes import OCTAVE, NotationError

LETTER = r"[A-G][#b]?"
_NATURALS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_MODES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "minor": (0, 2, 3, 5, 7, 8, 10),
}
_QUALITIES = {
    "": (0, 4, 7),
    "5": (0, 7),
    "6": (0, 4, 7, 9),
    "6/9": (0, 4, 7, 9, 14),
    "7": (0, 4, 7, 10),
    "9": (0, 4, 7, 10, 14),
    "13": (0, 4, 7, 10, 14, 21),
    "maj7": (0, 4, 7, 11),
    "maj9": (0, 4, 7, 11, 14),
    "m": (0, 3, 7),
    "m6": (0, 3, 7, 9),
    "m6/9": (0, 3, 7, 9, 14),
    "m7": (0, 3, 7, 10),
    "m9": (0, 3, 7, 10, 14),
    "m11": (0, 3, 7, 10, 14, 17),
    "mmaj7": (0, 3, 7, 11),
    "mmaj9": (0, 3, 7, 11, 14),
    "dim": (0, 3, 6),
    "dim7": (0, 3, 6, 9),
    "aug": (0, 4, 8),
}
# The intervals that each takes out, and the one that it puts in.
_ALTERATIONS = {
    "sus2": ((3, 4), 2),
    "sus4": ((3, 4), 5),
    "sus": ((3, 4), 5),
    "b5": ((7,), 6),
    "#5": ((7,), 8),
    "add9": ((), 14),
    "b9": ((14,), 13),
    "#9": ((14,), 15),
    "#11": ((17,), 18),
    "b13": ((7, 21), 20),
}
_ALTERATION = "|".join(_ALTERATIONS)
_CHORD = re.compile(rf"({LETTER})({'|'.join(_QUALITIES)})((?:{_ALTERATION})*)(?:/({LETTER}))?")
# What each step of a chord's scale may be, the plainest first.
_STEPS = ((0,), (2, 1), (4, 3), (5, 6), (7, 6, 8), (9, 8), (10, 11))


def above_c(letter: str) -> int:
    """Cb is -1 and B# is 12, so that each stays in the octave that it is written in."""
    return _NATURALS[letter[0]] + letter.count("#") - letter.count("b")


@dataclass(frozen=True)
class Key:
    tonic: int
    mode: str

    @property
    def scale(self) -> tuple[int, ...]:
        return tuple((self.tonic + step) % OCTAVE for step in _MODES[self.mode])

    @property
    def pentatonic(self) -> int:
        """The tonic of the major pentatonic that rings along: F for D minor."""
        return self.scale[2] if _MODES[self.mode][2] == 3 else self.tonic


@dataclass(frozen=True)
class Chord:
    name: str
    root: int
    intervals: tuple[int, ...]
    bass: int

    @cached_property
    def tones(self) -> tuple[int, ...]:
        return tuple((self.root + interval) % OCTAVE for interval in self.intervals)

    @property
    def third(self) -> int | None:
        return self._first_of(4, 3)

    @property
    def fifth(self) -> int | None:
        return self._first_of(7, 6, 8)

    @property
    def seventh(self) -> int | None:
        return self._first_of(10, 11)

    def avoids(self, pitch: int) -> bool:
        """Whether it would grate if held: a half step over one of the chord's notes, and not one itself."""
        return pitch % OCTAVE not in self.tones and (pitch - 1) % OCTAVE in self.tones

    def steps(self, key: Key) -> tuple[int, ...]:
        """Its scale, as seven intervals from the root: its own notes, with the key's in between."""

        def fit(interval: int) -> tuple[bool, bool]:
            tone = (self.root + interval) % OCTAVE
            return tone in self.tones, tone in key.scale

        return tuple(max(choices, key=fit) for choices in _STEPS)

    def _first_of(self, *intervals: int) -> int | None:
        return next((interval for interval in intervals if interval in self.intervals), None)


def read_key(text: str) -> Key:
    if not (found := re.fullmatch(rf"({LETTER}) ({'|'.join(_MODES)})", text)):
        raise NotationError(f"{text!r} is not a key. Write a letter and one of {', '.join(_MODES)}.")
    return Key(above_c(found[1]) % OCTAVE, found[2])


def read_chord(name: str) -> Chord:
    if not (found := _CHORD.fullmatch(name)):
        raise NotationError(f"{name!r} is not a chord. Write one like Dm, Bbmaj7, A7b9 or C/E.")
    root, quality, alterations, bass = found.groups()
    intervals = set(_QUALITIES[quality])
    for alteration in re.findall(_ALTERATION, alterations):
        taken, added = _ALTERATIONS[alteration]
        intervals = intervals.difference(taken) | {added}
    return Chord(name, above_c(root) % OCTAVE, tuple(sorted(intervals)), above_c(bass or root) % OCTAVE)
