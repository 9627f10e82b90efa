"""The jazz players, heard in the notes of the seasons' tunes, and the ballad against its words."""

import re
from collections import defaultdict
from functools import cache
from itertools import combinations, pairwise

import pytest

from floe.audio.music.arranger import verse_of
from floe.audio.music.lyrics import Lyrics
from floe.audio.music.tune import load_tune
from floe.content.files import read_toml
from floe.content.folders import CONTENT

BANDS = {
    "winter": ("celesta", {"brush_tap", "brush_sweep", "sleigh_bells"}),
    "spring": ("flute", {"cross_stick", "shaker", "soft_kick"}),
    "summer": ("vibraphone", {"ride_cymbal", "hi_hat"}),
    "autumn": ("reed", {"brush_tap", "brush_sweep", "soft_kick"}),
}
each_season = pytest.mark.parametrize("season", BANDS)


@cache
def verses(season, layers):
    """The first five, which have both endings, the bridge and a rest."""
    tune = load_tune(season)
    return [(verse_of(tune.score, number), tune.parts(number, layers)) for number in range(5)]


def chords(notes):
    struck = defaultdict(list)
    for note in notes:
        struck[note.beat].append(note.pitch)
    return struck


def syllables(line):
    """Runs of vowels, less the silent e: rough, but right for plain English."""
    spoken = re.findall(r"[a-z']+", line.lower().replace("favourite", "favrit"))
    words = [re.sub(r"([aeiou].*[^aeiou])e[sd]?$", r"\1", word) for word in spoken]
    return sum(len(re.findall(r"[aeiouy]+", word)) for word in words)


@each_season
def test_the_band_grows_from_a_trio(season):
    lead, drums = BANDS[season]
    parts = load_tune(season).score.parts
    trio, quartet = ({part.instrument for part in parts if layer in part.layers} for layer in (1, 2))
    assert trio == {lead, "electric_piano", "upright_bass"}
    assert quartet - trio == drums
    calm, busy = (
        sum(len(chords(played[name])) for _, played in verses(season, layers))
        for name, layers in (("chords", 1), ("busy_chords", 4))
    )
    assert busy > 1.25 * calm


@each_season
def test_the_piano_sounds_every_change_with_its_third_and_moves_little(season):
    for verse, played in verses(season, 4):
        struck = chords(played["busy_chords"])
        for change in verse.changes:
            third = (change.chord.root + (change.chord.third or 5)) % 12
            near = [pitches for beat, pitches in struck.items() if -0.5 <= beat - change.beat <= 1]
            assert any(
                third in tones and tones <= set(change.chord.tones)
                for tones in ({p % 12 for p in pitches} for pitches in near)
            )
        assert all(abs(after[-1] - before[-1]) <= 5 for before, after in pairwise(struck.values()))


@each_season
def test_the_bass_lands_on_each_change_and_later_walks(season):
    for layers, name in ((1, "bass"), (4, "walking_bass")):
        for verse, played in verses(season, layers):
            pitch_at = {note.beat: note.pitch for note in played[name]}
            assert all(pitch_at[change.beat] % 12 == change.chord.bass for change in verse.changes)
            assert all(28 <= pitch <= 55 for pitch in pitch_at.values())
    for verse, played in verses(season, 4):
        line = played["walking_bass"]
        assert {int(note.beat) for note in line} == set(range(verse.beats))
        changes = {change.beat for change in verse.changes}
        assert all(
            abs(note.pitch - before.pitch) <= 3 for before, note in pairwise(line) if note.beat in changes
        )


@each_season
def test_the_answer_comes_while_the_tune_waits(season):
    for verse, played in verses(season, 4):
        assert bool(played["answer"]) is not verse.resting
        assert bool(played["piano_break"]) is verse.resting
        for answer in played["answer"]:
            assert not any(answer.beat - 1 < note.beat < answer.end - 0.01 for note in played["tune"])


@each_season
def test_no_two_players_hold_a_half_step_against_each_other(season):
    for _, played in verses(season, 4):
        names = ("tune", "busy_chords", "walking_bass", "answer", "second_voice", "piano_break")
        for one, other in combinations([note for name in names for note in played[name]], 2):
            if abs(one.pitch - other.pitch) in (1, 13):
                assert min(one.end, other.end) - max(one.beat, other.beat) < 1, (one, other)


def test_the_ballad_has_a_note_for_each_syllable_of_each_line():
    words = read_toml(CONTENT / "text" / "restaurant.toml")["ballad"]["lines"].splitlines()
    sung = Lyrics(load_tune("ballad").score).lines
    assert [len(line.syllables_s) for line in sung] == [syllables(line) for line in words]


def test_the_singer_keeps_to_the_words_each_time_round():
    tune = load_tune("ballad")
    lyrics = Lyrics(tune.score)
    for number in range(tune.verses):
        verse, notes = verse_of(tune.score, number), tune.parts(number, 1)["tune"]
        assert len(notes) == (0 if verse.resting else len(verse.lines["melody"]))
    for round_s in (0, 3 * lyrics.round_s):
        for line in lyrics.lines:
            for sung_s in (*line.syllables_s, line.end_s):
                assert lyrics.line_at(round_s + sung_s).number == line.number
        assert lyrics.line_at(round_s + lyrics.round_s - 5) is None
