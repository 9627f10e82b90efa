"""The yacht and the Undertow by ear."""

from itertools import pairwise

import pytest

from floe.audio.conductor import Moment, programme
from floe.sim.core.geometry import between
from floe.sim.core.walking import Walk
from floe.view.house_band import count_at
from tests.below import Below
from tests.story import Story
from tests.view.test_soundscape import Ear

DOCK, FENCE, QUAY, GANGWAY, FOREDECK = (0, 3), (-6.5, 2.5), (-9.8, 2.5), (-12.9, 3), (-12.9, 7.5)
BAR, MACHINES = (-27, 9), (-18.3, 10)
RINGSIDE, ARENA_DOOR, TUNNEL, DOORS = (-4.4, -3.5), (-3.6, -7), (-3.6, -15), (-3.6, -24.4)
CLUB, SIDE_ROOMS = (-11.5, -21), [(-28, -19.3), (-27.8, -27.7), (-11.6, -35.6)]
BAR_S = 5 * 60 / 104


@pytest.fixture(scope="module")
def ashore():
    story = Story()
    story.own("casino_boat")
    return story


@pytest.fixture(scope="module")
def below():
    story = Below()
    story.game.world.upgrades.levels.update(matchbook=1, undertow=1)
    story.ring_the_gong()
    story.run(10)
    return story


def heard(story, spot):
    story.game.player.walk = Walk.standing(spot, story.now)
    return Ear(story.game).listen()


def music(story, spot):
    listener = heard(story, spot).listener
    moment = Moment(is_below=story.game.is_below, lounge=listener.lounge_band, club=listener.club_band)
    return {request.tune: request for request in programme(moment) if request.tune != "gloop_rush"}


def test_the_lounge_band_comes_in_along_the_quay_as_the_stages_music_goes_out(ashore):
    assert set(music(ashore, DOCK)) == {"market"}
    walk = [music(ashore, spot) for spot in (FENCE, QUAY, GANGWAY, BAR)]
    lounge, market = ([step[tune].gain for step in walk] for tune in ("five_oclock", "market"))
    assert 0 == lounge[0] < lounge[1] < lounge[2] < lounge[3] == 1
    assert 1 == market[0] > market[1] > market[2] == market[3] == 0
    assert set(music(Story(), FENCE)) == {"market"}


def test_the_yachts_room_tone_follows_the_player_round_the_salon(ashore):
    quay, deck, bar, machines = (heard(ashore, spot).gains for spot in (QUAY, FOREDECK, BAR, MACHINES))
    assert not {"deck_below", "bar_talk", "slot_jingles"} & quay.keys()
    assert deck["deck_below"] == bar["deck_below"] == 1
    assert bar["bar_talk"] > 4 * machines["bar_talk"]
    assert machines["slot_jingles"] > 4 * max(bar["slot_jingles"], deck["slot_jingles"])
    assert bar["sea"] < deck["sea"] / 3


def test_the_clubs_band_is_just_heard_at_the_door_once_the_matchbook_is_held():
    story = Below()
    assert set(music(story, ARENA_DOOR)) == {"gloop_ring"}
    story.game.world.upgrades.levels.update(matchbook=1)
    band, ring = music(story, ARENA_DOOR).values()
    assert (band.tune, band.clarity) == ("back_booth", 0)
    assert 0.1 < band.gain < ring.gain / 2
    assert set(music(story, RINGSIDE)) == {"gloop_ring"}


def test_it_grows_down_the_tunnel_is_clear_at_the_doors_and_duller_in_the_side_rooms(below):
    walk = [music(below, between(ARENA_DOOR, DOORS, step / 60))["back_booth"] for step in range(61)]
    assert all(0 <= then.gain - first.gain < 0.15 for first, then in pairwise(walk))
    assert not any(step.clarity for step in walk[:45])
    for spot in DOORS, CLUB:
        band, ring = music(below, spot).values()
        assert (band.gain, band.clarity, ring.gain) == (1, 1, 0)
    for spot in SIDE_ROOMS:
        band, ring = music(below, spot).values()
        assert band.gain > 0.7 and 0.2 < band.clarity < 0.5 and not ring.gain


def test_the_rings_crowd_is_lost_in_the_tunnel(below):
    door, tunnel, club = (heard(below, spot).gains for spot in (ARENA_DOOR, TUNNEL, CLUB))
    assert door["crowd_murmur"] > 3 * tunnel["crowd_murmur"]
    assert tunnel["tunnel"] == 1 and not tunnel["club_murmur"] and not door["tunnel"]
    assert set(club) == {"club_murmur"}
    assert all(set(heard(below, spot).gains) == {"club_murmur"} for spot in SIDE_ROOMS)


def test_the_count_follows_the_form_round_and_round():
    counts = [count_at((bar + 0.3) * BAR_S) for bar in range(80)]
    assert [count.section for count in counts[::8]] == ["a", "a2", "b", "a3", "solo"] * 2
    assert [count.bar for count in counts] == list(range(8)) * 10
    assert [count.beat for count in counts] == pytest.approx([1.5] * 80)
    assert [bar for bar in range(40) if counts[bar].tenor] == [28, 29, 30, 31]
    assert [bar for bar in range(40) if counts[bar].vibes] == list(range(16, 24))
    assert [count.trumpet for count in counts[:40]] == [True] * 32 + [False] * 8


def test_the_band_stays_muffled_until_the_doors_have_first_opened(below):
    club = heard(below, DOORS).listener.club
    club.is_shut = True
    assert club.band(DOORS).clarity == 0
