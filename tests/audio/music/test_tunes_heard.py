"""Every tune, measured on its samples. Each is rendered once, and only the measurements are kept."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from unittest.mock import patch

import numpy as np
import pytest

from floe.audio.music import studio
from floe.audio.music.tune import TAIL, load_tune, tune_names
from floe.audio.synth import RATE

LETTERS = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"]
PROMISED = {
    "market": ("D minor", 92),
    "winter": ("D major", 84),
    "spring": ("F major", 92),
    "summer": ("G major", 96),
    "autumn": ("C minor", 82),
    "gloop_ring": ("C minor", 96),
    "gloop_rush": ("C minor", 132),
    "cafe": ("G major", 96),
    "sushi_chef": ("D major", 128),
    "five_oclock": ("D dorian", 132),
    "back_booth": ("D minor", 104),
}
# Krumhansl and Kessler's profiles: how well each semitone fits a key.
PROFILES = {
    "major": [6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88],
    "minor": [6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17],
}
# The minor's, with its two sixths changed over.
PROFILES["dorian"] = [PROFILES["minor"][step] for step in (0, 1, 2, 3, 4, 5, 6, 7, 9, 8, 10, 11)]
MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11]
TONAL_WINDOW, HOP = 32_768, 256
every_tune = pytest.mark.parametrize("name", tune_names())


@dataclass(frozen=True)
class Heard:
    peak: float
    offset: float
    edges: float
    loudness_db: float
    quietest_bar_db: float
    jolt: float
    jolt_without_tails: float
    width: float
    sharp_share: float
    key: str
    bpm: float


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2) + 1e-20)


def spectra(mono, size, hop):
    slices = np.lib.stride_tricks.sliding_window_view(mono, size)[::hop]
    return np.abs(np.fft.rfft(slices * np.hanning(size).astype(np.float32), norm="ortho"))


def chroma(power, low, high):
    hertz = np.fft.rfftfreq(TONAL_WINDOW, 1 / RATE)
    within = (hertz > low) & (hertz < high)
    tones = np.round(12 * np.log2(hertz[within] / 440) + 9).astype(int) % 12
    strength = np.array([np.sqrt(power[:, within][:, tones == tone].sum(axis=1)).sum() for tone in range(12)])
    return strength / strength.sum()


def key_of(mono):
    """The seven notes that are heard most, and then which of the keys that share them fits best."""
    power = spectra(mono, TONAL_WINDOW, TONAL_WINDOW // 2) ** 2
    heard = chroma(power, 45, 180) + chroma(power, 180, 1100)
    major = max(range(12), key=lambda tonic: np.roll(heard, -tonic)[MAJOR_SCALE].sum())
    fits = {
        f"{LETTERS[tonic]} {mode}": np.corrcoef(heard, np.roll(PROFILES[mode], tonic))[0, 1]
        for mode, tonic in (("major", major), ("minor", (major + 9) % 12), ("dorian", (major + 2) % 12))
    }
    return max(fits, key=fits.get)


def tempo_of(mono, bar_beats, slowest):
    """Where the onsets best repeat by the beat and the bar, within an octave, since 60 fits 120 too."""
    onsets = np.maximum(np.diff(np.sqrt(spectra(mono, 512, HOP)), axis=0), 0).sum(axis=1)
    onsets = np.convolve(onsets - onsets.mean(), np.hanning(7))
    likeness = np.fft.irfft(np.abs(np.fft.rfft(onsets, 1 << 15)) ** 2)
    tempos = np.arange(slowest, 2 * slowest, 0.1)
    lags = np.outer(60 / tempos * RATE / HOP, [1, bar_beats, 2 * bar_beats, 4 * bar_beats])
    return tempos[likeness[np.round(lags).astype(int)].sum(axis=1).argmax()]


def jolt(sound, at):
    """The very highest frequencies at a join, where only a click has much, against those just before it."""
    corners = np.abs(np.diff(sound[at - 2000 : at + 20].astype(float), n=16, axis=0)).max(axis=1)
    return corners[-24:].max() / corners[:-24].max()


def listen(tune, numbers, layers):
    verses = [tune.verse(number, layers) for number in numbers]
    assert [verse.shape for verse in verses] == [(tune.length(number) + TAIL, 2) for number in numbers]
    starts = np.cumsum([0, *map(tune.length, numbers)])
    sound = np.zeros((starts[-1] + TAIL, 2), np.float32)
    for start, verse in zip(starts, verses, strict=False):
        sound[start : start + len(verse)] += verse
    cuts = [np.vstack([one[-TAIL - 2000 : -TAIL], then[:20]]) for one, then in pairwise(verses)]
    body, bar = sound[:-TAIL], round(tune.beats * 60 / tune.bpm * RATE)
    mono = (body[:, 0] + body[:, 1]) / 2
    power, hertz = (spectra(mono, 2048, 2048) ** 2).sum(axis=0), np.fft.rfftfreq(2048, 1 / RATE)
    return Heard(
        peak=np.abs(sound).max(),
        offset=abs(mono.mean()),
        edges=max(np.abs(end).max() for verse in verses for end in (verse[:4], verse[-64:])),
        loudness_db=decibels(body),
        quietest_bar_db=min(decibels(mono[start : start + bar]) for start in range(0, len(mono) - bar, bar)),
        jolt=max((jolt(sound, join) for join in starts[1:-1]), default=0),
        jolt_without_tails=max((jolt(cut, 2000) for cut in cuts), default=0),
        width=decibels(body[:, 0] - body[:, 1]) - decibels(2 * mono),
        sharp_share=power[(hertz > 2500) & (hertz < 4000)].sum() / power.sum(),
        key=key_of(mono),
        bpm=tempo_of(mono, tune.beats, slowest=tune.bpm * 0.72),
    )


@cache
def hearings(name):
    """In full, across the cycle's end and on into the second verse, so that both kinds of join are heard.

    Then with its first layer alone. The verses have many strokes in common, and each is rendered once.
    """
    tune = load_tune(name)
    with patch.object(studio, "sounded", cache(studio.sounded)):
        full = listen(tune, range(tune.verses)[:3] if tune.once else [tune.verses - 1, 0, 1], tune.layers)
        return full, listen(tune, [0], 1) if tune.layers > 1 else full


def in_full(name):
    return hearings(name)[0]


def at_first(name):
    return hearings(name)[1]


def promised(name):
    tune = load_tune(name)
    return PROMISED.get(name, (f"{LETTERS[tune.key.tonic]} {tune.key.mode}", tune.bpm))


def test_the_catalogue_has_every_tune():
    assert {*PROMISED, "ballad", "korki"} <= set(tune_names())


@every_tune
def test_a_tune_neither_clips_nor_falls_silent(name):
    for heard in in_full(name), at_first(name):
        assert 0.1 < heard.peak < 0.9
        assert heard.offset < 0.001
        assert heard.quietest_bar_db > -40


@every_tune
def test_verses_and_the_cycle_join_without_a_click(name):
    assert max(in_full(name).edges, at_first(name).edges) < 1e-4
    assert in_full(name).jolt < 2


@pytest.mark.parametrize("name", ["market", "gloop_ring", "gloop_rush"])
def test_without_its_tail_a_verse_would_end_in_a_click(name):
    assert in_full(name).jolt_without_tails > 2


@every_tune
def test_a_tune_sounds_in_its_key(name):
    assert in_full(name).key == promised(name)[0]


@every_tune
def test_a_tune_sounds_at_its_tempo(name):
    assert in_full(name).bpm == pytest.approx(promised(name)[1], abs=0.5)


@every_tune
def test_a_tune_is_in_stereo_and_gentle_round_3_khz(name):
    assert -25 < in_full(name).width < -3
    assert max(in_full(name).sharp_share, at_first(name).sharp_share) < 0.02


def test_all_tunes_are_within_6_db_of_each_other_at_any_layer():
    levels = [heard(name).loudness_db for name in tune_names() for heard in (in_full, at_first)]
    assert max(levels) - min(levels) < 6
    assert -24.5 < np.median([in_full(name).loudness_db for name in tune_names()]) < -21.5
