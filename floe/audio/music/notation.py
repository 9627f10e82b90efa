"""The text that scores are written in. Bars are set apart by `|`.

Lines    `D5:1.5 F5:.5 r:1 A4+E5 | -:2 /G4:2!`  A length in beats lasts until the next is given. `r` rests,
         `-` ties, `+` joins notes, `/` slides into one, `!` accents it and `?` softens it.
Figures  `1:1.5 5,:.5 10:1 >`  The same, in degrees of the chord. `,` drops an octave, and `>` leads on.
Steps    `X..o x.x.`  An accent, rests, a ghost and hits, spread evenly over the bar.
Chords   `Dm9 | Gm7 % % C7`  They share a bar evenly, and `%` holds the one before.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction

from floe.audio.music.harmony import LETTER, above_c, read_chord
from floe.audio.music.notes import INSTANT, OCTAVE, NotationError, Note, Pattern
from floe.audio.music.score import Change

# In a figure, a note's pitch is its number of steps above the root, or this.
LEAD_ON = 99
STEPS_AN_OCTAVE = 7

_WORD = re.compile(r"(/?)([^:!?]+)([!?]?)(?::(\d*\.?\d+|\d+/[1-9]\d*))?([!?]?)")
_MARKS = {"": 1.0, "!": 1.25, "?": 0.65}
_HITS = {"X": 1.25, "x": 1.0, "o": 0.5}


@contextmanager
def within(place: str) -> Iterator[None]:
    """Says where a fault is."""
    try:
        yield
    except NotationError as error:
        raise NotationError(f"{place}: {error}") from None


def read_pitch(word: str) -> int:
    if not (found := re.fullmatch(rf"({LETTER})([0-8])", word)):
        raise NotationError(f"{word!r} is not a note. Write one like C4, F#5 or Bb2.")
    return above_c(found[1]) + OCTAVE * (int(found[2]) + 1)


def read_line(text: str, bar_beats: int, bars: int) -> tuple[Note, ...]:
    if (count := text.count("|") + 1) != bars:
        raise NotationError(f"it has {count} bars, but the chords have {bars}.")
    return _read_notes(text, bar_beats, read_pitch)


def read_figure(text: str, bar_beats: int) -> Pattern:
    bars: list[list[Note]] = [[] for _ in text.split("|")]
    for note in _read_notes(text, bar_beats, _read_degree):
        bar, beat = divmod(note.beat, bar_beats)
        bars[int(bar)].append(replace(note, beat=beat))
    return Pattern(tuple(tuple(bar) for bar in bars))


def read_steps(text: str, bar_beats: int) -> Pattern:
    """Each hit lasts until the next, or the end of its bar."""
    bars = []
    for number, bar in enumerate(text.split("|"), 1):
        steps = "".join(bar.split())
        if not re.fullmatch(r"[Xxo.]+", steps):
            raise NotationError(f"bar {number}: {steps!r} is not a rhythm. Write it in X, x, o and dots.")
        hits = re.finditer(r"[Xxo]\.*", steps)
        step = Fraction(bar_beats, len(steps))
        bars.append(
            tuple(Note(float(h.start() * step), float(len(h[0]) * step), 0, _HITS[h[0][0]]) for h in hits)
        )
    return Pattern(tuple(bars))


def read_chords(text: str, bar_beats: int) -> tuple[Change, ...]:
    changes: list[Change] = []
    for number, bar in enumerate(text.split("|")):
        with within(f"bar {number + 1}"):
            if not (names := bar.split()):
                raise NotationError("it has no chord. Write % to hold the one before.")
            share = bar_beats / len(names)
            for place, name in enumerate(names):
                if name == "%" and place:
                    changes[-1] = replace(changes[-1], beats=changes[-1].beats + share)
                else:
                    chord = changes[-1].chord if name == "%" and changes else read_chord(name)
                    changes.append(Change(number * bar_beats + place * share, share, chord))
    return tuple(changes)


def _read_degree(word: str) -> int:
    if word == ">":
        return LEAD_ON
    if not (found := re.fullmatch(r"(1[0-5]|[1-9])(,?)", word)):
        raise NotationError(f"{word!r} is not a degree of the chord. Write 1 to 15, or >.")
    return int(found[1]) - 1 - STEPS_AN_OCTAVE * len(found[2])


def _read_notes(text: str, bar_beats: int, read: Callable[[str], int]) -> tuple[Note, ...]:
    notes: list[Note] = []
    beat, length = Fraction(0), Fraction(1)
    for number, bar in enumerate(text.split("|"), 1):
        with within(f"bar {number}"):
            for word in bar.split():
                if not (found := _WORD.fullmatch(word)) or not (length := Fraction(found[4] or length)):
                    raise NotationError(f"{word!r} cannot be read. Write a note and its beats, like D5:1.5.")
                slide, heads, force = bool(found[1]), found[2], _MARKS[found[3] or found[5]]
                if heads == "-":
                    notes = _tied(notes, float(beat), float(length))
                elif heads != "r":
                    notes += (
                        Note(float(beat), float(length), read(h), force, slide) for h in heads.split("+")
                    )
                beat += length
            if beat != number * bar_beats:
                written = float(beat - (number - 1) * bar_beats)
                raise NotationError(f"it has {written:g} beats, where a bar has {bar_beats}.")
    return tuple(notes)


def _tied(notes: list[Note], beat: float, more: float) -> list[Note]:
    if not notes or abs(notes[-1].end - beat) > INSTANT:
        raise NotationError("a tie (-) has no note before it.")
    return [replace(n, beats=n.beats + more) if abs(n.end - beat) < INSTANT else n for n in notes]
