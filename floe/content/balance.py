"""Loads the balance, with a designer's changes on top."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from floe.content.files import (
    BadInputError,
    UnreadableValueError,
    flatten,
    nearest_of,
    read_folder,
    read_toml,
)
from floe.content.folders import CONTENT
from floe.content.limits import allowed, kind_of
from floe.sim.balance import Balance

_FOLDER = CONTENT / "balance"
# No more than this of a key or a value is said back.
_MOST_ECHOED = 80


class _Change(NamedTuple):
    value: Any
    # The file or the option that gave it.
    source: str


def load_balance(
    file: Path | None = None,
    settings: Sequence[str] = (),
    varied: Sequence[str] = (),
    overrides: Mapping[str, object] | None = None,
) -> Balance:
    """`file` holds only what it changes. The others each win over those before; two are KEY=VALUE texts."""
    changes = _read_changes(file) if file else {}
    for option, given in (("--set", settings), ("--vary", varied)):
        changes |= dict(_parse_setting(setting, option) for setting in given)
    changes |= {key: _Change(value, "overrides") for key, value in flatten(dict(overrides or {})).items()}
    for key, change in changes.items():
        _check_key(key, change.source)
    try:
        return _changed(changes)
    except msgspec.ValidationError as error:
        raise _blame(changes, error) from error


def values_of(balance: Balance) -> dict[str, Any]:
    """By dotted key, with lists as TOML would give them."""
    return flatten(msgspec.json.decode(msgspec.json.encode(balance)))


def differences(before: Balance, after: Balance) -> dict[str, tuple[Any, Any]]:
    old = values_of(before)
    return {key: (old.get(key), value) for key, value in values_of(after).items() if value != old.get(key)}


def as_typed(value: Any) -> str:
    """A value as a balance file would spell it, cut short if it is long."""
    try:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
    except (ValueError, RecursionError):
        return "so long"
    return _cut_short(text)


def balance_as_toml(balance: Balance) -> str:
    """The shipped files, comments and all, with the values in force."""
    import tomlkit

    shipped = "\n".join(path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.toml")))
    document = tomlkit.parse(shipped)
    for key, (_, value) in differences(load_balance(), balance).items():
        _put(document, key, value)
    return tomlkit.dumps(document)


@cache
def _defaults() -> dict[str, Any]:
    return values_of(msgspec.convert(read_folder(_FOLDER), Balance))


def _read_changes(file: Path) -> dict[str, _Change]:
    try:
        return {key: _Change(value, str(file)) for key, value in flatten(read_toml(file)).items()}
    except UnreadableValueError as error:
        line, key, text = error.found
        _check_key(key, source := f"{file}: line {line}")
        raise _refusal(key, _Change(text, source), spelt=_cut_short(text) or "empty") from error


def _parse_setting(setting: str, option: str) -> tuple[str, _Change]:
    key, equals, text = (part.strip() for part in setting.partition("="))
    if not equals:
        raise BadInputError(f"{option} {setting}: write KEY=VALUE, as in market.slice_price=5")
    try:
        (value,) = tomllib.loads(f"value = {text}").values()
    except (ValueError, RecursionError):
        value = text
    return key, _Change(value, option)


def _check_key(key: str, source: str) -> None:
    if key in _defaults():
        return
    key = _cut_short(key)
    # A whole table, or a key that has lost its table, is a likelier slip than a spelling that looks alike.
    kin = [known for known in _defaults() if f".{key}." in f".{known}."]
    nearest = nearest_of(key.lower(), kin or _defaults())
    raise BadInputError(f"{source}: there is no key {key}. Did you mean {nearest}?")


def _cut_short(text: str) -> str:
    return text if len(text) <= _MOST_ECHOED else text[:_MOST_ECHOED] + "..."


def _as_kind(kind: inspect.Type, value: Any) -> Any:
    """6.0 will do where a whole number is wanted."""
    if isinstance(kind, inspect.TupleType) and isinstance(value, list | tuple):
        return [_as_kind(kind.item_types[0], item) for item in value]
    is_whole = isinstance(value, float) and value.is_integer()
    return int(value) if is_whole and isinstance(kind, inspect.IntType) else value


def _put(table: dict[str, Any], key: str, value: Any) -> None:
    *sections, last = key.split(".")
    for section in sections:
        table = table.setdefault(section, {})
    table[last] = value


def _changed(changes: dict[str, _Change]) -> Balance:
    values = {key: _as_kind(kind_of(key), change.value) for key, change in changes.items()}
    table: dict[str, Any] = {}
    for key, value in (_defaults() | values).items():
        _put(table, key, value)
    return msgspec.convert(table, Balance)


def _blame(changes: dict[str, _Change], error: msgspec.ValidationError) -> BadInputError:
    """Drop every change that the error does not need. The last one left is its cause."""
    changes = {key: one for key, one in changes.items() if not _is_default(key, one.value)}
    for key in list(changes):
        others = {other: change for other, change in changes.items() if other != key}
        try:
            _changed(others)
        except msgspec.ValidationError as remaining:
            if str(remaining) == str(error):
                changes = others
    # A rule that ties several keys together raised an error of its own, which says what it needs.
    return _refusal(*changes.popitem(), rule=str(error.__cause__ or ""))


def _is_default(key: str, value: Any) -> bool:
    """To Python, true is 1; and two long lists are spelt alike once they are cut short."""
    return bool(value == _defaults()[key]) and as_typed(value) == as_typed(_defaults()[key])


def _refusal(key: str, change: _Change, rule: str = "", spelt: str = "") -> BadInputError:
    rule, default = rule or f"it must be {allowed(key)}", as_typed(_defaults()[key])
    return BadInputError(
        f"{change.source}: {key} cannot be {spelt or as_typed(change.value)}. "
        f"{rule[0].upper()}{rule[1:]}; the default is {default}.{_hint(key, change.value)}"
    )


def _hint(key: str, value: Any) -> str:
    kind = kind_of(key)
    if isinstance(kind, inspect.TupleType) and isinstance(value, list) and len(value) > len(kind.item_types):
        return " In a list, a comma starts the next number: use a decimal point."
    if not isinstance(value, str):
        return ""
    if "\N{NO-BREAK SPACE}" in value:
        return " It holds a no-break space, as pasted text often does: type a plain one."
    if re.search(r"\d,\d", value):
        return " Use a decimal point, and no comma between thousands."
    is_a_number = isinstance(kind, inspect.IntType | inspect.FloatType) and re.search(r"\d", value)
    return " Write a bare figure like that, with no quotes or unit." if is_a_number else ""
