"""A run, written out for people."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING

from floe.content.text import load_words
from floe.lab.games import CAMPAIGN, Kind
from floe.lab.ledger import Ledger
from floe.lab.log import Minute
from floe.lab.run import Run
from floe.lab.shift_log import ShiftFigures
from floe.sim.core.difficulty import STANDARD
from floe.sim.core.units import CENTS, dollars
from floe.sim.game import Rulebook

if TYPE_CHECKING:
    from rich.table import Table

# A longer run shows every second minute, or every third, and so on.
_MOST_MINUTE_ROWS = 20
_CAUSES_A_ROW = 2


@dataclass(frozen=True)
class Figures:
    """Writes things as the game does: in the cellar, money is chips."""

    rules: Rulebook
    kind: Kind = CAMPAIGN

    def money(self, amount: float, stage: int, is_price: bool = False) -> str:
        words, cents = load_words(), dollars(abs(amount))
        sign = "-" if amount < 0 else ""
        if stage == 3:
            return f"{sign}{words.chips(cents, self.rules.balance.cellar.chip, is_price)} chips"
        return sign + self.kind.money(ceil(cents / CENTS) if is_price else abs(amount))

    def upgrade(self, name: str, level: int) -> str:
        track = self.rules.tracks.get(name)
        return f"{name} {level}" if level > 1 or (track and track.levels > 1) else name


def table(*titles: str, left: Iterable[str] = ()) -> "Table":
    """Its columns hold figures, but for those named in `left`."""
    from rich.table import Column, Table

    columns = (
        Column(title, justify="left" if title in left else "right", overflow="fold") for title in titles
    )
    return Table(*columns, box=None, pad_edge=False)


def print_run(result: Run, figures: Figures) -> None:
    from rich.console import Console

    console = Console(highlight=False, markup=False)
    for part in _score_sheet(result, result.shift) if result.shift else _accounts(result, figures):
        if isinstance(part, str):
            console.print(part)
        elif part.row_count:
            console.print(part, "")
    level = "" if result.difficulty == STANDARD else f" {result.difficulty},"
    console.print(
        f"Seed {result.seed}, bot {result.bot},{level} {result.wall_s:.2f} s, digest {result.digest[:16]}."
    )


def _accounts(result: Run, figures: Figures) -> Iterator["Table | str"]:
    yield from (_timeline(result, figures), _minutes(result.minutes, figures))
    yield from (_ledger(result.ledger, figures.kind), _own(result))
    if result.bottlenecks:
        yield f"Held back by: {_percentages(result.bottlenecks.items())}."
    cash, earned = map(figures.kind.money, (result.cash, result.earned))
    played = load_words().clock(result.game_s)
    yield f"After {played}: {cash} in hand, {earned} earned, rated {result.rating}."


def _score_sheet(result: Run, shift: ShiftFigures) -> Iterator["Table | str"]:
    served = table("Order", "Served", left=["Order"])
    for recipe, count in shift.served.items():
        served.add_row(recipe, str(count))
    yield served
    after = f"After {load_words().clock(result.game_s)}"
    yield f"{after}: {shift.score:,} points, a best combo of {shift.best_combo}, lives left: {shift.lives}."


def _timeline(result: Run, figures: Figures) -> "Table":
    clock, timeline = load_words().clock, table("Time", "Wait", "What", "Price", left=["What"])
    rows = [
        (
            one.at_s,
            clock(one.wait_s),
            figures.upgrade(one.id, one.level),
            figures.money(one.price, one.stage, is_price=True),
        )
        for one in result.purchases
    ]
    rows += [(reached, "", f"== {name} ==", "") for name, reached in result.milestones.items()]
    for seconds, wait, what, price in sorted(rows, key=lambda row: row[0]):
        timeline.add_row(clock(seconds), wait, what, price, style=None if price else "bold")
    return timeline


def _minutes(minutes: list[Minute], figures: Figures) -> "Table":
    shown = table("Time", "Cash", "Income/min", "Rating", "Held back by", left=["Held back by"])
    stride = max(1, -(-len(minutes) // _MOST_MINUTE_ROWS))
    for minute in minutes[(len(minutes) - 1) % stride :: stride]:
        shown.add_row(
            load_words().clock(minute.at_s),
            figures.money(minute.cash, minute.stage),
            figures.money(minute.income, minute.stage),
            str(minute.rating),
            _percentages(list(minute.bottlenecks.items())[:_CAUSES_A_ROW]),
        )
    return shown


def _own(result: Run) -> "Table":
    shown = table("Figure", "", left=["Figure"])
    for name, figure in result.own_figures.items():
        shown.add_row(name.replace("_", " "), f"{figure:,}")
    return shown


def _ledger(ledger: Ledger, kind: Kind) -> "Table":
    shown, last_section = table("Ledger", "", kind.unit.capitalize(), left=["Ledger", ""]), ""
    for section, line, amount in ledger.rows():
        shown.add_row(section if section != last_section else "", line, f"{amount:,.2f}")
        last_section = section
    return shown


def _percentages(shares: Iterable[tuple[str, float]]) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in shares)
