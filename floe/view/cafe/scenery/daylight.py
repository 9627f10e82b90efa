"""The sky over the café, by its own clock."""

from floe.sim.cafe.clock import TimeOfDay
from floe.sim.core.seasons import Season

_SEASONS = (Season.SUMMER, Season.AUTUMN, Season.WINTER, Season.SPRING)
_DAYS_A_SEASON = 3
# The share of the day after which the lamps are lit.
_EVENING = 0.68


def season_at(time: TimeOfDay) -> Season:
    return _SEASONS[(time.day - 1) // _DAYS_A_SEASON % len(_SEASONS)]


def is_evening(time: TimeOfDay) -> bool:
    return time.share >= _EVENING
