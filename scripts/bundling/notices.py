"""The third-party notices, gathered from what a bundle really holds."""

import re
from collections.abc import Callable, Iterator, Sequence
from importlib.resources.abc import Traversable
from pathlib import Path
from zipfile import Path as ZipPath

from .components import COMPONENTS
from .native import native_files

NOTICES = "THIRD-PARTY-NOTICES.txt"

_HEADING = "Floe is built on the work of others. These are their notices."
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)", re.IGNORECASE)

Notice = tuple[str, str]


class NoNoticeError(Exception):
    """Something is inside that has no notice."""


def notices_for(folder: Path, lib: Path, frozen: Sequence[Path], licence_of: Callable[[str], str]) -> str:
    """`frozen` are the wheels that went into the program, and `licence_of` gives a component's text."""
    records: list[Traversable] = [*sorted(lib.glob("*.dist-info"))]
    records += [
        entry for wheel in frozen for entry in ZipPath(wheel).iterdir() if entry.name.endswith(".dist-info")
    ]
    native = [path for path in native_files(folder) if not path.is_relative_to(lib)]
    notices = [*map(_of_a_package, records), *_of_fonts(lib), *_of_components(native, licence_of)]
    rule = "=" * 78
    contents = "\n".join(f"  {title}" for title, _ in notices)
    texts = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}" for title, text in notices)
    return "\n\n".join([_HEADING, contents, *texts]) + "\n"


def _of_a_package(record: Traversable) -> Notice:
    title = record.name.removesuffix(".dist-info").replace("-", " ")
    if not (texts := list(_licence_texts(record))):
        raise NoNoticeError(f"{title} has no licence file in its wheel.")
    return title, "\n\n".join(texts)


def _licence_texts(folder: Traversable, all_are: bool = False) -> Iterator[str]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        is_one = all_are or bool(_LICENCE_FILE.match(entry.name))
        if entry.is_dir():
            yield from _licence_texts(entry, is_one)
        elif is_one:
            yield entry.read_bytes().decode(errors="replace").replace("\r\n", "\n")


def _of_fonts(lib: Path) -> Iterator[Notice]:
    for font in sorted(lib.glob("floe/**/*.[ot]tf")):
        family = font.stem.partition("-")[0]
        texts = [path.read_text("utf-8") for path in sorted(font.parent.glob("*.txt"))]
        if not (own := [text for text in texts if family.lower() in text.replace(" ", "").lower()]):
            raise NoNoticeError(f"The font {font.name} has no licence beside it that names it.")
        yield f"The font {family}", own[0]


def _of_components(native: list[Path], licence_of: Callable[[str], str]) -> Iterator[Notice]:
    contents, unclaimed = {path: path.read_bytes() for path in native}, set(native)
    for part in COMPONENTS:
        named = {path for path in native if re.fullmatch(part.files, path.name, re.IGNORECASE)}
        unclaimed -= named
        if named or (part.mark and any(part.mark in data for data in contents.values())):
            if part.package and not licence_of(part.package):
                raise NoNoticeError(f"conda-forge's {part.package} has no licence text.")
            yield part.name, f"{part.note}\n\n{licence_of(part.package) if part.package else ''}"
    if unclaimed:
        names = ", ".join(sorted(path.name for path in unclaimed))
        raise NoNoticeError(f"Nothing is known of {names}. Add to scripts/bundling/components.py.")
