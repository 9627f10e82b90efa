"""The sky over the café, by its own clock."""

import numpy as np

from floe.render.mood import Mood
from floe.sim.cafe.clock import TimeOfDay
from floe.sim.core.seasons import Season
from floe.view.motion import clamp, smooth
from floe.view.sky import Sky

_SEASONS = (Season.SUMMER, Season.AUTUMN, Season.WINTER, Season.SPRING)
_DAYS_A_SEASON = 3
# Shares of the day.
_MORNING_ENDS, _EVENING_STARTS = 0.2, 0.68
# The sun moves in steps, since shadows that crept would shimmer.
_MORNING_SUN, _SUN_MOVES_S = np.array((-0.5, -0.62, 0.6)), 5
# Darker than the shore's dusk, so that the room glows.
_EVENING_GLOOM = 0.55


class Daylight(Sky):
    def __init__(self) -> None:
        super().__init__()
        self._is_morning, self._morning = False, 0.0

    @property
    def is_settled(self) -> bool:
        return super().is_settled and self._morning == self._is_morning

    def follow(self, time: TimeOfDay) -> None:
        season = _SEASONS[(time.day - 1) // _DAYS_A_SEASON % len(_SEASONS)]
        self.head_for(season, dusk=time.share >= _EVENING_STARTS, raining=False)
        self._is_morning = time.share < _MORNING_ENDS

    def advance(self, dt: float) -> None:
        super().advance(dt)
        self._morning = clamp(self._morning + (dt if self._is_morning else -dt) / _SUN_MOVES_S)

    def colour(self, mood: Mood) -> None:
        mood.blend(self.seasons, self.dusk, rain=0, gloom=_EVENING_GLOOM * self.dusk)
        sun = np.array(mood.to_sun)
        mood.move_sun(sun + (_MORNING_SUN - sun) * smooth(self._morning))
