"""Opens SQLite or PostgreSQL, and brings its tables up to date."""

import contextlib
import sqlite3
import threading
from collections.abc import Iterator
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from floe.content.files import BadInputError

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = int.from_bytes(b"floe")
_CONNECTIONS = 10
_PATIENCE_S = 10
_CURE = "Give a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME."


class Database:
    def __init__(self, where: str, may_create: bool = True) -> None:
        url = _url(where)
        self.name = url.render_as_string().partition("?")[0].replace("+psycopg", "")
        self._file = Path(url.database or "") if url.drivername == "sqlite" else None
        # SQLite has one writer, and its own way of waiting for a turn is to sleep and try again.
        self._turn = threading.Lock() if self._file else contextlib.nullcontext()
        try:
            if self._file and not may_create and not self._file.exists():
                raise BadInputError(f"{self._file}: there is no database here. Name one with --database.")
            self._engine = _sqlite(url, self._file) if self._file else _postgresql(url)
            self._migrate()
        except (DBAPIError, sqlite3.Error, OSError) as error:
            cause = " ".join(str(getattr(error, "orig", error)).split())
            raise BadInputError(f"{self.name}: cannot be opened ({cause}). Check --database.") from error
        except CommandError as error:
            raise BadInputError(
                f"{self.name}: its tables are from a newer version ({error}). Update the server."
            ) from error

    def reading(self) -> Connection:
        return self._engine.connect()

    @contextlib.contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk by the time that it ends."""
        with self._turn, self._engine.begin() as connection:
            if self._file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        """Under a lock, since several processes may start together."""
        lock = FileLock(f"{self._file}.lock") if self._file else contextlib.nullcontext()
        with lock, self.writing() as connection:
            if not self._file:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can be told what to do if the row is there."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _url(where: str) -> URL:
    try:
        url = make_url(where) if "://" in where else URL.create("sqlite", database=where)
    except (ArgumentError, ValueError) as error:
        raise BadInputError(f"--database: this is not an address. {_CURE}") from error
    kind = url.get_backend_name()
    if kind in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if kind != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInputError(f"--database: {url.render_as_string()} cannot be used. {_CURE}")
    return url.set(drivername="sqlite")


def _postgresql(url: URL) -> Engine:
    return create_engine(
        url,
        pool_size=_CONNECTIONS,
        pool_timeout=_PATIENCE_S,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={"connect_timeout": _PATIENCE_S},
    )


def _sqlite(url: URL, file: Path) -> Engine:
    file.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    engine = create_engine(
        url,
        pool_size=_CONNECTIONS,
        pool_timeout=_PATIENCE_S,
        hide_parameters=True,
        connect_args={"timeout": _PATIENCE_S, "isolation_level": None},
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
