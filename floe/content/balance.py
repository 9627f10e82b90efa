"""Loads the balance, with a designer's changes on top."""

import tomllib
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec

from floe.content.files import BadInputError, flatten, read_folder, read_toml
from floe.content.folders import CONTENT
from floe.sim.balance import Balance

_FOLDER = CONTENT / "balance"

# By key: the new value, and the file or option that gave it.
_Changes = dict[str, tuple[Any, str]]


def load_balance(
    file: Path | None = None, settings: Sequence[str] = (), varied: Sequence[str] = ()
) -> Balance:
    """`file` holds only what it changes. Settings are KEY=VALUE and win over it; a sweep's win over those."""
    known = flatten(msgspec.to_builtins(msgspec.convert(read_folder(_FOLDER), Balance)))
    changes = {key: (value, str(file)) for key, value in flatten(read_toml(file)).items()} if file else {}
    for option, given in (("--set", settings), ("--vary", varied)):
        changes |= {key: (value, option) for key, value in map(_parse_setting, given)}
    for key, (_, source) in changes.items():
        if key not in known:
            nearest = get_close_matches(key, known, n=1, cutoff=0)[0]
            raise BadInputError(f"{source}: there is no key {key}. Did you mean {nearest}?")
    try:
        return _changed(changes, known)
    except msgspec.ValidationError as error:
        raise _blame(changes, known, error) from error


def balance_as_toml(balance: Balance) -> str:
    """The shipped files, comments and all, with the values in force."""
    import tomlkit

    shipped = "\n".join(path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.toml")))
    document, defaults = tomlkit.parse(shipped), flatten(msgspec.to_builtins(load_balance()))
    for key, value in flatten(msgspec.to_builtins(balance)).items():
        if value != defaults.get(key):
            _put(document, key, value)
    return tomlkit.dumps(document)


def _parse_setting(setting: str) -> tuple[str, Any]:
    key, equals, text = (part.strip() for part in setting.partition("="))
    if not equals:
        raise BadInputError(f"--set {setting}: write KEY=VALUE, as in market.slice_price=5")
    try:
        return key, tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return key, text


def _as_kind_of(default: Any, value: Any) -> Any:
    """6.0 will do where a whole number is wanted."""
    return (
        int(value) if isinstance(default, int) and isinstance(value, float) and value.is_integer() else value
    )


def _put(table: dict[str, Any], key: str, value: Any) -> None:
    *sections, last = key.split(".")
    for section in sections:
        table = table.setdefault(section, {})
    table[last] = value


def _changed(changes: _Changes, defaults: dict[str, Any]) -> Balance:
    table: dict[str, Any] = {}
    for key, value in (defaults | {key: value for key, (value, _) in changes.items()}).items():
        _put(table, key, _as_kind_of(defaults[key], value))
    return msgspec.convert(table, Balance)


def _blame(changes: _Changes, defaults: dict[str, Any], error: Exception) -> BadInputError:
    """Drop every change that the error does not need. The last one left is its cause."""
    for key in list(changes):
        others = {other: change for other, change in changes.items() if other != key}
        try:
            _changed(others, defaults)
        except msgspec.ValidationError as remaining:
            if str(remaining) == str(error):
                changes = others
    key, (value, source) = list(changes.items())[-1]
    allowed = str(error).split(" - at ")[0].replace("`", "")
    return BadInputError(f"{source}: {key} cannot be {value!r}. {allowed}; the default is {defaults[key]!r}.")
