"""Gamepads, read through a small protocol so that tests can stand in for one."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, cast

import panda3d.core as p3

from floe.input.bindings import Bindings
from floe.input.intent import Action, Device, Intent, Stroke

# A step of the setting, and the step of sensitivity at which speed is in proportion to tilt.
_DEAD_ZONE_A_STEP, _EVEN = 0.055, 5
# How far the stick must go to count as one step in a menu.
_FLICK = 0.6


class Pad(Protocol):
    def stick(self) -> tuple[float, float]: ...

    def right_stick(self) -> tuple[float, float]: ...

    def buttons(self) -> set[str]: ...


@dataclass
class _PluggedIn:
    _device: p3.InputDevice

    def stick(self) -> tuple[float, float]:
        axes = cast(Any, p3.InputDevice.Axis)
        return self._device.find_axis(axes.left_x).value, self._device.find_axis(axes.left_y).value

    def right_stick(self) -> tuple[float, float]:
        axes = cast(Any, p3.InputDevice.Axis)
        return self._device.find_axis(axes.right_x).value, self._device.find_axis(axes.right_y).value

    def buttons(self) -> set[str]:
        """A trigger that is half way in counts as one."""
        self._device.poll()
        axes = cast(Any, p3.InputDevice.Axis)
        triggers = {"ltrigger": axes.left_trigger, "rtrigger": axes.right_trigger}
        pulled = {name for name, axis in triggers.items() if self._device.find_axis(axis).value > 0.5}
        return pulled | {button.handle.name for button in self._device.buttons if button.pressed}


def plugged_in() -> list[Pad]:
    """Asked each frame, so a pad can come and go at any time."""
    gamepads = cast(Any, p3.InputDevice.DeviceClass).gamepad
    return [_PluggedIn(device) for device in p3.InputDeviceManager.get_global_ptr().get_devices(gamepads)]


class Gamepads:
    def __init__(
        self, find: Callable[[], Sequence[Pad]] = plugged_in, bindings: Bindings | None = None
    ) -> None:
        self.find, self._bindings = find, bindings or Bindings()
        # In the settings' steps, from 1 to 10.
        self.dead_zone, self.sensitivity = 4, _EVEN
        self._count = 0
        self._in_use: list[Pad] = []
        self._buttons: set[str] = set()
        self._down: set[Stroke] = set()
        self._flicked: set[Action] = set()

    @property
    def is_touched(self) -> bool:
        return any(
            pad.buttons() or any(self._past_the_dead_zone(*_furthest((pad.stick(), pad.right_stick()))))
            for pad in self.find()
        )

    def read_into(self, intent: Intent) -> None:
        pads, actions = self.find(), self._bindings.buttons.actions
        down = {Stroke(button, number) for number, pad in enumerate(pads) for button in pad.buttons()}
        buttons = {stroke.button for stroke in down}
        right, up = _furthest(pad.stick() for pad in pads)
        leanings = {Action.RIGHT: right, Action.LEFT: -right, Action.UP: up, Action.DOWN: -up}
        flicked = {action for action, leaning in leanings.items() if leaning > _FLICK}

        intent.pads = len(pads)
        intent.lost_pad = self._lost_one(pads, {stroke.pad for stroke in down})
        intent.strokes += sorted(down - self._down)
        intent.held.update(action for button in buttons for action in actions.get(button, ()))
        intent.pressed.update(
            action for button in buttons - self._buttons for action in actions.get(button, ())
        )
        intent.pressed.update(flicked - self._flicked)
        intent.sets_off |= bool(flicked - self._flicked)
        move, intent.look = (
            self._past_the_dead_zone(right, up),
            self._past_the_dead_zone(*_furthest(pad.right_stick() for pad in pads)),
        )
        if any(move):
            intent.move = move
        if any(move) or any(intent.look) or buttons - self._buttons:
            intent.device = Device.GAMEPAD
        self._down, self._buttons, self._flicked = down, buttons, flicked

    def _lost_one(self, pads: Sequence[Pad], pressing: set[int | None]) -> bool:
        was_lost = len(pads) < self._count and any(pad not in pads for pad in self._in_use)
        self._count = len(pads)
        self._in_use = [
            pad
            for number, pad in enumerate(pads)
            if pad in self._in_use or number in pressing or any(self._past_the_dead_zone(*pad.stick()))
        ]
        return was_lost

    def _past_the_dead_zone(self, right: float, up: float) -> tuple[float, float]:
        """Sensitivity bends the way from there to full tilt, which is always full speed."""
        dead_zone = self.dead_zone * _DEAD_ZONE_A_STEP
        if (tilt := math.hypot(right, up)) <= dead_zone:
            return 0, 0
        share = min(1, (tilt - dead_zone) / (1 - dead_zone))
        strength = math.pow(share, 2 ** ((_EVEN - self.sensitivity) / 3)) / tilt
        return right * strength, up * strength


def _furthest(sticks: Iterable[tuple[float, float]]) -> tuple[float, float]:
    return max(sticks, key=lambda stick: math.hypot(*stick), default=(0, 0))
