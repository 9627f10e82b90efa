"""The rows of the report's tables, with each bar's ends as percentages of its track."""

from collections.abc import Iterable
from typing import NamedTuple

from floe.lab.sweep import findings
from floe.lab.sweep.findings import Check, Difference, Spread
from floe.lab.sweep.results import Results
from floe.lab.targets import Target

# A bigger sweep is for runs.csv.
MOST_TABLED = 24


class Stretch(NamedTuple):
    left: float
    width: float


class Standing(NamedTuple):
    entrant: int
    figure: str
    spread: Spread
    difference: Difference | None
    # In the ranking, the median and the range. In a comparison, the mean change and its interval.
    mark: float | None
    whisker: Stretch | None


class TargetRow(NamedTuple):
    check: Check
    allowed: Stretch
    measured: Stretch | None

    @property
    def verdict(self) -> str:
        """Empty if the target does not apply."""
        return self.check.judgement.verdict if self.check.judgement else ""


def tabled(results: Results) -> list[int]:
    return [entrant for entrant in results.plan.order if results.outcomes[entrant]][:MOST_TABLED]


def yardstick(results: Results) -> str:
    """The furthest milestone that the baseline reached on every seed, or else the game's chief figure."""
    kind = results.plan.kind
    times = (
        (name, findings.spread(results, results.plan.baseline, f"{name}_s")) for name in results.milestones
    )
    reached = [f"{name}_s" for name, one in times if one.reached == one.runs > 0]
    return reached[-1] if reached and kind.is_a_race else kind.compared[-1]


def ranking(results: Results, figure: str) -> list[Standing]:
    """The soonest first, or the richest."""
    spreads = {entrant: findings.spread(results, entrant, figure) for entrant in tabled(results)}
    top = _top(one.most for one in spreads.values())
    rows = [
        Standing(
            entrant,
            figure,
            one,
            findings.difference(results, entrant, figure),
            None if one.median is None else 100 * max(0, one.median) / top,
            _stretch(one.least, one.most, 0, top),
        )
        for entrant, one in spreads.items()
    ]
    sign = 1 if figure.endswith("_s") else -1
    return sorted(rows, key=lambda row: (row.mark is None, sign * (row.mark or 0)))


def comparisons(results: Results) -> dict[int, list[Standing]]:
    """Every entrant's times share one scale, and each other figure has its own."""
    figures = findings.figures_compared(results)
    found = {
        (one, name): findings.difference(results, one, name) for one in tabled(results) for name in figures
    }
    reach = {
        scale: _top(
            abs(one.mean or one.bound or 0) + (one.margin or 0)
            for one in found.values()
            if one and _scale(one.figure) == scale
        )
        for scale in map(_scale, figures)
    }
    rows: dict[int, list[Standing]] = {}
    for (entrant, figure), one in found.items():
        top, mark, whisker = reach[_scale(figure)], None, None
        if one and (change := one.bound if one.mean is None else one.mean) is not None:
            mark = 50 + 50 * change / top
            whisker = _stretch(change - one.margin, change + one.margin, -top, top) if one.margin else None
        standing = Standing(entrant, figure, findings.spread(results, entrant, figure), one, mark, whisker)
        rows.setdefault(entrant, []).append(standing)
    return rows


def _scale(figure: str) -> str:
    return "seconds" if figure.endswith("_s") else figure


def target_rows(results: Results) -> dict[str, list[TargetRow]]:
    """A target that is not met is shown however many entrants there are."""
    shown, by_target = tabled(results), dict[str, list[Check]]()
    for check in findings.checks(results):
        is_unmet = check.judgement and check.judgement.verdict != "met"
        if (check.entrant in shown or is_unmet) and len(by_target.get(check.target, ())) < 2 * MOST_TABLED:
            by_target.setdefault(check.target, []).append(check)
    return {name: _target_rows(results.plan.targets[name], checks) for name, checks in by_target.items()}


def _target_rows(target: Target, checks: list[Check]) -> list[TargetRow]:
    least_s, most_s = target.bounds
    top = 1.1 * _top([least_s, most_s, *(check.judgement.most_s for check in checks if check.judgement)])
    allowed = Stretch(100 * least_s / top, 100 * ((top if most_s is None else most_s) - least_s) / top)
    return [
        TargetRow(
            check, allowed, _stretch(one.least_s, one.most_s, 0, top) if (one := check.judgement) else None
        )
        for check in checks
    ]


def _top(values: Iterable[float | None]) -> float:
    return 1.04 * max((value for value in values if value and value > 0), default=1)


def _stretch(least: float | None, most: float | None, bottom: float, top: float) -> Stretch | None:
    if least is None or most is None:
        return None
    least, most = max(least, bottom), max(most, bottom)
    return Stretch(100 * (least - bottom) / (top - bottom), 100 * (most - least) / (top - bottom))
