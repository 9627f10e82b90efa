import numpy as np
import pytest

from floe.audio.crossover import Crossover
from floe.audio.synth import times

LATE = 42


@pytest.mark.parametrize(("hertz", "least", "most"), [(100, 0.97, 1), (400, 0.65, 0.75), (2200, 0, 0.011)])
def test_a_door_lets_the_bass_through_and_stops_the_trumpet(hertz, least, most):
    tone = np.repeat(20_000 * np.sin(2 * np.pi * hertz * times(0.2))[:, None], 2, axis=1).astype(np.int16)
    lows, _ = Crossover().split(tone)
    assert least <= lows[200:].max() / 20_000 <= most


def test_the_bands_add_up_to_the_tune_however_it_is_cut_into_pieces():
    sound = np.random.default_rng(0).integers(-20_000, 20_000, (3000, 2)).astype(np.int16)
    crossover = Crossover()
    lows, rest = np.concatenate([crossover.split(piece) for piece in np.split(sound, [1, 30, 900])], axis=1)
    assert np.array_equal(lows, Crossover().split(sound)[0])
    assert np.array_equal((lows + rest)[LATE:], sound[:-LATE])
