"""Sushi Chef in a real window, by real clicks and keys."""

import contextlib
import shutil

import pytest

from tests.app.desktop import Desk, display

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

KEYS = {"rice": "a", "nori": "s", "salmon": "j", "tuna": "k", "shrimp": "l", "avocado": "i"}


@contextlib.contextmanager
def counter(folder, size):
    options = ("--start", "shift", "--data-dir", folder, "--graphics", "low", "--window", size)
    with display("1300x1000") as env, Desk(env, *options) as desk:
        desk.wait(lambda: getattr(desk.sees, "shift", None))
        yield desk


def strike(desk, key):
    before = desk.sees.shift
    desk.xdotool("key", key)
    desk.wait(lambda: desk.sees.shift != before)


@pytest.mark.parametrize("size", [(1280, 720), (540, 960)])
def test_real_clicks_finish_an_order(tmp_path, size):
    with counter(tmp_path, "{}x{}".format(*size)) as desk:
        assert tuple(desk.sees.size) == size
        order = desk.sees.shift
        for target in ("rack", "laid 0", *order["wanted"], "board"):
            desk.click(target)
        assert (desk.sees.shift["score"], desk.sees.shift["lives"]) == (order["worth"], 3)


def test_two_finish_an_order_by_real_keys_and_losing_the_focus_pauses_them(tmp_path):
    with counter(tmp_path, "480x270") as desk:
        desk.tap("Escape")
        for key in ("Down", "Down", "Down", "e", "Right", "e", "e"):
            desk.tap(key)
        order = desk.sees.shift
        assert order["players"] == 2
        for key in (*map(KEYS.get, order["wanted"]), "Return"):
            strike(desk, key)
        assert (desk.sees.shift["score"], desk.sees.shift["lives"]) == (order["worth"], 3)

        root = desk.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
        desk.xdotool("mousemove", 1290, 990, "windowfocus", root)
        desk.wait(lambda: desk.sees.panel == "pause")
