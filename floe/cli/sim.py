"""`floe sim`."""

import re
from pathlib import Path
from typing import Any

import click

from floe.cli import options
from floe.cli.sheets import SHEETS, sheets
from floe.cli.timeline import Figures, print_run
from floe.content.files import BadInputError
from floe.lab.bookmark import Bookmark, Moment
from floe.lab.games import MILESTONE_NAMES, bot_for, kind_of
from floe.lab.log import in_seconds
from floe.lab.presets import start_game
from floe.lab.run import run
from floe.save.format import encode
from floe.save.replay import Recorder
from floe.save.snapshot import capture
from floe.sim.core.difficulty import Difficulty
from floe.sim.core.units import Ms

_TIME = re.compile(r"(\d{1,4}:){0,2}\d{1,7}(\.\d+)?", re.ASCII)


class _Moment(click.ParamType[Moment]):
    name = "SECONDS|MILESTONE"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Moment:
        if value in MILESTONE_NAMES:
            return str(value)
        if not _TIME.fullmatch(value):
            listed = ", ".join(MILESTONE_NAMES)
            self.fail(f"{value!r} is not a time such as 750 or 12:30, or one of: {listed}.", param, ctx)
        parts = enumerate(reversed(value.split(":")))
        return round(1000 * sum(float(part) * int(60**place) for place, part in parts))


@click.command()
@options.start_option()
@options.minutes_option
@click.option("--until", type=click.Choice(MILESTONE_NAMES), help="Stop early, at this milestone.")
@options.seed_option
@options.bot_option
@options.difficulty_option
@options.balance_options
@click.option("--save", type=options.FILE, help="Write the final game here.")
@click.option("--save-at", type=_Moment(), help="Make --save write this moment of the run instead.")
@click.option("--record", type=options.FILE, help="Write a replay here.")
@click.option("--csv", "folder", type=options.FOLDER, help=f"Write {', '.join(SHEETS)} into this folder.")
@options.json_option
def sim(
    start: str,
    minutes: float,
    until: str | None,
    seed: int,
    bot: str | None,
    difficulty: Difficulty | None,
    balance_file: Path | None,
    settings: tuple[str, ...],
    save: Path | None,
    save_at: Moment | None,
    record: Path | None,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Play headless ticks with a bot."""
    duration = options.whole_ticks(minutes)
    _check_moment(save_at, save, duration)
    tables = {name: folder / name for name in SHEETS} if folder else {}
    options.check_outputs([save, record, *tables.values()], [start, balance_file])
    game = start_game(start, options.rulebook(balance_file, settings), seed).at(difficulty)
    kind = kind_of(game)
    for option, milestone in (("--until", until), ("--save-at", save_at)):
        if isinstance(milestone, str):
            kind.check_milestone(option, milestone)
    recorder = Recorder(game) if record else None
    bookmark = None if save_at is None else Bookmark(game, bot_for(game, bot), save_at)

    def each_second() -> None:
        if recorder:
            recorder.mark()
        if bookmark:
            bookmark.look()

    result = run(game, bot, duration, each_second, until)
    if save:
        saved = bookmark.save if bookmark else encode(capture(game))
        if saved is None:
            raise BadInputError(
                f"--save-at: the run ended before that moment, after {result.game_s} s, so nothing was "
                "written. Give it more --minutes, or name an earlier one."
            )
        options.write_output(save, saved)
    if record and recorder:
        options.write_output(record, recorder.encode())
    if tables:
        for name, data in sheets(result, kind).items():
            options.write_output(tables[name], data)
    if as_json:
        options.print_json(result)
    else:
        print_run(result, Figures(game.rules, kind))


def _check_moment(moment: Moment | None, save: Path | None, duration: Ms) -> None:
    if moment is not None and save is None:
        raise BadInputError("--save-at needs somewhere to write. Add --save FILE.")
    if isinstance(moment, int) and moment > duration:
        raise BadInputError(
            f"--save-at {in_seconds(moment)}: the run is only {in_seconds(duration)} s long. "
            "Give it more --minutes."
        )
