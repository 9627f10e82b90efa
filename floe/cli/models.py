"""`floe models`."""

import click

from floe.cli import options
from floe.kit.catalogue import catalogue
from floe.kit.shapes import Kit


@click.group()
def models() -> None:
    """The prop catalogue."""


@models.command("list")
@options.json_option
def list_props(as_json: bool) -> None:
    """Every prop's name, place, size in metres and triangles."""
    rows = []
    for name, prop in sorted(catalogue().items(), key=lambda entry: (entry[1].place, entry[0])):
        high, low = prop(Kit(high=True)), prop(Kit(high=False))
        least, most = high.bounds()
        size = [round(float(side), 2) for side in most - least]
        rows.append(
            {
                "name": name,
                "place": prop.place,
                "size": size,
                "high": len(high.triangles),
                "low": len(low.triangles),
            }
        )
    if as_json:
        options.print_json(rows)
        return
    click.echo(f"{'Name':20}{'Place':10}{'High':>7}{'Low':>7}  Size")
    for row in rows:
        click.echo("{name:20}{place:10}{high:7}{low:7}  {size[0]} x {size[1]} x {size[2]}".format_map(row))
