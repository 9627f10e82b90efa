"""`floe shot`."""

from pathlib import Path

import click

from floe.app.picture import pose
from floe.app.poses.panels import PANELS
from floe.app.unattended import unattended
from floe.cli import options
from floe.lab.games import BOT_NAMES, bot_for
from floe.lab.presets import start_game
from floe.render.window import encode_picture
from floe.save.output import check_picture_name
from floe.save.settings import Graphics
from floe.sim.core.difficulty import Difficulty
from floe.sim.core.seasons import Season

_METRES = options.Span(-1000, 1000)


@click.command()
@options.start_option()
@options.graphics_option(default="high")
@click.option(
    "--season", type=click.Choice([season.value for season in Season]), help="Left out, the game's own."
)
@options.window_option
@click.option("--after", type=options.Span(0, 36_000), default=0.0, help="Seconds to play first.")
@click.option("--bot", type=click.Choice(list(BOT_NAMES)), default="none", help="Who plays those seconds.")
@click.option("--at", type=(_METRES, _METRES), metavar="X Y", help="Then walk here.")
@click.option("--panel", type=click.Choice(list(PANELS)), help="Then open this.")
@options.seed_option
@options.difficulty_option
@options.balance_options
@click.option("--out", type=options.FILE, required=True, help="A .png or .jpg file.")
def shot(
    start: str,
    graphics: Graphics,
    season: str | None,
    window: tuple[int, int],
    after: float,
    bot: str,
    at: tuple[float, float] | None,
    panel: str | None,
    seed: int,
    difficulty: Difficulty | None,
    balance_file: Path | None,
    settings: tuple[str, ...],
    out: Path,
) -> None:
    """Take a picture of the real game. Needs no display."""
    check_picture_name(out)
    options.check_outputs([out], [start, balance_file])
    game = start_game(start, options.rulebook(balance_file, settings), seed).at(difficulty)
    player = bot_for(game, bot)
    with unattended(game, graphics, window) as app:
        pose(app, game, player, after, at, panel, Season(season) if season else None)
        options.write_output(out, encode_picture(app.shell.window.pixels(), out.suffix))
