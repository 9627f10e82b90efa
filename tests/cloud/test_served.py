"""Every test in `served/`, against two real server processes that share SQLite, and then PostgreSQL.

They are gathered in one file so that one pytest worker starts the servers, once.
"""

import contextlib
from dataclasses import dataclass

import pytest
from sqlalchemy import text

from floe.cloud.server.database import Database
from tests.cloud import services
from tests.cloud.players import Caller, Device

pytest.register_assert_rewrite("tests.cloud.served")

from tests.cloud.served.accounts import *  # noqa: E402, F403
from tests.cloud.served.guards import *  # noqa: E402, F403
from tests.cloud.served.recovering import *  # noqa: E402, F403
from tests.cloud.served.reports import *  # noqa: E402, F403
from tests.cloud.served.scores import *  # noqa: E402, F403
from tests.cloud.served.signing_in import *  # noqa: E402, F403
from tests.cloud.served.syncing import *  # noqa: E402, F403


@dataclass
class Servers:
    """Only the second has the provider."""

    url: str
    first: services.Program
    second: services.Program
    database: Database

    def sql(self, statement, **values):
        with self.database.writing() as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None


@pytest.fixture(scope="module")
def provider(tmp_path_factory):
    program = services.start_provider(tmp_path_factory.mktemp("provider") / "log")
    yield program
    if program:
        program.kill()


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def running(request, tmp_path_factory, provider):
    folder = tmp_path_factory.mktemp(request.param)
    with contextlib.ExitStack() as stack:
        is_file = request.param == "sqlite"
        url = str(folder / "Zoë 氷" / "floe.db") if is_file else stack.enter_context(services.postgresql())
        openid = ["--issuer", provider.address, "--client-id", "floe"] if provider else []
        # Together, on a database with no tables yet.
        first = services.serve(folder / "log", "--database", url)
        stack.callback(first.kill)
        second = services.serve(
            folder / "log", *openid, FLOE_DATABASE=url, FLOE_CLIENT_SECRET="not-so-secret"
        )
        stack.callback(second.kill)
        assert first.address != second.address
        yield Servers(url, first, second, stack.enter_context(contextlib.closing(Database(url))))


@pytest.fixture
def servers(running):
    """With nothing stored. They must log nothing, least of all a token or a traceback."""
    for table in ("accounts", "limits", "switches"):
        running.sql(f"DELETE FROM {table}")
    running.first.log.write_text("")
    yield running
    assert running.first.log.read_text() == ""


@pytest.fixture
def caller(servers):
    with Caller(servers.first.address) as caller:
        yield caller.signed_in("Pip")


@pytest.fixture
def desk(servers, tmp_path):
    device = Device(tmp_path / "desk", servers.first.address)
    device.cloud.sign_in("Pip").result()
    yield device
    device.cloud.close(most_s=60)


@pytest.fixture
def laptop(servers, desk, tmp_path):
    """On the desk's account through the other process, and both are 10 s into one game."""
    device = Device(tmp_path / "laptop", servers.second.address)
    device.join(desk)
    desk.play(10)
    desk.sync()
    device.sync()
    assert device.cloud.take("market")
    yield device
    device.cloud.close(most_s=60)
