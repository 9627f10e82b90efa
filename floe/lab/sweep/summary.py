"""A sweep's findings, for the terminal."""

from rich.console import Console
from rich.table import Column, Table

from floe.lab.sweep import findings, wording
from floe.lab.sweep.plan import Plan
from floe.lab.sweep.results import Results
from floe.lab.sweep.trial import Failure

_MOST_LISTED = 20


def print_summary(results: Results, with_targets: bool) -> None:
    console, plan = Console(highlight=False, markup=False, emoji=False), results.plan
    for entrant in filter(results.outcomes.__getitem__, plan.order):
        if len(plan.entrants) > 1:
            console.print(f"\n{wording.entrant_name(plan, entrant)}{_role(plan, entrant)}", style="bold")
        console.print(_figures(results, entrant))
    if len(plan.entrants) > 1:
        console.print("\nA change is the mean difference seed by seed, with its 95% interval.")
    _print_trouble(console, results)
    if with_targets:
        _print_targets(console, results)


def _role(plan: Plan, entrant: int) -> str:
    if (rival := plan.rival(entrant)) is None:
        return " (the baseline)"
    return "" if rival == plan.baseline else f" (against {plan.entrants[rival].bot} on the baseline's values)"


def _figures(results: Results, entrant: int) -> Table:
    titles = ["Runs", "Least", "Most", "" if entrant == results.plan.baseline else "Change"]
    columns = (Column(title, justify="right", no_wrap=True) for title in titles)
    table = Table(Column(no_wrap=True), *columns, "", box=None, collapse_padding=True)
    for figure in findings.figures_compared(results):
        one, change = findings.spread(results, entrant, figure), findings.difference(results, entrant, figure)
        table.add_row(
            figure.removesuffix("_s"),
            f"{one.reached} of {one.runs}",
            *("-" if end is None else wording.amount(figure, end) for end in (one.least, one.most)),
            *((wording.change(change), wording.meaning(change)) if change else ()),
        )
    return table


def _print_trouble(console: Console, results: Results) -> None:
    if troubles := wording.troubles(results):
        console.print("\nRuns in trouble", style="bold")
    for one in troubles[:_MOST_LISTED]:
        console.print(f" {one.status}: {wording.entrant_name(results.plan, one.entrant)}, {one.seeds}.")
        console.print(f"   {one.what_happened}")
    if len(troubles) > _MOST_LISTED:
        console.print(" The rest are in the status column of runs.csv.")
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
            wording.span(target, judged) if judged else "-",
            wording.verdict(judged),
            style="dim" if judged is None else None if judged.verdict == "met" else "bold red",
        )
    for entrant, table in tables.items():
        console.print(f"\nTargets for {wording.entrant_name(plan, entrant)}", style="bold")
        console.print(table)
