"""What has come back from a sweep's workers, and the table that it makes."""

from collections.abc import Iterator
from typing import Literal

from floe.lab.run import Run
from floe.lab.sweep.plan import Plan
from floe.lab.sweep.trial import Failure, Outcome
from floe.lab.worth import Worth

Row = dict[str, str | float | None]
Status = Literal["ok", "stalled", "unfinished", "error"]

_FIGURES = ("longest_wait_s", "stage", "cash", "earned", "last_minute_income", "rating", "wall_s")


class Results:
    def __init__(self, plan: Plan) -> None:
        self.plan, self._names = plan, list(plan.kind.log.MILESTONES)
        # For each entrant, by seed.
        self.outcomes: list[dict[int, Outcome]] = [{} for _ in plan.entrants]
        # By entrant and seed.
        self.failures: dict[tuple[int, int], Failure] = {}
        self.worths: dict[tuple[int, int], list[Worth] | Failure] = {}
        self.played = 0
        # Why the sweep ended early, if it did.
        self.stopped, self.was_interrupted = "", False
        self._reached: list[set[str]] = [set() for _ in plan.entrants]
        self._reached_by_any = set[str]()

    def add(self, entrant: int, seed: int, outcome: Outcome | Failure) -> None:
        if isinstance(outcome, Failure):
            self.failures[entrant, seed] = outcome
        else:
            self._reached[entrant] |= {
                name for name in self._names if outcome.figures[f"{name}_s"] is not None
            }
            self._reached_by_any |= self._reached[entrant]
            self.outcomes[entrant][seed] = outcome
        self.played += 1

    def add_worths(self, entrant: int, seed: int, worths: list[Worth] | Failure) -> None:
        self.worths[entrant, seed] = worths

    @property
    def has_errors(self) -> bool:
        return bool(self.failures) or any(isinstance(found, Failure) for found in self.worths.values())

    @property
    def milestones(self) -> list[str]:
        """That any run reached."""
        return [name for name in self._names if name in self._reached_by_any]

    def drawn(self, entrant: int) -> list[Run]:
        return [outcome.run for _, outcome in sorted(self.outcomes[entrant].items()) if outcome.run]

    def runs(self) -> Iterator[tuple[int, int]]:
        """The entrant and seed of each one that was played, in the plan's order."""
        for entrant, outcomes in enumerate(self.outcomes):
            yield from (
                (entrant, seed)
                for seed in self.plan.seeds
                if seed in outcomes or (entrant, seed) in self.failures
            )

    def short_of(self, entrant: int, seed: int) -> str | None:
        """The first milestone that it lacks, of those that it or its rival reached on some seed."""
        if not self.plan.kind.is_a_race:
            return None
        rival, figures = self.plan.rival(entrant), self.outcomes[entrant][seed].figures
        expected = self._reached[entrant] | self._reached[entrant if rival is None else rival]
        return next((name for name in self._names if name in expected and figures[f"{name}_s"] is None), None)

    def status(self, entrant: int, seed: int) -> Status:
        if (entrant, seed) in self.failures:
            return "error"
        if self.outcomes[entrant][seed].stall:
            return "stalled"
        return "unfinished" if self.short_of(entrant, seed) else "ok"

    @property
    def columns(self) -> list[str]:
        varied, times = self.plan.variants[0].values, (f"{name}_s" for name in self._names)
        figures = (*_FIGURES, *self.plan.kind.figures)
        return ["seed", *varied, "start", "bot", "game_s", *times, *figures, "digest", "status", "error"]

    def rows(self) -> Iterator[Row]:
        blank: Row = dict.fromkeys(self.columns)
        for index, seed in self.runs():
            entrant, outcome = self.plan.entrants[index], self.outcomes[index].get(seed)
            yield {
                **blank,
                "seed": seed,
                **entrant.variant.values,
                "start": self.plan.start,
                "bot": entrant.bot,
                **(outcome.figures if outcome else {}),
                "digest": outcome.digest if outcome else None,
                "status": self.status(index, seed),
                "error": None if outcome else self.failures[index, seed].error,
            }
