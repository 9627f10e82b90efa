import pytest

from floe.app.app import _every_frame
from tests.app.booth import shared_booth  # noqa: F401
from tests.endurance.damage import Faults
from tests.endurance.fence import fenced
from tests.endurance.size import dice_for


@pytest.fixture
def dice(request, monkeypatch):
    """The test's own, which also seed any game that it begins."""
    dice = dice_for(request.node.name)
    monkeypatch.setattr("secrets.randbits", dice.getrandbits)
    return dice


@pytest.fixture
def booth(shared_booth, tmp_path):  # noqa: F811
    """A task that fails is dropped by the engine, so they are put back for the next test."""
    app = shared_booth.app
    tasks = app.shell.window.base.taskMgr
    for order, task in enumerate(app._frame_tasks(), 1):
        if not tasks.hasTaskNamed(name := f"floe{task.__name__}"):
            tasks.add(_every_frame(task), name, sort=order)
    with fenced(tmp_path):
        shared_booth.reset(tmp_path)
        yield shared_booth
        app.online.cloud.close(0)


@pytest.fixture
def faults():
    yield (faults := Faults())
    faults.assert_none()
