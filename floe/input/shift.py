"""Sushi Chef's controls. Every station has a key and a button, and each cook has a side of the keyboard."""

from typing import Literal, NamedTuple

from floe.input.intent import Device, Intent, Stroke
from floe.sim.shift.commands import ShiftCommand, TakeOff, tap
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import FIRST, SECOND, Station, owner


class Binding(NamedTuple):
    key: str
    button: str


# The first cook's keys lie under a left hand, and the second's under a right.
BINDINGS: dict[Station, Binding] = {
    "rice": Binding("a", "dpad_left"),
    "nori": Binding("s", "dpad_down"),
    "salmon": Binding("j", "face_x"),
    "tuna": Binding("k", "face_y"),
    "shrimp": Binding("l", "face_b"),
    "avocado": Binding("i", "dpad_right"),
    "rack": Binding("u", "dpad_up"),
    "board": Binding("enter", "face_a"),
}
# For each cook, what takes their latest ingredient off the board.
TAKE_BACK = (Binding("d", "lshoulder"), Binding("backspace", "lshoulder"))
# Under anybody's thumb, so it works only for a cook who is alone.
SERVES_ALONE = "space"

Deed = Station | Literal["take_back"]
# A station, or a place on the board.
Target = Station | int

_KEYS: dict[str, tuple[Deed, int]] = {
    **{binding.key: (station, owner(station)) for station, binding in BINDINGS.items()},
    **{binding.key: ("take_back", cook) for cook, binding in enumerate(TAKE_BACK)},
}
_BUTTONS: dict[str, Deed] = {
    **{binding.button: station for station, binding in BINDINGS.items()},
    **{binding.button: "take_back" for binding in TAKE_BACK},
}


class Hands:
    """Who holds what. The mouse and a second gamepad go to one cook, and the first gamepad to the other."""

    def __init__(self) -> None:
        self.mouse_cook = SECOND
        # What each cook last used, which their stations' badges follow.
        self.devices = [Device.KEYS, Device.KEYS]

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
        if stroke.pad is not None:
            deed, cook = _BUTTONS.get(stroke.button), self.cook_with_pad(stroke.pad)
        elif stroke.button == SERVES_ALONE and not is_coop:
            deed, cook = "board", FIRST
        else:
            deed, cook = _KEYS.get(stroke.button, (None, FIRST))
        return (deed, cook if is_coop else FIRST) if deed else None
