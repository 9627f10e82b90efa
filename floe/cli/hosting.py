"""What `floe serve` and `floe reports` share."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar

import click

from floe.app.folder import default_folder
from floe.content.files import BadInputError

if TYPE_CHECKING:
    from floe.cloud.server.database import Database

F = TypeVar("F", bound=Callable[..., Any])

_EXTRA = ("fastapi", "uvicorn", "sqlalchemy", "alembic", "joserfc", "psycopg")


def database_option(command: F) -> F:
    return click.option(
        "--database",
        metavar="URL",
        envvar="FLOE_DATABASE",
        show_envvar=True,
        show_default="server/floe.db in the data folder",
        help="postgresql://USER@HOST/NAME, sqlite:///PATH or a path.",
    )(command)


def open_database(where: str | None, may_create: bool) -> "Database":
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise BadInputError(
            f"This needs the extra `server`, and {', '.join(missing)} cannot be found. "
            'In the game\'s folder, run: python -m pip install ".[server]"'
        )
    from floe.cloud.server.database import Database

    return Database(where or str(default_folder() / "server" / "floe.db"), may_create)
