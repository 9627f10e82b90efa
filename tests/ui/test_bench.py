import pytest

from floe.input.intent import Action, Device
from floe.render.window import Window
from tests.below import CHIP, Below


@pytest.fixture
def at_the_bench(booth):
    def stand(*settings, chips=0, beaten=0):
        game = Below(*settings, beaten=beaten)
        game.give(chips * 1000)
        game.walk_to("bench")
        booth.begin(game, None)
        booth.run(0.3)
        return game

    return stand


def focus(booth):
    return booth.app.playing.hud.menu.focus


def test_a_price_buys_in_one_click_and_is_refused_when_short(booth, at_the_bench):
    game = at_the_bench(chips=13)
    assert booth.says("bench.affordable", count=2)
    booth.click("barrels")
    assert (game.upgrades.level("barrels"), game.cash) == (1, CHIP)
    booth.click("racks")
    assert not game.upgrades.has("racks")
    assert "ui_deny" in booth.sounds
    assert booth.shows("9 chips short")


def test_the_main_button_buys_the_line_under_the_mouse(booth, at_the_bench):
    game = at_the_bench(chips=100)
    row = booth.ui.widgets["barrels"]
    pointer = ((row.left - 150) / booth.ui.width, row.y / booth.ui.height)
    booth.frame(pointer=pointer, pressed={Action.MAIN})
    assert [name for name in game.rules.balance.cellar.tracks if game.upgrades.has(name)] == ["barrels"]


def test_what_is_locked_comes_last_and_names_who_opens_it(booth, at_the_bench):
    at_the_bench(beaten=1)
    prep = ["Drying rack", "Rice washer", "Salt barrel", "Fish salter", "Steam baskets", "Yokobashiri"]
    assert [line for line in booth.lines if line in prep] == prep
    assert booth.says("bench.hidden", name="Hakkaku")
    assert not booth.shows("Mushroom bed")


def test_a_number_folds_its_room(booth, at_the_bench):
    at_the_bench()
    booth.press(digit=2)
    assert ("racks" in booth.ui.widgets, "pricier_bowls" in booth.ui.widgets) == (False, True)
    booth.click("room prep")
    assert "racks" in booth.ui.widgets


def test_the_gamepad_reaches_a_line_that_is_out_of_sight(booth, at_the_bench):
    game = at_the_bench(chips=600, beaten=6)
    assert "cook" not in booth.ui.widgets
    booth.tap("dpad_up", "dpad_up")
    assert focus(booth) == "cook"
    booth.tap("face_a")
    assert game.upgrades.has("cook")


def test_the_wheel_and_the_bar_scroll_the_list(booth, at_the_bench):
    at_the_bench(beaten=6)
    booth.frame(scroll=9)
    assert "ui_move" in booth.sounds
    assert ("cook" in booth.ui.widgets, "pricier_bowls" in booth.ui.widgets) == (True, False)
    bar = booth.ui.widgets["scroll"]
    booth.click((bar.x / booth.ui.width, (bar.top + 2) / booth.ui.height))
    assert ("cook" in booth.ui.widgets, "pricier_bowls" in booth.ui.widgets) == (False, True)


def test_the_arrows_move_the_focus_and_a_walking_key_walks_off(booth, at_the_bench):
    game = at_the_bench(chips=10)
    stood_at = game.position
    booth.frame(pressed={Action.DOWN}, move=(0, -1), device=Device.KEYS)
    booth.run(0.3, move=(0, -1))
    assert (focus(booth), game.position) == ("barrels", stood_at)
    booth.frame(pressed={Action.UP}, move=(0, 1), sets_off=True)
    booth.run(0.3, move=(0, 1))
    assert focus(booth) == "barrels"
    assert game.position != stood_at


def test_it_says_when_one_more_machine_would_add_nothing(booth, at_the_bench):
    game = at_the_bench()
    assert not booth.says("bench.adds_nothing")
    game.own("racks", levels=4)
    booth.frame()
    assert booth.lines.count(booth.words("bench.adds_nothing")) == 1


def test_upright_it_is_a_grid_whose_rooms_turn_by_digit_tab_and_arrow(booth, at_the_bench, monkeypatch):
    monkeypatch.setattr(Window, "size", (720, 1280))
    game = at_the_bench(chips=13)
    booth.press(digit=2)
    assert booth.ui.widgets["racks"].left == booth.ui.widgets["barrels"].left
    booth.click("barrels")
    assert game.upgrades.level("barrels") == 1
    booth.press(digit=2)
    booth.press(Action.UP)
    assert "barrels" not in booth.ui.widgets
    booth.click("room prep")
    assert focus(booth) == "racks"


def test_a_gain_keeps_its_half_per_cent_and_the_controls_card_gives_way(booth, at_the_bench):
    at_the_bench()
    assert booth.shows("+10.5%")
    assert not (booth.settings.controls_seen or booth.shows("W A S D"))
