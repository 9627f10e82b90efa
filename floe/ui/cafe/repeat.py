"""A direction that is held down presses itself again and again, for long lists and the price bar."""

from floe.input.intent import Action, Intent

_DIRECTIONS = {Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT}
_FIRST_S, _EVERY_S = 0.4, 0.09


class Repeat:
    def __init__(self) -> None:
        self._due_s = _FIRST_S

    def add_to(self, intent: Intent, dt: float) -> None:
        held = intent.held & _DIRECTIONS
        self._due_s = self._due_s - dt if held and held.isdisjoint(intent.pressed) else _FIRST_S
        if self._due_s <= 0:
            self._due_s = _EVERY_S
            intent.pressed |= held
