"""The notation, its errors, and what the arranger and the studio make of a small score."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floe.audio.music import room, studio
from floe.audio.music.arranger import dice, performed, swung
from floe.audio.music.harmony import read_chord, read_key
from floe.audio.music.notation import read_chords, read_figure, read_line, read_steps
from floe.audio.music.notes import NotationError, Note
from floe.audio.music.reading import ScoreError, read_score
from floe.audio.music.tune import Tune
from floe.audio.synth import RATE

FIVE_FOUR = """
key = "D dorian"
bpm = 240
beats = 5
swing = 0.66
form = "a a (a)"
once = true
[sections.a]
chords = "Dm7 % % Em7 % | G"
lines.melody = "D5:2 F5:1 /B5:2 | G5:1 D5:2 B4"
[parts.tune]
instrument = "thumb_piano"
player = "melody"
variety = 1
[parts.bass]
instrument = "gloop_bass"
player = "figure"
low = "C2"
variety = 0
loose_ms = 0
figures = ["1:.5 5 /8:3 >:1"]
[parts.drum]
instrument = "frame_drum"
player = "drums"
layer = 2
steps = ["X..x."]
fills = ["xxxxx"]
"""


@pytest.fixture
def tune_from(tmp_path):
    def read(old="", new=""):
        assert old in FIVE_FOUR
        (tmp_path / "five.toml").write_text(FIVE_FOUR.replace(old, new, 1))
        return Tune(read_score(tmp_path / "five.toml"))

    return read


def test_a_line_has_lengths_rests_ties_chords_slides_and_accents():
    assert read_line("C4:1.5 r:.5 E4+G4:1? | -:2 /Bb3!:1", 3, 2) == (
        Note(0, 1.5, 60),
        Note(2, 3, 64, 0.65),
        Note(2, 3, 67, 0.65),
        Note(5, 1, 58, 1.25, slide=True),
    )
    assert [note.beat for note in read_line("C4:1/3 D4 E4 F4:1", 2, 1)] == pytest.approx([0, 1 / 3, 2 / 3, 1])


def test_steps_spread_over_their_bar_and_go_round():
    pattern = read_steps("X.o. ..x. | .x", 4)
    assert [(hit.beat, hit.force) for hit in pattern.bar(0)] == [(0, 1.25), (1, 0.5), (3, 1)]
    assert [hit.beat for hit in pattern.bar(3)] == [2]


@pytest.mark.parametrize(
    ("name", "tones", "bass"),
    [
        ("Dm9", (2, 5, 9, 0, 4), 2),
        ("A7b9", (9, 1, 4, 7, 10), 9),
        ("C6/9/E", (0, 4, 7, 9, 2), 4),
        ("Bm7b5", (11, 2, 5, 9), 11),
        ("G7sus4", (7, 0, 2, 5), 7),
        ("Bbmaj7", (10, 2, 5, 9), 10),
    ],
)
def test_a_chord_s_name_gives_its_notes(name, tones, bass):
    assert (read_chord(name).tones, read_chord(name).bass) == (tones, bass)


def test_a_chord_avoids_the_half_step_above_its_notes_and_borrows_its_scale_from_the_key():
    assert [pitch for pitch in range(60, 72) if read_chord("Cmaj7").avoids(pitch)] == [61, 65, 68]
    assert read_chord("A7").steps(read_key("D minor")) == (0, 1, 4, 5, 7, 8, 10)


@pytest.mark.parametrize(("key", "tonic"), [("D minor", 5), ("D dorian", 5), ("C minor", 3), ("G major", 7)])
def test_a_key_names_the_major_pentatonic_that_rings_along(key, tonic):
    assert read_key(key).pentatonic == tonic


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"CDb#40158r-+/:.!?,>%xo|  ", "C4", ":2", "m7"]), max_size=10).map("".join))
def test_any_text_is_read_or_refused_in_words(text):
    for read in (read_steps, read_chords, read_figure, lambda text, beats: read_line(text, beats, 1)):
        try:
            read(text, 2)
        except NotationError as error:
            assert str(error).endswith(".")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("G5:1", "G5:2", "section a: line melody: bar 2: it has 6 beats, where a bar has 5"),
        ("G5:1", "H5:1", "section a: line melody: bar 2: 'H5' is not a note"),
        ("G5:1", "G5:0", "bar 2: 'G5:0' cannot be read"),
        ("D5:2", "-:2", "bar 1: a tie (-) has no note before it"),
        ("| G", "| G | G", "line melody: it has 2 bars, but the chords have 3"),
        ("| G", "| Gmajor", "section a: chords: bar 2: 'Gmajor' is not a chord"),
        ("/8", "/16", "part bass: figures 1: bar 1: '16' is not a degree"),
        ("xxxxx", "xx | x-x", "part drum: fills 1: bar 2: 'x-x' is not a rhythm"),
        ('steps = ["X..x."]', "", "part drum: it has nothing to play. Give it steps"),
        ("gloop_bass", "tuba", "part bass: instrument: 'tuba' is not known. Choose from: "),
        ('"figure"', '"busker"', "part bass: player: 'busker' is not known"),
        ("variety = 1", "variety = 2", "part tune: Expected `float` <= 1.0 - at `variety`"),
        ("variety = 1", "varity = 1", "part tune: Object contains unknown field `varity`"),
        ("variety = 1", 'line = "descant"', "part tune: line: 'descant' is not known"),
        ("variety = 1", 'follows = "bass"', "part tune: it follows 'bass', which is not a part above it"),
        ("variety = 1", "layer = 3\nuntil = 2", "part tune: it leaves after layer 2, before it joins at 3"),
        ('"C2"', '"C7"', "part bass: its low note is above its high one"),
        ("(a)", "(b)", "form: 'b' is not known. Choose from: a."),
        ("D dorian", "D", "'D' is not a key"),
    ],
)
def test_a_bad_score_says_where_and_why(tune_from, old, new, said):
    with pytest.raises(ScoreError, match=r"five\.toml: ") as raised:
        tune_from(old, new)
    assert said in str(raised.value)


def test_a_figure_follows_the_chords_in_five_four(tune_from):
    bass = tune_from().parts(0, 1)["bass"]
    first_bar = [(note.beat, note.pitch) for note in bass if note.beat < 6]
    assert first_bar == [(0, 38), (0.5, 45), (1, 50), (3, 52), (4, 45), (5, 43), (5.5, 50)]


def test_a_fill_ends_the_verse(tune_from):
    assert [note.beat for note in tune_from().parts(0, 2)["drum"]] == [0, 3, 5, 6, 7, 8, 9]


def test_liberties_vary_a_line_but_keep_its_notes_in_order(tune_from):
    tune = tune_from('"a a (a)"', f'"{"a " * 30}"')
    written = [note.pitch for note in tune.score.form[0].section.lines["melody"]]
    lines = {tuple(tune.parts(number, 1)["tune"]) for number in range(30)}
    assert len(lines) > 20
    for line in lines:
        pitches = iter(note.pitch for note in line)
        assert all(pitch in pitches for pitch in written)
        assert all(note.end <= then.beat for note, then in pairwise(line))
    plain = tune_from("variety = 1", "variety = 0").parts(1, 1)["tune"]
    assert [note.pitch for note in plain] == written


def test_swing_delays_off_beats_but_not_beats_or_triplets():
    assert [swung(beat, 0.66) for beat in (1, 1.5, 1 + 1 / 3, 2)] == pytest.approx([1, 1.66, 1 + 1 / 3, 2])


@pytest.mark.parametrize(("legato", "slides"), [("false", [0, 0, 1]), ("true", [0, 1, 1])])
def test_a_performance_swings_and_slides(tune_from, legato, slides):
    tune = tune_from("loose_ms = 0", f"loose_ms = 0\nlegato = {legato}")
    played = list(performed(tune.score, tune.score.parts[1], tune.parts(0, 1)["bass"], dice(tune.score, 0)))
    assert [each.start_s for each in played[:3]] == pytest.approx([0, 0.165, 0.25])
    assert [each.stroke.from_hertz is not None for each in played[:3]] == slides
    assert played[2].stroke.from_hertz == pytest.approx(110)


def test_a_tune_sung_once_is_the_same_each_time_and_then_ends(tune_from):
    sound = tune_from().played(12, 2)
    assert np.array_equal(sound[:RATE], tune_from().verse(0, 2)[:RATE])
    assert sound[6 * RATE : 7 * RATE].std() > 0.01
    assert not sound[11 * RATE :].any()


def test_a_verse_in_which_nobody_plays_is_silent(tune_from):
    assert not studio.mastered(studio.mixed(tune_from().score, 0, {}), -23).any()


def test_peaks_are_bent_under_the_ceiling():
    mix = np.zeros((2, 4 * RATE), np.float32)
    mix[:, 1000] = 1, -1
    assert np.abs(studio.mastered(mix, -23)).max(axis=0) == pytest.approx([studio.CEILING] * 2)


@pytest.mark.parametrize(("hertz", "gain"), [(300, 1), (3000, 0.5), (12_000, 1)])
def test_the_room_halves_3_khz_and_leaves_no_seam_between_its_blocks(hertz, gain):
    buses = np.zeros((4, 5 * RATE), np.float32)
    buses[room.LEFT] = np.sin(2 * np.pi * hertz * np.arange(5 * RATE) / RATE)
    left, right = room.heard(buses, 1, 0.4)
    assert left[RATE:].reshape(-1, 441).std(axis=1) * 2**0.5 == pytest.approx(gain, abs=0.03)
    assert not right.any()


def test_echoes_come_on_time_and_cross_from_side_to_side():
    buses = np.zeros((4, 2 * RATE), np.float32)
    buses[room.ECHO, 0] = 1
    left, right = np.abs(room.heard(buses, 1, 0.4))
    assert left.argmax() / RATE == pytest.approx(0.4, abs=0.005)
    second = slice(round(0.79 * RATE), round(0.81 * RATE))
    assert right[second].max() > 2 * left[second].max()
