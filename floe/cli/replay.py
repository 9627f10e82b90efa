"""`floe replay`."""

from pathlib import Path

import click

from floe.cli import options
from floe.save.replay import rerun
from floe.sim.core.units import TICK_MS


@click.command()
@click.argument("file", type=options.FILE)
@options.json_option
def replay(file: Path, as_json: bool) -> None:
    """Rerun a recording, or a report's. Exits with 1 where it first differs."""
    verdict = rerun(file)
    digest = verdict.game.digest()
    tick = None if verdict.differs_at is None else verdict.differs_at // TICK_MS
    if as_json:
        options.print_json({"digest": digest, "matches": tick is None, "differs_at_tick": tick})
    elif tick is None:
        click.echo(f"The replay matches to its end. Digest {digest}")
    if tick is not None:
        since = (
            "" if verdict.matched_at is None else f"; it last matched at tick {verdict.matched_at // TICK_MS}"
        )
        click.echo(f"{file}: the game differs from the recording at tick {tick}{since}.", err=True)
        raise SystemExit(1)
