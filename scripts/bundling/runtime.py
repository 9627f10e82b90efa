"""The program itself: Python, its standard library and the engine, frozen by Panda3D's `build_apps`."""

import plistlib
import re
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Any

from .targets import Target, version
from .tools import ROOT, STAGING, conda_packages, engine, run

_ICON = ROOT / "floe" / "content" / "icon" / "floe.png"
# Of the standard library: what no game needs, or what would bring a library under the GPL.
_UNWANTED = re.compile(
    r"_?(antigravity|crypt|curses\w*|g?dbm|distutils|ensurepip|idlelib|lib2to3|msi\w*|nis|ossaudiodev|pydoc_data"
    r"|readline|spwd|sqlite3|test|this|tkinter|turtle\w*|venv)"
)
# The freezer gets its name wrong.
_UNFOUND = {"linux": ("_sysconfigdata__linux_x86_64-linux-gnu",)}
# The engine's `ssl` for Linux is built against a newer OpenSSL than many systems have.
_OPENSSL, _OPENSSL_FILES = "openssl>=3.4,<4", ("libssl.so.3", "libcrypto.so.3")


def build_runtime(target: Target) -> list[Path]:
    """Gives the wheels that it was made from."""
    work = STAGING / "runtime" / target.name
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("launcher.py"), work)
    (work / "requirements.txt").write_text(engine())
    setup = f"import setuptools; setuptools.setup(name='floe', packages=[], options={_options(target)!r})"
    (work / "setup.py").write_text(setup, "utf-8")
    run([sys.executable, "setup.py", "build_apps"], "Freezing Python", work, PIP_PLATFORM=target.tags[-1])
    shutil.move(work / "build" / target.tags[0], target.folder)
    if target.system == "linux":
        openssl = conda_packages([_OPENSSL], STAGING / "openssl")["openssl"]
        for name in _OPENSSL_FILES:
            shutil.copy(openssl / "lib" / name, target.folder)
        shutil.copy(_ICON, target.folder)
    if target.system == "darwin":
        _describe_the_app(target.folder / "Floe.app" / "Contents" / "Info.plist")
    if target.machine == "arm64":
        # Only the Intel half of the engine has it, or links to it.
        (target.folder / "Floe.app" / "Contents" / "Frameworks" / "libCg.dylib").unlink()
    return list(work.glob("build/__whl_cache__/*/*.whl"))


def sign(target: Target) -> None:
    """With nobody's name, which is the least that Apple's chips will run. Only a Mac can."""
    if target.system == sys.platform == "darwin":
        run(["codesign", "--force", "--deep", "--sign", "-", target.folder / "Floe.app"], "Signing")


def _options(target: Target) -> dict[str, Any]:
    windowed, *console = (Path(program).stem for program in target.programs)
    unwanted = sorted(filter(_UNWANTED.fullmatch, sys.stdlib_module_names))
    build_apps = {
        "platforms": [target.tags[0]],
        "gui_apps": {windowed: "launcher.py"},
        "console_apps": dict.fromkeys(console, "launcher.py"),
        "icons": {"*": [str(_ICON)]},
        "plugins": ["pandagl", "p3headlessgl", "p3openal_audio"],
        "include_modules": {
            "*": [*_standard_library(), *_engine_modules(), *_UNFOUND.get(target.system, ())]
        },
        "exclude_modules": {"*": [*unwanted, "_testcapi", "_testinternalcapi"]},
        # The commands' help is in them.
        "strip_docstrings": False,
        "prefer_discrete_gpu": True,
        # Either would ask an index other than pip's own.
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
    }
    return {"build_apps": build_apps}


def _standard_library() -> list[str]:
    """Nearly all of it, since the freezer cannot see what `lib/` will import."""
    home, names = Path(sysconfig.get_path("stdlib")), set()
    for top in sys.stdlib_module_names - {"site", "__future__"}:
        if not _UNWANTED.fullmatch(top):
            inner = (path.relative_to(home).with_suffix("").parts for path in (home / top).rglob("*.py"))
            names |= {top, *(".".join(parts) for parts in inner if not _is_a_stray(parts))}
    return sorted({*names, "__future__"})


def _is_a_stray(parts: tuple[str, ...]) -> bool:
    return parts[-1] in ("__init__", "__main__") or "test" in parts or not all(map(str.isidentifier, parts))


def _engine_modules() -> list[str]:
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "floe").rglob("*.py"))
    return sorted(set(re.findall(r"^\s*(?:from|import) ((?:panda3d|direct)\.[\w.]+)", source, re.MULTILINE)))


def _describe_the_app(plist: Path) -> None:
    described = plistlib.loads(plist.read_bytes()) | {
        "CFBundleName": "Floe",
        "CFBundleDisplayName": "Floe",
        "CFBundleIdentifier": "game.floe.Floe",
        "CFBundleVersion": version(),
        "CFBundleShortVersionString": version(),
        "LSApplicationCategoryType": "public.app-category.simulation-games",
        "LSMinimumSystemVersion": "11.0",
    }
    plist.write_bytes(plistlib.dumps(described))
