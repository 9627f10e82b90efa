"""Which notes of a chord an accompanist plays, so that they move little and rub against nothing."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, pairwise, product

from floe.audio.music.harmony import Chord
from floe.audio.music.notes import OCTAVE, Note
from floe.audio.music.score import Part
from floe.audio.music.verse import Verse

Voicing = tuple[int, ...]

_FIFTH = 7
_WIDEST = 16
# Below middle C, notes closer than a third are mud.
_SECONDS_FROM = 60
# A shorter overlap than this is heard as passing.
_HELD_BEATS = 0.6
# What each fault costs, in semitones of movement.
_RUB_COST, _THIN_COST, _DRIFT_COST = 14, 7, 1.2


def rubs(pitch: int, other: int) -> bool:
    """A half step, or a half step and an octave."""
    return abs(pitch - other) in (1, OCTAVE + 1)


def sounding(notes: Iterable[Note], beat: float, end: float) -> list[int]:
    """The pitches that are held between two beats, or through the whole of a short note."""
    least = min(_HELD_BEATS, 0.9 * (end - beat))
    near = (note for note in notes if note.beat < end and note.beat + note.beats > beat)
    return [note.pitch for note in near if min(note.end, end) - max(note.beat, beat) >= least]


def held_by_others(verse: Verse, beat: float, beats: float) -> set[int]:
    """What the parts before this one are holding. A score puts its drums last."""
    return {pitch for notes in verse.played.values() for pitch in sounding(notes, beat, beat + beats)}


def rubbing(pitch: int, others: Iterable[int]) -> int:
    return sum(rubs(pitch, other) for other in others)


def pitches_of(tones: Iterable[int], part: Part) -> list[int]:
    return _pitches_between(tones, part.low, part.high)


def _pitches_between(tones: Iterable[int], low: int, high: int) -> list[int]:
    """Wherever these pitch classes lie in the range. A range too narrow for any is widened."""
    wanted = {tone % OCTAVE for tone in tones}
    within = [pitch for pitch in range(low, high + 1) if pitch % OCTAVE in wanted]
    return within or [pitch for pitch in range(low, low + OCTAVE) if pitch % OCTAVE in wanted]


def lead(verse: Verse) -> list[Note]:
    """The tune as it is being played, which is the first part in a score."""
    return next(iter(verse.played.values()), [])


def guide_intervals(chord: Chord) -> tuple[int, int]:
    """The two notes that say what a chord is: its third and seventh, or what stands in for them."""
    return chord.third or chord.intervals[1], chord.seventh or (9 if 9 in chord.intervals else 0)


def voice_led(verse: Verse, part: Part) -> list[Voicing]:
    """One for each change. The hands lie a little higher or lower from verse to verse."""
    centre = (part.low + part.high) / 2 + (0, 1.5, -1)[verse.number % 3]
    chosen: list[Voicing] = []
    for change in verse.changes:
        tune = sounding(lead(verse), change.beat, change.beat + change.beats)
        options = _voicings(change.chord, part.low, part.high)
        costs = [
            (_cost(option, chosen[-1] if chosen else option, centre, tune), option) for option in options
        ]
        chosen.append(min(costs)[1] if costs else tuple(pitches_of([change.chord.root], part)[:1]))
    return chosen


def _cost(voicing: Voicing, before: Voicing, centre: float, tune: Sequence[int]) -> float:
    movement = sum(min(abs(pitch - old) for old in before) for pitch in voicing) + abs(
        voicing[-1] - before[-1]
    )
    return (
        movement
        + _DRIFT_COST * abs(sum(voicing) / len(voicing) - centre)
        + _RUB_COST * sum(rubbing(pitch, tune) for pitch in voicing)
        + _THIN_COST * (4 - len(voicing))
    )


@cache
def _voicings(chord: Chord, low: int, high: int) -> tuple[Voicing, ...]:
    """The guide tones and up to two colours. The root is the bass's, unless the chord has little else."""
    guides = guide_intervals(chord)
    colours = [interval for interval in chord.intervals[1:] if interval not in guides]
    if len(colours) > 2 and _FIFTH in colours:
        colours.remove(_FIFTH)
    if len(colours) < 2 and 0 not in guides:
        colours.append(0)
    voicings: list[Voicing] = []
    for count in range(3):
        for added in combinations(colours, count):
            places = (_pitches_between([chord.root + interval], low, high) for interval in (*guides, *added))
            voicings += (tuple(sorted(pitches)) for pitches in product(*places))
    return tuple(filter(_is_clear, voicings))


def _is_clear(voicing: Voicing) -> bool:
    return (
        voicing[-1] - voicing[0] <= _WIDEST
        and not any(rubs(*pair) for pair in combinations(voicing, 2))
        and all(upper - lower > 2 or upper >= _SECONDS_FROM for lower, upper in pairwise(voicing))
    )
