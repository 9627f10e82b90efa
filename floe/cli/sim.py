"""`floe sim`."""

from pathlib import Path

import click

from floe.cli import options
from floe.content.text import load_words
from floe.lab.presets import start_game
from floe.lab.run import Run, run
from floe.save.format import encode
from floe.save.replay import Recorder
from floe.save.snapshot import capture
from floe.sim.core.units import dollars


@click.command()
@options.start_option()
@options.minutes_option
@options.seed_option
@options.bot_option
@options.balance_options
@click.option("--save", type=options.FILE, help="Write the final game here.")
@click.option("--record", type=options.FILE, help="Write a replay here.")
@options.json_option
def sim(
    start: str,
    minutes: float,
    seed: int,
    bot: str,
    balance_file: Path | None,
    settings: tuple[str, ...],
    save: Path | None,
    record: Path | None,
    as_json: bool,
) -> None:
    """Play headless ticks with a bot."""
    options.check_outputs([save, record], [start, balance_file])
    game = start_game(start, options.rulebook(balance_file, settings), seed)
    duration = options.whole_ticks(minutes)
    if record:
        recorder = Recorder(game)
        result = run(game, bot, duration, recorder.mark)
        options.write_output(record, recorder.encode())
    else:
        result = run(game, bot, duration)
    if save:
        options.write_output(save, encode(capture(game)))
    if as_json:
        options.print_json(result)
    else:
        _print_report(result)


def _print_report(result: Run) -> None:
    from rich.console import Console
    from rich.table import Table

    words = load_words()
    timeline = Table("Time", "What", "Price", box=None)
    rows = [(bought.at_s, bought.id, words.price(dollars(bought.price))) for bought in result.purchases]
    rows += [(reached, f"[bold]{name}", "") for name, reached in result.milestones.items()]
    for seconds, what, price in sorted(rows):
        timeline.add_row(words.clock(seconds), what, price)
    console = Console(highlight=False)
    console.print(timeline)
    cash, earned = (words.cash(dollars(amount)) for amount in (result.cash, result.earned))
    console.print(
        f"\nAfter {words.clock(result.game_s)}: {cash} in hand, {earned} earned, rated {result.rating}."
    )
    console.print(
        f"Seed {result.seed}, bot {result.bot}, {result.wall_s:.2f} s, digest {result.digest[:16]}."
    )
