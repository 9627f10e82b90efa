"""The options for comfort and access, in the real app."""

import json

import pytest

from floe.app.frame_cap import FrameCap
from floe.app.keeper import Keeper
from floe.app.start import Watch
from floe.input.intent import Action, Device, Stroke
from floe.lab.steady import steady
from floe.save.settings import load_settings
from floe.save.snapshot import capture
from floe.sim.shift.commands import tap
from floe.sim.shift.game import Shift
from floe.ui.hud.news import Banner, News, Toast
from floe.ui.screens.options import Options
from floe.ui.screens.rebinding import LISTENS_S, Rebinding
from tests.app.booth import FakePad
from tests.cafe import Bistro
from tests.story import Story, rules_with

GAMES = [lambda: Story().game, lambda: Bistro().cafe, lambda: Shift.new(rules_with(), 1)]


def rebinding(booth, page="general"):
    booth.begin()
    booth.app.panels.open(Rebinding(page))
    booth.run(0.5)


def test_a_key_is_rebound_by_mouse_and_prompts_follow_until_the_reset(booth):
    rebinding(booth)
    booth.click("key main")
    booth.frame(strokes=[Stroke("w")], pressed={Action.UP})
    assert booth.settings.keys == {"up": "e", "main": "w"}
    assert booth.says("rebinding.moved", control="Up", to="E")
    booth.click("close")
    assert booth.shows("E A S D") and booth.shows("Hold W")
    booth.app.panels.open(Rebinding())
    booth.run(0.5)
    booth.click("reset keys")
    assert booth.ui.naming.control("main", Device.KEYS) == "E"


def test_a_gamepad_swaps_its_own_two_main_buttons_and_still_gets_out(booth):
    rebinding(booth)
    booth.tap(*["dpad_down"] * 5, "dpad_right", "face_a", "face_b")
    assert (booth.panel, booth.settings.buttons) == ("rebinding", {"main": "face_b", "back": "face_a"})
    booth.tap("face_b")
    assert booth.says("rebinding.press_button")
    booth.run(LISTENS_S, dt=1)
    booth.tap("face_a")
    assert booth.panel is None and booth.shows("Hold B")


def test_escape_backs_out_of_a_choice_and_a_kept_key_is_refused(booth):
    rebinding(booth)
    for key in ("escape", "enter"):
        booth.click("key up")
        booth.frame(strokes=[Stroke(key)], pressed={Action.BACK, Action.MAIN})
        assert (booth.panel, booth.settings.keys) == ("rebinding", {})
    assert booth.says("rebinding.kept")


def test_each_cook_works_their_rebound_keys(booth):
    booth.settings.keys = {"rice": "z", "salmon": "arrow_left"}
    shift = booth.start(Shift.new(rules_with(), 1, 2)).game
    booth.frame(strokes=[Stroke(key) for key in ("a", "j", "z", "arrow_left")])
    assert list(shift.world.board) == ["rice", "salmon"]
    assert {"Z", "Left"} <= set(booth.lines)


@pytest.mark.parametrize("keys", [{"main": "w"}, {"main": "escape"}, {"up": ""}, {"main": "\0"}, {"main": 3}])
def test_stored_keys_that_could_lock_the_player_out_fall_back_and_say_so(booth, tmp_path, keys):
    (folder := tmp_path / "old").mkdir()
    (folder / "settings.json").write_text(json.dumps({"keys": keys, "buttons": {"sell": "rstick"}}))
    keeper = Keeper(folder, booth.words, news := News())
    keeper.close()
    assert (keeper.settings.keys, keeper.settings.buttons) == ({}, {"sell": "rstick"})
    assert [toast.text for toast in news.toasts] == [booth.words("trouble.settings.title")]
    assert (folder / "settings.damaged-1.json").exists()


@pytest.mark.parametrize("make", GAMES)
def test_pulling_the_pad_in_use_pauses_and_an_idle_one_is_only_news(booth, monkeypatch, make):
    booth.start(make())
    pads = [booth.pad]
    monkeypatch.setattr(booth.app.shell.devices.gamepads, "find", lambda: pads)
    booth.tap("rstick")
    pads.append(FakePad((0.01, 0)))
    booth.frame()
    assert booth.says("devices.pad_in")
    for panel in (None, "pause"):
        pads.pop()
        booth.frame()
        assert booth.says("devices.pad_out") and booth.panel == panel
    booth.run(5, dt=1)
    booth.click("messages")
    booth.run(0.5)
    assert booth.says("devices.pad_in")


@pytest.mark.parametrize("make", GAMES[:2])
def test_losing_the_focus_pauses_only_if_asked(booth, make):
    booth.start(make())
    for booth.settings.pause_unfocused, panel in ((False, None), (True, "pause")):
        booth.frame(lost_focus=True)
        assert booth.panel == panel


@pytest.mark.parametrize("make", GAMES)
def test_game_speed_sets_how_fast_the_clock_runs(booth, make):
    game = booth.start(make()).game
    for booth.settings.game_speed in (50, 200):
        before = game.now
        booth.run(1, dt=0.5)
        assert game.now - before == 10 * booth.settings.game_speed


def test_game_speed_changes_no_outcome(booth):
    ends = []
    for booth.settings.game_speed in (50, 200):
        game = booth.start(Story().game, bot=steady).game
        booth.run(16 * 100 / booth.settings.game_speed, dt=2)
        ends.append(capture(game))
    assert ends[0] == ends[1] and game.world.books.tally["made slice"]


def test_a_steady_camera_cuts_to_a_sight_and_back(booth):
    booth.settings.reduced_motion = True
    booth.begin()
    booth.scene.camera.visit((20, 20), 3, 30)
    aims = set()
    for _ in range(16):
        booth.frame(0.25)
        aims.add(tuple(round(part, 3) for part in booth.scene.camera.aim))
    assert len(aims) == 2


def test_a_long_panel_scrolls_to_the_focus_and_by_the_wheel(booth):
    booth.settings.ui_scale = 200
    booth.begin()
    booth.app.panels.open(Options("handling"))
    booth.run(0.5)
    assert booth.ui.widgets["toggle buy"].height == pytest.approx(2 * 43 * booth.ui.height / 720)
    assert "stick sensitivity" not in booth.ui.widgets
    booth.tap(*["dpad_down"] * 5, "dpad_right")
    booth.run(0.5)
    assert booth.settings.stick_sensitivity == 6 and "toggle buy" not in booth.ui.widgets
    booth.run(1, scroll=-1)
    assert "toggle buy" in booth.ui.widgets


def test_the_world_can_be_drawn_coarser_than_the_window(booth):
    stage = booth.app.renderer.stage
    for booth.settings.render_scale, width in ((50, 240), (100, 480)):
        booth.frame()
        assert stage._buffer.get_x_size() == width


@pytest.mark.parametrize("link", ["", "file:///notes", "https://example.invalid/tips"])
def test_the_support_row_and_its_one_toast_need_a_link(booth, monkeypatch, link):
    opened, is_set = [], link.startswith("https")
    monkeypatch.setitem(booth.words.lines, "support.link", link)
    monkeypatch.setattr("webbrowser.open", opened.append)
    booth.begin()
    booth.app.news.told.clear()
    booth.settings.minutes_played = 9
    booth.run(125 if is_set else 61, dt=1)
    assert [toast.text for toast in booth.app.news.told].count(booth.words("support.toast")) == is_set
    booth.app.open_settings()
    booth.run(0.5)
    assert booth.says("support.row") == is_set
    if is_set:
        booth.click("support")
        assert opened == [link] and booth.shows(link)


def test_whoever_has_found_the_support_row_is_not_told_of_it(booth, monkeypatch):
    monkeypatch.setitem(booth.words.lines, "support.link", "https://example.org")
    monkeypatch.setattr("webbrowser.open", bool)
    booth.begin()
    booth.settings.minutes_played = 9
    booth.app.open_settings()
    booth.run(0.5)
    booth.click("support")
    booth.app.panels.close_all()
    booth.app.news.told.clear()
    booth.run(61, dt=1)
    assert booth.words("support.toast") not in [toast.text for toast in booth.app.news.told]


def test_the_frame_cap_sleeps_off_what_a_frame_left_over():
    now = [0.0]
    cap = FrameCap(lambda: now[0], lambda seconds: now.__setitem__(0, now[0] + seconds))
    for work_s, limit, ends in ((0.005, 50, 0.02), (0.1, 50, 0.12), (0.005, 50, 0.14), (0.005, 0, 0.145)):
        now[0] += work_s
        cap.wait(limit)
        assert now[0] == pytest.approx(ends)


@pytest.mark.parametrize("percent", [100, 400])
def test_news_and_remarks_stay_for_the_players_time_to_read(booth, percent):
    booth.settings.reading_time = percent
    booth.begin()
    booth.app.news.toasts.clear()
    prompter, toast = booth.scene.show.prompter, Toast("info", "Read me")
    prompter.say("gus", "Psst.")
    assert prompter.lines["gus"].read_at - prompter.time == pytest.approx(1.5 * percent / 100)
    booth.app.news.post(toast)
    shown_s = booth.run_until(lambda: toast not in booth.app.news.toasts, dt=0.25)
    assert shown_s == pytest.approx(4 * percent / 100, rel=0.2)


@pytest.mark.parametrize("percent", [100, 400])
def test_a_banner_stays_for_the_players_time_to_read_while_its_confetti_falls(booth, percent):
    booth.settings.reading_time = percent
    booth.begin()
    booth.app.news.banner = banner = Banner("news.opened")
    shown_s = booth.run_until(lambda: not booth.app.news.banner, dt=0.25)
    assert shown_s == banner.falling_s == pytest.approx(4 * percent / 100, rel=0.2)


@pytest.mark.parametrize("percent", [100, 400])
def test_sushi_chefs_messages_stay_for_the_players_time_to_read(booth, percent):
    booth.settings.reading_time = percent
    booth.start(Shift.new(rules_with(), 1))
    booth.frame()
    shown_s = booth.run_until(lambda: not booth.says("shift.messages.go"), dt=0.1)
    assert shown_s == pytest.approx(1.4 * percent / 100, rel=0.2)


def test_the_settings_list_the_aids(booth):
    booth.begin()
    booth.app.open_settings()
    booth.run(0.5, dt=0.25)
    booth.click("aids")
    booth.run(0.5, dt=0.25)
    assert booth.says("aids.feedback.text")


def test_the_title_screens_choice_is_for_new_games_and_a_save_keeps_its_own(booth):
    booth.begin()
    booth.escape()
    booth.click("leave")
    booth.click("difficulty")
    booth.click("carefree")
    assert booth.says("difficulty.carefree.does") and booth.shows("Customers wait 160 seconds")
    booth.escape()
    booth.press(digit=1)
    assert booth.game.difficulty == "standard"
    booth.app.open_slot(2)
    booth.app.loading.finish()
    assert booth.game.difficulty == "carefree"


def test_keys_and_a_gamepad_change_it_in_play_and_it_is_saved_at_once(booth):
    booth.begin()
    booth.app.open_settings()
    booth.click("difficulty")
    booth.press(digit=2)
    assert booth.saved().progress.difficulty == booth.game.difficulty == "gentle"
    booth.tap("dpad_down", "face_a")
    assert booth.saved().progress.difficulty == booth.settings.difficulty == "demanding"
    booth.press(Action.BACK)
    assert booth.panel == "settings" and booth.shows("Demanding")


def test_the_cafe_takes_it_too(booth):
    cafe = booth.start(Bistro().cafe).game
    booth.app.open_settings()
    booth.click("difficulty")
    booth.click("carefree")
    assert cafe.house.rules.guests.patience_s == 186 and booth.shows("guests wait 186 seconds")


def test_a_watcher_is_not_offered_it(booth):
    booth.start(Story().game, watch=Watch("steady", 1))
    booth.app.open_settings()
    booth.run(0.2)
    assert "account" in booth.ui.widgets and "difficulty" not in booth.ui.widgets


def test_a_shift_sets_the_best_score_of_the_easiest_level_that_it_was_played_on(booth, tmp_path):
    booth.settings.best_solo = 500
    booth.app.open_shift()
    booth.app.loading.finish()
    (mode := booth.app.mode).show_modes()
    booth.click("difficulty")
    booth.click("gentle")
    booth.escape()
    assert booth.shows("Difficulty: Gentle") and not booth.shows("Best 500")
    booth.click("solo")
    for station in (*mode.game.kitchen.recipe.sequence, "board"):
        mode.game.send(tap(station))
    score = mode.game.world.score
    mode.game.at("demanding").advance(45_000)
    booth.run(2, dt=0.5)
    assert booth.shows("Final score on Gentle") and booth.shows("New best!")
    booth.app.keeper.flush()
    kept, _ = load_settings(tmp_path)
    assert (kept.best_solo, kept.other_bests) == (500, {"gentle_solo": score})
