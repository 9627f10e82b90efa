"""Nothing is installed here: the commands are only written down."""

import sys

import pytest

from scripts import _venv

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="system packages are for Linux")


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """What is run on a bare Debian, whose checkout already has a virtual environment."""
    ran, python = [], tmp_path / ".venv" / "python"
    (python.parent / "site-packages" / "pip").mkdir(parents=True)
    python.touch()
    (tmp_path / "pyproject.toml").write_text("one")
    for name, value in {"ROOT": tmp_path, "VENV": python.parent, "PYTHON": python}.items():
        monkeypatch.setattr(_venv, name, value)
    monkeypatch.setattr(_venv, "_run", lambda command, _: ran.append(" ".join(command)))
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    monkeypatch.setattr("ctypes.util.find_library", lambda _: None)
    return ran


@pytest.mark.parametrize("is_root", [True, False])
def test_missing_packages_are_installed_by_root_and_named_to_others(commands, monkeypatch, capsys, is_root):
    monkeypatch.setattr("os.geteuid", lambda: 0 if is_root else 1000)
    _venv.prepare(["EGL", "Xvfb", "xdotool"])
    wanted = "apt-get install -y libegl1 libegl-mesa0 libgl1-mesa-dri xvfb xdotool"
    assert (wanted in commands[0]) == is_root
    assert (wanted in capsys.readouterr().err) != is_root


def test_the_game_is_installed_again_only_when_its_needs_change(commands, tmp_path):
    _venv.prepare([])
    _venv.prepare([])
    assert len(commands) == 1
    (tmp_path / "pyproject.toml").write_text("two")
    _venv.prepare([])
    _venv.prepare([], extra="dev")
    assert [command.split()[-1] for command in commands] == [".", ".", "uv", ".[dev]"]


@pytest.mark.parametrize("failing", ["--only-binary uv", "-m uv"])
def test_pip_installs_the_tools_if_uv_cannot(commands, monkeypatch, failing):
    def run(command, _):
        commands.append(" ".join(command))
        if failing in commands[-1]:
            sys.exit("failed")

    monkeypatch.setattr(_venv, "_run", run)
    _venv.prepare([], extra="dev")
    assert "-m pip install" in commands[-1] and commands[-1].endswith(".[dev]")


def test_a_bare_machine_gets_postgresql_and_npm(commands, monkeypatch, tmp_path):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr(_venv, "_DEBIAN_POSTGRESQL", tmp_path)
    assert _venv.prepare_services() == []
    _venv.prepare(["PostgreSQL", "npm"])
    assert commands[0].endswith("apt-get install -y postgresql nodejs npm")


def test_the_provider_is_installed_once_for_each_lock_file(commands, monkeypatch, tmp_path):
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr(_venv, "PROVIDER", tmp_path)
    (tmp_path / "node_modules").mkdir()
    for lock in ("one", "one", "two"):
        (tmp_path / "package-lock.json").write_text(lock)
        assert _venv.prepare_services() == ["PostgreSQL", "provider"]
    assert [command.split()[:2] for command in commands] == [["npm", "ci"]] * 2


def test_the_providers_lock_file_names_no_registry():
    assert '"resolved"' not in (_venv.PROVIDER / "package-lock.json").read_text()
