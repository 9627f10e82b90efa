import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from floe.input.gamepad import Gamepads
from floe.input.intent import Action, Device, Intent
from tests.app.booth import FakePad


def read(gamepads):
    gamepads.read_into(intent := Intent())
    return intent


def test_a_drifting_stick_does_nothing():
    assert read(Gamepads(lambda: [FakePad((0.12, -0.12))])) == Intent()


@given(st.floats(-1, 1), st.floats(-1, 1))
def test_no_tilt_goes_faster_than_full_speed(right, up):
    assert math.hypot(*read(Gamepads(lambda: [FakePad((right, up))])).move) <= 1 + 1e-9


def test_a_button_or_a_flick_is_pressed_once_however_long_it_is_held():
    gamepads = Gamepads(lambda: [FakePad((0, 1), {"face_a"})])
    first, second = read(gamepads), read(gamepads)
    assert (first.pressed, first.device) == ({Action.MAIN, Action.UP}, Device.GAMEPAD)
    assert (second.pressed, second.held) == (set(), {Action.MAIN})
    assert second.move == pytest.approx((0, 1))


def test_a_pad_can_come_and_go():
    pads = [FakePad()]
    gamepads = Gamepads(lambda: pads)
    pads.append(FakePad((1, 0), {"face_a"}))
    assert read(gamepads).move == pytest.approx((1, 0))
    pads.clear()
    assert read(gamepads) == Intent()


def test_the_dead_zone_and_the_sensitivity_follow_their_settings():
    def speed(tilt, dead_zone, sensitivity):
        gamepads = Gamepads(lambda: [FakePad((tilt, 0))])
        gamepads.dead_zone, gamepads.sensitivity = dead_zone, sensitivity
        return read(gamepads).move[0]

    assert speed(0.4, 10, 5) == 0 < speed(0.4, 4, 1) < speed(0.4, 4, 5) < speed(0.4, 4, 10) < 1
    assert speed(1, 10, 1) == pytest.approx(1)
