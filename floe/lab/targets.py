"""Pacing targets: timing a run against them, and judging the times."""

from collections.abc import Collection
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from floe.lab.run import Run

START, FIRST_PURCHASE = "start", "first_purchase"

_Minutes = Annotated[float, Meta(ge=0, le=6000)]
_Size = Annotated[float, Meta(ge=0, le=1e30)]

Verdict = Literal["met", "missed", "not reached", "not played"]


class Target(Struct, frozen=True):
    """The shipped file explains each field."""

    title: str = ""
    bot: str = "steady"
    since: str = field(default=START, name="from")
    to: str = ""
    to_income: Annotated[float, Meta(gt=0, le=1e30)] | None = None
    longest_wait: Literal["tiles", "steps"] | None = None
    excuse: tuple[str, ...] = ()
    least_min: _Minutes = 0.0
    most_min: _Minutes | None = None
    figure: str = ""
    against: str = ""
    in_room_of: str = ""
    after_min: _Minutes = 0.0
    least: _Size = 0.0
    most: _Size | None = None

    @property
    def bounds(self) -> tuple[float, float | None]:
        """In seconds, unless it names a figure."""
        if self.figure:
            return self.least, self.most
        return self.least_min * 60, None if self.most_min is None else self.most_min * 60

    def written(self, size: float) -> str:
        """A size of its figure."""
        return f"{size:.3g}\N{MULTIPLICATION SIGN}" if self.against or self.in_room_of else f"{size:,.10g}"

    @property
    def wanted(self) -> str:
        if self.figure:
            ends = {"at least": self.least or None, "at most": self.most}
            return ", ".join(f"{end} {self.written(size)}" for end, size in ends.items() if size is not None)
        if self.most_min is None:
            return f"at least {self.least_min:g} min"
        if self.least_min:
            return f"{self.least_min:g} to {self.most_min:g} min"
        return f"within {self.most_min:g} min"


class Targets(Struct):
    targets: dict[str, Target]
    play_min: _Minutes = 120.0


class Reading(Struct, frozen=True):
    # Or the size of the figure, if the target names one.
    seconds: float
    # If not, the run ended first, and the true time is at least this.
    is_final: bool = True


class Judgement(Struct):
    verdict: Verdict
    # Of the runs that got there. None if none did.
    least_s: float | None
    most_s: float | None
    # Seeds.
    missed: list[int]
    not_reached: list[int]


def measure(target: Target, result: Run, origin: str | None, behind: Collection[str]) -> Reading | None:
    """`origin` is the moment that the run began at, if any, and `behind` all that it had already passed.

    None if the target is another bot's, or its stretch began before the run did.
    """
    if result.bot != target.bot or target.to in behind or (target.since in behind and target.since != origin):
        return None
    moments = {bought.id: bought.at_s for bought in reversed(result.purchases)} | result.milestones
    if result.purchases:
        moments[FIRST_PURCHASE] = result.purchases[0].at_s
    began = 0 if target.since == origin else moments.get(target.since)
    if began is None:
        return Reading(0, is_final=False)
    ended = _passes(target.to_income, result, began) if target.to_income else moments.get(target.to)
    until = result.game_s if ended is None else max(began, ended)
    if not target.longest_wait:
        return Reading(round(until - began, 3), ended is not None)
    steps = [(at, name) for at, name in _steps(target, result) if began <= at <= until]
    waits = [
        later - earlier
        for (earlier, _), (later, name) in pairwise([(began, ""), *steps])
        if name not in target.excuse
    ]
    if ended is None and not target.excuse:
        waits.append(until - (steps[-1][0] if steps else began))
    return Reading(round(max(waits, default=0), 3), ended is not None)


def judge(target: Target, readings: dict[int, Reading], is_whole: bool = True) -> Judgement:
    """By seed. A target is met only if every run was played, got there, and did so in time."""
    missed = [seed for seed, reading in readings.items() if misses(target, reading)]
    short = [seed for seed, one in readings.items() if not one.is_final and not misses(target, one)]
    times = [reading.seconds for reading in readings.values() if reading.is_final]
    verdict: Verdict = "missed" if missed else "not reached" if short else "met" if is_whole else "not played"
    return Judgement(verdict, min(times, default=None), max(times, default=None), missed, short)


def misses(target: Target, reading: Reading) -> bool:
    least, most = target.bounds
    return (most is not None and reading.seconds > most) or (reading.is_final and reading.seconds < least)


def _passes(income: float, result: Run, after_s: float) -> float | None:
    ends = (
        min(60 * count, result.game_s) for count, one in enumerate(result.minutes, 1) if one.income > income
    )
    return next((end for end in ends if end >= after_s), None)


def _steps(target: Target, result: Run) -> list[tuple[float, str]]:
    if target.longest_wait == "tiles":
        return [(bought.at_s, bought.id) for bought in result.purchases if bought.kind == "tile"]
    reached = [(at, name) for name, at in result.milestones.items()]
    return sorted([*((bought.at_s, bought.id) for bought in result.purchases), *reached])
