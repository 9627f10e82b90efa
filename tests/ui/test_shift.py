"""Sushi Chef, from its menus to its results, on each device."""

import pytest

from floe.app.modes.shift import ShiftMode
from floe.input.controls import CONTROLS
from floe.input.intent import Action, Device, Stroke
from floe.lab.players.perfect import perfect
from floe.render.window import Window
from floe.save.settings import load_settings
from floe.sim.shift.game import Shift
from floe.ui.shift.order_card import draw_order
from tests.app.booth import FakePad
from tests.story import Story, rules_with


@pytest.fixture
def mode(booth):
    booth.app.open_shift()
    booth.app.loading.finish()
    booth.frame()
    return booth.app.mode


def strike(booth, *keys):
    booth.frame(strokes=[Stroke(key) for key in keys], device=Device.KEYS)


def wanted(mode):
    return mode.game.kitchen.recipe.sequence


def fill_the_order(booth, mode):
    strike(booth, *(CONTROLS[station].key for station in (*wanted(mode), "board")))


def lose(booth, mode):
    for _ in range(3):
        strike(booth, "s", "enter")
    booth.run(1.75, dt=0.25)


def test_the_mouse_goes_from_the_welcome_to_a_served_order(booth, mode):
    assert booth.shows("START SHIFT")
    booth.click("start")
    assert "start" not in booth.ui.widgets
    booth.click("solo")
    assert booth.shows("SUSHI BOARD")
    reward = mode.game.kitchen.recipe.reward
    for ingredient in wanted(mode):
        booth.click(ingredient)
    assert booth.shows("READY TO SERVE")
    booth.click("board")
    assert booth.shows(f"Perfect! +{reward}")
    assert {"shift_start", "ui_press"} < booth.sounds


def test_the_rack_cycles_and_a_slip_is_tapped_off_the_board(booth, mode):
    mode.begin(1)
    booth.frame()
    for target in ("rice", "rack", "rack", "laid 1"):
        booth.click(target)
    assert (mode.game.world.board, mode.game.world.lives) == (["rice", "tuna"], 3)


def test_a_gamepad_alone_starts_a_shift_and_fills_an_order(booth, mode):
    booth.tap("face_a", "face_a")
    booth.tap("face_b", "lshoulder", *(CONTROLS[station].button for station in (*wanted(mode), "board")))
    assert (mode.game.world.combo, mode.game.world.lives, booth.panel) == (1, 3, None)
    assert booth.says("shift.help.keys", serve="A", back="LB")


def test_two_fill_an_order_on_one_keyboard_and_each_takes_back_their_own(booth, mode):
    booth.press(Action.MAIN)
    booth.press(Action.RIGHT)
    booth.press(Action.MAIN)
    assert booth.shows("Player 2")
    booth.press(Action.MAIN)
    strike(booth, "a", "j", "s", "backspace", "space")
    assert mode.game.world.board == ["rice", "nori"]
    strike(booth, "k", "d", "d", "backspace")
    assert mode.game.world.board == []
    earlier = len(mode.game.journal)
    fill_the_order(booth, mode)
    assert mode.game.world.combo == 1
    assert {command.player for _, command in mode.game.journal[earlier:]} == {0, 1}


def test_the_mouse_works_one_cooks_stations_until_sides_are_swapped(booth, mode):
    mode.begin(2)
    booth.frame()
    booth.click("rice")
    assert booth.says("shift.refusals.not_yours", number=1)
    assert "ui_deny" in booth.sounds
    booth.click("tuna")
    assert mode.game.world.board == ["tuna"]
    mode.show_briefing()
    for button in ("swap", "start", "rice", "tuna"):
        booth.frame()
        booth.click(button)
    assert mode.game.world.board == ["rice"]


def test_two_gamepads_are_two_cooks(booth, mode, monkeypatch):
    pads = FakePad(), FakePad()
    monkeypatch.setattr(booth.app.shell.devices.gamepads, "find", lambda: pads)
    mode.begin(2)
    pads[1].down = {"dpad_left"}
    booth.frame()
    assert mode.game.world.board == []
    for station in (*wanted(mode), "board"):
        pads[mode.game.cook_at(station)].down = {CONTROLS[station].button}
        booth.frame()
    assert (mode.game.world.combo, mode.hands.devices) == (1, [Device.GAMEPAD] * 2)


def test_the_order_card_spells_out_its_sequence(booth, mode):
    mode.begin(1)
    mode.game.world.order = "avocado_roll"
    booth.frame()
    assert booth.shows("Order: Avocado Roll +90 Rice 1 Nori 2 Avocado 3")


def test_losing_the_focus_pauses_the_clock(booth, mode):
    mode.begin(1)
    booth.frame(lost_focus=True)
    booth.run(2, dt=0.25)
    strike(booth, "a")
    assert (booth.panel, mode.game.now, mode.game.world.board) == ("pause", 0, [])
    booth.click("resume")
    assert mode.game.now > 0


@pytest.mark.parametrize(("players", "bests"), [(1, (True, False)), (2, (False, True))])
def test_a_best_score_is_kept_and_a_restart_begins_afresh(booth, mode, tmp_path, players, bests):
    mode.begin(players)
    fill_the_order(booth, mode)
    score = mode.game.world.score
    lose(booth, mode)
    assert booth.shows("New best!")
    booth.click("restart")
    world = mode.game.world
    assert (world.score, world.lives, world.combo, world.seconds_left, world.players) == (
        0,
        3,
        0,
        60,
        players,
    )
    lose(booth, mode)
    assert booth.shows(f"Best {score}")
    booth.app.keeper.flush()
    kept, _ = load_settings(tmp_path)
    assert (kept.best_solo, kept.best_coop) == tuple(score * is_theirs for is_theirs in bests)


def test_a_last_press_as_the_clock_runs_out_does_not_skip_the_results(booth, mode):
    mode.begin(1)
    mode.game.advance(59_990)
    booth.run(1, dt=0.1, pressed={Action.MAIN})
    assert booth.shows("Shift over!")


def test_a_bot_sets_no_record(booth):
    shift = Shift.new(rules_with("shift.length_s=3"), 1)
    booth.start(shift, bot=perfect)
    booth.run(4, dt=0.25)
    assert (shift.is_over, shift.world.combo, booth.settings.best_solo) == (True, 1, 0)


def test_a_practice_is_ended_from_the_pause_menu(booth, mode):
    booth.click("start")
    booth.click("practice")
    fill_the_order(booth, mode)
    booth.escape()
    booth.click("end_shift")
    assert booth.shows("SINGLE PLAYER")
    assert (mode.shift, booth.settings.best_solo) == (None, 0)


def test_the_chefs_station_starts_a_shift_that_tips_once_while_the_restaurant_waits(booth):
    story = Story()
    story.given_a_restaurant()
    story.walk_to("chefs_station")
    booth.begin(story)
    booth.press(Action.MAIN)
    booth.app.loading.finish()
    mode, held_at = booth.app.mode, story.now
    booth.frame()
    booth.click("solo")
    fill_the_order(booth, mode)
    lose(booth, mode)
    tip = story.site.jobs["diners"].price * mode.game.world.score // 250
    assert booth.says("shift.results.tip", tip=booth.words.cash(tip))
    assert booth.saved().progress.cash_cents == tip > 0
    booth.click("restart")
    fill_the_order(booth, mode)
    lose(booth, mode)
    assert (story.cash, story.now) == (tip, held_at)

    booth.click("leave")
    assert booth.game is story.game
    assert booth.says("shift.station.cooling", time="5:00")
    booth.press(Action.MAIN)
    assert not isinstance(booth.app.mode, ShiftMode)


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_served_order_flashes_and_a_spoilt_one_shakes_unless_asked_not_to(
    booth, mode, monkeypatch, is_calm
):
    booth.settings.reduced_flashes = booth.settings.reduced_motion = is_calm
    mode.begin(1, True)
    booth.run(0.5, dt=0.25)
    canvas, widths, places = booth.ui.canvas, [], set()
    monkeypatch.setattr(canvas, "panel", lambda x, y, width, *_, **__: widths.append(width))
    fill_the_order(booth, mode)
    assert (max(widths) > booth.ui.width) != is_calm
    booth.run(1, dt=0.25)
    strike(booth, "s", "enter")
    monkeypatch.setattr(canvas, "text", lambda words, *_: words.startswith("Order") and places.add(canvas._x))
    booth.run(0.15)
    assert (len(places) == 1) == is_calm


@pytest.mark.parametrize("size", [(800, 600), (1000, 1000)])
def test_the_chef_stands_clear_of_an_enlarged_order(booth, mode, monkeypatch, size):
    monkeypatch.setattr(Window, "size", size)
    booth.settings.ui_scale, plates = 200, []
    mode.begin(1)
    booth.run(1, dt=0.5)
    monkeypatch.setattr("floe.ui.widgets.plate", lambda ui, rect, *_, **__: plates.append(rect))
    draw_order(booth.ui, mode.layout, mode.game)
    staged = mode.scene._framing.layout
    chef = staged.chef.scaled(booth.ui.width / staged.size[0])
    assert mode.layout.card.x + plates[0].right <= chef.left + 3 and chef.right <= booth.ui.width
