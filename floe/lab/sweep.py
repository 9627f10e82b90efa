"""Many runs at once, a process to a core, and the table that they make."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context

from floe.lab.presets import start_game
from floe.lab.run import MILESTONES, Run, longest_wait_s, run
from floe.sim.core.units import Ms
from floe.sim.game import Rulebook

Row = dict[str, str | float | None]

_PLAIN_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?")
_BEGINS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class Trial:
    start: str
    seed: int
    bot: str
    duration: Ms
    rules: Rulebook
    # The value of each key that is varied, as it was typed.
    variant: dict[str, str]


def sweep(trials: Sequence[Trial], jobs: int) -> Iterator[Row]:
    """A row for each trial, in their order. The number of jobs changes nothing but the wall clock."""
    if min(jobs, len(trials)) <= 1:
        yield from map(_try, trials)
        return
    # Spawned, as on Windows and macOS: a process with a progress bar's thread is not safe to fork.
    pool = ProcessPoolExecutor(min(jobs, len(trials)), mp_context=get_context("spawn"))
    try:
        yield from pool.map(_try, trials)
    finally:
        pool.shutdown(cancel_futures=True)


def as_csv(rows: Sequence[Row]) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(rows[0])
    table.writerows([_inert(cell) for cell in row.values()] for row in rows)
    return text.getvalue().encode(errors="backslashreplace")


def _try(trial: Trial) -> Row:
    return _row(trial, run(start_game(trial.start, trial.rules, trial.seed), trial.bot, trial.duration))


def _row(trial: Trial, result: Run) -> Row:
    return {
        "seed": result.seed,
        **trial.variant,
        "start": trial.start,
        "bot": result.bot,
        "game_s": result.game_s,
        **{f"{name}_s": result.milestones.get(name) for name in MILESTONES},
        "longest_wait_s": longest_wait_s(result),
        "stage": result.stage,
        "cash": result.cash,
        "earned": result.earned,
        "last_minute_income": result.minutes[-1].income if result.minutes else None,
        "rating": result.rating,
        "wall_s": result.wall_s,
        "digest": result.digest,
    }


def _inert(cell: str | float | None) -> str | float | None:
    """A spreadsheet would run text that begins like a formula."""
    if isinstance(cell, str) and cell.startswith(_BEGINS_A_FORMULA) and not _PLAIN_NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell
