import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers

from tests.graphics import _skip_whatever_opens_a_window  # noqa: F401

pytest.register_assert_rewrite(
    "tests.story", "tests.below", "tests.cafe", "tests.audit", "tests.evening", "tests.kit.gltf.likeness"
)

# Shrinking a failing game can take many minutes, so a failure is shown as it was found.
settings.register_profile(
    "seeded",
    phases=[Phase.generate],
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis would read every module that is loaded for numbers to try, so its examples would depend on
# which other tests were run.
providers.is_local_module_file = lambda _: False

# As the game does when it starts.
gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One for the whole run, so that only the first app to start builds the scenery."""
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "FLOE_CACHE_DIR", str((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache")
        )
        yield


@pytest.fixture
def game():
    """A new market on the shipped map and balance, where nobody comes until the test sends them."""
    from tests.story import Story

    return Story()


@pytest.fixture
def floe(tmp_path, monkeypatch):
    """Runs the command line in an empty folder. A traceback fails the test."""
    from floe.cli.main import floe as command

    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
