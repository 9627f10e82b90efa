from dataclasses import replace

import pytest

from floe.audio.conductor import Earshot, Moment, programme, world_gain
from floe.audio.music.tune import load_tune
from floe.sim.core.seasons import Season

RESTAURANT, CELLAR = Moment(stage=2, season=Season.SUMMER), Moment(stage=3, is_below=True)


def sounding(moment, **changes):
    return [request for request in programme(replace(moment, **changes)) if request.gain]


def cued(moment, **changes):
    return {request.tune for request in programme(replace(moment, **changes)) if not request.gain}


def heard(moment, **changes):
    return {request.tune: request.gain for request in sounding(moment, **changes)}


def layers(moment, **changes):
    [request] = sounding(moment, **changes)
    return request.layers_of(load_tune(request.tune).layers)


def test_each_place_has_its_tune():
    assert heard(Moment()) == heard(Moment(), season=Season.AUTUMN) == {"market": 1}
    assert heard(CELLAR) == {"gloop_ring": 1}
    for season in Season:
        assert heard(RESTAURANT, season=season) == heard(CELLAR, is_below=False, season=season) == {season: 1}


def test_layers_join_one_by_one_as_the_stage_is_built():
    assert [layers(Moment(), built=tiles / 12) for tiles in range(0, 13, 2)] == [1, 2, 3, 4, 5, 6, 6]
    assert [layers(RESTAURANT, built=share) for share in (0, 0.3, 0.6, 1)] == [1, 2, 3, 4]
    assert layers(CELLAR, is_below=False, built=0) == 4


def test_the_cellars_layers_join_after_two_bosses_four_and_the_last():
    assert [layers(CELLAR, bosses_beaten=beaten) for beaten in range(6)] == [1, 1, 2, 2, 3, 4]


def test_the_cooking_game_starts_from_the_top_and_the_world_steps_back_to_a_third():
    cooking = replace(CELLAR, is_cooking=True, is_held=True)
    [request] = sounding(cooking)
    assert (request.tune, request.gain, request.from_the_top) == ("gloop_rush", 1, True)
    assert (world_gain(cooking), world_gain(CELLAR)) == pytest.approx((1 / 3, 1))


def test_the_ballad_keeps_step_with_its_lyrics_and_waits_with_them():
    [request] = sounding(RESTAURANT, song_s=4.5)
    assert (request.tune, request.clock_s) == ("ballad", 4.5)
    assert heard(RESTAURANT, song_s=0.0) == {"ballad": 1}
    assert not heard(RESTAURANT, song_s=4.5, is_held=True)


def test_korkis_song_comes_in_quietly_after_a_few_seconds():
    assert heard(RESTAURANT, at_statue_s=2) == {"summer": 1}
    [(tune, gain)] = heard(RESTAURANT, at_statue_s=4).items()
    assert tune == "korki" and 0 < gain < 1


def test_the_music_gives_way_to_the_pitch_and_the_stage_up_and_drops_for_talk_and_the_pause():
    assert not heard(RESTAURANT, is_pitching=True, is_in_a_scene=True)
    assert not heard(RESTAURANT, is_in_a_fanfare=True)
    assert 0 < heard(CELLAR, is_in_a_scene=True)["gloop_ring"] < 0.6
    assert 0 < heard(CELLAR, is_paused=True, is_held=True)["gloop_ring"] < 0.6
    assert heard(CELLAR, is_held=True) == {"gloop_ring": 1}


def test_what_is_about_to_be_wanted_is_made_ready():
    assert not cued(RESTAURANT, season_left_s=100)
    assert cued(RESTAURANT, season=Season.AUTUMN, season_left_s=10) == {"winter"}
    assert cued(RESTAURANT, is_in_a_fanfare=True) == {"summer"}
    assert cued(RESTAURANT, is_near_her_house=True, at_statue_s=1) == {"ballad", "korki"}
    assert cued(CELLAR) == {"gloop_rush"}


def test_the_lounges_sax_and_vibes_join_once_the_stage_is_built():
    aboard = replace(RESTAURANT, lounge=Earshot(1, 1))
    assert [layers(aboard, built=built) for built in (0.2, 0.95, 1)] == [1, 1, 2]
    assert layers(aboard, stage=3, built=0) == 2
