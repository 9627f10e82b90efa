"""How sure a mean is."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

# Student's t at 95%, for 1 degree of freedom and up. Beyond these, the series in `_t` is as good.
_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


def interval(samples: Sequence[float]) -> tuple[float, float] | None:
    """Where the true mean lies, with 95% confidence. One sample cannot say."""
    if len(samples) < 2:
        return None
    mean, margin = fmean(samples), _t(len(samples) - 1) * stdev(samples) / sqrt(len(samples))
    return mean - margin, mean + margin


def _t(freedom: int) -> float:
    return _T[freedom - 1] if freedom <= len(_T) else 1.96 + 2.372 / freedom + 3.08 / freedom**2
