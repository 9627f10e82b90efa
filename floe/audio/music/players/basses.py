"""Bass players. Each lands on the chord's bass note when it changes, and finds its own way to the next."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from numpy.random import Generator

from floe.audio.music.harmony import Chord
from floe.audio.music.notes import OCTAVE, Note
from floe.audio.music.score import Part
from floe.audio.music.verse import Verse, player
from floe.audio.music.voicing import held_by_others, pitches_of, rubbing

_EIGHTH = 0.5
# A finger comes off the string this long before the next note.
_LIFT = 0.06
# The chances of each, at full variety.
_PICKUP, _SKIP = 0.7, 0.22


@dataclass(frozen=True)
class _Stretch:
    """One bar or less of one chord, with the pitch that it starts on and the one that the next starts on."""

    beat: float
    beats: float
    chord: Chord
    start: int
    goal: int


@player
def two_feel(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Root and fifth in half notes, and now and then a step into the next chord."""
    for stretch in _stretches(verse, part, rng):
        line = [(0.0, stretch.start, 1.0)]
        if stretch.beats >= 4:
            line.append((stretch.beats - 2, _fifth(stretch, part), 0.85))
            if rng.random() < _PICKUP * part.variety:
                early = _EIGHTH if rng.random() < 0.5 else 1
                line.append((stretch.beats - early, _approach(verse, stretch, line[-1][1], rng), 0.75))
        yield from _joined(stretch, line)


@player
def bossa_bass(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Root and fifth in half notes, each but the first with a light eighth before it, like a surdo."""
    for stretch in _stretches(verse, part, rng):
        line = [(0.0, stretch.start, 1.0)]
        if stretch.beats >= 4:
            fifth = _fifth(stretch, part)
            line += [(1.5, stretch.start if rng.random() < 0.6 else fifth, 0.65), (2, fifth, 1.0)]
        if stretch.beats >= 2 and rng.random() > 0.4 * part.variety:
            line.append((stretch.beats - _EIGHTH, line[-1][1], 0.65))
        yield from _joined(stretch, line)


@player
def walking(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """A note to a beat: the root, notes of the chord and its scale, then one that leans on the next root.

    The second and fourth come `options.lilt` of a beat late: a half walks in the rhythm of a bossa nova.
    """
    lilt = min(max(part.options.get("lilt", 0), 0), _EIGHTH)
    for stretch in _stretches(verse, part, rng):
        count = max(1, int(stretch.beats))
        pitches = [stretch.start]
        if count > 1:
            last = _approach(verse, stretch, stretch.start, rng)
            for left in range(count - 1, 1, -1):
                pitches.append(_step(verse, part, stretch, [*pitches, last], left, rng))
            pitches.append(last)
        line: list[tuple[float, int, float]] = []
        for beat, pitch in enumerate(pitches):
            is_weak = beat % 2 == 1
            line.append((beat + lilt * is_weak, pitch, 0.92 - 0.4 * lilt if is_weak else 1.0))
            if is_weak and not lilt and rng.random() < _SKIP * part.variety:
                line.append((beat + _EIGHTH, pitch, 0.55))
        yield from _joined(stretch, line)


def _stretches(verse: Verse, part: Part, rng: Generator) -> Iterator[_Stretch]:
    """A verse starts low in the range, so the one before knows where to lead."""
    home = part.low + OCTAVE / 2
    starts = [pitches_of([verse.changes[0].chord.bass], part)[0]]
    for change in verse.changes[1:]:
        near = (starts[-1] + home) / 2 + rng.normal(1, 2)
        starts.append(_nearest(pitches_of([change.chord.bass], part), near))
    goals = [*starts[1:], pitches_of([verse.next_chord.bass], part)[0]]
    for change, start, goal in zip(verse.changes, starts, goals, strict=True):
        into = 0.0
        while into < change.beats:
            beats = min(verse.bar_beats, change.beats - into)
            yield _Stretch(
                change.beat + into,
                beats,
                change.chord,
                start,
                goal if into + beats >= change.beats else start,
            )
            into += beats


def _fifth(stretch: _Stretch, part: Part) -> int:
    """Or the third, where the fifth is the next chord's root and would give it away."""
    chord = stretch.chord
    interval = chord.fifth or 0
    if (chord.root + interval - stretch.goal) % OCTAVE == 0:
        interval = chord.third or 0
    return _nearest(pitches_of([chord.root + interval], part), (stretch.start + stretch.goal) / 2)


def _approach(verse: Verse, stretch: _Stretch, before: int, rng: Generator) -> int:
    """From the scale on either side, or from a half step below."""
    goal, chord = stretch.goal, stretch.chord
    ways = [verse.neighbour(goal, way, stretch.beat) for way in (1, -1)]
    above = held_by_others(verse, stretch.beat + stretch.beats - 1, 1)

    def cost(pitch: int) -> float:
        return 3 * (pitch == before) + 2 * rubbing(pitch, above) + 0.4 * chord.avoids(pitch) + rng.random()

    return min((*ways, goal - 1), key=cost)


def _step(verse: Verse, part: Part, stretch: _Stretch, fixed: list[int], left: int, rng: Generator) -> int:
    """The next note on the way to the last of `fixed`, which is `left` notes off."""
    here, there = fixed[-2:]
    aim, above = here + (there - here) / left, held_by_others(verse, stretch.beat, stretch.beats)

    def cost(pitch: int) -> float:
        outside = pitch % OCTAVE not in stretch.chord.tones[:4]
        # Only a chord's own notes can be leapt to or from.
        leaps = (abs(pitch - here) > 2) + (left == 2 and abs(pitch - there) > 2)
        stale = 20 * (pitch in (here, there)) + 3 * (pitch in fixed)
        rough = outside * (0.5 + 6 * leaps) + 10 * (rubbing(pitch, above) + stretch.chord.avoids(pitch))
        return abs(pitch - aim) + stale + rough + 2 * rng.random()

    return min(pitches_of(verse.scale_at(stretch.beat), part), key=cost)


def _nearest(pitches: Iterable[int], aim: float) -> int:
    return min(pitches, key=lambda pitch: abs(pitch - aim))


def _joined(stretch: _Stretch, line: list[tuple[float, int, float]]) -> Iterator[Note]:
    """Each entry is a beat of the stretch, a pitch and a force, and lasts until the next."""
    ends = [*(beat for beat, _, _ in line[1:]), stretch.beats]
    for (beat, pitch, force), end in zip(line, ends, strict=True):
        yield Note(stretch.beat + beat, end - beat - _LIFT, pitch, force)
