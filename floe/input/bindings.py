"""Which key and which button work each control. Every control always has its own."""

from collections.abc import Mapping
from itertools import combinations

from floe.input.controls import ALSO_ON_A_PAD, BUTTONS, CONTROLS, FIXED_KEYS, KEYS, SPARE_KEYS, WALKING, Place
from floe.input.intent import Action


class Layout:
    """One device's. `changes` are the player's, and are all that is stored."""

    def __init__(self, is_pad: bool, changes: Mapping[str, str] | None = None) -> None:
        self.is_pad = is_pad
        starts = {name: control.button if is_pad else control.key for name, control in CONTROLS.items()}
        self.inputs = {name: (changes or {}).get(name, start) for name, start in starts.items() if start}
        self.changes = {name: bound for name, bound in self.inputs.items() if bound != starts[name]}
        self.actions = self._actions()

    @property
    def is_sound(self) -> bool:
        allowed = all(self._may_have(name, bound) for name, bound in self.inputs.items())
        return allowed and not any(self._clash(*pair) for pair in combinations(self.inputs, 2))

    def rebound(self, name: str, wanted: str) -> "Layout | None":
        """Whatever would then clash trades places with it. None if that would take a key that is kept."""
        trade = {self.inputs[name]: wanted, wanted: self.inputs[name]}
        moving = [name]
        for mover in moving:
            moving += [
                other
                for other, bound in self.inputs.items()
                if other not in moving and bound == trade[self.inputs[mover]] and _meet(mover, other)
            ]
        layout = Layout(self.is_pad, self.inputs | {mover: trade[self.inputs[mover]] for mover in moving})
        return layout if layout.is_sound else None

    def _may_have(self, name: str, bound: str) -> bool:
        """A cook has no menus to work, so the arrows, Enter and the digits are free in the kitchen."""
        if self.is_pad:
            return bound in BUTTONS
        if CONTROLS[name].places is Place.KITCHEN:
            return bound in KEYS and Action.FULLSCREEN not in FIXED_KEYS.get(bound, ())
        return bound in KEYS and bound not in FIXED_KEYS and not bound.isdigit()

    def _clash(self, one: str, other: str) -> bool:
        return self.inputs[one] == self.inputs[other] and _meet(one, other)

    def _actions(self) -> dict[str, tuple[Action, ...]]:
        actions = {} if self.is_pad else dict(FIXED_KEYS)
        for name, bound in self.inputs.items():
            meant = (CONTROLS[name].action, ALSO_ON_A_PAD.get(name) if self.is_pad else None)
            actions[bound] = (*actions.get(bound, ()), *filter(None, meant))
        taken = {bound for name, bound in self.changes.items() if CONTROLS[name].action}
        for key, action in SPARE_KEYS.items():
            if not self.is_pad and key not in taken:
                actions[key] = (*actions.get(key, ()), action)
        return actions


class Bindings:
    """Shared by what reads the devices and by what names their buttons."""

    def __init__(self) -> None:
        self.keys, self.buttons = Layout(is_pad=False), Layout(is_pad=True)

    def is_for_walking(self, key: str) -> bool:
        return any(self.keys.inputs[way] == key for way in WALKING)


def _meet(one: str, other: str) -> bool:
    return bool(CONTROLS[one].places & CONTROLS[other].places)
