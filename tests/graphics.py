"""Hosted Windows and macOS machines may have no OpenGL. On Linux, Mesa always does, so nothing is skipped."""

import subprocess
import sys
from functools import cache

import pytest

_PROBE = "from floe.render.window import Window; Window((64, 64), offscreen=True).close()"


@cache
def can_draw():
    return (
        sys.platform == "linux" or not subprocess.run([sys.executable, "-c", _PROBE], check=False).returncode
    )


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
