"""`floe family`."""

from pathlib import Path

import click

from floe.cli import options
from floe.cli.timeline import Figures, table
from floe.content.files import BadInputError
from floe.content.text import load_words
from floe.lab.evening.family import FORKS, KINDS, Deal, Moment, weigh_the_family
from floe.lab.presets import CELLAR, start_game
from floe.sim.game import Game

_CELLARS_STAGE = 3


@click.command()
@options.start_option(CELLAR)
@options.seed_option
@options.balance_options
@click.option("--every", type=options.Span(0.5, 180), default=4.0, metavar="MINUTES", help="Between moments.")
@click.option(
    "--moment",
    "at",
    type=options.Span(0.5, 180),
    multiple=True,
    metavar="MINUTES",
    help="Weigh only the first moment after this time. Repeat it for more.",
)
@click.option("--deal", "kinds", type=click.Choice(KINDS), multiple=True, help="Weigh only these.")
@click.option("--forks", type=click.IntRange(1, 100), default=FORKS, help="More give narrower intervals.")
@options.json_option
def family(
    start: str,
    seed: int,
    balance_file: Path | None,
    settings: tuple[str, ...],
    every: float,
    at: tuple[float, ...],
    kinds: tuple[str, ...],
    forks: int,
    as_json: bool,
) -> None:
    """Measure what a loan and a fix are worth, and what never missing at monte earns."""
    game = start_game(start, options.rulebook(balance_file, settings), seed)
    if not isinstance(game, Game):
        raise BadInputError(f"--start {start}: the Family is in the campaign. Try --start {CELLAR}.")
    with options.progress_bar("Weighing", 1) as advance:
        times = [options.whole_ticks(minutes) for minutes in at]
        found = weigh_the_family(game, options.whole_ticks(every), forks, advance, times, kinds or KINDS)
    if as_json:
        options.print_json({"seed": game.world.dice.seed, "forks": forks, "moments": found})
    elif found:
        _print_report(found, Figures(game.rules))
    else:
        what = "moment" if at else "game"
        click.echo(f"That {what} is past the buyout, which is what a deal is measured by.")


def _print_report(found: list[Moment], figures: Figures) -> None:
    from rich.console import Console

    clock, console = load_words().clock, Console(highlight=False, markup=False)
    deals = table(
        "Time",
        "Bosses",
        "Deal",
        "Amount",
        "Buyout sooner by",
        "Helps",
        "Once repaid",
        "Verdict",
        left=["Deal", "Verdict"],
    )
    monte = table("Time", "Monte's limit", "Won/min", "Ring/min meanwhile", "Ring/min at work")
    for moment in found:
        for deal in filter(None, (*moment.deals, moment.last_loan)):
            margin = f" +-{deal.bounds[1] - deal.saves_s:.0f}" if deal.bounds else ""
            deals.add_row(
                clock(moment.at_s),
                str(moment.bosses),
                f"{deal.percent}% fix" if deal.percent else deal.kind.replace("_", " "),
                figures.money(deal.amount, _CELLARS_STAGE),
                f"{deal.saves_s:+.0f}{margin} s",
                f"{deal.helps:.0%}",
                _once_repaid(deal, figures),
                deal.verdict,
            )
        one = moment.monte
        amounts = (one.limit, one.never_missing, one.crew_alone, one.at_work)
        monte.add_row(clock(moment.at_s), *(figures.money(amount, _CELLARS_STAGE) for amount in amounts))
    console.print(deals)
    if any(moment.last_loan for moment in found):
        console.print("A last loan is put off until the last boss has been beaten.")
    console.print("", monte)


def _once_repaid(deal: Deal, figures: Figures) -> str:
    if deal.richer is None:
        return ""
    return "-+"[deal.richer >= 0] + figures.money(abs(deal.richer), _CELLARS_STAGE)
