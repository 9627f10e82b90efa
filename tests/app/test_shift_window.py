"""Sushi Chef in a real window, by real clicks and keys."""

import shutil

import pytest

from tests.app.desktop import Desk, display

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

KEYS = {"rice": "a", "nori": "s", "salmon": "j", "tuna": "k", "shrimp": "l", "avocado": "i"}


@pytest.fixture(scope="module")
def shared_desk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shift")
    options = ("--start", "shift", "--data-dir", folder, "--graphics", "low", "--window", "1280x720")
    # Nothing looks at the picture, so the driver is told to draw none.
    with display("1300x1000") as env, Desk(env | {"GALLIUM_NOOP": "1"}, *options) as desk:
        desk.wait(lambda: hasattr(desk.sees, "shift"))
        yield desk


@pytest.fixture
def desk(shared_desk):
    """At the choice of who cooks, with the pointer off every button."""
    desk = shared_desk
    if not desk.sees.panel:
        desk.tap("Escape")
    desk.step(3, 0.5)
    desk.click("end_shift")
    desk.point(0.01, 0.5)
    return desk


def strike(desk, key):
    before = desk.sees.shift
    desk.xdotool("key", key)
    desk.wait(lambda: desk.sees.shift != before)


@pytest.mark.parametrize("size", [[1280, 720], [540, 960]], ids=["landscape", "portrait"])
def test_real_clicks_finish_an_order(desk, size):
    desk.xdotool("windowsize", desk.window, *size)
    desk.wait(lambda: desk.sees.size == size)
    desk.step(2)
    desk.click("solo")
    order = desk.sees.shift
    for target in ("rack", "laid 0", *order["wanted"], "board"):
        desk.click(target)
    assert (desk.sees.shift["score"], desk.sees.shift["lives"]) == (order["worth"], 3)


def test_two_finish_an_order_by_real_keys(desk):
    for key in ("Right", "e", "e"):
        desk.tap(key)
    order = desk.sees.shift
    assert order["players"] == 2
    for key in (*map(KEYS.get, order["wanted"]), "Return"):
        strike(desk, key)
    assert (desk.sees.shift["score"], desk.sees.shift["lives"]) == (order["worth"], 3)


def test_another_window_taking_the_focus_pauses_a_shift(desk):
    desk.click("solo")
    assert desk.sees.panel is None
    root = desk.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
    desk.xdotool("mousemove", 1290, 990, "windowfocus", root)
    desk.wait(lambda: desk.sees.panel)
    assert desk.sees.panel == "pause"
    desk.xdotool("windowfocus", "--sync", desk.window)
