"""`lib/`: the game, and the target's own builds of the libraries that it needs."""

import shutil
import sys
from importlib.metadata import distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .targets import Target
from .tools import ROOT, dependencies, run

# The engine is frozen in. The rest serve only the commands that are left out.
_NOT_IN_LIB = {"panda3d", "jinja2", "matplotlib", "psutil"}
_NOT_OF_THE_GAME = ("floe/cloud/server", "floe/lab/report")
_NEVER_USED = ("bin", "Scripts", "**/tests", "**/*.pyi", "**/*.a", "**/*.lib", "*.dist-info/RECORD")


def add_libraries(target: Target) -> None:
    _install(target, [one for one in dependencies() if Requirement(one).name not in _NOT_IN_LIB])
    if lacking := _lacking(target):
        _install(target, lacking)
    litter = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(ROOT / "floe", target.lib / "floe", ignore=litter)
    for assets in ("models", "shaders"):
        shutil.copytree(ROOT / assets, target.lib / "floe" / "_data" / assets, ignore=litter)
    for pattern in (*_NOT_OF_THE_GAME, *_NEVER_USED):
        for path in list(target.lib.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    # At the level that the frozen Python runs at, and by hash, since unpacking changes the files' times.
    compiling = ["-q", "-o", "1", "--invalidation-mode", "checked-hash", "-s", str(target.lib)]
    run([sys.executable, "-m", "compileall", *compiling, target.lib], "Compiling")


def _install(target: Target, wanted: list[str]) -> None:
    options = ["--no-compile", "--only-binary=:all:", *(f"--platform={tag}" for tag in target.tags)]
    run(
        [sys.executable, "-m", "pip", "install", *options, "--target", target.lib, *wanted],
        "Installing libraries",
    )


def _lacking(target: Target) -> list[str]:
    """pip judges "only on Windows" by the machine that it runs on, not by the one that it fetches for."""
    there = {
        "sys_platform": target.system,
        "platform_system": {"win32": "Windows"}.get(target.system, target.system.title()),
        "os_name": "nt" if target.system == "win32" else "posix",
        "platform_machine": target.machine,
        "extra": "",
    }
    installed = list(distributions(path=[str(target.lib)]))
    names = {canonicalize_name(one.name) for one in installed}
    return [
        f"{needed.name}{needed.specifier}"
        for needed in (Requirement(line) for one in installed for line in one.requires or ())
        if needed.marker and needed.marker.evaluate(there) and canonicalize_name(needed.name) not in names
    ]
