from itertools import combinations

import pytest
from msgspec.structs import replace

from floe.input.intent import Action
from floe.kit.wardrobe import CHOICES, PLAYER, Role
from floe.render.window import Window
from floe.save.settings import load_settings
from floe.ui.screens.look import LookPanel
from floe.view.camera import CLOSE_UP_PITCH

OFFERED = {"build", "skin", "hair", "cut", "eyes", "mouth", "extra", "glasses", "cheeks"}
OFFERED |= {"top", "trousers", "skirt", "shoes"}
BUTTONS = {"UP": "dpad_up", "DOWN": "dpad_down", "LEFT": "dpad_left", "RIGHT": "dpad_right", "MAIN": "face_a"}


def open_panel(booth, high=True):
    changes = []
    booth.begin()
    booth.app.panels.open(LookPanel(PLAYER, changes.append, lambda: high))
    booth.run(1, dt=0.25)
    return changes


def tabs(booth):
    """Opens each in turn, and gives the (trait, option) pairs on it."""
    for digit in range(1, 5):
        booth.press(digit=digit)
        yield [tuple(name.split()) for name in booth.ui.widgets if name.split()[0] in CHOICES]


@pytest.mark.parametrize(("high", "left_out"), [(True, set()), (False, {"cheeks", "shoes"})])
def test_it_offers_every_choice_that_is_drawn(booth, high, left_out):
    open_panel(booth, high)
    shown = {pair for tab in tabs(booth) for pair in tab}
    assert shown == {(trait, option) for trait in OFFERED - left_out for option in CHOICES[trait]}


def test_every_tab_fits_and_nothing_overlaps_or_moves(booth):
    open_panel(booth)
    places = set()
    for _ in tabs(booth):
        rects = booth.ui.widgets.values()
        places.add(round(booth.ui.widgets["done"].top))
        assert all(0 <= rect.top < rect.bottom <= 720 and rect.left > booth.ui.width / 2 for rect in rects)
        for a, b in combinations(rects, 2):
            assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top
    assert len(places) == 1


def test_anyone_can_wear_anything_by_mouse(booth):
    changes = open_panel(booth)
    for widget in ("build woman", "build woman", "tab 2", "extra beard", "tab 3", "skirt mint", "done"):
        booth.click(widget)
    assert len(changes) == 3
    assert changes[-1] == replace(PLAYER, build="woman", extra="beard", skirt="mint")
    assert booth.panel is None


@pytest.mark.parametrize("device", ["keys", "gamepad"])
def test_by_keys_or_gamepad(booth, device):
    changes = open_panel(booth)
    steps = "UP " * 7 + "LEFT LEFT LEFT RIGHT MAIN DOWN RIGHT MAIN " + "DOWN " * 6 + "RIGHT MAIN"
    for action in steps.split():
        booth.press(Action[action]) if device == "keys" else booth.tap(BUTTONS[action])
    assert changes == [replace(PLAYER, eyes="sparkly")]
    assert booth.panel is None


@pytest.mark.parametrize("device", ["keys", "mouse", "gamepad"])
def test_walking_off_ends_it_and_keeps_the_look(booth, device):
    start = booth.begin().position
    for widget in ("gear", "look", "build woman"):
        booth.click(widget)
    done = booth.ui.widgets["done"]
    booth.click(((done.right + 10) / booth.ui.width, done.y / booth.ui.height))
    assert booth.panel == "look"
    if device == "mouse":
        booth.click((0.1, 0.9))
    booth.pad.tilt = (0, -1) if device == "gamepad" else (0, 0)
    booth.run(0.5, **{"sets_off": True, "move": (0, -1)} if device == "keys" else {})
    assert (booth.panel, booth.scene.crew.costume) == (None, None)
    assert booth.game.position != start
    assert booth.scene.crew.appearance.build == "woman"


def test_walking_keys_leave_other_panels_open(booth):
    booth.begin()
    booth.click("gear")
    booth.frame(sets_off=True, move=(0, -1))
    assert booth.panel == "settings"


def test_the_dice_changes_only_what_can_be_changed_back(booth):
    changes = open_panel(booth)
    for _ in range(3):
        booth.click("dice")
    assert len(set(changes)) == 3
    for look in changes:
        assert {trait for trait, name in look.stored().items() if name != getattr(PLAYER, trait)} <= OFFERED


def test_the_look_goes_with_the_save_and_outlasts_a_restart(booth, tmp_path):
    booth.begin()
    for widget in ("gear", "look", "build woman", "cut bun", "done", "close"):
        booth.click(widget)
    chosen = replace(PLAYER, build="woman", cut="bun")
    booth.app.keeper.flush()
    assert load_settings(tmp_path)[0].look == chosen.stored()

    booth.settings.look = {"cut": "curls"}
    booth.reopen()
    assert booth.scene.crew.appearance == chosen

    booth.settings.look, before = chosen.stored(), booth.game
    booth.click("gear")
    booth.click("restart")
    booth.run(1)
    booth.click("restart")
    assert booth.game is not before
    assert booth.scene.crew.appearance == chosen
    assert booth.saved().look == chosen.stored()


@pytest.mark.parametrize(("at", "is_blocked"), [((-3, 3), False), ((-5, -3.7), True), ((2.6, -3), True)])
@pytest.mark.parametrize("size", [(1280, 720), (540, 960)])
def test_the_close_up_shows_the_whole_player_beside_the_panel(booth, game, monkeypatch, size, at, is_blocked):
    monkeypatch.setattr(Window, "size", size)
    game.walk_to(at)
    booth.begin(game)
    booth.app.mode.open_look()
    booth.run(3, dt=0.25)
    camera = booth.scene.camera
    assert ((camera.turn, camera.pitch) != (0, CLOSE_UP_PITCH)) is is_blocked
    assert booth.scene.crew.costume is Role.FITTING
    room = booth.ui.widgets["dice"].left / booth.ui.width
    for height in (0, 1.7):
        across, down = booth.app.renderer.stage.project(*game.position, height)
        assert across == pytest.approx(room / 2, abs=0.05)
        assert 0.05 < down < 0.95
    booth.click("done")
    assert booth.scene.crew.costume is None
