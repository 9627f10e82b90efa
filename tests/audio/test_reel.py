from dataclasses import dataclass

import numpy as np
import pytest

from floe.audio.reel import Reel
from floe.audio.synth import RATE, wav
from floe.audio.workshop.orders import Order, Urgency
from tests.audio.fakes import FakeSupplier

TAIL = RATE // 2


@dataclass
class Drone:
    """Three verses of unequal length, each a low note that is louder with more layers."""

    once: bool = False
    name: str = "drone"
    verses: int = 3
    layers: int = 3

    def length(self, verse):
        return RATE * (2 + verse % 3) + 7

    def verse(self, number, layers):
        count = self.length(number) + TAIL
        note = 0.1 * layers * np.sin(np.arange(count) * (0.01 + 0.002 * number))
        return np.stack([note, -note], axis=1) * np.minimum(1, np.arange(count)[::-1] / TAIL)[:, None]

    def played(self, seconds, layers):
        sound, start = np.zeros(((seconds + 5) * RATE, 2)), 0
        for number in range(self.verses if self.once else seconds):
            verse = self.verse(number % 3, layers)[: max(0, len(sound) - start)]
            sound[start : start + len(verse)] += verse
            start += self.length(number)
        return sound[: seconds * RATE]


def supplier_of(tune):
    return FakeSupplier(lambda order: wav(tune.verse(order.number, order.layers)))


def rolling(*arguments, **named):
    reel = Reel(*arguments, **named)
    reel.roll()
    return reel


def read(reel, seconds):
    """In pieces of any size."""
    rng, left, pieces = np.random.default_rng(1), round(seconds * RATE), [np.zeros((0, 2))]
    while left and len(piece := reel.read(min(left, int(rng.integers(1, RATE // 2))))):
        pieces.append(piece / 32767)
        left -= len(piece)
    return np.concatenate(pieces)


def test_verses_join_to_the_sample_and_go_round():
    tune = Drone()
    assert np.allclose(read(rolling(tune, supplier_of(tune), 2), 14), tune.played(14, 2), atol=1e-4)


def test_a_tune_that_is_sung_once_ends_with_its_tail():
    tune = Drone(once=True)
    heard = read(rolling(tune, supplier_of(tune), 1), 14)
    assert len(heard) == sum(map(tune.length, range(3))) + TAIL
    assert np.allclose(heard, tune.played(14, 1)[: len(heard)], atol=1e-4)


@pytest.mark.parametrize("laps", [0, 2])
def test_it_can_start_in_the_middle_of_a_note_without_a_click(laps):
    tune = Drone()
    heard = read(rolling(tune, supplier_of(tune), 1, start_s=3 + laps * (9 + 21 / RATE)), 3)
    assert not heard[0].any()
    assert np.allclose(heard[500:], tune.played(6, 1)[3 * RATE + 500 :], atol=1e-4)


@pytest.mark.parametrize("after_s", [1, 1.9])
def test_a_new_layer_fades_in_where_the_reel_is(after_s):
    tune = Drone()
    reel = rolling(tune, supplier_of(tune), 1)
    before = read(reel, after_s)
    reel.rescore(3)
    heard = np.concatenate([before, read(reel, 5 - after_s)])
    joined = round((after_s + 0.4) * RATE)
    assert np.allclose(heard[joined:], tune.played(5, 3)[joined:], atol=1e-4)
    assert np.abs(np.diff(heard, axis=0)).max() < 0.01


def test_the_thinner_band_plays_on_until_the_fuller_one_is_ready():
    tune = Drone()
    supplier = supplier_of(tune)
    reel = rolling(tune, supplier, 1)
    supplier.is_prompt = False
    reel.rescore(2)
    assert np.allclose(read(reel, 4), tune.played(4, 1), atol=1e-4)


def test_the_next_verse_is_ordered_a_verse_ahead_and_a_late_one_loses_nothing():
    tune = Drone()
    supplier = supplier_of(tune)
    reel = rolling(tune, supplier, 1)
    assert supplier.orders == [
        (Order("music/drone", 0, 1), Urgency.SOON),
        (Order("music/drone", 1, 1), Urgency.NEXT),
    ]
    supplier.is_prompt = False
    early = read(reel, 8)
    assert len(early) == tune.length(0) + tune.length(1)
    supplier.catch_up()
    assert np.allclose(np.concatenate([early, read(reel, 3)])[: 8 * RATE], tune.played(8, 1), atol=1e-4)


def test_a_cued_reel_orders_one_verse_and_hurries_it_on_rolling():
    supplier = supplier_of(Drone())
    supplier.is_prompt = False
    Reel(Drone(), supplier, 1).roll()
    asked = [(order.number, urgency) for order, urgency in supplier.orders]
    assert asked == [(0, Urgency.SOON), (0, Urgency.NOW), (1, Urgency.NEXT)]


def test_a_nimble_reel_sheds_its_layers_at_once_from_a_take_that_it_kept():
    tune = Drone()
    supplier = supplier_of(tune)
    reel = rolling(tune, supplier, 3, is_nimble=True)
    read(reel, 0.5)
    supplier.is_prompt = False
    reel.rescore(1)
    assert np.allclose(read(reel, 1.5)[RATE // 2 :], tune.played(2, 1)[RATE:], atol=1e-4)
