"""Lines that are made up round the tune: its answers, a second voice, and a break while it rests."""

from collections.abc import Iterator
from dataclasses import replace

from numpy.random import Generator

from floe.audio.music.notes import INSTANT, Note
from floe.audio.music.score import Part
from floe.audio.music.verse import Verse, player
from floe.audio.music.voicing import guide_intervals, held_by_others, lead, pitches_of, rubbing

_EIGHTH = 0.5
_THIRD = 3
# The tune must wait this many beats on a note before it can be answered.
_LEAST_GAP = 2.5
_LONGEST_ANSWER = 4
# In semitones that a line would rather move.
_RUB_COST, _LONG_RUB_COST = 5, 15
# How sweet each distance under the tune is: thirds, then sixths, then the open ones.
_UNDER_THE_TUNE = {3: 0, 4: 0, 8: 1, 9: 1, 15: 3, 16: 3, 5: 4, 7: 4, 12: 6}
# When the notes of a two-bar break fall, and the ways that it can turn, in steps of the chord.
_BREAKS = ((0.5, 1, 1.5, 2.5, 4), (1, 1.5, 2, 3, 3.5), (0, 1.5, 2, 2.5, 3.5), (1.5, 2, 2.5, 3, 4, 4.5))
_SHAPES = ((0, 1, 2, 3, 2, 1), (3, 2, 1, 2, 0, 1), (0, 2, 1, 3, 2, 0), (2, 3, 1, 0, 1, 2))


@player
def answering(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Where the tune waits, its last few notes come back from another height, bent to fit the chord."""
    tune = lead(verse)
    for index, note in enumerate(tune):
        gap = (tune[index + 1].beat if index + 1 < len(tune) else verse.beats) - note.beat
        if gap < _LEAST_GAP or index < 2:
            continue
        start, end = note.beat + (1.5 if gap > 3 and rng.random() < 0.5 else 1), note.beat + gap
        count = min(_LONGEST_ANSWER, index + 1, int((end - start) / _EIGHTH) - (gap > 3))
        motif = [said.pitch for said in tune[index + 1 - count : index + 1]]
        fitting = [
            shift
            for shift in (-5, 5, -12, 12, 24)
            if part.low <= min(motif) + shift and max(motif) + shift <= part.high
        ]
        shift = fitting[rng.integers(len(fitting))] if fitting else (part.low + part.high) // 2 - motif[0]
        before, crowding = note.pitch, range(note.pitch - 2, note.pitch + 3)
        for step, pitch in enumerate(motif):
            beat = start + step * _EIGHTH
            beats = _EIGHTH if step < count - 1 else min(1.5, end - beat)
            beats = min(beats, _left_of_chord(verse, beat))
            before = _fitted(verse, part, beat, beats, pitch + shift, avoiding=(before, *crowding))
            yield Note(beat, beats, before, 1 - 0.06 * step)


@player
def harmonising(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Shadows the tune a third or a sixth below, on notes of the chord. It leaves out the quickest notes."""
    before = part.high
    for note in lead(verse):
        if note.beats < _EIGHTH - INSTANT:
            continue
        # A note that is tied over a change belongs to the chord that it leans into.
        heard_at = note.beat + min(_EIGHTH, note.beats / 2)
        beats = min(note.beats, heard_at - note.beat + _left_of_chord(verse, heard_at))
        others = held_by_others(verse, note.beat, beats)
        costs = [
            (
                _UNDER_THE_TUNE[note.pitch - pitch]
                + 0.3 * abs(pitch - before)
                + _RUB_COST * rubbing(pitch, others),
                pitch,
            )
            for pitch in pitches_of(verse.chord_at(heard_at).tones, part)
            if note.pitch - pitch in _UNDER_THE_TUNE
        ]
        if costs:
            before = min(costs)[1]
            yield replace(note, beats=beats, pitch=before)


@player
def guide_tones(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """A slow line through the thirds and sevenths, which holds on to any note that two chords share."""
    line: list[Note] = []
    for change in verse.changes:
        chord, others = change.chord, held_by_others(verse, change.beat, change.beats)
        before = line[-1].pitch if line else round(part.low + rng.random() * (part.high - part.low))
        guides = pitches_of((chord.root + interval for interval in guide_intervals(chord)), part)
        _, pitch = min(
            (
                abs(pitch - before)
                + 4 * (pitch not in guides)
                + 2 * (pitch == before)
                + _LONG_RUB_COST * rubbing(pitch, others),
                pitch,
            )
            for pitch in pitches_of(chord.tones, part)
        )
        if line and pitch == before and line[-1].beats + change.beats <= verse.bar_beats:
            line[-1] = replace(line[-1], beats=line[-1].beats + change.beats)
        else:
            line.append(Note(change.beat, change.beats, pitch))
    yield from (replace(note, beats=note.beats - 0.25) for note in line)


@player
def improvising(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Only while the tune rests: a short idea, then the same idea on the next chords, then a new one."""
    span = 2 * verse.bar_beats
    for start in range(0, verse.beats - span + 1, span) if verse.resting else ():
        if start % (2 * span) == 0:
            rhythm = [beat for beat in _BREAKS[rng.integers(len(_BREAKS))] if beat < span - 1]
            shape = _SHAPES[rng.integers(len(_SHAPES))]
        floor, before = part.low + rng.random() * (part.high - part.low - _THIRD * max(shape)), 0
        for beat, until, step in zip(rhythm, [*rhythm[1:], span - 1], shape, strict=False):
            pushed = _EIGHTH if until - beat > 1 and beat % 1 else 0
            at = start + beat + pushed
            beats = min(until - beat - pushed, _left_of_chord(verse, at))
            before = _fitted(verse, part, at, beats, floor + _THIRD * step, avoiding=(before,))
            yield Note(start + beat, beats + pushed, before, 1.05 if beat % 1 else 0.9)


def _fitted(
    verse: Verse, part: Part, beat: float, beats: float, aim: float, avoiding: tuple[int, ...]
) -> int:
    """The note of the chord that is nearest to `aim` and sits well with what else is sounding."""
    others = held_by_others(verse, beat, beats)
    return min(
        pitches_of(verse.chord_at(beat).tones, part),
        key=lambda pitch: abs(pitch - aim) + 4 * (pitch in avoiding) + _RUB_COST * rubbing(pitch, others),
    )


def _left_of_chord(verse: Verse, beat: float) -> float:
    ends = (change.beat + change.beats for change in verse.changes)
    return next((end for end in ends if end > beat + INSTANT), verse.beats) - beat
