"""`floe play`."""

import contextlib
import logging
from pathlib import Path

import click

from floe.cli import options
from floe.lab.presets import PRESETS, read_start
from floe.save.settings import Graphics
from floe.save.snapshot import restore


@click.command()
@options.start_option(default=None)
@click.option(
    "--data-dir", type=click.Path(file_okay=False, path_type=Path), help="Where saves and settings go."
)
@options.graphics_option(default=None)
@options.window_option
@click.option("--mute", is_flag=True, help="Play without sound.")
@options.seed_option
@options.balance_options
def play(
    start: str | None,
    data_dir: Path | None,
    graphics: Graphics | None,
    window: tuple[int, int],
    mute: bool,
    seed: int,
    balance_file: Path | None,
    settings: tuple[str, ...],
) -> None:
    """Play. --start skips the title, and never overwrites a saved game."""
    from floe.app import folder
    from floe.app.run import Start, run_in_window
    from floe.app.shell import Shell

    logging.basicConfig(format="%(message)s")
    rules, begin = options.rulebook(balance_file, settings), None
    if start in PRESETS:
        begin = Start(PRESETS[start](rules, seed), None)
    elif start is not None:
        contents = read_start(start)
        begin = Start(restore(contents, rules), contents.lessons, contents.look)
    if begin and data_dir and folder.has_a_save(data_dir):
        click.echo(
            f"{data_dir} already has a save, so this game goes in a folder that is thrown away.", err=True
        )
        data_dir = None
    kept = data_dir or (None if begin else folder.default_folder())
    with contextlib.nullcontext(kept) if kept else folder.throw_away_folder() as where:
        status = run_in_window(Shell(window, sound=not mute), where, rules, graphics, begin)
    raise SystemExit(status)
