"""The market's and the cellar's instruments, one note at a time."""

import numpy as np
import pytest

from floe.audio.instruments.band import band
from floe.audio.instruments.stroke import Stroke
from floe.audio.synth import RATE

PITCHED = {"thumb_piano": 440, "bass_tines": 110, "gloop_bass": 65.4, "mud_bubble": 523, "shamisen": 196}
OTHERS = {"frame_drum": 110, "frame_rim": 440, "barrel_taiko": 98, "hyoshigi": 1046, "drone": 65.4}
EVERY = PITCHED | OTHERS | {"wet_slap": 100, "grit": 100}
HERTZ = np.fft.rfftfreq(1 << 17, 1 / RATE)


def note(name, held_s=1.5, from_hertz=None):
    return band()[name](Stroke(EVERY[name], held_s, 0.8, from_hertz), np.random.default_rng(0))


def power(sound, start_s, end_s):
    stretch = sound[round(start_s * RATE) : round(end_s * RATE)]
    return np.abs(np.fft.rfft(stretch * np.hanning(len(stretch)), 1 << 17)) ** 2


def semitones_off(spectrum, hertz):
    return 12 * np.log2(HERTZ[(spectrum * (abs(HERTZ / hertz - 1) < 0.3)).argmax()] / hertz)


def share(spectrum, low, high):
    return spectrum[(low < HERTZ) & (high > HERTZ)].sum() / spectrum.sum()


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize("held_s", [0.02, 4])
def test_a_note_of_any_length_starts_and_ends_at_rest(name, held_s):
    sound = note(name, held_s)
    assert np.abs(sound[[0, -1]]).max() < 1e-4
    assert 0.03 < np.abs(sound).max() < 1


@pytest.mark.parametrize("name", PITCHED)
def test_a_note_settles_in_tune(name):
    assert abs(semitones_off(power(note(name), 0.04, 0.3), PITCHED[name])) < 0.15


def test_a_tine_s_high_mode_is_soon_gone():
    early, late = (share(power(note("thumb_piano"), at, at + 0.05), 2450, 2750) for at in (0, 0.4))
    assert early > 0.01 > 1000 * late


def test_the_bass_slides_in_opens_its_filter_and_sags():
    bass = note("gloop_bass", from_hertz=80)
    assert semitones_off(power(bass, 0, 0.1), 65.4) > 1.5
    assert share(power(bass, 0.07, 0.17), 450, 1200) > 30 * share(power(bass, 1, 1.1), 450, 1200)
    assert semitones_off(power(bass, 1.3, 1.5), 65.4) < -0.8


def test_the_shamisen_s_buzz_outlasts_the_harmonics_below_it():
    early, late = (power(note("shamisen"), at, at + 0.2) for at in (0, 0.8))
    assert share(early, 1100, 2000) < share(early, 500, 900)
    assert share(late, 1100, 2000) > share(late, 500, 900)


def test_the_drone_has_no_major_third():
    assert share(power(note("drone", 4), 1, 3), 320, 335) < 1e-6
