import json
import subprocess
import sys
import wave

import numpy as np
import pytest
from click.testing import CliRunner

from floe.audio.catalogue import CUES, LOOPS
from floe.audio.music.tune import load_tune, tune_names
from floe.cli.main import floe


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sound(line):
    return CliRunner().invoke(floe, ["sound", *line.split()])


def read(name, channels=1):
    with wave.open(name) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (channels, 2, 44_100)
        return (
            np.frombuffer(file.readframes(file.getnframes()), np.int16).reshape(-1, channels).squeeze()
            / 32767
        )


def test_the_list_names_every_cue():
    names = sorted([*CUES, *LOOPS, *(f"music/{name}" for name in tune_names())])
    assert json.loads(sound("--list --json").stdout) == sound("--list").stdout.split() == names
    assert "music/market" in names


def test_a_tune_is_written_in_stereo_with_the_layers_asked_for():
    assert json.loads(sound("music/market --seconds 4 --layers 1 --out a.wav --json").stdout)["seconds"] == 4
    samples = read("a.wav", channels=2)
    assert np.allclose(samples[:-1000], load_tune("market").played(4, 1)[:-1000], atol=1e-4)
    assert not samples[-1].any()


def test_a_loop_goes_round_for_as_long_as_is_asked():
    lap = LOOPS["ambience/crowd_far_roar"].render()
    sound(f"ambience/crowd_far_roar --seconds {len(lap) / 44_100 + 2} --out a.wav")
    samples = read("a.wav", channels=lap.ndim)
    assert np.allclose(samples[len(lap) : len(lap) + 44_100], lap[:44_100], atol=1e-4)


def test_a_cue_is_written_whole():
    assert sound("effect/news --out a.wav").exit_code == 0
    assert np.allclose(read("a.wav"), CUES["effect/news"].render(), atol=1e-4)


@pytest.mark.parametrize("seconds", [0.25, 5])
def test_seconds_sets_the_length_without_a_click(seconds):
    sound(f"effect/car_blare --seconds {seconds} --out a.wav")
    samples = read("a.wav")
    assert len(samples) == seconds * 44_100
    assert samples[-1] == 0 < samples.max()


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("effect/splsh --out a.wav", "effect/splash"),
        ("coin --out a.wav", "effect/coin"),
        ("market --out a.wav", "music/market"),
        ("effect/coin --layers 2 --out a.wav", "only music"),
        ("music/market --layers 7 --out a.wav", "at most 6"),
        ("music/market --layers 0 --out a.wav", "--layers"),
        ("", "--list"),
        ("effect/coin", "--out"),
        ("effect/coin --list", "--list"),
        ("effect/coin --out a.mp3", ".wav"),
        *((f"effect/coin --out a.wav --seconds {seconds}", "--seconds") for seconds in (0, -1, "nan", "inf")),
    ],
)
def test_bad_input_says_what_to_do_and_writes_nothing(line, advice, tmp_path):
    result = sound(line)
    assert result.exit_code == 2
    assert advice in result.stderr
    assert not list(tmp_path.iterdir())


def test_it_needs_no_engine(pytestconfig):
    check = "import sys, floe.cli.sound, floe.audio.sounds; sys.exit('panda3d' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=pytestconfig.rootpath).returncode == 0
