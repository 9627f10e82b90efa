from functools import cache

import numpy as np
import pytest

from floe.audio.ambience.looping import LOOP_RATE
from floe.audio.ambience.voice import Speaker, Syllable, spoken
from floe.audio.catalogue import LOOPS
from floe.audio.synth import RATE

NAMES = [name.removeprefix("ambience/") for name in LOOPS]


@cache
def left_of(name):
    loop = LOOPS[f"ambience/{name}"].render()
    return loop.reshape(len(loop), -1)[:, 0].astype(np.float32)


def spectrogram(sound, rate, window_s):
    count = round(window_s * rate)
    windows = sound[: len(sound) // count * count].reshape(-1, count) * np.hanning(count)
    return np.fft.rfftfreq(count, 1 / rate), np.abs(np.fft.rfft(windows)) ** 2


def voicedness(sound):
    """How far each moment's harmonics last into the next."""
    hertz, power = spectrogram(sound, RATE, 0.04)
    peaks = np.log(power[:, (hertz > 200) & (hertz < 1500)])
    peaks -= peaks.mean(axis=0)
    peaks -= peaks.mean(axis=1, keepdims=True)
    return np.mean(peaks[1:] * peaks[:-1]) / np.mean(peaks**2)


def as_wind(sound):
    """Noise of the same colour."""
    spectrum = np.fft.rfft(sound)
    return np.fft.irfft(spectrum * np.exp(2j * np.pi * np.random.default_rng(1).random(len(spectrum))))


@pytest.mark.parametrize("name", NAMES)
def test_a_loop_is_heard_all_the_way_round_and_joins_without_a_click(name):
    loop = left_of(name)
    assert 0.02 < np.abs(loop).max() < 0.8
    hertz, power = spectrogram(loop, RATE, 1)
    assert power.sum(axis=1).min() > power.sum(axis=1).max() / 10_000
    assert power[:, (hertz > 2500) & (hertz < 5000)].sum() < 0.08 * power.sum()
    bends = np.abs(np.diff(np.roll(loop, 2000)[:4000], 2))
    assert bends[1997:2001].max() <= np.delete(bends, range(1997, 2001)).max()


def test_no_two_loops_are_the_same_length():
    assert len({len(left_of(name)) for name in NAMES}) == len(NAMES)


@pytest.mark.parametrize(
    "name", ["diners", "crowd_murmur", "crowd_chant", "crowd_roaring", "crowd_cheering", "bar_talk"]
)
def test_a_crowd_has_the_held_harmonics_of_voices_and_wind_has_none(name):
    assert voicedness(left_of(name)) > 0.1 + voicedness(as_wind(left_of(name)))


@pytest.mark.parametrize(("vowel", "strong", "weak"), [("a", 750, 2100), ("i", 2100, 900), ("u", 300, 1500)])
def test_a_voice_has_its_pitch_and_its_vowel(vowel, strong, weak):
    held = spoken(np.random.default_rng(1), Speaker(150, 1, 0), [Syllable(0, 1, vowel, (1, 1))], 1)
    hertz, power = spectrogram(held, LOOP_RATE, 0.1)

    def near(middle):
        return power[:, np.abs(hertz - middle) < 35].sum()

    assert near(300) > 30 * near(375)
    assert near(strong) > 4 * near(weak)


def test_the_crickets_swell_slowly_and_never_flutter():
    hertz, power = spectrogram(left_of("crickets"), RATE, 0.004)
    beats, strength = spectrogram(np.sqrt(power[:, hertz < 3000].sum(axis=1)), 250, 2)
    assert strength[:, (beats > 15) & (beats < 70)].sum() < 0.02 * strength[:, beats > 0.7].sum()
