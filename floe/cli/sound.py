"""`floe sound`."""

from difflib import get_close_matches
from pathlib import Path

import click

from floe.audio.catalogue import CUES
from floe.audio.synth import RATE, fitted, wav
from floe.cli import options
from floe.content.files import BadInputError


@click.command()
@click.argument("cue", required=False)
@click.option("--seconds", type=options.Span(0.01, 600), help="Cut it, or add silence, to this length.")
@click.option("--out", type=options.FILE, help="The 16-bit WAV file to write.")
@click.option("--list", "listing", is_flag=True, help="Name every cue.")
@options.json_option
def sound(cue: str | None, seconds: float | None, out: Path | None, listing: bool, as_json: bool) -> None:
    """Render one of the game's sounds to a file."""
    if listing:
        if cue or out or seconds:
            raise click.UsageError("--list renders nothing. Give it alone, or give a cue and --out.")
        if as_json:
            options.print_json(sorted(CUES))
        else:
            click.echo("\n".join(sorted(CUES)))
        return
    if cue is None:
        raise click.UsageError("Name a cue, such as effect/coin. --list names them all.")
    if cue not in CUES:
        nearest = get_close_matches(cue, CUES, n=1, cutoff=0)[0]
        raise BadInputError(f"There is no cue {cue!r}. Did you mean {nearest}? --list names them all.")
    if out is None:
        raise click.UsageError("Name the file to write with --out FILE.wav.")
    if out.suffix.lower() != ".wav":
        raise BadInputError(f"{out}: sounds are written as WAV. Name a file that ends in .wav.")
    samples = CUES[cue].render()
    if seconds is not None:
        samples = fitted(samples, seconds)
    options.write_output(out, wav(samples))
    if as_json:
        options.print_json({"cue": cue, "seconds": round(len(samples) / RATE, 3), "file": str(out)})
    else:
        click.echo(f"Wrote {cue}, {len(samples) / RATE:.2f} s, to {out}")
