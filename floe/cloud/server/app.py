"""Puts the server together, and runs it."""

import logging
import socket
import threading
from collections.abc import Callable
from pathlib import Path

import msgspec
import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import exc, select
from starlette.exceptions import HTTPException

from floe import __version__
from floe.cloud import protocol
from floe.cloud.protocol import CloudError, Health, Reason
from floe.cloud.server import accounts, limits, reports, web
from floe.cloud.server.database import Database
from floe.cloud.server.openid import Issuer
from floe.cloud.server.routes import V1
from floe.content.files import BadInputError

log = logging.getLogger(__name__)

_SWEEP_EVERY_S = 600
_LAST_ANSWERS_S = 5
# Longer than the game keeps a connection, so that it never sends on one that is closing.
_KEEP_ALIVE_S = 10


def build(database: Database, issuer: Issuer | None) -> FastAPI:
    # The pages that browse the API would load scripts from other sites.
    app = FastAPI(title="Floe", version=__version__, docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.database, app.state.issuer = database, issuer
    app.get("/health", **web.described(gives=Health))(health)
    app.include_router(V1, dependencies=[Depends(web.refuse_plain_http)])
    for kind in (CloudError, RequestValidationError, HTTPException, exc.DBAPIError, exc.TimeoutError):
        app.add_exception_handler(kind, _refuse)
    kinds = [kind for kind in msgspec.Struct.__subclasses__() if kind.__module__ == protocol.__name__]
    schemas = msgspec.json.schema_components(kinds, ref_template=web.SCHEMA_LINK)[1]
    app.openapi()["components"].setdefault("schemas", {}).update(schemas)
    return app


def health(db: web.Db) -> Response:
    """200 if the database answers, and 503 if not."""
    with db.reading() as connection:
        connection.execute(select(1))
    return web.answer(Health("ok"))


def sweep(database: Database) -> None:
    """Deletes what has had its time."""
    for forget in (reports.drop_old_attachments, accounts.forget_old_codes, limits.forget_old):
        with database.writing() as connection:
            forget(connection)


def serve(
    database: Database,
    issuer: Issuer | None,
    where: tuple[str, int],
    tls: tuple[Path, Path] | None,
    proxies: list[str],
    announce: Callable[[int], None],
) -> None:
    """Until it is told to stop. `announce` is given the port once that is open."""
    config = uvicorn.Config(
        build(database, issuer),
        log_level="warning",
        lifespan="off",
        ws="none",
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        ssl_certfile=tls[0] if tls else None,
        ssl_keyfile=tls[1] if tls else None,
        timeout_keep_alive=_KEEP_ALIVE_S,
        timeout_graceful_shutdown=_LAST_ANSWERS_S,
    )
    try:
        config.load()
    except OSError as error:
        raise BadInputError(f"--certificate and --key cannot be used ({error}). Give PEM files.") from error
    sweep(database)
    stopped = threading.Event()
    with _listen(*where) as listener:
        threading.Thread(target=_keep_sweeping, args=(database, stopped), daemon=True).start()
        announce(listener.getsockname()[1])
        try:
            uvicorn.Server(config).run([listener])
        finally:
            stopped.set()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        raise BadInputError(
            f"Cannot listen on {host}:{port} ({error}). Try another --host or --port."
        ) from error
    # Or each answer's body would wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _keep_sweeping(database: Database, stopped: threading.Event) -> None:
    while not stopped.wait(_SWEEP_EVERY_S):
        try:
            sweep(database)
        except exc.SQLAlchemyError as error:
            log.warning("Old attachments could not be deleted, and will be tried again: %s", error)


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, CloudError):
        return web.refuse(error)
    if isinstance(error, RequestValidationError):
        faults = "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors())
        return web.refuse(CloudError(Reason.MALFORMED, f"{faults}."))
    if isinstance(error, HTTPException):
        return web.refuse(CloudError(Reason.NOT_OFFERED, "See /openapi.json."), error.status_code)
    log.warning("The database failed: %s", getattr(error, "orig", error))
    return web.refuse(CloudError(Reason.UNAVAILABLE, "The database cannot do this now. Try again."))
