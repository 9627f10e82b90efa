from typing import get_args

import pytest

from floe.audio.catalogue import CUES
from floe.content.text import load_words
from floe.kit.catalogue import catalogue
from floe.view.camera import Aim
from floe.view.story.cast import CHEF, CHEF_GESTURES, GESTURES
from floe.view.story.director import Director
from floe.view.story.script import Dial, load_scripts

SCRIPTS, WORDS = load_scripts(), load_words()
OPENINGS = ("whisper", "again", "down", "up", "tour", "grow_room", "farewell")


class House:
    def __init__(self):
        self.done = []
        self.do = self.done.append

    def line(self, key):
        return WORDS(f"story.lines.{key}")

    def place_of(self, prop):
        return 10, 20, 0

    def player(self):
        return 1, 2, 0

    def aim(self):
        return Aim(1, 2, 0, -28, 36, 25)


def play(name, answer, skips):
    house = House()
    director = Director(SCRIPTS, name, house)
    while not director.is_over:
        if director.choices:
            director.choose(director.choices[answer])
        elif skips:
            director.skip()
        else:
            director.advance(0.3)
            director.press()
    return director, house.done


@pytest.mark.parametrize("answer", [0, 1])
@pytest.mark.parametrize("name", OPENINGS)
def test_skipping_does_all_that_watching_does_and_both_hand_the_picture_back(name, answer):
    (watched, done), (skipped, done_skipping) = (play(name, answer, skips) for skips in (False, True))
    assert done == done_skipping
    left_on = {dial for one in (watched, skipped) for dial in get_args(Dial) if one.dial(dial)}
    assert left_on <= {"smoke", "shade", "suitcase"}


def test_a_skip_stops_at_each_choice_and_no_press_answers_it():
    house = House()
    director = Director(SCRIPTS, "whisper", house)
    for offered in (["wait", "not_now"], ["deal", "no_deal"]):
        director.skip()
        director.skip()
        director.press()
        assert [choice.says for choice in director.choices] == offered
        assert (director.typed, house.done) == (len(director.line), [])
        director.choose(director.choices[0])
    assert house.done == ["deal"]


def test_a_line_is_typed_in_its_speakers_voice_and_a_press_finishes_it_before_another_moves_on():
    director = Director(SCRIPTS, "grow_room", House())
    director.advance(2)
    director.cues.clear()
    first = director.line
    director.advance(0.3)
    assert 0 < director.typed < len(first)
    assert [cue for cue, _ in director.cues] == ["voice_fugu"]
    director.press()
    director.advance(60)
    assert (director.line, director.typed) == (first, len(first))
    director.press()
    assert (director.line != first, director.typed) == (True, 0)


def test_the_scripts_name_only_what_exists():
    props = catalogue()
    for script in SCRIPTS.values():
        assert script.on in {"", *props}
        assert script.then in {"", *SCRIPTS}
        for beat in script.beats:
            assert not beat.cue or f"effect/{beat.cue}" in CUES
            assert not beat.says or f"story.lines.{beat.says}" in WORDS.lines
            if beat.who:
                assert f"names.{beat.who}" in WORDS.lines
                assert f"icon_portrait_{beat.who}" in props
                assert f"effect/voice_{beat.who}" in CUES
            for choice in beat.choices:
                assert choice.then in SCRIPTS
                assert f"story.choices.{choice.says}" in WORDS.lines
            assert all(act in (CHEF_GESTURES if who == CHEF else GESTURES) for who, act in beat.acts.items())


@pytest.mark.parametrize("is_flashless", [False, True])
def test_with_flashes_reduced_no_scene_flashes_and_a_burst_of_light_comes_gently(is_flashless):
    step_s, flashes, leaps = 0.1, [], []
    for name in (*OPENINGS, "doorman", "smoke"):
        director = Director(SCRIPTS, name, House())
        director.is_flashless = is_flashless
        while not director.is_over:
            glow = director.dial("glow")
            director.advance(step_s)
            flashes.append(director.dial("flash"))
            leaps.append(abs(director.dial("glow") - glow) / step_s)
            if director.choices:
                director.choose(director.choices[0])
            elif director.awaits_player:
                director.press()
    assert (max(flashes) == 0, max(leaps) < 2) == (is_flashless, is_flashless)
