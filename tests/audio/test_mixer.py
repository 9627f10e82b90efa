import os
import subprocess
import sys
import time
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from threading import Event

import numpy as np
import panda3d.core as p3
import pytest

from floe.audio import mixer as mixer_module
from floe.audio.catalogue import CUES
from floe.audio.mixer import Mixer

COIN, STEP = "effect/coin", "effect/step_snow"


@dataclass(eq=False)
class FakeSound:
    file: str
    started: list
    volume: float = 1
    rate: float = 1
    x: float = 0
    stopped: bool = False

    def length(self):
        return 0.2

    def set_volume(self, volume):
        self.volume = volume

    def set_play_rate(self, rate):
        self.rate = rate

    def set_3d_attributes(self, x, *_):
        self.x = x

    def play(self):
        self.started.append(self)

    def stop(self):
        self.stopped = True


class FakeManager:
    def __init__(self, valid=True):
        self.valid, self.started = valid, []

    def is_valid(self):
        return self.valid

    def get_sound(self, file, *_):
        assert p3.VirtualFileSystem.get_global_ptr().read_file(file, False).startswith(b"RIFF")
        return FakeSound(str(file), self.started)

    def update(self, *_):
        pass

    set_cache_limit = clear_cache = update


@pytest.fixture
def manager():
    return FakeManager()


@pytest.fixture
def mixer(manager, monkeypatch):
    monkeypatch.setattr(mixer_module, "CUES", {name: CUES[name] for name in (COIN, STEP)})
    mixer = Mixer(manager)
    while not mixer.is_ready:
        time.sleep(0.002)
        mixer.update(0)
    yield mixer
    mixer.close()


def test_a_burst_is_thinned_cue_by_cue(mixer, manager):
    for _ in range(60):
        for cue in (COIN, COIN, STEP):
            mixer.play(cue)
        mixer.update(1 / 64)
    assert sum("coin" in sound.file for sound in manager.started) == 20
    assert sum("step" in sound.file for sound in manager.started) == 9


def test_copies_overlap_and_finished_voices_are_used_again(mixer, manager):
    for _ in range(100):
        mixer.play(COIN)
        mixer.update(0.06)
    assert len(manager.started) == 100
    assert len(set(manager.started[:4])) == len(set(manager.started)) == 4


def test_takes_are_played_in_turn(mixer, manager):
    for _ in range(8):
        mixer.play(STEP)
        mixer.update(1)
    files = [sound.file for sound in manager.started]
    assert len(set(files)) == 4
    assert files[:4] == files[4:]


def test_a_delayed_cue_waits_for_the_mixers_clock(mixer, manager):
    mixer.play(COIN, delay=0.22, pan=-1, gain=0.5, semitones=12)
    mixer.update(0.2)
    assert not manager.started
    mixer.update(0.03)
    [sound] = manager.started
    assert sound.x < 0
    assert (sound.rate, sound.volume) == pytest.approx((2, 0.25), abs=0.01)


def test_volume_starts_at_7_and_moves_2_db_a_step(mixer, manager):
    mixer.play(COIN)
    [sound] = manager.started
    usual, volumes = sound.volume, {}
    for step in range(1, 11):
        mixer.set_volume(step, muted=False)
        volumes[step] = sound.volume
    assert (volumes[7], volumes[10]) == (usual, 1)
    assert [20 * np.log10(up / down) for down, up in pairwise(volumes.values())] == pytest.approx([2] * 9)


def test_muting_silences_what_is_sounding_and_starts_nothing(mixer, manager):
    mixer.play(COIN)
    mixer.set_volume(7, muted=True)
    mixer.play(STEP)
    assert [sound.volume for sound in manager.started] == [0]


def test_closing_stops_everything(mixer, manager):
    mixer.play(COIN)
    mixer.play(STEP, delay=0.1)
    mixer.close()
    mixer.update(1)
    mixer.play(COIN)
    assert [sound.stopped for sound in manager.started] == [True]


def test_a_cue_that_is_not_ready_is_skipped(manager, monkeypatch):
    go_on = Event()
    slow = replace(CUES[COIN], recipe=lambda rng: go_on.wait(30) * CUES[COIN].recipe(rng))
    monkeypatch.setattr(mixer_module, "CUES", {COIN: slow})
    mixer = Mixer(manager)
    mixer.play(COIN)
    go_on.set()
    mixer.close()
    assert not manager.started


def test_the_cellars_cues_wait_for_the_first_frame_and_the_shores_do_not(manager, monkeypatch):
    began = {COIN: Event(), "effect/chips": Event()}

    def watched(name):
        return replace(CUES[name], recipe=lambda rng: began[name].set() or CUES[name].recipe(rng))

    monkeypatch.setattr(mixer_module, "CUES", {name: watched(name) for name in began})
    mixer = Mixer(manager)
    assert began[COIN].wait(30)
    assert not began["effect/chips"].wait(0.2)
    mixer.update(0)
    assert began["effect/chips"].wait(30)
    mixer.close()


def test_with_no_device_nothing_is_made_or_played_but_a_wrong_name_still_shows():
    manager = FakeManager(valid=False)
    mixer = Mixer(manager)
    assert mixer.is_ready
    mixer.play(COIN)
    mixer.update(1)
    with pytest.raises(KeyError, match="effect/coyn"):
        mixer.play("effect/coyn")
    mixer.close()
    assert not manager.started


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
PERFORMANCE = """
import time
import panda3d.core as p3
from floe.audio.mixer import Mixer

p3.load_prc_file_data("", "audio-library-name p3openal_audio")
manager = p3.AudioManager.create_AudioManager()
mixer = Mixer(manager)
while not mixer.is_ready:
    time.sleep(0.01)
    mixer.update(0)
mixer.play("effect/pick_up", pan=-1)
mixer.play("effect/put_down", pan=1, semitones=7)
time.sleep(0.6)
mixer.close()
manager.shutdown()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs OpenAL Soft's wave writer")
def test_the_real_output_holds_each_cue_at_its_pitch_on_its_side(tmp_path):
    (tmp_path / "alsoft.conf").write_text(RECORDER)
    settings = {"ALSOFT_CONF": str(tmp_path / "alsoft.conf"), "ALSOFT_DRIVERS": "wave"}
    environment = os.environ | settings | {"PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run(
        [sys.executable, "-c", PERFORMANCE], cwd=tmp_path, env=environment, check=True, timeout=120
    )

    frames = np.frombuffer((tmp_path / "out.wav").read_bytes()[68:], np.int16).reshape(-1, 2) / 32768
    loudest = np.abs(np.fft.rfft(frames, axis=0)).argmax(axis=0)
    assert np.fft.rfftfreq(len(frames), 1 / 44_100)[loudest] == pytest.approx([698.5, 523.3], abs=5)
    assert np.abs(frames).max(axis=0).min() > 0.05
