"""`floe balance`."""

from pathlib import Path

import click

from floe.cli import options
from floe.content.balance import as_typed, balance_as_toml, values_of
from floe.content.limits import allowed
from floe.content.workload import loads
from floe.sim.game import Rulebook


@click.command()
@options.balance_options
@click.option("--limits", is_flag=True, help="Print what each key may be instead.")
@options.json_option
def balance(balance_file: Path | None, settings: tuple[str, ...], limits: bool, as_json: bool) -> None:
    """Print the balance in force, as TOML."""
    rules = options.rulebook(balance_file, settings)
    if as_json:
        options.print_json(
            {key: allowed(key) for key in values_of(rules.balance)} if limits else rules.balance
        )
    elif limits:
        _print_limits(rules)
    else:
        click.echo(balance_as_toml(rules.balance), nl=False)


def _print_limits(rules: Rulebook) -> None:
    for key, value in values_of(rules.balance).items():
        click.echo(f"{key} = {as_typed(value)} # {allowed(key)}")
    click.echo("\n# Together, with every upgrade bought:")
    for load in loads(rules.balance, rules.shore):
        click.echo(f"# {load.what}: {load.amount:,.1f}, and at most {load.most:,}")
