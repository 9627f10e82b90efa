"""What can be known of a bundle without running it."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import lief

from .native import native_files, system_of
from .targets import Target

# By the start of their files' names.
_NEEDED = (
    *("panda3d.core", "libpandagl", "libp3openal_audio"),
    *("_multiarray_umath", "_pocketfft_umath", "_generator", "_core", "_imaging"),
    *("_ssl", "_hashlib", "_socket", "_ctypes", "_decimal", "select", "unicodedata"),
)
# What each system brings. Windows has the last two only with the Visual C++ runtime.
_PROVIDED = {
    "linux": r"(ld-linux-x86-64|lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+|z|X11|GL|EGL))\.so.*",
    "darwin": r"/usr/lib/.*|/System/Library/.*",
    "win32": r"api-ms-win-.*|(kernel32|user32|gdi32|advapi32|shell32|ole32|oleaut32|ws2_32|wsock32|winmm"
    r"|imm32|opengl32|crypt32|bcrypt|iphlpapi|rpcrt4|version|shlwapi|setupapi|cfgmgr32|propsys|msvcrt|ntdll"
    r"|psapi|concrt140|vcruntime140_1)\.dll",
}


def faults_in(target: Target) -> list[str]:
    native = native_files(target.folder)
    stems = {path.name.partition(".")[0] for path in native} | {path.stem for path in native}
    faults = [f"{name} is missing" for name in _NEEDED if name not in stems]
    faults += [f"{name} is missing" for name in target.programs if target.folder / name not in native]
    if not faults and not _has_an_icon(target):
        faults.append("it has no icon")
    inside = {path.name.lower() for path in native}
    for path in native:
        faults += [f"{path.name} {fault}" for fault in _faults_of(path, target, inside)]
    return faults


def _faults_of(path: Path, target: Target, inside: set[str]) -> Iterator[str]:
    if (needs := _needs(path, target)) is None:
        yield "is for another system or chip"
    for name in needs or ():
        is_provided = re.fullmatch(_PROVIDED[target.system], name, re.IGNORECASE)
        if not is_provided and PurePosixPath(name).name.lower() not in inside:
            yield f"needs {name}, which is not inside"


def _needs(path: Path, target: Target) -> list[str] | None:
    """The libraries that it links to, or None if it will not run there."""
    lief.logging.disable()
    if system_of(path) != target.system:
        return None
    # What lief has parsed must be held by name, or it is freed while its parts are read.
    if target.system != "darwin":
        binary = lief.parse(path)
        return [str(name) for name in binary.libraries]
    for_each_chip = lief.MachO.parse(path, lief.MachO.ParserConfig.quick)
    for binary in for_each_chip:
        if binary.header.cpu_type.name.lower() == target.machine:
            return [one.name for one in binary.libraries if one.command.name != "ID_DYLIB"]
    return None


def _has_an_icon(target: Target) -> bool:
    if target.system == "win32":
        programs = [lief.parse(target.folder / name) for name in target.programs]
        return all(program.resources_manager.has_icons for program in programs)
    return (target.lib.parent / ("iconfile.icns" if target.system == "darwin" else "floe.png")).is_file()
