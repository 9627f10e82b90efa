"""`floe bench`."""

import os
from pathlib import Path

import click

from floe.app.bench import measure
from floe.app.unattended import seat, unattended
from floe.cli import options
from floe.lab.games import bot_for
from floe.lab.presets import EVENINGS, start_game
from floe.save.settings import Graphics


@click.command()
@options.start_option()
@options.graphics_option(default="high")
@click.option("--frames", type=click.IntRange(1, 1_000_000), default=600)
@options.window_option
@options.seed_option
@options.bot_option
@options.balance_options
@options.json_option
def bench(
    start: str,
    graphics: Graphics,
    frames: int,
    window: tuple[int, int],
    seed: int,
    bot: str | None,
    balance_file: Path | None,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Time the real frame loop, with a bot playing 1/60 s a frame. Needs no display."""
    # The mixer does all its work, into a device that makes no sound.
    os.environ.setdefault("ALSOFT_DRIVERS", "null")
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    game = start_game(start, options.rulebook(balance_file, settings), seed)
    player = bot_for(game, bot or ("punter" if start in EVENINGS else None))
    with unattended(game, graphics, window, sound=True) as app:
        seat(app, game, player)
        result = measure(app, frames)
    if as_json:
        options.print_json(result)
        return
    times = result.frame_ms
    click.echo(f"{frames} frames on {result.graphics}, drawn by {result.driver}")
    click.echo(f"Frame: {times.p50} ms median, {times.p99} ms p99, {times.worst} ms worst")
    click.echo(
        f"At most {result.draw_calls} draw calls, {result.triangles:,} triangles and {result.people} people"
    )
    click.echo(f"Start-up {result.startup_s} s, memory {result.rss_mb} MB")
