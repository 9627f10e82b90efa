"""The cellar's fittings in the real app, and what Mr. Fugu says."""

import math
import struct

import pytest

from floe.content.text import load_words
from floe.kit.catalogue import catalogue
from floe.kit.props.arena import soup_bar
from floe.sim.cellar.map import BAR, BOWL
from floe.sim.cellar.ring import RingGong
from floe.sim.core.world import BUYOUT
from floe.view.cellar.fittings import MOVING_PROPS
from floe.view.cellar.remarks import Remarks
from tests.below import Below

AT_THE_FLAP, BEFORE_THE_BAR, IN_THE_OFFICE = (-2.0, -5.7), (-4.4, -5.7), (6.6, 3.4)


@pytest.fixture
def below(booth):
    game = Below()
    booth.begin(game, lessons=None)
    return game


@pytest.fixture
def pitches(booth, monkeypatch):
    """The pitch that each moving prop was last drawn with."""
    seen, movers = {}, booth.app.renderer.movers
    add = movers.add

    def watch(name, copies):
        if name in MOVING_PROPS:
            seen[name] = struct.unpack_from("f", copies, 20)[0]
        add(name, copies)

    monkeypatch.setattr(movers, "add", watch)
    return seen


def remarks(game, count):
    fugu = Remarks(game, load_words())
    return [fugu.next() for _ in range(count)]


def test_the_flap_lifts_for_the_player_and_drops_behind_him(booth, below, pitches):
    booth.walk(below, AT_THE_FLAP)
    assert pitches["bar_flap"] < -90
    assert "flap_lifts" in booth.sounds
    booth.walk(below, BEFORE_THE_BAR)
    assert pitches["bar_flap"] == 0
    assert "flap_drops" in booth.sounds


def test_the_bars_pot_has_stew_only_while_there_is_soup_out(booth, below, pitches):
    booth.walk(below, BEFORE_THE_BAR)
    assert "bar_stew" not in pitches
    below.put(BAR, BOWL, 30)
    booth.run(0.5, dt=0.25)
    assert "bar_stew" in pitches


def test_the_gong_swings_when_it_is_rung(booth, below, pitches):
    booth.walk(below, "gong_pad")
    assert abs(pitches["gong_plate"]) <= 1
    below.send(RingGong())
    booth.frame(0.05)
    booth.frame(0.25)
    assert pitches["gong_plate"] > 20


def test_nobody_answers_the_door(booth, below):
    booth.walk(below, "undertow_door")
    booth.run(1.5, dt=0.25)
    assert "heavy_door" in booth.sounds
    assert booth.speeches == ["Nobody answers."]


def test_he_has_a_new_word_each_time_and_then_only_the_deed_is_left(booth, below):
    heard = []
    for _ in range(2):
        booth.walk(below, "desk_pad")
        heard += booth.speeches
        booth.walk(below, IN_THE_OFFICE)
        assert not booth.speeches
    assert len(set(heard)) == 2
    assert "voice_fugu" in booth.sounds
    below.own(BUYOUT)
    assert "Harbour Café" in remarks(below, 1)[0]


@pytest.mark.parametrize("beaten", range(7))
def test_his_remarks_follow_the_ring(beaten):
    game, words = Below(beaten=beaten), load_words()
    talk = " ".join(remarks(game, 16))
    assert "{" not in talk
    assert "30%" in talk
    assert ("mushroom" in talk) == (beaten >= 2)
    named = [boss for boss in range(1, 6) if words(f"names.boss_{boss}") in talk]
    assert named == [beaten] * (1 <= beaten <= 5)


def test_thirty_bowls_fit_on_the_bar_clear_of_the_way_through():
    bowls = [at[:2] for name, at in catalogue()["soup_bar"].spots.items() if name.startswith("bowl_")]
    assert len(bowls) == 30
    assert all(1.5 < math.hypot(x, y) < soup_bar.RADIUS and not -1.3 < y < 0 for x, y in bowls)
    assert min(math.dist(one, other) for one in bowls for other in bowls if one != other) > 0.33
