import errno
import os

import pytest

from floe.app.keeper import SAVE_EVERY_S
from floe.input.intent import Action
from floe.save.settings import SETTINGS_FILE, load_settings
from floe.save.slot import Slot
from floe.save.snapshot import capture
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
    for widget in ("controls", "buy button", "toggle buy", "sound", "mute effects", "mute music", "music"):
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
