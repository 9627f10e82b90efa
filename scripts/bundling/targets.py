"""The systems that there is a bundle for, and where things lie in each."""

import platform
import runpy
import sys
from dataclasses import dataclass
from pathlib import Path

from .tools import ROOT, STAGING


def version() -> str:
    return str(runpy.run_path(str(ROOT / "floe" / "__init__.py"))["__version__"])


@dataclass(frozen=True)
class Target:
    name: str
    # As `sys.platform` and `platform.machine()` have them there.
    system: str
    machine: str
    # The wheels that it takes, newest first.
    tags: tuple[str, ...]

    @property
    def runs_here(self) -> bool:
        return (self.system, self.machine) == (sys.platform, platform.machine())

    @property
    def folder(self) -> Path:
        """What the archive holds."""
        return STAGING / f"floe-{version()}-{self.name}"

    @property
    def archive(self) -> Path:
        return ROOT / "dist" / f"{self.folder.name}.{'tar.gz' if self.system == 'linux' else 'zip'}"

    @property
    def programs(self) -> tuple[str, ...]:
        """Within the folder. The first is for a double click, and the last for a terminal."""
        named = {"win32": ("Floe.exe", "floe-console.exe"), "darwin": ("Floe.app/Contents/MacOS/Floe",)}
        return named.get(self.system, ("floe",))

    @property
    def lib(self) -> Path:
        return self.folder / ("Floe.app/Contents/Resources/lib" if self.system == "darwin" else "lib")


TARGETS = {
    target.name: target
    for target in (
        Target("linux", "linux", "x86_64", ("manylinux_2_28_x86_64", "manylinux2014_x86_64")),
        Target("windows", "win32", "AMD64", ("win_amd64",)),
        Target("macos-apple", "darwin", "arm64", ("macosx_11_0_arm64",)),
        Target("macos-intel", "darwin", "x86_64", ("macosx_11_0_x86_64",)),
    )
}
