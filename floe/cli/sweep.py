"""`floe sweep`."""

import os
import re
import signal
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from math import prod
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from floe.cli import options
from floe.content.files import BadInputError
from floe.content.rulebook import load_rulebook
from floe.lab.games import BOT_NAMES, kind_of
from floe.lab.presets import PRESETS, kind_of_preset, read_start
from floe.lab.sweep import dispatch, findings
from floe.lab.sweep.plan import Plan, overrides, variants
from floe.lab.sweep.results import Results
from floe.lab.sweep.workers import Workers, on_a_cluster, on_this_machine
from floe.lab.tables import as_csv
from floe.lab.targets_file import load_targets
from floe.save.snapshot import restore
from floe.sim.core.dice import MOST_SEED
from floe.sim.core.difficulty import DIFFICULTIES, Difficulty

_MOST_RUNS = 100_000
# What a shell reports for a program that Ctrl-C ended.
_INTERRUPTED = 130
_COMMA_OUTSIDE_A_LIST = re.compile(r",(?![^\[]*\])")


class _Seeds(click.ParamType[range]):
    name = "A-B"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> range:
        ends = re.fullmatch(r"(\d{1,20})(?:-(\d{1,20}))?", str(value))
        if not ends or not int(ends[1]) <= int(ends[2] or ends[1]) <= MOST_SEED:
            self.fail(f"{value!r} is not a seed, or a rising range of them such as 1-10.", param, ctx)
        return range(int(ends[1]), int(ends[2] or ends[1]) + 1)


@click.command()
@options.start_option()
@options.minutes_option
@click.option("--seeds", "--seed", type=_Seeds(), default="1-10", help="A save keeps its own, and runs once.")
@click.option(
    "--bot",
    "bots",
    type=click.Choice(BOT_NAMES),
    multiple=True,
    show_default="the game's own",
    help="May be repeated.",
)
@click.option(
    "--difficulty",
    "difficulties",
    type=click.Choice(DIFFICULTIES),
    multiple=True,
    show_default="standard, or a save's own",
    help="May be repeated.",
)
@options.balance_options
@click.option("--vary", multiple=True, metavar="KEY=V1,V2", help="Try each value, with each of other keys'.")
@click.option("--check", is_flag=True, help="Play for as long as the targets ask; exit 1 unless all are met.")
@click.option("--targets", "targets_file", type=options.FILE, help="Pacing targets of your own.")
@click.option(
    "--weigh",
    type=click.IntRange(0, _MOST_RUNS),
    default=1,
    metavar="RUNS",
    help="How many runs to measure paybacks on. It is slow.",
)
@click.option("--weigh-minutes", type=options.Span(0, 6000), default=15.0, help="How much of each to weigh.")
@click.option("--jobs", type=click.IntRange(min=1), show_default="one a core", help="Runs at a time.")
@click.option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster instead of this machine.")
@click.option("--out", type=options.FOLDER, required=True, help="For runs.csv, report.html.")
@options.json_option
@click.pass_context
def sweep(
    context: click.Context,
    start: str,
    minutes: float,
    seeds: range,
    bots: tuple[str, ...],
    difficulties: tuple[Difficulty, ...],
    balance_file: Path | None,
    settings: tuple[str, ...],
    vary: tuple[str, ...],
    check: bool,
    targets_file: Path | None,
    weigh: int,
    weigh_minutes: float,
    jobs: int | None,
    scheduler: str | None,
    out: Path,
    as_json: bool,
) -> None:
    """Play many seeds, bots and balances at once, and write a table and a report."""
    table, page, values = out / "runs.csv", out / "report.html", _values_by_key(vary)
    options.check_outputs([table, page], [start, balance_file, targets_file])
    save = None if start in PRESETS else read_start(start)
    opened = restore(save, load_rulebook()) if save else None
    kind = kind_of(opened) if opened else kind_of_preset(start)
    pacing = load_targets(targets_file or kind.targets, kind)
    if check and not (bots or targets_file):
        bots = tuple(target.bot for target in pacing.targets.values())
    bots = tuple(dict.fromkeys(map(kind.bot_name, bots or [None])))
    if check and not any(target.bot in bots for target in pacing.targets.values()):
        wanted = next(iter(pacing.targets.values())).bot
        raise BadInputError(f"--check: no target is for {' or '.join(bots)}. Add --bot {wanted}.")
    if check and context.get_parameter_source("minutes") is ParameterSource.DEFAULT:
        minutes = pacing.play_min
    if opened:
        seeds = range(opened.world.dice.seed, opened.world.dice.seed + 1)
    levels = tuple(dict.fromkeys(difficulties))
    runs = (seeds.stop - seeds.start) * len(bots) * (len(levels) or 1) * prod(map(len, values.values()))
    if runs > _MOST_RUNS:
        asked = f"--seeds, --bot{', --difficulty' * bool(levels)} and --vary"
        raise BadInputError(f"{asked} make {runs:,} runs. Ask for at most {_MOST_RUNS:,}.")
    plan = Plan(
        start=start,
        save=save,
        seeds=seeds,
        bots=bots,
        variants=variants(balance_file, settings, values, levels),
        overrides=overrides(balance_file, settings),
        duration=options.whole_ticks(minutes),
        targets=pacing.targets,
        weighed=min(weigh, runs) if kind.is_weighed else 0,
        weighed_for=options.whole_ticks(min(weigh_minutes, minutes)),
        kind=kind,
    )
    context.with_resource(_one_ctrl_c())
    jobs = min(jobs or os.cpu_count() or 1, runs + plan.weighed)
    with on_this_machine(jobs) if scheduler is None else on_a_cluster(scheduler) as workers:
        _make_folder(out)
        results = _play(plan, workers)
    if results.played:
        options.write_output(table, as_csv(results.rows(), results.columns))
        options.write_output(page, _report(results, {"Balance file": balance_file, "Targets": targets_file}))
    if as_json:
        options.print_json(findings.as_document(results))
    elif results.played:
        from floe.lab.sweep.summary import print_summary

        print_summary(results, with_targets=check or targets_file is not None)
        click.echo(f"\nWrote {table}, a row a run, and {page}.")
    context.exit(_conclude(results, check))


def _values_by_key(vary: tuple[str, ...]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for given in vary:
        key, _, listed = (part.strip() for part in given.partition("="))
        choices = [choice.strip() for choice in _COMMA_OUTSIDE_A_LIST.split(listed)]
        if not all(choices):
            raise BadInputError(f"--vary {given}: write KEY=V1,V2, as in market.slice_price=4,5")
        values[key] = list(dict.fromkeys([*values.get(key, ()), *choices]))
    return values


def _make_folder(folder: Path) -> None:
    """Before the runs, so that none is wasted."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInputError(f"{folder}: cannot be made ({error.strerror}). Name another folder.") from error


@contextmanager
def _one_ctrl_c() -> Iterator[None]:
    """An impatient second press would lose the runs that the first is keeping."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _play(plan: Plan, workers: Workers) -> Results:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        playing = bar.add_task("Playing", total=plan.runs)
        weighing = bar.add_task("Weighing", total=plan.weighed, visible=plan.weighed > 0)

        def show(results: Results) -> None:
            bar.update(playing, completed=results.played)
            bar.update(weighing, completed=len(results.worths))

        return dispatch.sweep(plan, workers, show)


def _report(results: Results, files: dict[str, Path | None]) -> bytes:
    from floe.lab.report.page import render

    named = {role: path.name for role, path in files.items() if path}
    return render(results, named).encode(errors="backslashreplace")


def _conclude(results: Results, check: bool) -> int:
    """Gives the exit status, and says why if it is not 0."""
    verdicts = Counter(one.judgement.verdict for one in findings.checks(results) if one.judgement)
    if results.stopped:
        kept = f"Kept {results.played:,} of {results.plan.runs:,} runs."
        fault = (
            f"{results.stopped}. {kept if results.played else 'No run had finished: nothing was written.'}"
        )
    elif results.has_errors:
        fault = "Some runs raised an error. The report lists them."
    elif check and not verdicts:
        raise BadInputError(f"--check: no target can be timed from {results.plan.start}. Start a new game.")
    elif check and verdicts["met"] < verdicts.total():
        fault = f"Targets: {', '.join(f'{count} {verdict}' for verdict, count in sorted(verdicts.items()))}."
        fault += " More --minutes would settle those not reached." if verdicts["not reached"] else ""
    else:
        return 0
    click.echo(fault, err=True)
    return _INTERRUPTED if results.was_interrupted else 1
