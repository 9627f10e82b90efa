"""`floe --self-test`, a machine that cannot draw, and what a bundle does differently."""

import os
import shutil
import subprocess
import sys

import pytest

from floe.app import self_test
from floe.cli import bundled
from floe.content.bundle import LEFT_OUT
from floe.render import window
from tests.app.desktop import display

LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs Mesa and X")


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")


def test_it_plays_all_three_games_saves_and_leaves_nothing(floe, tmp_path, monkeypatch):
    monkeypatch.setattr(self_test, "_SIZE", (320, 180))
    monkeypatch.setattr(self_test, "_SOUNDS", self_test._SOUNDS[:1])
    result = floe("--self-test", "--mute", "--graphics", "low", "--data-dir", "data")
    assert result.exit_code == 0, result.output
    for part in (
        "60 s of the campaign",
        "reopened",
        "the café",
        "Sushi Chef",
        "effect/coin",
        "model",
        "HTTPS",
    ):
        assert part in result.stdout
    assert not list(tmp_path.iterdir())


def test_a_part_that_fails_is_named_and_the_status_is_1(floe, monkeypatch, tmp_path):
    monkeypatch.setattr(self_test, "asset_folder", lambda _: tmp_path)
    monkeypatch.setattr(self_test, "self_test", lambda *_, **__: [self_test._model_files()])
    result = floe("play", "--self-test")
    assert result.exit_code == 1 and "failed: the model files are missing" in result.stdout


@LINUX
def test_with_no_display_the_player_is_told(floe):
    result = floe("--data-dir", "data")
    assert result.exit_code == 2 and "There is no display" in result.stderr


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_with_an_old_opengl_the_player_is_told(tmp_path, pytestconfig):
    """The driver reads its version once, so this needs a process of its own."""
    with display() as env:
        done = subprocess.run(
            [sys.executable, "-m", "floe", "--data-dir", tmp_path],
            env=env | {"MESA_GL_VERSION_OVERRIDE": "2.1", "LIBGL_ALWAYS_SOFTWARE": "1"},
            cwd=pytestconfig.rootpath,
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert done.returncode == 2 and "Floe needs OpenGL 3.2" in done.stderr
    assert "Traceback" not in done.stderr and "ALSA" not in done.stderr


@pytest.mark.parametrize("command", LEFT_OUT)
def test_a_bundle_says_which_commands_it_lacks(floe, monkeypatch, command):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    result = floe(command, "--out", "runs")
    assert result.exit_code == 2 and f"`floe {command}` is not in this bundle" in result.stderr


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (window.NoGraphicsError("No OpenGL."), "No OpenGL."),
        (ImportError("DLL load failed while importing _multiarray_umath"), "Visual C++ runtime"),
        (KeyError("herring"), "could not start: KeyError('herring')"),
    ],
)
def test_a_double_clicked_bundle_tells_its_trouble_in_a_box_and_a_log(monkeypatch, tmp_path, error, told):
    def fail(*_, **__):
        raise error

    boxes = []
    monkeypatch.setattr(window.Window, "__init__", fail)
    monkeypatch.setattr(bundled, "alert", boxes.append)
    monkeypatch.setattr("platformdirs.user_log_path", lambda *_, **__: tmp_path)
    with monkeypatch.context() as no_console, pytest.raises(SystemExit, match="1"):
        no_console.setattr(os, "dup2", lambda *_: None)
        for name, value in {"argv": ["floe"], "stdout": None, "stderr": None}.items():
            no_console.setattr(sys, name, value)
        bundled.start()
    assert told in boxes[0] and str(tmp_path / "floe.log") in boxes[0]
    assert told in (tmp_path / "floe.log").read_text("utf-8")
