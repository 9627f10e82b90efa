"""The numbers behind the charts, gathered across seeds."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from floe.lab.log import Purchase
from floe.lab.run import Run
from floe.lab.sweep.findings import Spread, spread_of

Numbers = NDArray[np.float64]

# A longer run's minutes are pooled, so that the page stays small.
_MOST_POINTS = 150
# From this many minutes, takings are averaged with the minute before and after.
_SMOOTHED_FROM = 30


class Band(NamedTuple):
    minutes: Numbers
    least: Numbers
    median: Numbers
    most: Numbers


class Buying(NamedTuple):
    """One tile or level, over the seeds."""

    purchase: Purchase
    at_s: Spread
    longest_wait_s: float


def is_smoothed(run: Run) -> bool:
    return len(run.minutes) >= _SMOOTHED_FROM


def income(runs: Sequence[Run]) -> Band:
    """Dollars a minute. A last, short minute is scaled up to a whole one."""
    ends = _ends(runs[0])
    lengths = np.diff(ends, prepend=0)
    rates = _takings(runs) / lengths
    if is_smoothed(runs[0]):
        padded = np.pad(rates, ((0, 0), (1, 1)), mode="edge")
        rates = (padded[:, :-2] + rates + padded[:, 2:]) / 3
    return _band(ends - lengths / 2, rates)


def lead(runs: Sequence[Run], rivals: Sequence[Run]) -> Band | None:
    """Takings so far, as a multiple of the rival's on the same seed. Only while both have some."""
    seeds = {run.seed for run in runs} & {run.seed for run in rivals}
    if not seeds:
        return None
    # Shifts of different lengths end at different times.
    ends = min(_ends(runs[0]), _ends(rivals[0]), key=lambda minutes: minutes[-1:].sum())
    ours, theirs = (
        _takings([run for run in side if run.seed in seeds]).cumsum(axis=1)[:, : len(ends)]
        for side in (runs, rivals)
    )
    known = (ours * theirs > 0).all(axis=0)
    return _band(ends[known], ours[:, known] / theirs[:, known]) if known.any() else None


def held_back(runs: Sequence[Run], bottleneck: str) -> tuple[Numbers, Numbers]:
    """Minutes, and the share of the time round each for which this was the bottleneck."""
    shares = np.array([[minute.bottlenecks.get(bottleneck, 0) for minute in run.minutes] for run in runs])
    return _pooled(_ends(runs[0])), _pooled(shares.mean(axis=0))


def typical_minute(runs: Sequence[Sequence[Run]], bottleneck: str) -> float:
    """The middle of the time for which it holds anyone back."""
    minutes, shares = np.hstack([held_back(played, bottleneck) for played in runs])
    return float(np.average(minutes, weights=shares + 1e-9))


def buyings(runs: Sequence[Run]) -> list[Buying]:
    """In the order in which they are usually bought."""
    made: dict[tuple[str, int], list[Purchase]] = defaultdict(list)
    for purchase in (purchase for run in runs for purchase in run.purchases):
        made[purchase.id, purchase.level].append(purchase)
    found = [
        Buying(
            each[0],
            spread_of([one.at_s for one in each] + [None] * (len(runs) - len(each))),
            max(one.wait_s for one in each),
        )
        for each in made.values()
    ]
    return sorted(found, key=lambda one: one.at_s.median or one.at_s.most or 0)


def _ends(run: Run) -> Numbers:
    return np.array([minute.at_s / 60 for minute in run.minutes])


def _takings(runs: Sequence[Run]) -> Numbers:
    return np.array([[minute.income for minute in run.minutes] for run in runs], dtype=float)


def _band(minutes: Numbers, by_seed: Numbers) -> Band:
    pooled = np.array([_pooled(row) for row in by_seed])
    return Band(_pooled(minutes), pooled.min(axis=0), np.median(pooled, axis=0), pooled.max(axis=0))


def _pooled(values: Numbers) -> Numbers:
    starts = np.arange(0, len(values), -(-len(values) // _MOST_POINTS))
    pooled: Numbers = np.add.reduceat(values, starts) / np.diff(starts, append=len(values))
    return pooled
