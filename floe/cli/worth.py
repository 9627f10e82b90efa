"""`floe worth`."""

from pathlib import Path

import click

from floe.cli import options
from floe.content.text import load_words
from floe.lab.bots import BOTS
from floe.lab.presets import start_game
from floe.lab.worth import Worth, worths
from floe.sim.core.units import dollars


@click.command()
@options.start_option()
@options.minutes_option
@options.seed_option
@options.bot_option
@options.balance_options
@click.option(
    "--horizon",
    type=options.Span(0.1, 60),
    default=3.0,
    metavar="MINUTES",
    help="How long to play on, with and without each purchase.",
)
@options.json_option
def worth(
    start: str,
    minutes: float,
    seed: int,
    bot: str,
    balance_file: Path | None,
    settings: tuple[str, ...],
    horizon: float,
    as_json: bool,
) -> None:
    """Measure what each of a bot's purchases gains, and how soon it pays for itself."""
    game = start_game(start, options.rulebook(balance_file, settings), seed)
    duration, ahead = options.whole_ticks(minutes), options.whole_ticks(horizon)
    with options.progress_bar("Weighing", duration) as advance:
        found = worths(game, BOTS[bot], duration, ahead, advance)
    if as_json:
        options.print_json(
            {"seed": game.world.dice.seed, "bot": bot, "horizon_s": ahead / 1000, "purchases": found}
        )
    elif found:
        _print_report(found)
    else:
        click.echo("Nothing was bought. Try more --minutes.")


def _print_report(found: list[Worth]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    words = load_words()
    figures = (
        Column(title, justify="right") for title in ("Price", "Income/min", "Gain/min", "Pays back in")
    )
    table = Table("Time", "What", *figures, box=None)
    for one in found:
        table.add_row(
            words.clock(one.at_s),
            f"{one.id} {one.level}" if one.kind == "level" else one.id,
            words.price(dollars(one.price)),
            words.cash(dollars(one.income)),
            ("-" if one.gain < 0 else "+") + words.cash(dollars(abs(one.gain))),
            "never" if one.payback_s is None else words.clock(one.payback_s),
        )
    Console(highlight=False).print(table)
