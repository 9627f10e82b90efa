"""Players who keep the harmony and the time going behind the tune."""

from collections.abc import Iterator
from dataclasses import replace

from numpy.random import Generator

from floe.audio.music.notes import INSTANT, Note
from floe.audio.music.players.patterned import bars_of
from floe.audio.music.score import Part
from floe.audio.music.verse import Verse, player
from floe.audio.music.voicing import voice_led

_EIGHTH = 0.5
# The hands leave a chord this long before the next, so that the two never overlap.
_LIFT = 0.2
_STAB = 0.45
# The strings that a hand picks through a bar of eighths, counted from the lowest.
_PICKINGS = ((0, 1, 2, 3, 2, 1, 2, 1), (0, 2, 1, 3, 2, 1, 3, 2), (0, 1, 3, 2, 1, 2, 3, 1))


@player
def comping(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Chords on the rhythm of its steps, with every change heard.

    A chord an eighth before a change plays it early. `options.short` of the soft ones are stabs, and each
    note comes `options.roll` beats after the one below it.
    """
    patterns = bars_of(verse, part.steps, rng) if part.steps else ()
    hits = [
        replace(hit, beat=bar * verse.bar_beats + hit.beat) for bar, row in enumerate(patterns) for hit in row
    ]
    beats = {hit.beat for hit in hits}
    # A change is played early only where its own beat is left empty.
    starts = [
        change.beat - _EIGHTH * (change.beat - _EIGHTH in beats and change.beat not in beats)
        for change in verse.changes
    ]
    for start, end, voicing in zip(starts, [*starts[1:], verse.beats], voice_led(verse, part), strict=True):
        own = [hit for hit in hits if start <= hit.beat < end - _EIGHTH]
        if not own or own[0].beat > start + 1:
            own.insert(0, Note(start, 0, 0, 0.9))
        for hit, until in zip(own, [*(hit.beat for hit in own[1:]), end], strict=True):
            is_soft = hit.force < 1
            held = max(until - hit.beat - _LIFT, _LIFT)
            if is_soft and hit is not own[0] and rng.random() < part.options.get("short", 0):
                held = min(held, _STAB)
            # A ghost on a drum is all but silent; on a piano it is only lighter.
            force = max(hit.force, 0.8)
            for finger, pitch in enumerate(voicing):
                late = min(finger * part.options.get("roll", 0), held / 2)
                yield Note(hit.beat + late, held - late, pitch, force * (1 if pitch == voicing[-1] else 0.9))


@player
def fingerpicking(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """Each string rings until it is picked again or the chord changes."""
    for change, voicing in zip(verse.changes, voice_led(verse, part), strict=True):
        picking = _PICKINGS[rng.integers(len(_PICKINGS))]
        count = max(1, int(change.beats / _EIGHTH + INSTANT))
        pitches = [voicing[picking[step % len(picking)] % len(voicing)] for step in range(count)]
        for step, pitch in enumerate(pitches):
            again = [*pitches, pitch].index(pitch, step + 1)
            force = 1.1 if step == 0 else 0.75 if step % 2 else 0.9
            yield Note(change.beat + step * _EIGHTH, (again - step) * _EIGHTH, pitch, force)


@player
def stirring(verse: Verse, part: Part, rng: Generator) -> Iterator[Note]:
    """A drummer's left hand: a circle to each beat, leaning on the second and the fourth."""
    for beat in range(verse.beats):
        yield Note(beat, 1, part.low, (1.1 if beat % verse.bar_beats % 2 else 0.85) * rng.uniform(0.9, 1.1))
