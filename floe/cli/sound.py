"""`floe sound`."""

from pathlib import Path

import click
import numpy as np

from floe.audio.catalogue import CUES, LOOPS, MUSIC
from floe.audio.music.tune import TAIL, load_tune, tune_names
from floe.audio.synth import RATE, Samples, faded, fitted, wav
from floe.cli import options
from floe.content.files import BadInputError, nearest_of

# A cut fades over this long, so that it does not click.
_CUT_S = 0.02


@click.command()
@click.argument("cue", required=False)
@click.option(
    "--seconds",
    type=options.Span(0.01, 600),
    help="The length. Music and loops go round; anything else is cut, or has silence added.",
)
@click.option(
    "--layers", type=click.IntRange(min=1), help="How many of a tune's layers play. All, if not given."
)
@click.option("--out", type=options.FILE, help="The 16-bit WAV file to write.")
@click.option("--list", "listing", is_flag=True, help="Name every cue.")
@options.json_option
def sound(
    cue: str | None, seconds: float | None, layers: int | None, out: Path | None, listing: bool, as_json: bool
) -> None:
    """Render one of the game's sounds to a file."""
    names = sorted([*CUES, *LOOPS, *(MUSIC + name for name in tune_names())])
    if listing:
        if cue or out or seconds or layers:
            raise click.UsageError("--list renders nothing. Give it alone, or give a cue and --out.")
        if as_json:
            options.print_json(names)
        else:
            click.echo("\n".join(names))
        return
    if cue is None:
        raise click.UsageError("Name a cue, such as effect/coin. --list names them all.")
    if cue not in names:
        nearest = nearest_of(cue, names)
        raise BadInputError(f"There is no cue {cue!r}. Did you mean {nearest}? --list names them all.")
    if out is None:
        raise click.UsageError("Name the file to write with --out FILE.wav.")
    if out.suffix.lower() != ".wav":
        raise BadInputError(f"{out}: sounds are written as WAV. Name a file that ends in .wav.")
    if layers and not cue.startswith(MUSIC):
        raise BadInputError(f"{cue} has no layers: only music does. Leave --layers out.")
    samples = _music(cue, seconds, layers) if cue.startswith(MUSIC) else _recipe(cue, seconds)
    options.write_output(out, wav(samples))
    if as_json:
        options.print_json({"cue": cue, "seconds": round(len(samples) / RATE, 3), "file": str(out)})
    else:
        click.echo(f"Wrote {cue}, {len(samples) / RATE:.2f} s, to {out}")


def _music(cue: str, seconds: float | None, layers: int | None) -> Samples:
    """With no length, every verse once."""
    tune = load_tune(cue.removeprefix(MUSIC))
    if layers and layers > tune.layers:
        raise BadInputError(f"--layers {layers} is more than {cue} has. Give at most {tune.layers}.")
    whole = sum(map(tune.length, range(tune.verses))) + TAIL * tune.once
    return faded(np.asarray(tune.played(seconds or whole / RATE, layers or tune.layers)), 0, _CUT_S)


def _recipe(cue: str, seconds: float | None) -> Samples:
    """With no length, a loop is one lap, whose end leads into its start."""
    samples = LOOPS[cue].render() if cue in LOOPS else CUES[cue].render()
    if seconds is None:
        return samples
    if cue not in LOOPS:
        return fitted(samples, seconds)
    return faded(samples[np.arange(round(seconds * RATE)) % len(samples)], _CUT_S, _CUT_S)
