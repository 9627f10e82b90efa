from pathlib import Path

import pytest
from platformdirs import user_cache_path

from floe.app.folder import cache_folder, default_folder, throw_away_folder
from floe.audio.cue import Group
from floe.input.intent import Action
from floe.render.window import Window
from floe.sim.core.commands import WalkTo
from floe.sim.core.walking import Walk
from floe.sim.core.world import STAGE_UP
from floe.view.house_band import band_count
from floe.view.shore.scene import STAGE_UP_S
from tests.below import Below
from tests.cafe import Bistro


@pytest.fixture
def music(booth, monkeypatch):
    """Runs on, and gives the requests of the last frame that are to be heard."""
    asked = []
    monkeypatch.setattr(booth.app.sound.mixer, "tune", asked.append)

    def after(seconds=0):
        booth.run(seconds, dt=0.5)
        asked.clear()
        booth.frame()
        return {request.tune: request for request in asked if request.gain}

    return after


def test_the_music_follows_a_walk_to_the_statue_and_her_house(booth, game, music):
    game.own("statue")
    game.walk_to("statue_pad")
    booth.begin(game)
    assert music(2)["market"].layers_of(6) == 1
    assert set(music(1.5)) == {"korki"}
    game.send(WalkTo(*game.spot("her_house")))
    assert music(4)["ballad"].clock_s == booth.scene.her_house.song_s > 1
    booth.click("mute")
    assert not music(0.5) and booth.scene.her_house.song_s
    booth.press(Action.MAIN)
    assert "ballad" in music(0.5)
    booth.escape()
    assert not music()


def test_the_band_waits_for_the_stage_ups_fanfare_and_for_the_pitch(booth, game, music):
    booth.begin(game)
    game.own(*game.rules.balance.market.tiles, STAGE_UP)
    assert not music(STAGE_UP_S - 1)
    assert music(1.5)["winter"].layers_of(4) == 1
    booth.app.playing.story.play("whisper")
    assert not music()


def test_a_shift_takes_the_music_from_the_campaign_and_gives_it_back(booth, game, music):
    booth.begin(game)
    booth.app.open_shift()
    booth.app.loading.finish()
    assert set(music()) == {"sushi_chef"}
    booth.app.go_back()
    booth.app.loading.finish()
    assert set(music()) == {"market"}


def test_the_cafe_has_its_own_tune_which_drops_behind_the_pause_menu(booth, music):
    booth.start(Bistro().cafe)
    assert {name: request.gain for name, request in music().items()} == {"cafe": 1}
    booth.app.pause()
    assert music()["cafe"].gain == 0.5


def test_each_bus_follows_its_own_settings_and_all_are_muted_in_the_background(booth, monkeypatch):
    def buses():
        booth.frame()
        return [(bus.step, bus.is_muted) for bus in map(booth.app.sound.mixer.buses.get, Group)]

    booth.settings.effects_volume, booth.settings.music_volume, booth.settings.ambience_muted = 2, 9, True
    assert buses() == [(2, False), (7, True), (9, False)]
    monkeypatch.setattr(Window, "is_seen", False)
    assert buses() == [(2, True), (7, True), (9, True)]
    booth.settings.mute_unfocused = False
    assert buses() == [(2, False), (7, True), (9, False)]


def test_the_audio_can_be_restarted_and_says_when_there_is_no_device(booth, monkeypatch):
    mixer, restarts = booth.app.sound.mixer, []
    monkeypatch.setattr(mixer, "restart", lambda: restarts.append(True))
    booth.begin()
    booth.app.open_sound()
    booth.click("restart")
    assert restarts == [True]
    assert booth.says("sound.silent")


def test_only_a_game_with_a_folder_of_its_own_keeps_out_of_the_users_cache(monkeypatch):
    monkeypatch.delenv("FLOE_CACHE_DIR", raising=False)
    assert cache_folder(default_folder()) == user_cache_path("floe", appauthor=False)
    assert cache_folder(Path("portable")) == Path("portable/cache")
    with throw_away_folder() as folder:
        assert cache_folder(folder) == cache_folder(default_folder())
        monkeypatch.setenv("FLOE_CACHE_DIR", "kept")
        assert cache_folder(folder) == Path("kept")


def test_the_clubs_tune_runs_on_and_the_band_keeps_step_with_the_device(booth, music, monkeypatch):
    story, mixer, prepared = Below(), booth.app.sound.mixer, set()
    story.game.world.upgrades.levels.update(matchbook=1, undertow=1)
    monkeypatch.setattr(mixer, "prepare", lambda cues, *_: prepared.update(cues))
    booth.begin(story)
    booth.app.playing.director.skip()
    assert set(music(2)) == {"gloop_ring"}
    assert "effect/voice_harry" not in prepared
    story.game.player.walk = Walk.standing((-11.5, -21), story.now)
    unheard_s = music(1)["back_booth"].clock_s
    assert unheard_s > 3 and "effect/voice_harry" in prepared
    assert band_count(booth.scene.show).section_s == pytest.approx(unheard_s)
    booth.sounds.clear()
    booth.scene.show.cues += [("effect/stamp", (-8, -7.6, 0)), ("effect/clink", (-13, -21, 0))]
    monkeypatch.setattr(mixer, "position_s", lambda _: 50.0)
    assert music()["back_booth"].clock_s is None
    assert band_count(booth.scene.show).section == "b"
    assert {"stamp", "clink"} & booth.sounds == {"clink"}
