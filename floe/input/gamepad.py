"""Gamepads, read through a small protocol so that tests can stand in for one."""

import math
from collections.abc import Callable, Sequence
from typing import Any, Protocol, cast

import panda3d.core as p3

from floe.input.bindings import GAMEPAD
from floe.input.intent import Action, Device, Intent

DEAD_ZONE = 0.22
# How far the stick must go to count as one step in a menu.
_FLICK = 0.6


class Pad(Protocol):
    def stick(self) -> tuple[float, float]: ...

    def buttons(self) -> set[str]: ...


class _PluggedIn:
    def __init__(self, device: p3.InputDevice) -> None:
        self._device = device

    def stick(self) -> tuple[float, float]:
        axes = cast(Any, p3.InputDevice.Axis)
        return self._device.find_axis(axes.left_x).value, self._device.find_axis(axes.left_y).value

    def buttons(self) -> set[str]:
        self._device.poll()
        return {button.handle.name for button in self._device.buttons if button.pressed}


def plugged_in() -> list[Pad]:
    """Asked each frame, so a pad can come and go at any time."""
    gamepads = cast(Any, p3.InputDevice.DeviceClass).gamepad
    return [_PluggedIn(device) for device in p3.InputDeviceManager.get_global_ptr().get_devices(gamepads)]


class Gamepads:
    def __init__(self, find: Callable[[], Sequence[Pad]] = plugged_in) -> None:
        self.find = find
        self._buttons: set[str] = set()
        self._flicked: set[Action] = set()

    def read_into(self, intent: Intent) -> None:
        pads = self.find()
        buttons = {button for pad in pads for button in pad.buttons()}
        right, up = max((pad.stick() for pad in pads), key=lambda stick: math.hypot(*stick), default=(0, 0))
        leanings = {Action.RIGHT: right, Action.LEFT: -right, Action.UP: up, Action.DOWN: -up}
        flicked = {action for action, leaning in leanings.items() if leaning > _FLICK}

        intent.held.update(action for button in buttons for action in GAMEPAD.get(button, ()))
        intent.pressed.update(
            action for button in buttons - self._buttons for action in GAMEPAD.get(button, ())
        )
        intent.pressed.update(flicked - self._flicked)
        intent.sets_off |= bool(flicked - self._flicked)
        if (tilt := math.hypot(right, up)) > DEAD_ZONE:
            strength = min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt
            intent.move = (right * strength, up * strength)
        if tilt > DEAD_ZONE or buttons - self._buttons:
            intent.device = Device.GAMEPAD
        self._buttons, self._flicked = buttons, flicked
