"""When tests draw. Hosted Windows and macOS machines may have no OpenGL; on Linux, Mesa always does."""

import contextlib
import subprocess
import sys
from functools import cache

import pytest

_PROBE = "from floe.render.window import Window; Window((64, 64), offscreen=True).close()"
_SWITCHING_OFF, _JUST_BEFORE_DRAWING = "switch off every output", 49


@cache
def can_draw():
    return (
        sys.platform == "linux" or not subprocess.run([sys.executable, "-c", _PROBE], check=False).returncode
    )


def leave_undrawn(window):
    """Its frames do all but draw, which in software is a third of their cost."""

    def switch_off(task):
        # The engine and its tasks outlast a window.
        if window.output not in (outputs := list(window.engine.windows)):
            return task.done
        for output in outputs:
            output.active = False
        return task.cont

    window.base.taskMgr.add(switch_off, _SWITCHING_OFF, sort=_JUST_BEFORE_DRAWING)
    return window


@contextlib.contextmanager
def drawing_again(window):
    """Whatever is made active in the meantime."""
    window.base.taskMgr.remove(_SWITCHING_OFF)
    try:
        yield
    finally:
        leave_undrawn(window)


def skip_drawing(*_, **__):
    pytest.skip("needs OpenGL 3.2")


@pytest.fixture(autouse=True, scope="session")
def _skip_whatever_opens_a_window():
    with pytest.MonkeyPatch.context() as patch:
        if not can_draw():
            patch.setattr("floe.render.window.Window.__init__", skip_drawing)
        yield


# For a test that draws in a process of its own.
draws = pytest.mark.skipif(not can_draw(), reason="needs OpenGL 3.2")
