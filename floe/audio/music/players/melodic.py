"""Plays a written line, with the small liberties that keep it fresh and leave it the same tune."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from numpy.random import Generator

from floe.audio.music.notes import INSTANT, Note
from floe.audio.music.score import Part
from floe.audio.music.verse import Verse, player

# Given a note and the next, the notes to play for both, or None where it doesn't suit.
Liberty = Callable[[Verse, Note, Note], list[Note] | None]

_EIGHTH, _GRACE = 0.5, 0.125
# The chance of a liberty at each note, at full variety. A tune is stated plainly before it is varied.
_FIRST_TIME, _SECOND_TIME = 0.25, 0.65


@player
def melody(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    line = verse.lines.get(part.line)
    if not line or (verse.resting and part.rests):
        return
    chance = part.variety * (_SECOND_TIME if verse.again else _FIRST_TIME)
    starts = [note.beat for note in line]
    held, *rest = line
    for note in rest:
        notes = [held, note]
        # A note that has just been moved is left alone, and so are chords.
        if held in line and starts.count(held.beat) == starts.count(note.beat) == 1 and rng.random() < chance:
            suitable = [varied for liberty in _LIBERTIES if (varied := liberty(verse, held, note))]
            notes = suitable[rng.integers(len(suitable))] if suitable else notes
        *done, held = notes
        yield from done
    yield held


@player
def shadow(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Doubles the part that it `follows`, liberties and all, but for the quickest notes.

    It sits out until `options.from_bar`.
    """
    joins = (part.options.get("from_bar", 1) - 1) * verse.bar_beats
    doubled = (note for note in verse.played[part.follows] if note.beats >= _EIGHTH and note.end > joins)
    return (replace(note, slide=False) for note in doubled)


def _pushed(verse: Verse, note: Note, then: Note) -> list[Note] | None:
    """The next note comes an eighth early."""
    early = then.beat - _EIGHTH
    if not _on_beat(then) or early - note.beat < _EIGHTH or verse.chord_at(early).avoids(then.pitch):
        return None
    return [
        _until(note, early),
        replace(then, beat=early, beats=then.beats + _EIGHTH, force=then.force * 1.08),
    ]


def _held_back(verse: Verse, note: Note, then: Note) -> list[Note] | None:
    """The next note comes an eighth late."""
    if not _on_beat(then) or then.beats < 1 or then.beat % verse.bar_beats == 0:
        return None
    return [note, replace(then, beat=then.beat + _EIGHTH, beats=then.beats - _EIGHTH)]


def _passed(verse: Verse, note: Note, then: Note) -> list[Note] | None:
    """A step of the scale fills a leap."""
    leap, early = then.pitch - note.pitch, then.beat - _EIGHTH
    if not 3 <= abs(leap) <= 7 or early - note.beat < _EIGHTH:
        return None
    step = verse.neighbour(then.pitch, -1 if leap > 0 else 1, early)
    return [_until(note, early), Note(early, _EIGHTH, step, 0.8), then]


def _graced(verse: Verse, note: Note, then: Note) -> list[Note] | None:
    """A long note is flicked into from below."""
    early = then.beat - _GRACE
    if then.beats < 1 or early - note.beat < _EIGHTH:
        return None
    return [_until(note, early), Note(early, _GRACE, verse.neighbour(then.pitch, -1, then.beat), 0.6), then]


def _turned(verse: Verse, note: Note, then: Note) -> list[Note] | None:
    """A long note ends by going up a step and back."""
    early = note.end - 2 * _EIGHTH
    if note.beats < 2 or then.pitch == note.pitch:
        return None
    above = Note(early, _EIGHTH, verse.neighbour(note.pitch, 1, early), 0.75)
    return [_until(note, early), above, Note(above.end, _EIGHTH, note.pitch, 0.8), then]


def _on_beat(note: Note) -> bool:
    return note.beat % 1 < INSTANT


def _until(note: Note, beat: float) -> Note:
    return replace(note, beats=min(note.beats, beat - note.beat))


_LIBERTIES: tuple[Liberty, ...] = (_pushed, _held_back, _passed, _graced, _turned)
