"""A sweep's findings, for the terminal."""

from rich.console import Console
from rich.table import Column, Table

from floe.lab.sweep import findings, wording
from floe.lab.sweep.results import Results
from floe.lab.sweep.trial import Failure

_MOST_LISTED = 20


def print_summary(results: Results, with_targets: bool) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    for entrant, outcomes in enumerate(results.outcomes):
        if len(results.outcomes) > 1:
            role = " (the baseline)" if entrant == results.plan.baseline else ""
            console.print(f"\n{wording.entrant_name(results.plan, entrant)}{role}", style="bold")
        if outcomes:
            console.print(_ranges(results, entrant))
    _print_differences(console, results)
    _print_trouble(console, results)
    if with_targets:
        _print_targets(console, results)


def _ranges(results: Results, entrant: int) -> Table:
    table = Table("", *(Column(title, justify="right") for title in ("Runs", "Least", "Most")), box=None)
    for name in (*results.milestones, "longest_wait"):
        times = findings.spread(results, entrant, f"{name}_s")
        extremes = ("-" if time is None else wording.clock(time) for time in (times.least, times.most))
        table.add_row(name, f"{times.reached} of {times.runs}", *extremes)
    return table


def _print_differences(console: Console, results: Results) -> None:
    plan = results.plan
    for entrant in plan.order:
        if (rival := plan.rival(entrant)) is None or not (found := findings.differences(results, entrant)):
            continue
        title = f"{wording.entrant_name(plan, entrant)} against {wording.entrant_name(plan, rival)}"
        table = Table("", Column("Change (95%)", justify="right"), "", box=None)
        for one in found:
            cells = one.figure.removesuffix("_s"), wording.change(one), wording.meaning(one)
            table.add_row(*cells, style="dim" if one.margin is not None and not one.is_clear else None)
        console.print(f"\n{title}, seed by seed", style="bold")
        console.print(table)


def _print_trouble(console: Console, results: Results) -> None:
    if troubled := findings.in_trouble(results):
        console.print(f"\n{wording.counted(len(troubled), 'run')} in trouble", style="bold")
    for entrant, seed in troubled[:_MOST_LISTED]:
        run = f"{wording.entrant_name(results.plan, entrant)}, seed {seed}"
        console.print(f" {results.status(entrant, seed)}: {run}. {wording.trouble(results, entrant, seed)}")
    if len(troubled) > _MOST_LISTED:
        console.print(f" The other {len(troubled) - _MOST_LISTED:,} are in the status column of runs.csv.")
    for (entrant, seed), found in results.worths.items():
        if isinstance(found, Failure):
            run = f"{wording.entrant_name(results.plan, entrant)}, seed {seed}"
            console.print(f"\nThe purchases of {run} could not be weighed. {found.error}")


def _print_targets(console: Console, results: Results) -> None:
    plan, tables = results.plan, dict[int, Table]()
    for check in findings.checks(results):
        target, judged = plan.targets[check.target], check.judgement
        columns = (Column(title, no_wrap=True) for title in ("Wanted", "Measured"))
        tables.setdefault(check.entrant, Table("Target", *columns, "", box=None)).add_row(
            target.title or check.target,
            target.wanted,
            wording.span(judged.least_s, judged.most_s) if judged else "-",
            wording.verdict(judged),
            style="dim" if judged is None else None if judged.verdict == "met" else "bold red",
        )
    for entrant, table in tables.items():
        console.print(f"\nTargets for {wording.entrant_name(plan, entrant)}", style="bold")
        console.print(table)
