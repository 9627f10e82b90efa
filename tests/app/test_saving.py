import errno
import gc
import json
import os
import time
import weakref

import pytest

from floe.app.keeper import SAVE_EVERY_S
from floe.app.modes.shift import ShiftMode
from floe.input.intent import Action
from floe.save.settings import SETTINGS_FILE, load_settings
from floe.save.slot import CafeSlot, Slot
from floe.save.snapshot import capture
from floe.sim.cafe.office import PresentDeed
from floe.sim.cafe.recipes import SetPrices
from tests.cafe import Bistro
from tests.story import Story


@pytest.fixture
def disk(monkeypatch):
    """Full for as long as it holds an error."""
    errors, sync = [], os.fsync

    def fsync(file):
        if errors:
            raise OSError(errors[0], os.strerror(errors[0]))
        sync(file)

    monkeypatch.setattr(os, "fsync", fsync)
    return errors


def save_now(booth):
    booth.app.save()
    booth.app.keeper.flush()
    booth.frame()


def test_it_saves_every_few_seconds(booth):
    game = booth.begin()
    for _ in range(3):
        booth.run(SAVE_EVERY_S + 0.25, dt=0.25)
        assert game.now - booth.saved().progress.played_ms <= 5000


def test_it_saves_straight_after_a_purchase(booth, game):
    game.give(100)
    game.walk_to("upgrade_square")
    booth.begin(game)
    booth.press(digit=1)
    assert booth.saved().progress.levels == {"fine_fillets": 1}


@pytest.mark.parametrize("choice", ["leave", "quit"])
def test_it_saves_on_leaving(booth, choice):
    booth.begin().give(17)
    booth.escape()
    booth.click(choice)
    assert booth.slot.look().contents.progress.cash_cents == 1700
    assert booth.is_on_the_title if choice == "leave" else not booth.app.is_running


def test_each_slot_is_a_game_of_its_own(booth, tmp_path):
    for number in (1, 2, 3):
        booth.app.show_title()
        booth.press(digit=number)
        booth.game.world.wallet.cash = number
        save_now(booth)
    assert [Slot(tmp_path, number).look().contents.progress.cash_cents for number in (1, 2, 3)] == [1, 2, 3]


@pytest.mark.parametrize("error", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_failing_disk_gives_a_warning_and_play_goes_on(booth, disk, error):
    game = booth.begin()
    before = booth.saved()
    disk.append(error)
    game.give(5)
    save_now(booth)
    assert booth.says("trouble.cannot_save.title")
    assert booth.shows(os.strerror(error))
    assert booth.panel is None
    assert booth.saved() == before

    disk.clear()
    save_now(booth)
    assert booth.says("trouble.saving_again")
    assert booth.saved().progress.cash_cents == 500


def test_leaving_unsaved_takes_asking_twice_each_time_that_the_disk_fails(booth, disk):
    booth.begin()
    booth.escape()
    for _ in range(2):
        disk.clear()
        save_now(booth)
        disk.append(errno.ENOSPC)
        booth.click("quit")
        assert booth.app.is_running
        assert booth.says("trouble.unsaved.title")
        booth.click("ok")
    booth.click("quit")
    assert not booth.app.is_running


def test_so_does_closing_the_window(booth, disk):
    booth.begin()
    disk.append(errno.ENOSPC)
    for is_running in (True, False):
        booth.app.shell.window.is_closing = True
        booth.run(0.5)
        assert booth.says("trouble.unsaved.title") and booth.app.is_running == is_running


def test_settings_that_could_not_be_saved_are_tried_again(booth, disk, tmp_path):
    booth.begin()
    booth.saved()
    disk.append(errno.ENOSPC)
    booth.press(Action.FOLD)
    booth.app.keeper.flush()
    booth.frame()
    assert booth.says("trouble.cannot_save_settings.title")
    disk.clear()
    save_now(booth)
    assert load_settings(tmp_path)[0].modifiers_folded


def test_every_setting_is_stored_as_it_is_changed(booth, tmp_path):
    booth.begin()
    booth.click("gear")
    for widget in (
        "controls",
        "handling",
        "buy button",
        "toggle buy",
        "close",
        "sound",
        "mute effects",
        "mute music",
        "music",
    ):
        booth.click(widget)
    booth.press(Action.RIGHT)
    booth.app.keeper.flush()
    stored, damaged = load_settings(tmp_path)
    assert (tmp_path / SETTINGS_FILE).exists()
    assert (stored, damaged) == (booth.settings, False)
    assert (stored.buy_button, stored.toggle_buy, stored.effects_muted) == (False, True, True)
    assert (stored.music_muted, stored.ambience_muted) == (True, False)
    assert stored.music_volume != 7 == stored.effects_volume


def test_a_damaged_save_loads_its_backup_and_the_player_is_told(booth, game, tmp_path):
    game.give(12)
    booth.slot.write(capture(game.game))
    booth.slot.path.write_text("{ruined")
    booth.app.show_title()
    booth.press(digit=1)
    assert booth.says("trouble.restored.title")
    assert booth.game.world.wallet.cash == 1200
    (kept,) = tmp_path.glob("*damaged*")
    assert kept.read_text() == "{ruined"
    assert booth.shows(kept.name)


def test_a_newer_save_is_refused_untouched(booth):
    booth.slot.path.write_text('{"format": 999}')
    booth.app.show_title()
    booth.press(digit=1)
    assert booth.says("title.newer")
    assert booth.app.playing is None
    assert booth.slot.path.read_text() == '{"format": 999}'


@pytest.mark.parametrize(("wait_s", "erased"), [(0, False), (1, True), (7, False)])
def test_restart_takes_a_second_deliberate_press(booth, wait_s, erased):
    story = Story()
    story.own("bigger_arms")
    booth.begin(story)
    booth.click("gear")
    booth.click("restart")
    booth.run(wait_s, dt=0.5)
    booth.click("restart")
    assert (booth.game is not story.game) == erased
    assert booth.saved().progress.levels == ({} if erased else {"bigger_arms": 1})


def choose_on_the_title(booth, card):
    booth.app.keeper.flush()
    booth.app.show_title()
    booth.app.loading.finish()
    booth.frame()
    booth.click(card)
    booth.app.loading.finish()
    booth.frame()
    return booth.app.mode


def test_the_cafe_is_begun_from_the_title_and_found_as_it_was_left_however_much_later(booth):
    cafe = choose_on_the_title(booth, "cafe").game
    cafe.send(SetPrices(120))
    cafe.advance(200_000)
    booth.escape()
    booth.click("leave")
    booth.app.loading.finish()
    booth.frame()
    assert booth.says("title.day", day=1) and booth.says("cafe.name")
    slot = CafeSlot(booth.app.keeper.folder)
    saved = slot.look().contents
    saved.saved_at = time.time() - 8 * 3600
    slot.write(saved)
    booth.app.open_cafe()
    booth.app.loading.finish()
    booth.frame(0)
    assert booth.app.mode.game is not cafe and booth.app.mode.game.digest() == cafe.digest()
    assert booth.panel is None and booth.slot.look().contents is None


def test_a_cafe_from_a_newer_version_is_left_alone(booth):
    (path := CafeSlot(booth.app.keeper.folder).path).write_text(
        newer := json.dumps({"game": "cafe", "format": 9})
    )
    choose_on_the_title(booth, "cafe")
    assert booth.is_on_the_title and booth.says("cafe.name")
    booth.app.open_cafe()
    booth.app.keeper.flush()
    assert booth.panel == "notice" and path.read_text() == newer


@pytest.mark.parametrize("speed", [0, 1, 2, 4])
def test_the_cafes_speed_changes_no_outcome_and_only_the_pause_menu_holds_it(booth, speed):
    mode, unwatched = booth.start(Bistro().cafe), Bistro()
    mode.hud.speed = speed
    mode.hud.open("stats")
    booth.run(7.3, dt=0.365)
    unwatched.run(7.3 * speed)
    booth.app.pause()
    booth.run(1, dt=0.5)
    assert mode.game.digest() == unwatched.digest()


def test_a_new_cafe_keeps_the_deed_and_the_lessons(booth):
    bistro = Bistro()
    bistro.do(PresentDeed())
    bistro.run(200)
    booth.start(bistro.cafe, lessons=["learnt"]).hud._doors.new_cafe()
    booth.app.keeper.flush()
    saved = CafeSlot(booth.app.keeper.folder).look().contents
    assert (saved.progress.has_deed, saved.progress.played_ms, saved.lessons) == (True, 0, ["learnt"])


def test_going_round_the_games_leaves_nothing_behind(booth):
    def go_round():
        left = []
        for enter in (booth.app.open_cafe, booth.app.open_shift, lambda: booth.app.open_slot(1)):
            enter()
            booth.app.loading.finish()
            booth.frame(0)
            left += [weakref.ref(booth.app.mode), weakref.ref(booth.app.renderer.stage.level)]
        return left, booth.app.renderer.stage.scene.find_all_matches("**;+s").get_num_paths()

    (left, nodes), (_, nodes_later) = go_round(), go_round()
    gc.collect()
    assert nodes_later == nodes and not any(thing() for thing in left)


def test_the_campaign_waits_for_a_shift_and_is_still_saved(booth):
    game = booth.begin().game
    booth.run(1, dt=0.5)
    digest = game.digest()
    booth.app.mode.open_shift()
    booth.app.loading.finish()
    booth.app.keeper.flush()
    booth.slot.erase()
    booth.run(5, dt=1)
    assert isinstance(booth.app.mode, ShiftMode) and booth.saved().progress.played_ms == game.now
    booth.app.pause()
    booth.frame()
    booth.app.go_back()
    assert booth.game is game and game.digest() == digest and booth.panel is None
