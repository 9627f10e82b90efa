"""The yacht's tune and the Undertow's, note by note."""

from functools import cache
from itertools import combinations

import pytest

from floe.audio.music.arranger import verse_of
from floe.audio.music.tune import load_tune

LOUNGE, CLUB = load_tune("five_oclock"), load_tune("back_booth")
BRIDGE, LAST_A = 2, 3
BRUSHES = {"brush_tap", "brush_sweep", "soft_kick"}
both = pytest.mark.parametrize("tune", [LOUNGE, CLUB], ids=lambda tune: tune.name)


@cache
def played(name, verse):
    tune = LOUNGE if name == LOUNGE.name else CLUB
    return tune.parts(verse, tune.layers)


def band(tune, layer):
    return {part.instrument for part in tune.score.parts if layer in part.layers}


def chords(tune, verse):
    return [(change.chord.name, change.beats) for change in verse_of(tune.score, verse).changes]


def test_each_band_has_its_players():
    assert band(LOUNGE, 1) == {"piano", "upright_bass", "hi_hat", *BRUSHES}
    assert band(LOUNGE, 2) - band(LOUNGE, 1) == {"alto_sax", "vibraphone"}
    assert band(CLUB, 1) == {"muted_trumpet", "tenor_sax", "vibraphone", "piano", "upright_bass", *BRUSHES}


def test_the_vamp_is_three_and_two_and_the_clubs_round_ends_on_the_minor_major():
    assert chords(LOUNGE, 0)[:2] == [("Dm9", 3), ("Em7", 2)]
    assert chords(CLUB, 0)[:2] == [("Dm9", 3), ("Em7b5", 2)]
    for tune in LOUNGE, CLUB:
        assert {name for name, _ in chords(tune, BRIDGE)} == {"Bbmaj7", "Gm9", "A7b9"}
    assert {2, 5, 1} <= set(verse_of(CLUB.score, LAST_A).changes[-1].chord.tones)


def test_the_clubs_tune_is_the_lounges_with_every_b_flattened():
    for verse in range(4):
        bright, dark = (verse_of(tune.score, verse).lines["melody"] for tune in (LOUNGE, CLUB))
        flattened = [(note.beat, note.pitch - (note.pitch % 12 == 11)) for note in bright]
        assert [(note.beat, note.pitch) for note in dark] == flattened
    assert all(note.pitch % 12 != 11 for verse in range(CLUB.verses) for note in CLUB.notes(verse, 1))


@pytest.mark.parametrize(("tune", "sax"), [(LOUNGE, "alto"), (CLUB, "tenor")], ids=["lounge", "club"])
def test_the_sax_joins_the_last_four_bars_an_octave_down_and_the_vibes_the_bridge(tune, sax):
    assert [verse for verse in range(5) if played(tune.name, verse)[sax]] == [LAST_A]
    assert [verse for verse in range(5) if played(tune.name, verse)["vibes"]] == [BRIDGE]
    parts = played(tune.name, LAST_A)
    assert parts[sax][0].beat == pytest.approx(20, abs=0.5)
    assert {(n.beat, n.pitch + 12) for n in parts[sax]} <= {(n.beat, n.pitch) for n in parts["tune"]}


@both
def test_no_two_players_hold_a_half_step_against_each_other(tune):
    pitched = [part.name for part in tune.score.parts if part.player not in ("drums", "stirring")]
    for verse in range(tune.verses):
        for one, other in combinations([n for name in pitched for n in played(tune.name, verse)[name]], 2):
            if abs(one.pitch - other.pitch) in (1, 13):
                assert min(one.end, other.end) - max(one.beat, other.beat) < 1, (verse, one, other)
