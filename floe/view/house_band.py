"""Where the Undertow's band has got to in its tune, for whatever moves in time with it."""

from functools import cache
from typing import NamedTuple

from floe.audio.conductor import CLUB_TUNE
from floe.audio.music.score import Score
from floe.audio.music.tune import load_tune
from floe.view.show import Show


class Count(NamedTuple):
    """Everything counts from 0."""

    # `a`, `a2`, the bridge `b` and the last A, `a3`, make one time through the tune. The piano's `solo`
    # follows, so its start is the moment to applaud.
    section: str
    # Of the section's eight.
    bar: int
    # Of the bar's five, with its fraction. They are felt as three and two, so 0 and 3 are the strong ones.
    beat: float
    # Since the band began, for whatever sways straight through the bars.
    beats: float
    section_s: float
    # Whether the trumpet is holding a written note, and who else is in.
    trumpet: bool
    tenor: bool
    vibes: bool


def band_count(show: Show) -> Count:
    """In step with the music while that is heard, and on the scene's own clock when it is not."""
    return count_at(show.time + show.band_ahead_s)


def count_at(seconds: float) -> Count:
    score = _score()
    beats = seconds / score.beat_s
    within = beats % (sum(turn.section.bars for turn in score.form) * score.bar_beats)
    for section in (turn.section for turn in score.form):
        if within < section.bars * score.bar_beats:
            break
        within -= section.bars * score.bar_beats
    bar, beat = divmod(within, score.bar_beats)
    playing = {
        part.name
        for part in score.parts
        if section.name in part.sections and bar + 1 >= part.options.get("from_bar", 1)
    }
    trumpet = any(note.beat <= within < note.end for note in section.lines.get("melody", ()))
    return Count(
        section.name,
        int(bar),
        beat,
        beats,
        within * score.beat_s,
        trumpet,
        "tenor" in playing,
        "vibes" in playing,
    )


@cache
def _score() -> Score:
    return load_tune(CLUB_TUNE).score
