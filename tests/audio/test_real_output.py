"""What reaches the speakers, as OpenAL writes it to a file."""

import os
import subprocess
import sys

import numpy as np
import pytest

from floe.audio.catalogue import CUES
from floe.audio.music.tune import load_tune
from floe.audio.synth import RATE, band

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs OpenAL Soft's wave writer")

RECORDER = """
[general]
drivers=wave
frequency=44100
channels=stereo
sample-type=int16
dither=false
[wave]
file=out.wav
"""
# A restart opens the file afresh, so only what follows it is recorded.
TWO_CUES = """
import sys, time
import panda3d.core as p3
from floe.audio import mixer
from floe.audio.playback.device import Device
from floe.audio.workshop.workshop import Workshop

sys.executable = "none"  # so that no worker starts
mixer.FIRST_CUES, mixer.LATER_CUES = ("effect/pick_up", "effect/put_down"), ()
p3.load_prc_file_data("", "audio-library-name p3openal_audio")
desk = mixer.Mixer(Device(p3.AudioManager.create_AudioManager()), Workshop(None))
desk.restart()
while not desk.is_ready:
    time.sleep(0.01)
    desk.update(0)
desk.play("effect/pick_up", pan=-1)
desk.play("effect/put_down", pan=1, semitones=7)
time.sleep(0.6)
desk.close()
"""
NO_DEVICE = """
import panda3d.core as p3
from floe.audio.playback.device import Device, hushed

p3.load_prc_file_data("", "audio-library-name p3openal_audio\\nnotify-level-audio fatal")
with hushed():
    device = Device(p3.AudioManager.create_AudioManager())
print(device.is_audible, device.reopened().is_audible)
"""


@pytest.fixture
def python(tmp_path, pytestconfig):
    def run(*arguments, **settings):
        (tmp_path / "alsoft.conf").write_text(RECORDER)
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith(("ALSOFT", "FLOE"))
        }
        environment |= {"ALSOFT_CONF": str(tmp_path / "alsoft.conf"), "GALLIUM_NOOP": "1"}
        environment |= {"PYTHONPATH": str(pytestconfig.rootpath)} | settings
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert done.returncode == 0, done.stderr
        return done

    return run


def recording(folder):
    data = (folder / "out.wav").read_bytes()[68:]
    return np.frombuffer(data[: len(data) // 4 * 4], np.int16).reshape(-1, 2) / 32768


def likeness(sound, part):
    """How closely `part` matches at each sample, up to 1."""
    size = 1 << (len(sound) + len(part)).bit_length()
    overlap = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(part, size).conj())[
        : len(sound) - len(part)
    ]
    energy = np.cumsum(sound**2)
    return overlap / np.sqrt((energy[len(part) :] - energy[: -len(part)] + 1e-4) * np.sum(part**2))


def test_a_sale_is_heard_over_the_music_and_the_sea(python, tmp_path):
    paid_s = [float(line) for line in python("-m", "tests.audio.recital").stdout.split()]
    heard = recording(tmp_path).mean(axis=1)
    assert np.abs(heard).max() < 0.9

    chime = likeness(band(heard, 1000, 4000), band(CUES["effect/sale"].render(), 1000, 4000))
    # The clock decides which note of the tune each sale falls on, and a loud one blurs it.
    each = [chime[round((at - 0.5) * RATE) : round((at + 0.5) * RATE)].max() for at in paid_s]
    assert len(each) == 3 and min(each) > 0.5 and np.median(each) > 0.7
    assert max(each) == chime.max()

    bar = load_tune("market").played(3, layers=1).mean(axis=1)[2 * RATE :]
    music = likeness(heard, bar)
    assert music.max() > 0.5
    # Whatever the tune does not account for is the place.
    there = heard[music.argmax() :][:RATE]
    assert (there - bar * (there @ bar) / (bar @ bar)).std() > 0.003


def test_after_a_restart_each_cue_is_at_its_pitch_on_its_side(python, tmp_path):
    python("-c", TWO_CUES)
    frames = recording(tmp_path)
    loudest = np.abs(np.fft.rfft(frames, axis=0)).argmax(axis=0)
    assert np.fft.rfftfreq(len(frames), 1 / RATE)[loudest] == pytest.approx([698.5, 523.3], abs=5)
    assert np.abs(frames).max(axis=0).min() > 0.05


def test_with_no_device_the_terminal_stays_quiet(python, tmp_path):
    (tmp_path / "no_cards.conf").touch()
    done = python("-c", NO_DEVICE, ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH=str(tmp_path / "no_cards.conf"))
    assert (done.stdout.split(), done.stderr) == (["False", "False"], "")
