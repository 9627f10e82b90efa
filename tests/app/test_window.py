"""The real window, driven by real keys."""

import shutil
import subprocess

import pytest

from floe.save.slot import Slot
from tests.app.desktop import PATIENCE_S, Desk, display
from tests.story import Story

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def desk(tmp_path):
    options = ("--data-dir", tmp_path, "--graphics", "low", "--window", "480x270")
    with display() as env, Desk(env, *options) as desk:
        yield desk


def test_real_keys_make_a_sale_which_is_saved_on_exit(desk, tmp_path):
    spot = Story().spot
    desk.tap("e")
    desk.walk_to(spot("fishing_pad"))
    desk.play_until(lambda: "fish" in desk.sees.lessons)
    desk.walk_to(spot("pile_pad"))
    desk.play_until(lambda: desk.sees.arms >= 3)
    desk.walk_to(spot("counter_pad"))
    desk.play_until(lambda: desk.sees.arms == 0)
    desk.walk_to(spot("counter_cash"))
    desk.play_until(lambda: desk.sees.cash > 0)

    desk.process.terminate()
    desk.process.communicate(timeout=PATIENCE_S)
    assert desk.process.returncode == 0
    assert Slot(tmp_path, 1).look().contents.progress.cash_cents >= desk.sees.cash >= 400


def test_the_mouse_a_resize_and_losing_the_focus(desk):
    desk.click("slot 2")
    desk.xdotool("windowsize", desk.window, 300, 540)
    desk.wait(lambda: desk.sees.size == [300, 540])
    desk.step(2)
    desk.click(tuple(desk.sees.spots[tile := next(pad for pad in desk.sees.spots if "bigger_arms" in pad)]))
    desk.play_until(lambda: tile in desk.sees.pads)

    desk.hold("d")
    root = desk.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
    desk.xdotool("mousemove", 700, 590, "windowfocus", root)
    desk.wait(lambda: not desk.sees.held)


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_keys_go_by_position_whatever_the_layout_or_modifiers(desk):
    subprocess.run(["setxkbmap", "fr"], env=desk.env, check=True)
    where_w_is = 25
    desk.xdotool("keydown", "Shift_L", "keydown", where_w_is)
    desk.wait(lambda: desk.sees.held)
    assert desk.sees.held == ["UP"]
    desk.xdotool("keyup", "Shift_L", "keyup", where_w_is)
    desk.wait(lambda: not desk.sees.held)
