import pytest

from floe.app.live_balance import LiveBalance
from floe.input.intent import Action
from floe.sim.core.commands import WalkTo
from tests.audit import goods_in, money_in
from tests.below import campaign
from tests.cafe import Bistro
from tests.story import Story, rules_with

DEARER = "[market]\nslice_price = 9\n"


@pytest.fixture
def file(booth, tmp_path):
    """The game has been running on it, with no changes, for a second."""
    file = tmp_path / "mine {0}.toml"
    file.write_text("# Nothing yet\n")
    booth.app.live_balance = LiveBalance(file, ())
    booth.resume("half-built")
    booth.run(1, dt=0.1)
    yield file
    booth.app.live_balance = None
    booth.app.rebalance(rules_with())


def price(booth):
    return booth.game.rules.balance.market.slice_price


def test_a_save_takes_effect_within_a_second_and_says_what_changed(booth, file):
    assert not booth.shows(file.name)
    file.write_text(DEARER, encoding="utf-16")
    booth.run_until(lambda: price(booth) == 9, within=1)
    assert booth.says("reload.changed", file=file.name) and booth.shows("market.slice_price: 4.0 to 9.0")


def test_the_player_the_camera_and_all_that_is_held_stay_as_they_were(booth, file):
    booth.game.send(WalkTo(2, -2))
    booth.run(4, dt=0.2)
    booth.escape()
    booth.run(2, dt=0.2)
    game = booth.game
    before, aim = (game.position, game.now, goods_in(game), money_in(game)), booth.scene.camera.aim
    file.write_text(DEARER)
    booth.run_until(lambda: price(booth) == 9, within=1)
    assert (game.position, game.now, goods_in(game), money_in(game)) == before
    assert booth.scene.camera.aim == pytest.approx(aim, abs=0.01)
    assert booth.panel == "pause"


def test_a_bad_file_stays_on_the_screen_until_it_is_mended_and_play_goes_on(booth, file):
    file.write_text(DEARER)
    booth.run(1, dt=0.1)
    file.write_text("[market]\nslice_price = 4,5\n")
    began = booth.game.now
    booth.run(15, dt=0.5)
    assert booth.shows("market.slice_price cannot be 4,5")
    assert (price(booth), booth.game.now - began) == (9, 15_000)
    file.write_text(DEARER)
    booth.run(1, dt=0.1)
    assert booth.says("reload.same", file=file.name) and not booth.shows("cannot be")


@pytest.mark.parametrize("meanwhile", [lambda file: file.unlink(), lambda file: file.write_text("")])
def test_an_editor_may_remove_or_empty_the_file_on_the_way_to_replacing_it(booth, file, meanwhile):
    file.write_text(DEARER)
    booth.run(1, dt=0.1)
    meanwhile(file)
    booth.run(1.5, dt=0.1)
    assert price(booth) == 9 and not booth.says("reload.refused", file=file.name)
    (draft := file.with_suffix(".tmp")).write_text(DEARER.replace("9", "7"))
    draft.replace(file)
    booth.run_until(lambda: price(booth) == 7, within=1)


def test_a_file_left_missing_is_an_error_and_one_left_empty_changes_nothing(booth, file):
    file.write_text(DEARER)
    booth.run(1, dt=0.1)
    file.unlink()
    booth.run(3, dt=0.25)
    assert price(booth) == 9 and booth.shows("cannot be read")
    file.write_text("")
    booth.run(3, dt=0.25)
    assert price(booth) == 4


def test_a_setting_still_wins_and_the_next_game_has_the_new_numbers(booth, file):
    booth.app.live_balance = LiveBalance(file, ["player.arms=7"])
    booth.app.show_title()
    file.write_text(DEARER + "[player]\narms = 20\n")
    booth.run(1, dt=0.1)
    booth.press(digit=2)
    assert (price(booth), booth.game.rules.balance.player.arms) == (9, 7)


def test_the_cooking_game_starts_its_step_again_by_the_new_numbers(booth, file):
    story = Story()
    story.game = campaign("cellar")
    story.game.send(WalkTo(*story.game.area.pads["pot_pad"].at))
    story.game.advance(10_000)
    booth.begin(story, lessons=None)
    booth.app.mode.open_cooking()
    booth.press(Action.MAIN)
    file.write_text("cellar.cookery.cuts = 2")
    booth.run(1, dt=0.1)
    assert booth.app.panels.top.judge.rules.cuts == 2
    assert "pot_pad" in booth.game.player.pads


def test_gains_beyond_what_a_float_holds_can_be_shown(booth, file):
    tracks = booth.game.rules.balance.market.tracks
    booth.game.world.upgrades.levels |= dict.fromkeys(tracks, 200)
    file.write_text("".join(f"[market.tracks.{name}]\nboosts = 'price'\ngain = 5\n" for name in tracks))
    booth.run(1, dt=0.1)
    assert booth.says("reload.changed", file=file.name) and booth.shows("+99,999,999,999,99")


def test_a_cafe_takes_up_new_numbers_and_carries_on_at_its_speed(booth, file):
    bistro = Bistro()
    bistro.run(200)
    mode, covers = booth.start(bistro.cafe), bistro.world.books.covers
    mode.hud.speed = 2
    file.write_text("[cafe.dishes.soup]\nprice = 61.0\n")
    booth.run(1, dt=0.1)
    assert (bistro.house.rules.dishes["soup"].price, mode.hud.speed) == (61, 2)
    assert bistro.world.log and bistro.books_balance()
    bistro.run(200)
    assert bistro.world.books.covers > covers
