from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import numpy as np
import pytest

from floe.audio import effects, scale, synth
from floe.audio.catalogue import CUES
from floe.audio.cue import Cue
from floe.audio.effects.weather import RAIN_OVERLAP_S, RAIN_S
from floe.audio.synth import RATE

RUNS = ["pick_up", "put_down", "crew_carry", "coin", "pay_in", "bowl_sold"]
PITCHED = [name.removeprefix("effect/") for name, cue in CUES.items() if cue.pitched]
BLIPS = [name for name in PITCHED if name.startswith("voice_")]
TWO_NOTES = ["ui_press", "ui_back", "ui_deny", "ui_open", "news", "sale", "review_4", "review_2", "cook_good"]
TWO_NOTES += ["clink", "table_loss", "bulb", "synced"]
FREQUENT = [*RUNS, "step_boards", "step_snow", "chop", "splash", "line_whip", "net_haul", "serve", "sale"]
FREQUENT += [
    "reap",
    "lob",
    "slice",
    "plate",
    "munch",
    "step_grass",
    "step_leaves",
    "step_stone",
    "step_paddy",
    "ladle",
    "chips",
]
FREQUENT += [
    "chip_down",
    "card_deal",
    "card_flip",
    "card_swap",
    "ball_click",
    "reel_stop",
    "crayon",
    "step_carpet",
]


@cache
def takes(name):
    cue = CUES[name if "/" in name else f"effect/{name}"]
    return [cue.render(take) for take in range(cue.takes)]


def spectrum(sound):
    return np.fft.rfftfreq(1 << 17, 1 / RATE), np.abs(np.fft.rfft(sound, 1 << 17)) ** 2


def semitones_above_f(sound):
    hertz, power = spectrum(sound)
    return 12 * np.log2(hertz[power.argmax()] / 349.23)


@pytest.mark.parametrize("name", [name.removeprefix("effect/") for name in CUES])
def test_a_cue_is_audible_and_neither_clips_nor_clicks(name):
    for sound in takes(name):
        assert (0.02 if name.startswith("ambience/") else 0.1) < np.abs(sound).max() < 0.9
        assert np.abs(sound[:3]).max() < 0.002
        assert np.abs(sound[-20:]).max() < 0.001
        assert abs(sound.mean()) < 0.003
        hertz, power = spectrum(sound)
        assert power[hertz > 10_000].sum() < 1e-4 * power.sum()
        assert power[(hertz > 2500) & (hertz < 5000)].sum() < 0.04 * power.sum()


def test_every_recipe_is_in_the_catalogue_under_a_name_of_its_own():
    for module in iter_modules(effects.__path__, "floe.audio.effects."):
        for cue in vars(import_module(module.name)).values():
            assert not isinstance(cue, Cue) or CUES[cue.name] is cue, cue.name


@pytest.mark.parametrize("name", PITCHED)
def test_a_pitched_cue_is_on_f_major_pentatonic(name):
    for sound in takes(name):
        pitch = semitones_above_f(sound)
        assert pitch == pytest.approx(round(pitch), abs=0.25)
        assert round(pitch) % 12 in (0, 2, 4, 7, 9)


@pytest.mark.parametrize("name", [*RUNS, *BLIPS])
def test_a_cue_that_is_moved_up_the_scale_starts_on_f(name):
    assert round(semitones_above_f(takes(name)[0])) % 12 == 0


@pytest.mark.parametrize(
    ("name", "way"), [("bought", 1), ("review_4", 1), ("review_2", -1), ("review_1", -1), ("fight_lost", -1)]
)
def test_good_news_rises_and_bad_news_falls(name, way):
    sound = takes(name)[0]
    first, last = sound[: RATE // 25], sound[RATE // 5 :]
    assert way * (semitones_above_f(last) - semitones_above_f(first)) > 3


def strongest_partials(sound, count):
    """In semitones above F."""
    hertz, power = spectrum(sound)
    found = []
    for _ in range(count):
        peak = hertz[power.argmax()]
        found.append(12 * np.log2(peak / 349.23))
        power[(hertz > peak / 1.12) & (hertz < peak * 1.12)] = 0
    return found


@pytest.mark.parametrize("name", TWO_NOTES)
def test_two_notes_are_a_fourth_or_a_fifth_apart(name):
    first, second = strongest_partials(takes(name)[0], 2)
    assert round(abs(first - second)) in (5, 7)


@pytest.mark.parametrize("name", ["pick_up", "put_down", "crew_carry", "coin", "pay_in", "plate"])
def test_a_note_that_is_heard_all_day_has_harmonic_overtones(name):
    # The blow itself has no pitch.
    hertz, power = spectrum(synth.faded(takes(name)[0], 0.03, 0))
    multiples = hertz / min(hertz[power > power.max() / 10].min() * 1.02, hertz[power.argmax()])
    is_between = (multiples > 1.3) & (np.abs(multiples - np.round(multiples)) > 0.3)
    assert power[is_between].sum() < 0.003 * power.sum()


def test_what_is_heard_all_day_is_well_below_what_is_rare():
    loudest = max(synth.loudness(sound) for name in FREQUENT for sound in takes(name))
    assert all(synth.loudness(takes(name)[0]) > loudest + 4 for name in ("bought", "fanfare", "news"))
    assert synth.loudness(takes("crew_carry")[0]) < synth.loudness(takes("pick_up")[0]) - 10


def test_takes_differ_but_each_is_always_the_same():
    first, second, *_ = takes("step_snow")
    assert not np.array_equal(first, second)
    assert np.array_equal(first, CUES["effect/step_snow"].render())


@pytest.mark.parametrize(("name", "seconds"), [("jingle", 2), ("rain", 2), ("stage_up", 6)])
def test_a_timed_cue_lasts_its_time(name, seconds):
    assert len(takes(name)[0]) / RATE == pytest.approx(seconds, rel=0.025)


def test_overlapping_rain_holds_steady():
    shower = synth.mix(*((i * (RAIN_S - RAIN_OVERLAP_S), take) for i, take in enumerate(takes("rain"))))
    quarter_seconds = shower[RATE // 2 : RATE * 9 // 2].reshape(16, -1).std(axis=1)
    assert quarter_seconds.max() < quarter_seconds.min() * synth.amplitude(2)


@pytest.mark.parametrize(("hertz", "gain"), [(300, 1), (3000, 0.5), (14_000, 1)])
def test_easing_halves_3_khz_and_leaves_the_rest(hertz, gain):
    tone = np.sin(2 * np.pi * hertz * synth.times(0.2))
    assert synth.eased(tone).std() / tone.std() == pytest.approx(gain, abs=0.02)


def test_degrees_go_on_through_the_octaves():
    assert [scale.semitones(degree) for degree in range(-2, 7)] == [-5, -3, 0, 2, 4, 7, 9, 12, 14]
    assert scale.note(2) == pytest.approx(440, abs=0.01)
