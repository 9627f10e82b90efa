"""Choosing a level, on the title screen and in play."""

from floe.app.start import Watch
from floe.input.intent import Action
from floe.save.settings import load_settings
from floe.sim.shift.commands import tap
from tests.cafe import Bistro
from tests.story import market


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
    booth.start(market("new"), watch=Watch("steady", 1))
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
