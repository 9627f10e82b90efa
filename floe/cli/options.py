"""Options and output that several subcommands share."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from floe.content.files import BadInputError
from floe.content.rulebook import rulebook_with
from floe.lab.games import BOT_NAMES
from floe.lab.presets import CELLAR, LISTED, cellar_with
from floe.save.output import check_outputs as check_outputs
from floe.save.output import write_output as write_output
from floe.sim.cellar.balance import BOSSES
from floe.sim.core.dice import MOST_SEED
from floe.sim.core.difficulty import DIFFICULTIES
from floe.sim.core.units import MINUTE_MS, TICK_MS, Ms
from floe.sim.game import Rulebook

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
_MOST_MINUTES = 6000
_WINDOW_PIXELS = range(240, 8193)


class Span(click.FloatRange):
    """A range that, unlike click's, also refuses NaN."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if number != number:
            self.fail(f"{value} is not a number.", param, ctx)
        return number


class WindowSize(click.ParamType[tuple[int, int]]):
    name = "WxH"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        size = re.fullmatch(r"(\d{1,5})[xX](\d{1,5})", str(value))
        if not size or not all(int(side) in _WINDOW_PIXELS for side in size.groups()):
            limits = f"{_WINDOW_PIXELS[0]} to {_WINDOW_PIXELS[-1]}"
            self.fail(f"{value!r} is not a size such as 1280x720, with each side from {limits}.", param, ctx)
        return int(size[1]), int(size[2])


def start_option(default: str | None = "new") -> Callable[[F], F]:
    """With `--bosses`, which comes to the command as part of `start`."""

    def keep_bosses(context: click.Context, _: click.Parameter, bosses: int | None) -> None:
        context.meta["bosses"] = bosses

    def with_bosses(context: click.Context, _: click.Parameter, start: str | None) -> str | None:
        if (bosses := context.meta["bosses"]) is None:
            return default if start is None else start
        if start not in (None, CELLAR):
            raise BadInputError(f"--bosses goes with --start {CELLAR}, not {start}. Leave one of them out.")
        return cellar_with(bosses)

    start = click.option("--start", metavar="X", callback=with_bosses, help=f"A save, or a preset: {LISTED}.")
    bosses = click.option(
        "--bosses",
        type=click.IntRange(0, len(BOSSES)),
        is_eager=True,
        expose_value=False,
        callback=keep_bosses,
        help="Start in the cellar with this many beaten.",
    )
    return lambda command: start(bosses(command))


def seed_option(command: F) -> F:
    seeds = click.IntRange(0, MOST_SEED)
    return click.option("--seed", type=seeds, default=1, help="The dice of a preset. A save keeps its own.")(
        command
    )


def minutes_option(command: F) -> F:
    minutes = Span(0, _MOST_MINUTES)
    return click.option("--minutes", type=minutes, default=60.0, help="Game time; may be a fraction.")(
        command
    )


def bot_option(command: F) -> F:
    return click.option("--bot", type=click.Choice(BOT_NAMES), show_default="the game's own")(command)


def difficulty_option(command: F) -> F:
    levels = click.Choice(DIFFICULTIES)
    return click.option("--difficulty", type=levels, show_default="standard, or a save's own")(command)


def balance_options(command: F) -> F:
    file = click.option("--balance", "balance_file", type=FILE, help="A TOML file of the numbers to change.")
    settings = click.option(
        "--set", "settings", multiple=True, metavar="KEY=VALUE", help="Change one number."
    )
    return file(settings(command))


def graphics_option(default: str | None) -> Callable[[F], F]:
    return click.option("--graphics", type=click.Choice(["auto", "low", "high"]), default=default)


def window_option(command: F) -> F:
    return click.option("--window", type=WindowSize(), default="1280x720", help="In pixels.")(command)


def json_option(command: F) -> F:
    return click.option("--json", "as_json", is_flag=True, help="Print one JSON document and nothing else.")(
        command
    )


def rulebook(balance_file: Path | None, settings: tuple[str, ...]) -> Rulebook:
    return rulebook_with(balance_file, settings)


def whole_ticks(minutes: float) -> Ms:
    return round(minutes * MINUTE_MS / TICK_MS) * TICK_MS


@contextmanager
def progress_bar(title: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives what to call with each step done. Drawn on standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        yield partial(bar.advance, bar.add_task(title, total=total))


def print_json(document: object) -> None:
    try:
        click.echo(msgspec.json.encode(document))
    except UnicodeEncodeError:
        # A file's name need not be UTF-8, and only the standard library will escape one that is not.
        click.echo(json.dumps(msgspec.to_builtins(document)))
