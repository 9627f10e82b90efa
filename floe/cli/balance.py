"""`floe balance`."""

from pathlib import Path

import click

from floe.cli import options
from floe.content.balance import balance_as_toml


@click.command()
@options.balance_options
@options.json_option
def balance(balance_file: Path | None, settings: tuple[str, ...], as_json: bool) -> None:
    """Print the balance in force, as TOML."""
    in_force = options.rulebook(balance_file, settings).balance
    if as_json:
        options.print_json(in_force)
    else:
        click.echo(balance_as_toml(in_force), nl=False)
