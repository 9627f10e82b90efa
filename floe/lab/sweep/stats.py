"""The mean of paired differences, and how sure of it one can be."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tan
from statistics import fmean, stdev

from msgspec import Struct

CONFIDENCE = 0.95
# Beyond this, Student's t is within a tenth of a percent of where it ends up.
_MOST_FREEDOM = 1500


class Interval(Struct, frozen=True):
    mean: float
    # Half the width of the interval. None if there is only one sample, which says nothing of the spread.
    margin: float | None

    @property
    def is_clear(self) -> bool:
        """Of zero."""
        return self.margin is not None and abs(self.mean) > self.margin


def interval(samples: Sequence[float]) -> Interval:
    """Student's t interval for their mean."""
    if len(samples) == 1:
        return Interval(samples[0], None)
    reach = critical_t(min(len(samples) - 1, _MOST_FREEDOM))
    return Interval(fmean(samples), reach * stdev(samples) / sqrt(len(samples)))


@cache
def critical_t(freedom: int) -> float:
    low, high = 0.0, pi / 2
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _chance_within(middle, freedom) < CONFIDENCE else (low, middle)
    return sqrt(freedom) * tan(low)


def _chance_within(angle: float, freedom: int) -> float:
    """That |t| is below sqrt(freedom) * tan(angle). For whole degrees of freedom the series is finite."""
    is_odd = freedom % 2
    total, term = 0.0, cos(angle) if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * total) if is_odd else sin(angle) * total
