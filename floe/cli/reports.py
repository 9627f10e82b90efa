"""`floe reports`."""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

import click

from floe.cli import options
from floe.cli.hosting import database_option, open_database
from floe.cloud.dossier import PAGE, dossier, headline, when
from floe.content.files import BadInputError

if TYPE_CHECKING:
    from floe.cloud.server.reports import Filed


@click.command()
@click.argument("ids", nargs=-1, metavar="[ID]...")
@database_option
@click.option(
    "--export",
    "folder",
    type=options.FOLDER,
    help="Write each as ID/report.md, beside its picture, save and replay.",
)
@click.option("--open/--close", "switch", default=None, help="Start or stop taking reports.")
@options.json_option
def reports(
    ids: tuple[str, ...], database: str | None, folder: Path | None, switch: bool | None, as_json: bool
) -> None:
    """List or export the reports on a server's database: all, or those named."""
    with contextlib.closing(open_database(database, may_create=False)) as opened:
        from floe.cloud.server import reports as stored

        with opened.writing() as connection:
            stored.drop_old_attachments(connection)
            listed = _chosen(stored.listed(connection), ids)
            if switch is not None:
                stored.switch(connection, switch)
            is_open = stored.are_open(connection)
        pages: dict[str, str] = {}
        if folder:
            for filed in listed:
                with opened.reading() as connection:
                    report = stored.whole(connection, filed)
                for name, data in dossier(filed.id, filed.sent_at, report, filed.is_expired).items():
                    options.write_output(folder / filed.id / name, data)
                pages[filed.id] = str(folder / filed.id / PAGE)
    if as_json:
        options.print_json({"open": is_open, "reports": [_row(each, pages.get(each.id)) for each in listed]})
        return
    if switch is None or folder:
        for filed in listed:
            about = pages.get(filed.id) or headline(filed.report)
            click.echo(f"{filed.id}  {when(filed.sent_at)}  {filed.report.kind:4}  {about}")
    count = f"{len(listed)} report{'' if len(listed) == 1 else 's'}"
    click.echo(f"{count}. The server is {'taking' if is_open else 'not taking'} new ones.")


def _chosen(listed: list["Filed"], ids: tuple[str, ...]) -> list["Filed"]:
    if unknown := set(ids) - {filed.id for filed in listed}:
        raise BadInputError(f"There is no report {min(unknown)}. `floe reports` lists them.")
    return [filed for filed in listed if filed.id in ids or not ids]


def _row(filed: "Filed", page: str | None) -> dict[str, object]:
    return {
        "id": filed.id,
        "sent_at": filed.sent_at,
        "kind": filed.report.kind,
        "note": filed.report.note,
        "has_attachments": filed.has_attachments,
        "file": page,
    }
