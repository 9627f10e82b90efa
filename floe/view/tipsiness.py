"""One drink too many, in any place. It is all for show: the rules still walk the player straight."""

import math

from floe.kit.palette import WHITE
from floe.render.crowd import Pose
from floe.sim.casino.drinks import tipsy_for
from floe.sim.core.geometry import Point
from floe.view.motion import ahead, approach, bearing, clamp, turn_towards
from floe.view.show import Floater, Show

# Less than a body's radius, so that no wall is walked through.
MOST_ASIDE_M = 0.27
_ZIGZAGS_A_S, _COMES_ON_S, _WEARS_OFF_S = 1.05, 0.5, 0.9
_SWAY_DEGREES, _NOD_DEGREES = 3.2, 1.3
_HOP_M, _HOP_S, _FIZZ_GAP_S = 0.16, 0.3, 0.22


class Tipsiness:
    def __init__(self, show: Show) -> None:
        self._show = show
        self.share = 0.0
        self._was_at, self._course, self._pace = show.game.position, 0.0, 0.0
        self._hiccuped_at, self._is_hiccup_new = -math.inf, False

    def hiccup(self) -> None:
        self._hiccuped_at, self._is_hiccup_new = self._show.time, True

    def stagger(self, at: Point) -> Point:
        """Where the player is drawn, given where they are."""
        show, was_at, self._was_at = self._show, self._was_at, at
        wanted = clamp(tipsy_for(show.game.site) / 1000 / _WEARS_OFF_S)
        self.share = min(wanted, self.share + show.dt / _COMES_ON_S)
        if not self.share:
            self._pace = 0
            return at
        self._pace = approach(self._pace, at != was_at, 6, show.dt)
        if at != was_at:
            self._course = turn_towards(
                self._course, bearing(at[0] - was_at[0], at[1] - was_at[1]), 8, show.dt
            )
        aside = MOST_ASIDE_M * self.share * self._pace * math.sin(show.time * math.tau * _ZIGZAGS_A_S)
        east, north = ahead(self._course + math.pi / 2, aside)
        return at[0] + east, at[1] + north

    def loll(self, pose: Pose) -> None:
        """After the figure has moved."""
        show, head = self._show, (pose.x, pose.y, pose.z + 1.7)
        if self._is_hiccup_new:
            self._is_hiccup_new = False
            show.floaters.append(Floater(head, show.words("champagne.hic"), color=WHITE))
            show.cues.append(("effect/hic", head))
        if (since := show.time - self._hiccuped_at) < _HOP_S:
            pose.z = show.ground(pose.x, pose.y) + _HOP_M * math.sin(math.pi * since / _HOP_S)
        if self.share:
            pose.glance += 0.45 * self.share * math.sin(show.time * 2.7)
            if show.every(_FIZZ_GAP_S):
                show.effects.fizz(head)

    def sway(self) -> tuple[float, float]:
        """Degrees for the camera's heading and pitch."""
        time = self._show.time
        return _SWAY_DEGREES * self.share * math.sin(time * 1.9), _NOD_DEGREES * self.share * math.sin(
            time * 2.6
        )
