"""Tables for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

Cell = str | float | None

_PLAIN_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?")
_BEGINS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def as_csv(rows: Iterable[Mapping[str, Cell]], columns: Iterable[str] | None = None) -> bytes:
    """The columns are the first row's, unless they are given."""
    if columns is None:
        rows = list(rows)
        columns = rows[0]
    text, names = io.StringIO(), list(columns)
    table = csv.writer(text)
    table.writerow(map(_inert, names))
    table.writerows([_inert(row.get(name)) for name in names] for row in rows)
    return text.getvalue().encode(errors="backslashreplace")


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run text that begins like a formula."""
    if isinstance(cell, str) and cell.startswith(_BEGINS_A_FORMULA) and not _PLAIN_NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell
