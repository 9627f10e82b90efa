import numpy as np
import panda3d.core as p3
import pytest

from floe.app.unattended import PANELS, pose, unattended
from tests.story import Story


def test_a_shot_is_the_real_frame_at_the_size_asked_for(floe, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    result = floe("shot", "--window", "400x300", "--after", 2, "--panel", "pause", "--out", "Zoë 氷.png")
    assert result.exit_code == 0
    picture = p3.PNMImage(p3.Filename.from_os_specific(str(tmp_path / "Zoë 氷.png")))
    assert tuple(picture.size) == (400, 300)
    assert len({tuple(picture.get_xel(x, 150)) for x in range(400)}) > 100


def test_each_panel_gives_a_picture_of_its_own():
    pictures = {}
    with unattended(Story().game, "low", (320, 240)) as app:
        # Loading goes last, since it stops the game.
        for panel in sorted([None, *PANELS], key=lambda name: name == "loading"):
            pose(app, Story().game, None, 0, None, panel)
            pictures[panel] = app.shell.window.pixels().astype(int)
            if panel not in (None, "title", "loading", "upgrades"):
                assert app.panels.top
    plain = pictures.pop(None)
    for panel, picture in pictures.items():
        assert picture.std() > 10, panel
        assert np.abs(picture - plain).mean() > 10, panel


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--out", "frame.bmp"], "frame.bmp"),
        (["--out", "a.png", "--window", "10x10"], "1280x720"),
        (["--out", "a.png", "--panel", "attic"], "settings"),
        (["--out", "a.png", "--after", "nan"], "--after"),
        (["--out", "a.png", "--start", "nowhere"], "market-built"),
    ],
)
def test_bad_input_is_named(floe, tmp_path, arguments, named):
    result = floe("shot", *arguments)
    assert result.exit_code == 2
    assert named in result.stderr
    assert not list(tmp_path.iterdir())
