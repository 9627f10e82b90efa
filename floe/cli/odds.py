"""`floe odds`."""

from pathlib import Path

import click

from floe.cli import options
from floe.lab.evening import odds as lab


@click.command()
@click.option("--hands", type=click.IntRange(1, 100_000_000), default=lab.HANDS, help="Of blackjack.")
@options.seed_option
@options.balance_options
@options.json_option
def odds(hands: int, seed: int, balance_file: Path | None, settings: tuple[str, ...], as_json: bool) -> None:
    """Say what each game of chance returns for each unit staked."""
    balance = options.rulebook(balance_file, settings).balance
    found, stated = lab.odds(balance, hands, seed), balance.casino.blackjack.stated_return
    if as_json:
        options.print_json(found)
    else:
        click.echo(f"Roulette   {found.roulette:.4f} on red or black, {found.roulette_green:.4f} on green")
        click.echo(f"Slots      {found.slots:.4f}")
        click.echo(
            f"Blackjack  {found.blackjack:.4f} +-{found.blackjack_margin:.4f}, "
            f"over {hands:,} hands of basic strategy"
        )
        click.echo(f"Monte      {found.monte_followed:.4f} by eye, {found.monte_guessed:.4f} by guessing")
    if abs(found.blackjack - stated) > 1.5 * found.blackjack_margin + 0.0005:
        click.echo(f"The blackjack table says {stated}. Change casino.blackjack.stated_return.", err=True)
