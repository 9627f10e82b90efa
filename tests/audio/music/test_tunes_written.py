"""Every tune, checked note by note over its whole cycle."""

from functools import cache
from itertools import combinations, pairwise

import pytest

from floe.audio.music.arranger import verse_of
from floe.audio.music.tune import load_tune, tune_names
from floe.audio.synth import RATE

tune_of = cache(load_tune)
STAGES = ["market", "winter", "spring", "summer", "autumn"]
LOOPING = [name for name in tune_names() if not tune_of(name).once]
every_tune = pytest.mark.parametrize("name", tune_names())


@cache
def cycle(name, layers):
    tune = tune_of(name)
    return [tune.parts(number, layers) for number in range(tune.verses)]


def in_full(name):
    return cycle(name, tune_of(name).layers)


def parts_where(name, wanted):
    return [part.name for part in tune_of(name).score.parts if wanted(part)]


def instruments(name, layers):
    sounding = {part for part, notes in tune_of(name).parts(1, layers).items() if notes}
    return {part.instrument for part in tune_of(name).score.parts if part.name in sounding}


def tune_parts(name):
    return parts_where(name, lambda part: part.player == "melody" and part.line == "melody")


@pytest.mark.parametrize("name", LOOPING)
def test_no_verse_comes_again_within_three_minutes(name):
    tune = tune_of(name)
    assert sum(map(tune.length, range(tune.verses))) >= 180 * RATE
    for layers in {1, tune.layers}:
        verses = [
            frozenset((note.part, note.beat, note.pitch) for notes in parts.values() for note in notes)
            for parts in cycle(name, layers)
        ]
        assert len(set(verses)) == len(verses)
    assert tune.parts(tune.verses, 1) == cycle(name, 1)[0]


@every_tune
def test_each_layer_adds_notes_and_changes_none_that_stay(name):
    tune, verse = tune_of(name), 2 if name == "five_oclock" else 1  # whose guests wait for the bridge
    for fewer, more in pairwise(tune.parts(verse, layers) for layers in range(1, tune.layers + 1)):
        assert any(more[part] for part in more.keys() - fewer.keys())
        assert sum(map(len, more.values())) > sum(map(len, fewer.values()))
        assert all(more[part] == fewer[part] for part in more.keys() & fewer.keys())


@pytest.mark.parametrize(
    ("name", "joining"),
    [
        ("market", ["thumb_piano", "", "frame_drum frame_rim", "shaker", "", "bass_tines"]),
        ("gloop_ring", ["gloop_bass mud_bubble", "barrel_taiko wet_slap grit hyoshigi", "shamisen", "drone"]),
        ("gloop_rush", ["gloop_bass barrel_taiko wet_slap grit hyoshigi shamisen mud_bubble"]),
    ],
)
def test_instruments_join_in_order(name, joining):
    bands = [set(), *(instruments(name, layers) for layers in range(1, tune_of(name).layers + 1))]
    assert [more - fewer for fewer, more in pairwise(bands)] == [set(names.split()) for names in joining]


def test_the_kalimba_starts_with_half_of_a_pattern_of_eighths():
    half, whole = ([note.beat for note in tune_of("market").notes(0, layers)] for layers in (1, 2))
    assert whole == [eighth / 2 for eighth in range(64)]
    assert len(half) == 32


@pytest.mark.parametrize("name", STAGES)
def test_each_tune_plays_twice_and_every_fifth_verse_rests(name):
    assert tune_of(name).verses % 5 == 0
    for number, parts in enumerate(in_full(name)):
        assert any(parts.get(part) for part in tune_parts(name)) == (number % 5 != 4)
        assert verse_of(tune_of(name).score, number).again == (number % 5 in (1, 3))


@pytest.mark.parametrize("name", ["gloop_ring", "gloop_rush"])
def test_the_cellar_never_rests_its_tune(name):
    assert all(parts["tune"] for parts in in_full(name))


def test_the_rush_keeps_its_beat_and_bubbles_shadow_its_second_half():
    first, second = in_full("gloop_rush")[:2]
    assert {note.beat for note in first["taiko"]} >= set(range(0, 12, 2))
    assert [note.beat for note in first["slap"]] == list(range(1, 32, 2))
    assert {note.beat // 4 for note in first["clappers"]} == {3, 7}
    assert not first["bubbles"]
    shadow, tune = ({(note.beat, note.pitch) for note in second[part]} for part in ("bubbles", "tune"))
    assert shadow <= tune
    assert len(shadow) > 0.8 * len(tune)


@every_tune
def test_every_note_is_inside_its_verse_and_a_piano_s_range(name):
    for number, parts in enumerate(in_full(name)):
        beats = verse_of(tune_of(name).score, number).beats
        for note in (note for notes in parts.values() for note in notes):
            assert 0 <= note.beat < beats and note.beats > 0 and 21 <= note.pitch <= 108, (number, note)


@every_tune
def test_a_tune_holds_no_avoid_note_for_a_beat(name):
    for number, parts in enumerate(in_full(name)):
        for change in verse_of(tune_of(name).score, number).changes:
            for note in (note for part in tune_parts(name) for note in parts.get(part, ())):
                held = min(note.end, change.beat + change.beats) - max(note.beat, change.beat)
                assert held < 1 or not change.chord.avoids(note.pitch), (number, change.chord.name, note)


@pytest.mark.parametrize(
    "name", [n for n in tune_names() if parts_where(n, lambda p: "piano" in p.instrument)]
)
def test_a_piano_s_chords_have_no_half_steps(name):
    pianos = parts_where(name, lambda part: "piano" in part.instrument)
    for layers in {1, tune_of(name).layers}:
        for notes in (parts.get(piano, ()) for parts in cycle(name, layers) for piano in pianos):
            for one, other in combinations(notes, 2):
                assert abs(one.pitch - other.pitch) != 1 or other.beat > one.end - 1e-6, (one, other)
