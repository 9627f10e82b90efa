"""`floe serve`."""

import contextlib
import os
from pathlib import Path

import click

from floe.cli.hosting import database_option, open_database
from floe.cloud.address import check_url, is_loopback
from floe.cloud.protocol import CloudError
from floe.content.files import BadInputError

_PEM = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.option("--host", default="127.0.0.1")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any that is free.")
@database_option
@click.option("--issuer", metavar="URL", help="An OpenID provider, such as https://accounts.google.com.")
@click.option("--client-id", help="At that provider. Any secret goes in FLOE_CLIENT_SECRET.")
@click.option("--certificate", type=_PEM, help="With --key, serves HTTPS.")
@click.option("--key", type=_PEM)
@click.option(
    "--proxy", "proxies", multiple=True, metavar="ADDRESS", help="An HTTPS proxy on another machine."
)
def serve(
    host: str,
    port: int,
    database: str | None,
    issuer: str | None,
    client_id: str | None,
    certificate: Path | None,
    key: Path | None,
    proxies: tuple[str, ...],
) -> None:
    """Run the server for cloud saves, the scoreboard and reports."""
    if bool(issuer) != bool(client_id):
        raise BadInputError("--issuer and --client-id go together. Give both, or neither.")
    if bool(certificate) != bool(key):
        raise BadInputError("--certificate and --key go together. Give both, or neither.")
    try:
        issuer = issuer and check_url(issuer)
    except CloudError as error:
        raise BadInputError(f"--issuer: {error}.") from error

    def announce(port: int) -> None:
        address = f"{'https' if certificate else 'http'}://{f'[{host}]' if ':' in host else host}:{port}"
        click.echo(f"Serving at {address} from {opened.name}. Ctrl-C stops it.")
        if not (is_loopback(host) or certificate or proxies):
            click.echo("Other machines need HTTPS: give --certificate and --key, or --proxy.", err=True)

    with contextlib.closing(open_database(database, may_create=True)) as opened:
        from floe.cloud.server import app
        from floe.cloud.server.openid import Issuer

        secret = os.environ.get("FLOE_CLIENT_SECRET", "")
        provider = Issuer(issuer, client_id, secret) if issuer and client_id else None
        tls = (certificate, key) if certificate and key else None
        with contextlib.suppress(KeyboardInterrupt):
            app.serve(opened, provider, (host, port), tls, list(proxies), announce)
