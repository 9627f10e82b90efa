"""Works out what a person meant by a line that TOML refuses."""

import re
import tomllib
from typing import Any, NamedTuple

_LINE_NUMBER = re.compile(r"at line (\d+)")
# What follows an equals sign, up to a comment, the end of an inline table, or that table's next key.
_VALUE = re.compile(r"(?<==)[^=#{}]*?(?=,\s*[\w.]+\s*=|[#}]|$)")
_LONGEST_LINE = 400
_MARK = "\N{REPLACEMENT CHARACTER}"


class Unreadable(NamedTuple):
    """A value such as `4,5` or `$5`."""

    line: int
    key: str
    text: str


def unreadable_value(text: str, error: Exception) -> Unreadable | None:
    """If that is what the error is about."""
    lines = text.rstrip("\n").split("\n")
    number = int(found[1]) if (found := _LINE_NUMBER.search(str(error))) else len(lines)
    if number > len(lines) or len(lines[number - 1]) > _LONGEST_LINE:
        return None
    mended = _VALUE.sub(_quoted_if_unreadable, lines[number - 1])
    try:
        marked = _marked(tomllib.loads("\n".join([*lines[: number - 1], mended])))
    except (ValueError, RecursionError):
        return None
    return Unreadable(number, *marked) if marked else None


def cure_for(text: str, error: Exception) -> str:
    if "twice" in str(error) or "overwrite" in str(error):
        return "A key or a [table] may be given only once: join the two, or take one out."
    cure = "Each line should read key = value, with a decimal point in numbers and quotes round words."
    if "\N{NO-BREAK SPACE}" in text:
        cure += " It also holds a no-break space, as pasted text often does: type a plain one."
    return cure


def _quoted_if_unreadable(value: re.Match[str]) -> str:
    try:
        tomllib.loads(f"value = {value[0]}")
    except ValueError:
        return f"'''{_MARK}{value[0].strip(' ')}{_MARK}'''"
    return value[0]


def _marked(table: dict[str, Any], prefix: str = "") -> tuple[str, str] | None:
    for key, value in table.items():
        if isinstance(value, str) and value.startswith(_MARK):
            return prefix + key, value.strip(_MARK)
        if isinstance(value, dict) and (found := _marked(value, f"{prefix}{key}.")):
            return found
    return None
