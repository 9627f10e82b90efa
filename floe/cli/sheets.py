"""A run, written out for spreadsheets."""

from collections.abc import Iterable

from msgspec.structs import asdict

from floe.lab.games import Kind
from floe.lab.log import Purchase
from floe.lab.run import Run
from floe.lab.tables import Cell, as_csv

SHEETS = ("purchases.csv", "minutes.csv", "milestones.csv", "ledger.csv", "bottlenecks.csv")


def sheets(result: Run, kind: Kind) -> dict[str, bytes]:
    """By file name. Money is in the game's unit throughout, and never in chips."""
    minutes = [
        asdict(minute) | {f"share_{name}": minute.bottlenecks.get(name, 0) for name in result.bottlenecks}
        for minute in result.minutes
    ]
    shares = [f"share_{name}" for name in result.bottlenecks]
    tables = (
        as_csv([asdict(bought) for bought in result.purchases], Purchase.__struct_fields__),
        as_csv(minutes, ("at_s", "stage", "cash", "income", "rating", "bottleneck", *shares)),
        _sheet(("milestone", "at_s"), result.milestones.items()),
        _sheet(("section", "line", kind.unit), result.ledger.rows()),
        _sheet(("bottleneck", "share"), result.bottlenecks.items()),
    )
    return dict(zip(SHEETS, tables, strict=True))


def _sheet(columns: tuple[str, ...], rows: Iterable[tuple[Cell, ...]]) -> bytes:
    return as_csv([dict(zip(columns, row, strict=True)) for row in rows], columns)
