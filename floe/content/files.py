"""Reading files that people have written or damaged, with errors that say what to do."""

import codecs
import os
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from floe.content.toml_faults import Unreadable, cure_for, unreadable_value

MOST_TOML_BYTES = 1_000_000


class BadInputError(Exception):
    """Something given to the game cannot be used. The message names it, the cause and the cure."""


class UnreadableValueError(BadInputError):
    """Whoever knows what the key allows can say more."""

    def __init__(self, message: str, found: Unreadable) -> None:
        super().__init__(message)
        self.found = found


def nearest_of(name: str, known: Iterable[str]) -> str:
    """For "Did you mean": there is always one, however unlike."""
    return get_close_matches(name, list(known), n=1, cutoff=0)[0]


def status(path: Path) -> os.stat_result | None:
    """None if nothing is there. Unlike `Path.exists`, no name is so odd that it raises."""
    try:
        return path.stat()
    except (OSError, ValueError):
        return None


def read_bytes(path: Path, most: int) -> bytes:
    """Never reads more than the limit, so a huge file is refused at once."""
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(f"{path}: this is not a file. Name a file instead.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise BadInputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    if len(data) > most:
        raise BadInputError(
            f"{path}: it is over the limit of {most / 1e6:g} MB. Check that it is the right file."
        )
    return data


def decode_text(data: bytes) -> str:
    """UTF-8 with or without a byte order mark, or the UTF-16 that Notepad and PowerShell write."""
    return data.decode("utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        text = decode_text(read_bytes(path, MOST_TOML_BYTES)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError as error:
        raise BadInputError(f"{path}: its text cannot be decoded. Save it as UTF-8.") from error
    try:
        table = tomllib.loads(text)
        flatten(table)  # nesting too deep to walk is refused here, where the file's name is known
    except (ValueError, RecursionError) as error:
        message = f"{path}: {error}. {cure_for(text, error)}"
        found = unreadable_value(text, error)
        raise (UnreadableValueError(message, found) if found else BadInputError(message)) from error
    return table


def read_folder(folder: Path) -> dict[str, Any]:
    """All of a folder's TOML files as one table. Lists of the same name are joined."""
    merged: dict[str, Any] = {}
    for path in sorted(folder.glob("*.toml")):
        merge(merged, read_toml(path))
    return merged


def merge(into: dict[str, Any], changes: dict[str, Any]) -> None:
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(into.get(key), dict):
            merge(into[key], value)
        elif isinstance(value, list) and isinstance(into.get(key), list):
            into[key] = into[key] + value
        else:
            into[key] = value


def flatten(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """{"a": {"b": 1}} becomes {"a.b": 1}."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat
