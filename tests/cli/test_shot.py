from itertools import combinations

import numpy as np
import panda3d.core as p3
import pytest

from floe.app.picture import pose
from floe.app.unattended import unattended
from floe.sim.core.seasons import Season
from tests.app.panels import ON_A_NEW_GAME
from tests.story import Story, market


def test_a_shot_is_the_real_frame_at_the_size_asked_for(floe, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    options = ("--window", "400x300", "--after", 2, "--panel", "pause", "--season", "summer")
    result = floe("shot", *options, "--out", "Zoë 氷.png")
    assert result.exit_code == 0
    picture = p3.PNMImage(p3.Filename.from_os_specific(str(tmp_path / "Zoë 氷.png")))
    assert tuple(picture.size) == (400, 300)
    assert len({tuple(picture.get_xel(x, 150)) for x in range(400)}) > 100
    red, green, blue = np.mean([picture.get_xel(x, 295) for x in range(100, 200)], axis=0)
    assert green > max(red, blue), "grass, where a new game has snow"


def test_each_panel_gives_a_picture_of_its_own():
    pictures = {}
    with unattended(Story().game, "low", (320, 240)) as app:
        # Loading goes last, since it stops the game.
        for panel in sorted([None, *ON_A_NEW_GAME], key=lambda name: name == "loading"):
            # Only a crew can earn anything in an absence.
            pose(app, market("built") if panel == "away" else Story().game, None, 0, None, panel)
            pictures[panel] = app.shell.window.pixels().astype(int)
            if panel not in (None, "title", "loading", "upgrades"):
                assert app.panels.top, panel
            if panel in ("books", "look", "away"):
                assert app.panels.top.name == panel
    plain = pictures.pop(None)
    for panel, picture in pictures.items():
        assert picture.std() > 10, panel
        assert np.abs(picture - plain).mean() > 10, panel


def test_each_season_gives_a_picture_of_its_own():
    pictures = {}
    with unattended(Story().game, "low", (320, 240)) as app:
        for season in Season:
            pose(app, game := market("restaurant"), None, 0, None, None, season)
            assert game.season()[0] is app.playing.scene.show.season is season
            pictures[season] = app.shell.window.pixels().astype(int)
    for one, other in combinations(Season, 2):
        assert np.abs(pictures[one] - pictures[other]).mean() > 2, (one, other)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--out", "frame.bmp"], "frame.bmp"),
        (["--out", "a.png", "--window", "10x10"], "1280x720"),
        (["--out", "a.png", "--panel", "attic"], "settings"),
        (["--out", "a.png", "--season", "monsoon"], "autumn"),
        (["--out", "a.png", "--after", "nan"], "--after"),
        (["--out", "a.png", "--start", "nowhere"], "market-built"),
    ],
)
def test_bad_input_is_named(floe, tmp_path, arguments, named):
    result = floe("shot", *arguments)
    assert result.exit_code == 2
    assert named in result.stderr
    assert not list(tmp_path.iterdir())
