"""Sets up what the other scripts need. It runs on a bare Python, so it imports only the standard library."""

import ctypes.util
import hashlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PROVIDER = ROOT / "tests" / "cloud" / "provider"

_DEBIAN_POSTGRESQL = Path("/usr/lib/postgresql")
_INSTALL = {
    "apt-get": "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}
# What each need is called by each of those, in the same order.
_PACKAGES = {
    "GL": ("libgl1 libgl1-mesa-dri libglx-mesa0", "mesa-libGL mesa-dri-drivers", "mesa"),
    "EGL": ("libegl1 libegl-mesa0 libgl1-mesa-dri", "mesa-libEGL mesa-dri-drivers", "mesa"),
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "xdotool": ("xdotool", "xdotool", "xdotool"),
    "PostgreSQL": ("postgresql", "postgresql-server", "postgresql"),
    "npm": ("nodejs npm", "nodejs npm", "nodejs npm"),
}


def prepare(system_needs: Sequence[str], extra: str = "") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Floe needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    prepare_system(system_needs)
    _install(extra)


def prepare_system(needs: Sequence[str]) -> None:
    if sys.platform == "linux":
        _get_from_system([need for need in needs if not _is_present(need)])


def prepare_services() -> list[str]:
    """Installs the tests' OpenID provider, once for each lock file. Names the services that are to hand."""
    services = ["PostgreSQL"] if postgresql_programs() else []
    if npm := shutil.which("npm"):
        recipe = hashlib.sha256((PROVIDER / "package-lock.json").read_bytes()).hexdigest()[:12]
        if not (stamp := PROVIDER / "node_modules" / f".floe-{recipe}").exists():
            command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", str(PROVIDER)]
            _run(command, "Installing the OpenID provider for the tests")
            stamp.touch()
        services.append("provider")
    return services


def postgresql_programs() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the path."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    return max((path.parent for path in _DEBIAN_POSTGRESQL.glob("*/bin/initdb")), default=None)


def become_floe(arguments: Sequence[str]) -> None:
    """In this very process where the system allows, so that a signal to stop reaches it and it can save."""
    command = [str(PYTHON), "-m", "floe", *arguments]
    if os.name == "nt":
        # Ctrl-C reaches both processes, and this one must outlive the other's last writes.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _is_present(need: str) -> bool:
    """A graphics library is only a dispatcher, and needs a vendor's driver behind it."""
    if need in ("GL", "EGL"):
        drivers = [f"{'GLX' if need == 'GL' else need}_{vendor}" for vendor in ("mesa", "nvidia")]
        return bool(ctypes.util.find_library(need)) and any(map(ctypes.util.find_library, drivers))
    return bool(postgresql_programs() if need == "PostgreSQL" else shutil.which(need))


def _get_from_system(missing: list[str]) -> None:
    if not missing:
        return
    lacking = f"This machine lacks {', '.join(missing)}."
    manager = next((index for index, name in enumerate(_INSTALL) if shutil.which(name)), None)
    if manager is None:
        print(f"{lacking} Install it with the system's package manager.", file=sys.stderr)
        return
    packages = dict.fromkeys(name for need in missing for name in _PACKAGES[need][manager].split())
    command = f"{list(_INSTALL.values())[manager]} {' '.join(packages)}"
    if os.geteuid() == 0:
        _run(["sh", "-c", command], "Installing system packages")
    else:
        print(f"{lacking} To install it:\n\n    sudo sh -c {shlex.quote(command)}\n", file=sys.stderr)


def _install(extra: str) -> None:
    """Once for each version of `pyproject.toml`, and again if the folder has moved."""
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:12]
    stamp = VENV / f"floe-{extra or 'game'}-{recipe}"
    if stamp.exists() and PYTHON.exists():
        return
    if not (PYTHON.exists() and any(VENV.glob("**/site-packages/pip"))):
        try:
            venv.create(VENV, with_pip=True, clear=True)
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit(
                "Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv"
            )
    project = ["--editable", f".[{extra}]" if extra else "."]
    if extra == "dev":
        _install_quickly(project)
    else:
        _run([*_pip_install(), *project], "Installing Floe into .venv")
    stamp.touch()


def _install_quickly(project: list[str]) -> None:
    """uv is several times as fast, but reads none of pip's settings, so pip takes over if it fails.

    The checks import little of what they install, and compile that as they go.
    """
    pip = [*_pip_install(), "--no-compile"]
    uv = [str(PYTHON), "-m", "uv", "pip", "install", "--quiet", "--python", str(PYTHON)]
    try:
        _run([*pip, "--only-binary", "uv", "uv"], "Installing uv into .venv")
        _run([*uv, *project], "Installing Floe into .venv")
    except SystemExit:
        _run([*pip, *project], "Installing Floe with pip instead")


def _pip_install() -> list[str]:
    return [str(PYTHON), "-m", "pip", "install", "--quiet"]


def _run(command: list[str], doing: str) -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit(f"{doing} failed. The command was: {shlex.join(command)}")
