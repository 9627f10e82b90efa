"""Sushi Chef's controls. Every station has a key and a button, and each cook has a side of the keyboard."""

from typing import Literal, NamedTuple

from floe.input.bindings import Bindings
from floe.input.intent import Device, Intent, Stroke
from floe.sim.shift.commands import ShiftCommand, TakeOff, tap
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import FIRST, SECOND, STATIONS, Station, owner


class Binding(NamedTuple):
    key: str
    button: str


Deed = Station | Literal["take_back"]
# A station, or a place on the board.
Target = Station | int

# For each cook, the control that takes their latest ingredient off the board.
_TAKING_BACK = ("take_back", "second_takes_back")


class Hands:
    """Who holds what. The mouse and a second gamepad go to one cook, and the first gamepad to the other."""

    def __init__(self, bindings: Bindings) -> None:
        self._bindings, self.mouse_cook = bindings, SECOND
        # What each cook last used, which their stations' badges follow.
        self.devices = [Device.KEYS, Device.KEYS]

    def binding(self, station: Station, is_coop: bool) -> Binding:
        key = self._bindings.keys.inputs["serve_alone" if station == "board" and not is_coop else station]
        return Binding(key, self._bindings.buttons.inputs[station])

    def taking_back(self, cook: int) -> Binding:
        return Binding(
            self._bindings.keys.inputs[_TAKING_BACK[cook]], self._bindings.buttons.inputs["take_back"]
        )

    def sit_two(self, intent: Intent) -> None:
        """A first guess: those who came by gamepad will use as many as are plugged in."""
        with_pads = {self.cook_with_pad(pad) for pad in range(intent.pads) if intent.device is Device.GAMEPAD}
        self.devices = [Device.GAMEPAD if cook in with_pads else Device.KEYS for cook in (FIRST, SECOND)]

    def swap(self) -> None:
        self.mouse_cook = 1 - self.mouse_cook
        self.devices.reverse()

    def cook_with_pad(self, pad: int) -> int:
        return self.mouse_cook if pad % 2 else 1 - self.mouse_cook

    def follow(self, intent: Intent, is_coop: bool) -> None:
        for stroke in intent.strokes:
            if meaning := self._meaning(stroke, is_coop):
                self.devices[meaning[1]] = Device.KEYS if stroke.pad is None else Device.GAMEPAD
        if intent.pointer_pressed:
            self.devices[self.mouse_cook if is_coop else FIRST] = Device.MOUSE

    def stroke(self, stroke: Stroke, shift: Shift) -> ShiftCommand | None:
        meaning = self._meaning(stroke, shift.world.is_coop)
        if meaning is None:
            return None
        deed, cook = meaning
        if deed != "take_back":
            return tap(deed, cook)
        theirs = [slot for slot, laid in enumerate(shift.world.board) if shift.cook_at(laid) == cook]
        # With nothing of theirs on it, this asks for a place that the board lacks, and is refused.
        return TakeOff(max(theirs, default=len(shift.world.board)), cook)

    def click(self, target: Target, shift: Shift) -> ShiftCommand:
        cook = self.mouse_cook if shift.world.is_coop else FIRST
        return TakeOff(target, cook) if isinstance(target, int) else tap(target, cook)

    def _meaning(self, stroke: Stroke, is_coop: bool) -> tuple[Deed, int] | None:
        deeds: list[tuple[Binding, Deed, int]] = [
            *((self.binding(station, is_coop=True), station, owner(station)) for station in STATIONS),
            *((self.taking_back(cook), "take_back", cook) for cook in (FIRST, SECOND)),
            (self.binding("board", is_coop), "board", owner("board")),
        ]
        for binding, deed, owned_by in deeds:
            if stroke.button == (binding.key if stroke.pad is None else binding.button):
                cook = owned_by if stroke.pad is None else self.cook_with_pad(stroke.pad)
                return deed, cook if is_coop else FIRST
        return None
