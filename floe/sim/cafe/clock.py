"""The café's own time of day. One day's closing is the next one's opening."""

from msgspec import Struct

from floe.sim.cafe.balance import ClockRules
from floe.sim.core.units import Ms, ms


class TimeOfDay(Struct, frozen=True):
    # From 1.
    day: int
    hour: int
    minute: int
    # How much of the day has gone.
    share: float


def time_of_day(rules: ClockRules, now: Ms) -> TimeOfDay:
    hour = ms(rules.hour_s)
    days, since_opening = divmod(now, day_length(rules))
    hours, past = divmod(since_opening, hour)
    return TimeOfDay(
        days + 1, (rules.opens + hours) % 24, past * 60 // hour, since_opening / day_length(rules)
    )


def day_length(rules: ClockRules) -> Ms:
    return ms(rules.hour_s) * len(rules.rush)


def rush(rules: ClockRules, now: Ms) -> float:
    return rules.rush[now // ms(rules.hour_s) % len(rules.rush)]
