"""Players of patterns that go round: drums, and figures that follow the chords."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from numpy.random import Generator

from floe.audio.music.notation import LEAD_ON, STEPS_AN_OCTAVE
from floe.audio.music.notes import INSTANT, OCTAVE, PHRASE_BARS, Note, Pattern, at_or_above
from floe.audio.music.score import Part
from floe.audio.music.verse import Verse, player

# The chances of each, at full variety.
_GHOST_LEFT_OUT, _FILL_MID_VERSE, _OTHER_TONE = 0.5, 0.7, 0.3
# A suspended chord has its fourth where the third would be.
_THIRD, _FOURTH_SEMITONES = 2, 5


@player
def drums(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """A fill ends every verse, and some of its phrases."""
    for bar, notes in enumerate(bars_of(verse, part.steps, rng)):
        ends_phrase = (bar + 1) % PHRASE_BARS == 0 and rng.random() < _FILL_MID_VERSE * part.variety
        if part.fills and (ends_phrase or bar == verse.bars - 1):
            notes = part.fills[rng.integers(len(part.fills))].bar(-1)
        for note in notes:
            if note.force >= 1 or rng.random() >= _GHOST_LEFT_OUT * part.variety:
                yield replace(note, beat=bar * verse.bar_beats + note.beat, pitch=part.low)


@player
def figure(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Another note of the chord may stand in for any but the root. `options.hold` shortens the notes."""
    notes = [
        note
        for bar, written in enumerate(bars_of(verse, part.figures, rng))
        for each in written
        for note in _by_chord(verse, replace(each, beat=bar * verse.bar_beats + each.beat))
    ]
    plain = [None if note.pitch == LEAD_ON else _degree(verse, part, note) for note in notes]
    before = None
    for note, pitch, after in zip_longest(notes, plain, plain[1:]):
        if pitch is None:
            pitch = _leading_on(verse, part, note, before)
        elif note.pitch and rng.random() < _OTHER_TONE * part.variety:
            others = set(_chord_pitches(verse, part, note.beat)) - {before, after}
            near = sorted(other for other in others if 3 <= abs(other - pitch) <= 5)
            pitch = near[rng.integers(len(near))] if near else pitch
        yield replace(note, pitch=pitch, beats=note.beats * part.options.get("hold", 1))
        before = pitch


@player
def sprinkle(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Little runs up or down the chord, on the rhythm of its steps. `options.chance` of the bars have one."""
    for bar, notes in enumerate(bars_of(verse, part.steps, rng)):
        if rng.random() < part.options.get("chance", 1):
            place, way = rng.random(), (1 if rng.random() < 0.7 else -1)
            for count, note in enumerate(notes):
                beat = bar * verse.bar_beats + note.beat
                pitches = _chord_pitches(verse, part, beat)
                pitch = pitches[(int(place * len(pitches)) + way * count) % len(pitches)]
                yield replace(note, beat=beat, pitch=pitch)


def bars_of(verse: Verse, patterns: Sequence[Pattern], rng: Generator) -> Iterator[tuple[Note, ...]]:
    """One pattern is kept for a whole phrase."""
    for first in range(0, verse.bars, PHRASE_BARS):
        pattern = patterns[int(rng.integers(len(patterns)))]
        yield from (pattern.bar(bar) for bar in range(first, min(first + PHRASE_BARS, verse.bars)))


def _by_chord(verse: Verse, note: Note) -> Iterator[Note]:
    """A note that is held over a change of chord moves with it."""
    for change in verse.changes:
        start, end = max(note.beat, change.beat), min(note.end, change.beat + change.beats)
        if end - start > INSTANT:
            yield replace(note, beat=start, beats=end - start)


def _leading_on(verse: Verse, part: Part, note: Note, before: int | None) -> int:
    """A step away from the next bass note, on the nearer side, unless that has just been played."""
    goal = at_or_above(part.low, verse.chord_at(note.end).bass)
    sides = {verse.neighbour(goal, way, note.beat) for way in (-1, 1)} - {before}
    return min(sorted(sides), key=lambda pitch: (pitch < part.low, abs(pitch - (before or goal))))


def _degree(verse: Verse, part: Part, note: Note) -> int:
    chord = verse.chord_at(note.beat)
    if note.pitch == 0:
        return at_or_above(part.low, chord.bass)
    octaves, step = divmod(note.pitch, STEPS_AN_OCTAVE)
    if step == _THIRD and chord.third is None and _FOURTH_SEMITONES in chord.intervals:
        step += 1
    pitch = at_or_above(part.low, chord.root) + OCTAVE * octaves + chord.steps(verse.key)[step]
    pitch -= chord.avoids(pitch)
    return pitch - OCTAVE if pitch > part.high else pitch


def _chord_pitches(verse: Verse, part: Part, beat: float) -> list[int]:
    chord = verse.chord_at(beat)
    pitches = [pitch for pitch in range(part.low, part.high + 1) if pitch % OCTAVE in chord.tones]
    return pitches or [at_or_above(part.low, chord.root)]
