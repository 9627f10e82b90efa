"""`floe sweep`."""

import os
import re
from itertools import groupby, product
from math import prod
from pathlib import Path
from typing import Any

import click

from floe.cli import options
from floe.content.balance import load_balance
from floe.content.files import BadInputError
from floe.content.rulebook import load_rulebook
from floe.content.text import load_words
from floe.lab import sweep as lab
from floe.lab.presets import PRESETS, read_start
from floe.lab.run import MILESTONES

_MOST_RUNS = 100_000
# The most processes that Windows can wait for at once.
_MOST_JOBS = 61
_COMMA_OUTSIDE_A_LIST = re.compile(r",(?![^\[]*\])")


class _Seeds(click.ParamType[range]):
    name = "A-B"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> range:
        ends = re.fullmatch(r"(\d{1,20})(?:-(\d{1,20}))?", str(value))
        if not ends or not int(ends[1]) <= int(ends[2] or ends[1]) <= options.MOST_SEED:
            self.fail(f"{value!r} is not a seed, or a rising range of them such as 1-10.", param, ctx)
        return range(int(ends[1]), int(ends[2] or ends[1]) + 1)


@click.command()
@options.start_option()
@options.minutes_option
@click.option("--seeds", "--seed", type=_Seeds(), default="1-10", help="A save keeps its own, and runs once.")
@options.bot_option
@options.balance_options
@click.option("--vary", multiple=True, metavar="KEY=V1,V2", help="Try each value, with each of other keys'.")
@click.option("--jobs", type=click.IntRange(min=1), show_default="one a core", help="Runs at a time.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True, help="For runs.csv.")
@options.json_option
def sweep(
    start: str,
    minutes: float,
    seeds: range,
    bot: str,
    balance_file: Path | None,
    settings: tuple[str, ...],
    vary: tuple[str, ...],
    jobs: int | None,
    out: Path,
    as_json: bool,
) -> None:
    """Play many seeds and balances at once, and write a row a run."""
    table, values, duration = out / "runs.csv", _values_by_key(vary), options.whole_ticks(minutes)
    options.check_outputs([table], [start, balance_file])
    if start not in PRESETS:
        seeds = range(seed := read_start(start).progress.seed, seed + 1)
    if (runs := (seeds.stop - seeds.start) * prod(map(len, values.values()))) > _MOST_RUNS:
        raise BadInputError(f"--seeds and --vary make {runs:,} runs. Ask for at most {_MOST_RUNS:,}.")
    trials = []
    for chosen in product(*values.values()):
        variant = dict(zip(values, chosen, strict=True))
        rules = load_rulebook(load_balance(balance_file, settings, _as_settings(variant)))
        trials += [lab.Trial(start, seed, bot, duration, rules, variant) for seed in seeds]
    _make_folder(out)

    rows = []
    with options.progress_bar("Playing", runs) as advance:
        for row in lab.sweep(trials, min(jobs or os.cpu_count() or 1, _MOST_JOBS)):
            rows.append(row)
            advance(1)
    options.write_output(table, lab.as_csv(rows))
    if as_json:
        options.print_json({"runs": rows})
    else:
        _print_summary(rows, list(values))
        click.echo(f"\nWrote {table}, a row a run.")


def _values_by_key(vary: tuple[str, ...]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for given in vary:
        key, _, listed = (part.strip() for part in given.partition("="))
        choices = [choice.strip() for choice in _COMMA_OUTSIDE_A_LIST.split(listed)]
        if not all(choices):
            raise BadInputError(f"--vary {given}: write KEY=V1,V2, as in market.slice_price=4,5")
        values[key] = list(dict.fromkeys([*values.get(key, ()), *choices]))
    return values


def _as_settings(variant: dict[str, Any]) -> list[str]:
    return [f"{key}={value}" for key, value in variant.items()]


def _make_folder(folder: Path) -> None:
    """Before the runs, so that none is wasted."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInputError(f"{folder}: cannot be made ({error.strerror}). Name another folder.") from error


def _print_summary(rows: list[lab.Row], varied: list[str]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    console, clock = Console(highlight=False, markup=False, emoji=False), load_words().clock
    for variant, group in groupby(rows, key=lambda row: {key: row[key] for key in varied}):
        runs = list(group)
        table = Table("", *(Column(title, justify="right") for title in ("Runs", "Least", "Most")), box=None)
        for name in (*MILESTONES, "longest_wait"):
            times = [float(time) for row in runs if (time := row[f"{name}_s"]) is not None]
            extremes = (clock(min(times)), clock(max(times))) if times else ("-", "-")
            table.add_row(name, f"{len(times)} of {len(runs)}", *extremes)
        if variant:
            console.print("\n" + " ".join(_as_settings(variant)), style="bold")
        console.print(table)
