"""The band's instruments, measured one note at a time."""

import numpy as np
import pytest

from floe.audio.instruments.band import band
from floe.audio.instruments.physics import ringing
from floe.audio.instruments.stroke import Stroke
from floe.audio.synth import RATE, times

# The lowest and the highest note of each, in hertz.
STRUCK = {
    "electric_piano": (147, 880),
    "piano": (147, 1175),
    "celesta": (440, 1760),
    "vibraphone": (175, 1397),
    "upright_bass": (41.2, 165),
    "guitar": (82.4, 659),
}
KEPT = {"flute": (262, 1397), "reed": (196, 698), "strings": (196, 698), "crooner": (123, 349)}
KEPT |= {"alto_sax": (175, 698), "tenor_sax": (131, 523), "muted_trumpet": (262, 932)}
PITCHED = STRUCK | KEPT
DRUMS = [
    "brush_tap",
    "brush_sweep",
    "sleigh_bells",
    "cross_stick",
    "shaker",
    "soft_kick",
    "ride_cymbal",
    "hi_hat",
]


def play(name, hertz=220.0, held_s=1.0, force=0.7, from_hertz=None):
    return band()[name](Stroke(hertz, held_s, force, from_hertz), np.random.default_rng(3))


def between(sound, start_s, end_s):
    return sound[round(start_s * RATE) : round(end_s * RATE)]


def level_db(sound):
    return 10 * np.log10(np.mean(sound**2) + 1e-20)


def spectrum(sound):
    size = 1 << 17
    return np.fft.rfftfreq(size, 1 / RATE), np.abs(np.fft.rfft(sound * np.hanning(len(sound)), size)) ** 2


def cents_off(sound, hertz, within=1.25):
    bins, power = spectrum(sound)
    near = (bins > hertz / within) & (bins < hertz * within)
    return 1200 * np.log2(np.average(bins[near], weights=power[near]) / hertz)


def share(sound, low, high):
    bins, power = spectrum(np.pad(sound, len(sound)))
    return power[(bins >= low) & (bins < high)].sum() / power.sum()


@pytest.mark.parametrize("name", PITCHED)
def test_an_instrument_is_in_tune_from_bottom_to_top(name):
    for hertz in PITCHED[name]:
        assert abs(cents_off(between(play(name, hertz), 0.2, 1), hertz)) < 6


@pytest.mark.parametrize("name", [*PITCHED, *DRUMS])
def test_no_note_clicks_or_is_far_too_loud_however_short(name):
    for held_s in (0.02, 0.6):
        sound = play(name, PITCHED.get(name, (220,))[0], held_s, force=1)
        assert np.abs(sound[[0, 1, -2, -1]]).max() < 0.005
        assert 0.02 < np.abs(sound).max() < 1.3


@pytest.mark.parametrize("name", PITCHED)
def test_a_harder_note_is_louder_and_brighter(name):
    hertz = 1.5 * PITCHED[name][0]
    soft, hard = (play(name, hertz, 0.5, force) for force in (0.3, 1))
    assert level_db(hard) > level_db(soft) + 10
    assert share(hard, 3.5 * hertz, RATE) > 1.2 * share(soft, 3.5 * hertz, RATE)


@pytest.mark.parametrize("name", STRUCK)
def test_a_struck_note_dies_away_and_a_high_one_sooner(name):
    sounds = [play(name, hertz, 1.5) for hertz in STRUCK[name]]
    low, high = (level_db(between(sound, 0, 0.25)) - level_db(between(sound, 1.25, 1.5)) for sound in sounds)
    assert 5 < low < high


@pytest.mark.parametrize("name", KEPT)
def test_a_blown_or_bowed_note_lasts_as_long_as_it_is_held(name):
    sound = play(name, KEPT[name][1], 2)
    assert level_db(between(sound, 1.3, 1.9)) == pytest.approx(level_db(between(sound, 0.3, 0.9)), abs=4)
    assert len(sound) < 2.7 * RATE


@pytest.mark.parametrize("name", PITCHED)
def test_the_highest_notes_fold_nothing_back(name):
    sound = play(name, 2 * PITCHED[name][1], 0.3, force=1)
    assert share(sound, 16_000, RATE) < 1e-5


def test_the_crooner_glides_from_his_last_note():
    sound = play("crooner", 220, from_hertz=196)
    assert cents_off(between(sound, 0, 0.06), 220) < -120
    assert abs(cents_off(between(sound, 0.2, 1), 220)) < 6


def test_a_pianos_overtones_run_sharp():
    assert 15 < cents_off(play("piano", 262, force=1), 10 * 262, within=1.04) < 45


def test_a_vibraphones_bar_sounds_two_octaves_up_and_not_between():
    sound = play("vibraphone", 300)
    assert share(sound, 1150, 1250) > 100 * share(sound, 850, 950)


@pytest.mark.parametrize("name", DRUMS)
def test_drums_keep_out_of_the_sharpest_band(name):
    assert share(play(name), 2700, 3600) < 0.1


def test_ringing_is_a_sum_of_dying_sine_waves():
    time = times(0.1)
    expected = np.sin(2 * np.pi * 440 * time) * 0.001 ** (time / 0.5) + 0.5 * np.sin(
        2 * np.pi * 900 * time
    ) * 0.001 ** (time / 0.1)
    assert ringing(0.1, [440, 900, 30_000], [1, 0.5, 1], [0.5, 0.1, 1]) == pytest.approx(expected, abs=1e-9)
