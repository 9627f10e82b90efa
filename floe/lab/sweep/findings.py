"""What a sweep's results say: differences from the baseline, targets met and missed, and runs in trouble."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from statistics import fmean, median

from msgspec import Struct
from msgspec.structs import asdict

from floe.lab.intervals import interval
from floe.lab.sweep.results import Results
from floe.lab.targets import Judgement, judge


class Difference(Struct):
    """An entrant's figure less its rival's, seed by seed."""

    figure: str
    # Seeds that both played, and on how many of them each has the figure.
    pairs: int
    reached: int
    rival_reached: int
    # None unless both have it on every one of them: a mean of the runs that got there would flatter.
    mean: float | None = None
    # Half the width of the mean's 95% interval. One seed gives none.
    margin: float | None = None
    # To put the change in proportion.
    rival_mean: float | None = None
    # If only one side ever fell short: the mean had its runs got there just as they ended.
    bound: float | None = None

    @property
    def is_clear(self) -> bool:
        """The interval leaves out zero."""
        return self.mean is not None and self.margin is not None and abs(self.mean) > self.margin


class Spread(Struct):
    runs: int
    reached: int
    # Of those that have the figure.
    least: float | None
    most: float | None
    # Of them all, with those that lack it counted last. None if that is half or more.
    median: float | None


class Check(Struct):
    target: str
    entrant: int
    # None if it does not apply from this start.
    judgement: Judgement | None


def figures_compared(results: Results) -> list[str]:
    return [*(f"{name}_s" for name in results.milestones), *results.plan.kind.compared]


def spread(results: Results, entrant: int, figure: str) -> Spread:
    return spread_of([outcome.figures[figure] for outcome in results.outcomes[entrant].values()])


def spread_of(figures: Sequence[float | None]) -> Spread:
    found = [figure for figure in figures if figure is not None]
    middle = median(inf if figure is None else figure for figure in figures) if found else inf
    least, most = min(found, default=None), max(found, default=None)
    return Spread(len(figures), len(found), least, most, None if middle == inf else middle)


def difference(results: Results, entrant: int, figure: str) -> Difference | None:
    """None for the baseline, or if neither side has the figure."""
    if (rival := results.plan.rival(entrant)) is None:
        return None
    ours, theirs = results.outcomes[entrant], results.outcomes[rival]
    statuses = (results.status(side, seed) for side in (entrant, rival) for seed in results.outcomes[side])
    if figure == "longest_wait_s" and any(status != "ok" for status in statuses):
        # The wait that such a run ended in is not counted, so it would look shorter.
        return None
    pairs = [
        (ours[seed].figures[figure], theirs[seed].figures[figure]) for seed in sorted(ours.keys() & theirs)
    ]
    whole = [(mine, other) for mine, other in pairs if mine is not None and other is not None]
    reached, rival_reached = (sum(pair[side] is not None for pair in pairs) for side in (0, 1))
    if not (reached or rival_reached):
        return None
    found = Difference(figure, len(pairs), reached, rival_reached)
    if len(whole) == len(pairs):
        changes = [mine - other for mine, other in whole]
        found.mean, found.rival_mean = fmean(changes), fmean(other for _, other in whole)
        found.margin = (ends[1] - ends[0]) / 2 if (ends := interval(changes)) else None
    elif figure not in results.plan.kind.compared and len(pairs) in (reached, rival_reached):
        end_s = results.plan.duration / 1000
        cut_off = [[end_s if time is None else time for time in pair] for pair in pairs]
        found.bound = fmean(mine - other for mine, other in cut_off)
    return found


def differences(results: Results, entrant: int) -> list[Difference]:
    return [found for figure in figures_compared(results) if (found := difference(results, entrant, figure))]


def checks(results: Results) -> list[Check]:
    """Each target, for each entrant whose bot it is meant for."""
    plan, found = results.plan, []
    for name, target in plan.targets.items():
        for index in (index for index in plan.order if plan.entrants[index].bot == target.bot):
            outcomes = sorted(results.outcomes[index].items())
            readings = {seed: one.readings[name] for seed, one in outcomes if name in one.readings}
            judgement = judge(target, readings, is_whole=len(outcomes) == len(plan.seeds))
            found.append(Check(name, index, judgement if readings or not outcomes else None))
    return found


def bottleneck_shares(results: Results, entrant: int) -> dict[str, float]:
    """Of the time of all its runs, the biggest first."""
    outcomes, shares = results.outcomes[entrant].values(), Counter[str]()
    for outcome in outcomes:
        shares.update(outcome.bottlenecks)
    return {name: share / len(outcomes) for name, share in shares.most_common()}


def in_trouble(results: Results) -> list[tuple[int, int]]:
    """The entrant and seed of each run that raised an error, stalled or fell short, in that order."""
    worst_first = ("error", "stalled", "unfinished")
    troubled = [run for run in results.runs() if results.status(*run) != "ok"]
    return sorted(troubled, key=lambda run: worst_first.index(results.status(*run)))


def as_document(results: Results) -> dict[str, object]:
    """For `--json`."""
    plan = results.plan

    def who(index: int | None) -> dict[str, object] | None:
        if index is None:
            return None
        return {"bot": plan.entrants[index].bot, "variant": plan.entrants[index].variant.values}

    return {
        "runs": list(results.rows()),
        "differences": [
            {"of": who(index), "against": who(plan.rival(index)), **asdict(found)}
            for index in plan.order
            for found in differences(results, index)
        ],
        "targets": [
            {"target": check.target, "of": who(check.entrant), **asdict(check.judgement)}
            for check in checks(results)
            if check.judgement
        ],
        "stopped": results.stopped or None,
    }
