"""When the lines of a song are sung, worked out from its score and never from a sound device."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from floe.audio.music.arranger import swung
from floe.audio.music.notes import INSTANT
from floe.audio.music.score import Score

# A line is shown a little before its first syllable, and stays a little after its last.
_EARLY_S, _LATE_S = 0.45, 0.8


@dataclass(frozen=True)
class SungLine:
    """Its times are seconds from the start of the song."""

    number: int
    syllables_s: tuple[float, ...]
    end_s: float
    shown_s: float
    hidden_s: float

    def later(self, seconds: float) -> "SungLine":
        syllables_s = tuple(start_s + seconds for start_s in self.syllables_s)
        return SungLine(
            self.number, syllables_s, self.end_s + seconds, self.shown_s + seconds, self.hidden_s + seconds
        )


class Lyrics:
    """Each note of the score's melody is a syllable, and each rest ends a line."""

    def __init__(self, score: Score) -> None:
        self.round_s = sum(score.verse_s(number) for number in range(len(score.form)))
        self.lines: list[SungLine] = []
        for number, (syllables_s, end_s) in enumerate(_phrases(score)):
            shown_s = max(0.0, syllables_s[0] - _EARLY_S)
            if self.lines and self.lines[-1].hidden_s > shown_s:
                self.lines[-1] = replace(self.lines[-1], hidden_s=shown_s)
            self.lines.append(SungLine(number, syllables_s, end_s, shown_s, end_s + _LATE_S))

    def line_at(self, seconds: float) -> SungLine | None:
        """The song goes round, and has no line while the band plays alone."""
        into_s = seconds % self.round_s
        showing = (line for line in self.lines if line.shown_s <= into_s < line.hidden_s)
        return next((line.later(seconds - into_s) for line in showing), None)


def _phrases(score: Score) -> Iterator[tuple[tuple[float, ...], float]]:
    """When each note of a phrase starts, and when the last one ends."""
    verse_s = 0.0
    for number, turn in enumerate(score.form):
        notes = () if turn.resting else turn.section.lines.get("melody", ())
        starts_s = []
        for index, note in enumerate(notes):
            start_s, end_s = (verse_s + swung(at, score.swing) * score.beat_s for at in (note.beat, note.end))
            starts_s.append(start_s)
            if index + 1 == len(notes) or notes[index + 1].beat > note.end + INSTANT:
                yield tuple(starts_s), end_s
                starts_s = []
        verse_s += score.verse_s(number)
