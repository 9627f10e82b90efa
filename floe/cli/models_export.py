"""`floe models export`."""

from pathlib import Path

import click

from floe.cli import options
from floe.content.files import BadInputError, nearest_of, status
from floe.kit.assets import assets
from floe.kit.gltf import encode_model
from floe.kit.shapes import Kit


@click.command()
@click.argument("name")
@click.option("--out", type=options.FILE, help="The file to write.  [default: NAME.glb, or NAME.low.glb]")
@click.option("--low", is_flag=True, help="Export the mesh that Low draws.")
@click.option("--force", is_flag=True, help="Replace the file if it is there.")
@options.json_option
def export(name: str, out: Path | None, low: bool, force: bool, as_json: bool) -> None:
    """Write the recipe of a prop, a piece of a person or a creature as a .glb file."""
    known = assets()
    if name not in known:
        nearest = nearest_of(name.lower(), known)
        raise BadInputError(
            f"There is no model {name!r}. Did you mean {nearest}? `floe models list` names them."
        )
    out = out or Path(f"{name}.low.glb" if low else f"{name}.glb")
    if out.suffix.lower() != ".glb":
        raise BadInputError(f"{out}: models are written as glTF Binary. Name a file that ends in .glb.")
    if status(out) and not force:
        raise BadInputError(f"{out}: this file is already there. Name another with --out, or add --force.")
    asset = known[name]
    model = asset.model(Kit(high=not low))
    options.write_output(out, encode_model(name, model, asset.legend))
    triangles = len(model.mesh.triangles)
    if as_json:
        options.print_json(
            {"name": name, "triangles": triangles, "spots": list(model.spots), "file": str(out)}
        )
    else:
        click.echo(f"Wrote {name}, {triangles:,} triangles, to {out}")
