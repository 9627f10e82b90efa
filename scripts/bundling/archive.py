"""Packs a bundle, with its programs marked as such whichever system packs them."""

import stat
import tarfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .targets import Target

_UNIX = 3


def pack(target: Target) -> None:
    programs = {target.folder / name for name in target.programs}
    files = [path for path in sorted(target.folder.rglob("*")) if path.is_file()]
    modes = {path: 0o755 if path in programs else 0o644 for path in files}
    target.archive.parent.mkdir(exist_ok=True)
    (_zip if target.archive.suffix == ".zip" else _tar)(target.archive, target.folder.parent, modes)


def _zip(out: Path, top: Path, modes: dict[Path, int]) -> None:
    with ZipFile(out, "w") as archive:
        for path, mode in modes.items():
            entry = ZipInfo.from_file(path, path.relative_to(top), strict_timestamps=False)
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | mode) << 16
            archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)


def _tar(out: Path, top: Path, modes: dict[Path, int]) -> None:
    with tarfile.open(out, "w:gz", compresslevel=6) as archive:
        for path, mode in modes.items():
            entry = tarfile.TarInfo(path.relative_to(top).as_posix())
            entry.size, entry.mtime, entry.mode = path.stat().st_size, int(path.stat().st_mtime), mode
            with path.open("rb") as file:
                archive.addfile(entry, file)
