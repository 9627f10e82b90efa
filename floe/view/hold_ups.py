"""A worker who has been kept waiting shows what for."""

import math
from collections.abc import Hashable

from floe.render.crowd import Pose
from floe.view.motion import Vector, overshoot
from floe.view.show import Bubble, Show

# Waits shorter than this are only the ordinary rhythm of the work.
SHOWN_AFTER_S = 2.0
_OVER_A_HAT_M = 2.45
# Of those who stand this close and want the same thing, one speaks for all.
_EARSHOT_M = 3.0


class HoldUps:
    def __init__(self, show: Show, after_s: float = SHOWN_AFTER_S) -> None:
        self._show, self._after_s = show, after_s
        self._since: dict[Hashable, float] = {}

    def show(self, worker: Hashable, waits_for: str, pose: Pose) -> None:
        self.show_at(worker, waits_for, (pose.x, pose.y, pose.z + _OVER_A_HAT_M))

    def show_at(self, worker: Hashable, waits_for: str, above: Vector) -> None:
        """`waits_for` is an icon's name, `room`, or nothing."""
        show = self._show
        if not waits_for:
            self._since.pop(worker, None)
        elif (late := show.time - self._since.setdefault(worker, show.time) - self._after_s) > 0:
            icon, note = ("clock", "floor.no_room") if waits_for == "room" else (waits_for, "floor.lacking")
            asking_too = (other for other in show.bubbles if other.note and other.face == icon)
            if all(math.dist(other.at, above) > _EARSHOT_M for other in asking_too):
                show.bubbles.append(Bubble(above, icon, size=overshoot(late * 4), note=show.words(note)))
