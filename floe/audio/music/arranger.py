"""Turns a score and a verse's number into notes, and then into a performance with swing and a human touch."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from floe.audio.instruments.stroke import Stroke
from floe.audio.music.notes import INSTANT, PHRASE_BARS, Note, hertz
from floe.audio.music.score import Part, Score
from floe.audio.music.verse import Verse, players

# A phrase swells by this share towards its middle.
_SWELL = 0.14
_UNEVENNESS = 0.05
# Strokes are rounded to these, so that one rendering serves many notes. Gain makes up the force.
_FORCE_STEP, _HELD_STEP_S = 0.2, 0.02


@dataclass(frozen=True)
class Played:
    start_s: float
    stroke: Stroke
    gain: float


def dice(score: Score, number: int, *purpose: str) -> Generator:
    """Each part has its own, so that a layer which joins changes nothing in the others."""
    return np.random.default_rng([number, *"/".join((score.name, *purpose)).encode()])


def verse_of(score: Score, number: int) -> Verse:
    turn = score.turn(number)
    section = turn.section
    before = score.turn(number - 1)
    rested = turn.resting or before.resting
    last = score.once and number == len(score.form) - 1
    onward = section.changes[-1] if last else score.turn(number + 1).section.changes[0]
    return Verse(
        number=number,
        resting=turn.resting,
        again=number > 0 and not rested and before.section.theme == section.theme,
        key=score.key,
        bar_beats=score.bar_beats,
        bars=section.bars,
        changes=section.changes,
        next_chord=onward.chord,
        lines=section.lines,
    )


def arranged(score: Score, number: int, layers: int) -> dict[str, list[Note]]:
    """The notes of each part that plays at this layer, in order of time."""
    verse = verse_of(score, number)
    for part in score.parts:
        plays = score.turn(number).section.name in part.sections
        notes = players()[part.player](verse, part, dice(score, number, part.name)) if plays else ()
        verse.played[part.name] = sorted(
            replace(note, pitch=int(note.pitch) + part.transpose, part=part.name) for note in notes
        )
    return {part.name: verse.played[part.name] for part in score.parts if layers in part.layers}


def performed(score: Score, part: Part, notes: Sequence[Note], rng: Generator) -> Iterator[Played]:
    phrase_beats = PHRASE_BARS * score.bar_beats
    lag_s = 0.0
    before: Note | None = None
    for note in notes:
        # The notes of one chord fall together, and a player who is late stays a little late.
        if before is None or note.beat > before.beat + INSTANT:
            lag_s = 0.5 * lag_s + 0.87 * rng.normal(0, part.loose_ms / 1000)
        start_s, end_s = (swung(beat, score.swing) * score.beat_s for beat in (note.beat, note.end))
        swell = _SWELL * (math.sin(math.pi * (note.beat % phrase_beats) / phrase_beats) - 0.6)
        force = min(1.0, part.force * note.force * (1 + swell + rng.normal(0, _UNEVENNESS)))
        slurred = before and (note.slide or (part.legato and abs(before.end - note.beat) < INSTANT))
        stroke = Stroke(
            hertz(note.pitch),
            _rounded(end_s - start_s, _HELD_STEP_S),
            _rounded(force, _FORCE_STEP),
            hertz(before.pitch) if before and slurred else None,
        )
        yield Played(max(0.0, start_s + lag_s), stroke, force / stroke.force)
        before = note


def swung(beat: float, swing: float) -> float:
    """Stretches the first half of the beat, and squeezes the second. Triplets stay as they are."""
    whole, share = divmod(beat, 1)
    if abs(share * 3 - round(share * 3)) < INSTANT:
        return beat
    return whole + (share * 2 * swing if share < 0.5 else swing + (share - 0.5) * 2 * (1 - swing))


def _rounded(value: float, step: float) -> float:
    return round(max(1, round(value / step)) * step, 6)
