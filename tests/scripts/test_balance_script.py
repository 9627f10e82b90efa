import runpy
import sys

import pytest

from scripts import _venv


@pytest.mark.parametrize(
    ("typed", "run", "needs"),
    [
        ("", "sweep --out runs --check", []),
        ("--seeds 1-3", "sweep --out runs --seeds 1-3", []),
        ("sim --minutes 5", "sim --minutes 5", []),
        ("play --bot steady", "play --bot steady", ["GL", "EGL"]),
    ],
)
def test_it_sweeps_unless_a_command_is_named_and_needs_graphics_only_to_play(monkeypatch, typed, run, needs):
    calls = []
    monkeypatch.setitem(sys.modules, "_venv", _venv)
    monkeypatch.setattr(_venv, "prepare", calls.append)
    monkeypatch.setattr(_venv, "become_floe", calls.append)
    monkeypatch.setattr(sys, "argv", ["balance.py", *typed.split()])
    runpy.run_path(str(_venv.ROOT / "scripts" / "balance.py"), run_name="__main__")
    assert calls == [needs, run.split()]
