"""`floe worth`."""

from pathlib import Path

import click

from floe.cli import options
from floe.cli.timeline import Figures, table
from floe.content.files import BadInputError
from floe.content.text import load_words
from floe.lab.bots import BOTS
from floe.lab.games import kind_of
from floe.lab.presets import start_game
from floe.lab.worth import FORKS, Worth, load_yardstick, worths
from floe.sim.core.difficulty import Difficulty
from floe.sim.game import Game


@click.command()
@options.start_option()
@options.minutes_option
@options.seed_option
@options.bot_option
@options.difficulty_option
@options.balance_options
@click.option(
    "--horizon",
    type=options.Span(0.1, 60),
    metavar="MINUTES",
    help="How long to play on, with and without each purchase. Otherwise each stage has its own.",
)
@click.option(
    "--forks",
    type=click.IntRange(1, 100),
    default=FORKS,
    help="How many times to do so, each with other dice. More give narrower intervals.",
)
@options.json_option
def worth(
    start: str,
    minutes: float,
    seed: int,
    bot: str | None,
    difficulty: Difficulty | None,
    balance_file: Path | None,
    settings: tuple[str, ...],
    horizon: float | None,
    forks: int,
    as_json: bool,
) -> None:
    """Measure what each of a bot's purchases gains, and flag the traps and the walls."""
    game = start_game(start, options.rulebook(balance_file, settings), seed).at(difficulty)
    if not isinstance(game, Game):
        raise BadInputError(
            f"--start {start}: `floe worth` covers the campaign, and not {kind_of(game).title}. "
            "To see what a price is worth there, try `floe sweep --vary`."
        )
    bot = kind_of(game).bot_name(bot)
    duration, ahead = options.whole_ticks(minutes), options.whole_ticks(horizon) if horizon else None
    horizon_s = ahead / 1000 if ahead else load_yardstick().stages[game.world.stage - 1].horizon_s
    with options.progress_bar("Weighing", duration) as advance:
        found = worths(game, BOTS[bot], duration, ahead, advance, forks)
    if as_json:
        asked = {"seed": game.world.dice.seed, "bot": bot, "horizon_s": horizon_s, "forks": forks}
        options.print_json(asked | {"purchases": found})
    elif found:
        _print_report(found, Figures(game.rules))
    else:
        click.echo("Nothing was bought. Try more --minutes.")


def _print_report(found: list[Worth], figures: Figures) -> None:
    from rich.console import Console

    clock, console = load_words().clock, Console(highlight=False, markup=False)
    shown = table("Time", "What", "Price", "Gain/min", "Pays back in", "Verdict", left=["What", "Verdict"])
    # A name is one word, so it is the figures that wrap in a narrow terminal.
    shown.collapse_padding, shown.columns[1].no_wrap = True, True
    for one in found:
        shown.add_row(
            clock(one.at_s),
            figures.upgrade(one.id, one.level),
            figures.money(one.price, one.stage, is_price=True),
            _gain(one, figures),
            "never" if one.payback_s is None else clock(one.payback_s),
            _verdict(one),
            style="red" if one.verdict == "trap" else None,
        )
    console.print(shown, "")
    traps = [figures.upgrade(one.id, one.level) for one in found if one.verdict == "trap"]
    walls = [f"{clock(one.wait_s)} for {figures.upgrade(one.id, one.level)}" for one in found if one.is_wall]
    console.print(f"Traps: {', '.join(traps) or 'none'}.\nWalls: {', '.join(walls) or 'none'}.")


def _gain(one: Worth, figures: Figures) -> str:
    gain = ("+" if one.gain >= 0 else "") + figures.money(one.gain, one.stage)
    margin = 0 if one.gain_high is None else one.gain_high - one.gain
    return f"{gain} +-{figures.money(margin, one.stage)}" if margin else gain


def _verdict(one: Worth) -> str:
    if one.verdict == "wins":
        return f"wins {one.fans:+.0f} fans"
    return f"frees {one.freed:.0%}" if one.verdict == "frees" and one.freed else one.verdict
