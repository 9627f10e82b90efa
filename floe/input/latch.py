"""Walking without holding anything down."""

import math

from floe.input.intent import Action, Intent


class Latch:
    """A press starts the player along its axis, and the next press on that axis stops them."""

    def __init__(self) -> None:
        self._right = self._up = 0

    def let_go(self) -> None:
        self._right = self._up = 0

    def move(self, intent: Intent) -> tuple[float, float]:
        # The D-pad presses directions too, but they are for a list.
        pressed = intent.pressed if any(intent.move) else set()
        if right := (Action.RIGHT in pressed) - (Action.LEFT in pressed):
            self._right = 0 if self._right else right
        if up := (Action.UP in pressed) - (Action.DOWN in pressed):
            self._up = 0 if self._up else up
        if intent.pointer_pressed or intent.lost_focus or Action.MAIN in intent.pressed:
            self.let_go()
        length = math.hypot(self._right, self._up) or 1
        return self._right / length, self._up / length
