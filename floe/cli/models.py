"""`floe models`."""

from pathlib import Path
from typing import Any

import click

from floe.app.folder import default_folder
from floe.cli import options
from floe.cli.models_export import export
from floe.content.files import BadInputError
from floe.content.folders import model_folders
from floe.kit.assets import assets
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.save.output import check_picture_name
from floe.sim.core.seasons import Season
from floe.viewer.batch.checking import Verdict, check_files, check_recipes, model_files
from floe.viewer.setting import Light, Setting

_HIGH, _LOW = Kit(high=True), Kit(high=False)
# The longest side that a JPEG can have.
_MOST_SHEET_SIDE, _MOST_SHEET_PIXELS = 65_000, 100_000_000

_data_dir_option = click.option(
    "--data-dir", type=options.FOLDER, help="The data folder whose models/ to read.  [default: the player's]"
)


def _folders(data_dir: Path | None) -> tuple[Path, Path]:
    return model_folders(data_dir or default_folder())


@click.group()
def models() -> None:
    """The catalogue of props, people and creatures. None of these commands needs a display."""


models.add_command(export)


@models.command("list")
@_data_dir_option
@options.json_option
def list_models(data_dir: Path | None, as_json: bool) -> None:
    """Every model's name, place, triangles and size in metres, and the file that replaces it."""
    library = Library(*_folders(data_dir))
    rows = [_row(library, name) for name in library.assets]
    rows.sort(key=lambda row: (row["place"], row["name"]))
    if as_json:
        options.print_json(rows)
        return
    width = max(len(row["name"]) for row in rows) + 2
    click.echo(f"{'Name':{width}}{'Place':12}{'High':>7}{'Low':>7}  {'Size':23}From")
    for row in rows:
        size = " x ".join(map(str, row["size"]))
        source = ", ".join(dict.fromkeys(row[key] or "recipe" for key in ("file", "low_file")))
        click.echo(f"{row['name']:{width}}{row['place']:12}{row['high']:7}{row['low']:7}  {size:23}{source}")


def _row(library: Library, name: str) -> dict[str, Any]:
    asset, high, low = library.assets[name], library.mesh(name, _HIGH), library.mesh(name, _LOW)
    least, most = high.bounds()
    file, low_file = (library.origin(name, kit) for kit in (_HIGH, _LOW))
    return {
        "name": name,
        "place": asset.place,
        "size": [round(float(side), 2) for side in most - least],
        "high": len(high.triangles),
        "low": len(low.triangles),
        "kind": asset.kind,
        "file": file and str(file),
        "low_file": low_file and str(low_file),
    }


@models.command()
@click.argument("paths", nargs=-1, metavar="[FILE|DIR]...", type=click.Path(path_type=Path))
@_data_dir_option
@options.json_option
def check(paths: tuple[Path, ...], data_dir: Path | None, as_json: bool) -> None:
    """Look for faults in model files, and exit with 1 on any.

    Given none, it checks every recipe and both of the game's models folders.
    """
    known, folders = assets(), _folders(data_dir)
    files = model_files(paths or [folder for folder in folders if folder.is_dir()])
    if paths and not files:
        raise BadInputError(f"{', '.join(map(str, paths))}: there is no .glb or .gltf file here.")
    verdicts = [] if paths else list(check_recipes(known.values()))
    verdicts += check_files(files, known, folders)
    faults = sum(finding.is_fault for verdict in verdicts for finding in verdict.findings)
    if as_json:
        options.print_json({"ok": not faults, "models": [_as_json(verdict) for verdict in verdicts]})
    else:
        _print_verdicts(verdicts, faults)
    if faults:
        raise click.exceptions.Exit(1)


def _as_json(verdict: Verdict) -> dict[str, object]:
    return {
        "name": verdict.name,
        "files": list(map(str, verdict.files)),
        **(verdict.report.as_json() if verdict.report else {}),
        "findings": verdict.findings,
        "warnings": [finding.text for finding in verdict.findings],
    }


def _print_verdicts(verdicts: list[Verdict], faults: int) -> None:
    for verdict in verdicts:
        if verdict.files or verdict.findings:
            title = ", ".join(map(str, verdict.files)) or verdict.name
            click.echo(f"{title}{'' if verdict.findings else ': fine'}")
        for finding in verdict.findings:
            click.echo(f"  {'fault' if finding.is_fault else 'warning'}: {finding.text}")
    recipes, files = (
        sum(not verdict.files for verdict in verdicts),
        sum(len(verdict.files) for verdict in verdicts),
    )
    warnings = sum(len(verdict.findings) for verdict in verdicts) - faults
    click.echo(f"Recipes: {recipes}. Files: {files}. Faults: {faults}. Warnings: {warnings}.")


@models.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--place", "places", multiple=True, help="Only this place. May be given again.")
@click.option("--graphics", type=click.Choice(["low", "high"]), default="high")
@click.option("--season", type=click.Choice([season.value for season in Season]), default="winter")
@click.option("--light", type=click.Choice([light.value for light in Light]), default="day")
@click.option("--cell", type=click.IntRange(64, 1024), default=160, help="Each picture's side, in pixels.")
@click.option("--columns", type=click.IntRange(1, 64), default=10)
@_data_dir_option
@click.option("--out", type=options.FILE, default="sheet.png", help="A .png or .jpg file.")
def sheet(
    words: tuple[str, ...],
    places: tuple[str, ...],
    graphics: str,
    season: str,
    light: str,
    cell: int,
    columns: int,
    data_dir: Path | None,
    out: Path,
) -> None:
    """Draw a labelled contact sheet: of everything, or of the models with any WORD in their names."""
    # Only this command needs the engine.
    from floe.render.profile import HIGH, LOW
    from floe.viewer.batch.sheet import Sheet, chosen
    from floe.viewer.pictures import encoded
    from floe.viewer.studio import open_studio
    from floe.viewer.subjects import subjects

    check_picture_name(out)
    options.check_outputs([out], [])
    library = Library(*_folders(data_dir))
    wanted = chosen(list(subjects(library).values()), words, places)
    layout = Sheet(wanted, cell, columns)
    width, height = layout.size
    if max(width, height) > _MOST_SHEET_SIDE or width * height > _MOST_SHEET_PIXELS:
        raise BadInputError(
            f"The sheet would be {width} x {height} pixels. Choose a --place or a smaller --cell."
        )
    for problem in library.problems:
        click.echo(problem, err=True)
    with (
        open_studio(HIGH if graphics == "high" else LOW, library) as studio,
        options.progress_bar("Drawing", len(wanted)) as advance,
    ):
        picture = layout.draw(studio, Setting(Season(season), Light(light), ground=False), advance)
    options.write_output(out, encoded(picture, out.suffix, quality=88))
    click.echo(f"Wrote {out}: {len(wanted)} of the models, {width} x {height} pixels")
