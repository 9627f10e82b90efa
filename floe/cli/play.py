"""`floe play`."""

import contextlib
import logging
from dataclasses import replace
from pathlib import Path

import click

from floe.app.pace import SPEEDS
from floe.cli import options
from floe.cli.self_test import run_self_test
from floe.content.files import BadInputError
from floe.lab.games import BOT_NAMES, bot_for
from floe.lab.presets import PRESETS, read_start, start_game
from floe.save.settings import Graphics
from floe.sim.core.difficulty import Difficulty


@click.command()
@options.start_option(default=None)
@click.option("--data-dir", type=options.FOLDER, help="Where saves and settings go.")
@options.graphics_option(default=None)
@options.window_option
@click.option("--mute", is_flag=True, help="Play without sound.")
@options.seed_option
@click.option("--bot", type=click.Choice(list(BOT_NAMES)), help="Watch this bot play.")
@click.option(
    "--speed", type=options.Span(SPEEDS[0], SPEEDS[-1]), help="Of a bot's game, in times real time."
)
@click.option("--self-test", is_flag=True, help="Check that the game works here, and exit with 0 or 1.")
@options.difficulty_option
@options.balance_options
def play(
    start: str | None,
    data_dir: Path | None,
    graphics: Graphics | None,
    window: tuple[int, int],
    mute: bool,
    seed: int,
    bot: str | None,
    speed: float | None,
    self_test: bool,
    difficulty: Difficulty | None,
    balance_file: Path | None,
    settings: tuple[str, ...],
) -> None:
    """Play. --start and --bot skip the title, and never overwrite a saved game.

    A --balance file is taken in again each time that it is saved.
    """
    if self_test:
        raise SystemExit(run_self_test("low" if graphics == "low" else "high", sound=not mute))

    from floe.app import folder
    from floe.app.live_balance import LiveBalance
    from floe.app.shell import Shell
    from floe.app.start import Start, Watch
    from floe.audio.playback.device import hushed
    from floe.save.settings import read_settings

    if speed and not bot:
        raise BadInputError("--speed is for watching a bot. Add --bot steady, or leave it out.")
    watch = Watch(bot, speed or 1) if bot else None
    start = "new" if watch and start is None else start
    if difficulty and start is None:
        raise BadInputError("--difficulty goes with --start or --bot. Or choose one on the title screen.")
    logging.basicConfig(format="%(message)s")
    rules, begin = options.rulebook(balance_file, settings), None
    home = data_dir or folder.default_folder()
    if start and start in PRESETS:
        begin = Start(start_game(start, rules, seed), None, watch=watch, home=home)
    elif start is not None:
        begin = replace(Start.saved_as(read_start(start), rules), watch=watch, home=home)
    if begin:
        begin.game.at(difficulty)
    if begin and bot:
        bot_for(begin.game, bot)  # refuses another game's, before a window opens
    if begin and data_dir and (folder.has_a_save(data_dir) or folder.is_signed_in(data_dir)):
        click.echo(
            f"{data_dir} already has a save, so this game goes in a folder that is thrown away.", err=True
        )
        data_dir = None
    kept = data_dir or (None if begin else home)
    live = LiveBalance(balance_file, settings) if balance_file else None
    with contextlib.nullcontext(kept) if kept else folder.throw_away_folder() as where:
        with hushed():
            shell = Shell(window, sound=not mute, vsync=read_settings(where)[0].vsync)
        # The rest of the game is imported behind the loading screen.
        shell.draw_loading(0, "icons", 0)
        from floe.app.run import run_in_window

        status = run_in_window(shell, where, rules, graphics, begin, live)
    raise SystemExit(status)
