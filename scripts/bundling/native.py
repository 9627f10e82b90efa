"""Finds programs and shared libraries, whichever system they are for."""

from pathlib import Path

_MAGIC = {b"\x7fELF": "linux", b"MZ\x90\x00": "win32", b"MZx\x00": "win32"}
_MAGIC |= {b"\xcf\xfa\xed\xfe": "darwin", b"\xca\xfe\xba\xbe": "darwin"}


def native_files(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and system_of(path)]


def system_of(path: Path) -> str | None:
    with path.open("rb") as file:
        return _MAGIC.get(file.read(4))
